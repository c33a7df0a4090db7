"""The rules written out again, plainly, to check the game against."""
