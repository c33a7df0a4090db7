"""Four Drop: variants, positions, moves and rounds, and how they are written."""
