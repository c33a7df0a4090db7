"""Building the desktop program, and checking it."""
