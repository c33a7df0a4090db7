"""Bots, the solver, the adviser and the coach."""
