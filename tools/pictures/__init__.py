"""Screenshots, to look at and for the README."""
