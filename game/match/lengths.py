"""The most rounds that a match can be set to last."""

LENGTHS = (1, 3, 5)
