"""Reviewing a round, and trying it again."""
