"""Turns the game's reasons and events into whole sentences."""
