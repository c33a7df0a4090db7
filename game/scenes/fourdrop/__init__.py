"""Four Drop and its cards."""
