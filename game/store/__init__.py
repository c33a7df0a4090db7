"""The SQLite save file."""
