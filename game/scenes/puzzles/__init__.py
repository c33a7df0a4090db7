"""The puzzles' screens."""
