"""A game's side of network play."""
