"""The engine, which searches any variant."""
