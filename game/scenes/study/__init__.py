"""Puzzles, Review, Retry and History."""
