"""The plain race, against the AI or for two."""
