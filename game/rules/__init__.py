"""Frozen game states, moves and their notation."""
