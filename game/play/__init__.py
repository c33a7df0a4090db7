"""Rounds in progress: history, countdowns and the events they emit."""
