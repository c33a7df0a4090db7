"""The Tour: its cast, its bouts and their stars."""
