"""Bots, the adviser and the worker process they think in."""
