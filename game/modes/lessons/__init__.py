"""The lessons and their tasks."""
