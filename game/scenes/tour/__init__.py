"""The Tour: its floors, its bouts and its ending."""
