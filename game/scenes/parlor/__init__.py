"""The parlor: its room and its signs."""
