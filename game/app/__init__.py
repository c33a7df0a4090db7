"""Starts the game, runs its main loop, and plays scripts."""
