"""The puzzle scene and the cards that lead to it."""
