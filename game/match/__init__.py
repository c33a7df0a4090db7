"""A match being played: its setup, its log, its seats and its table."""
