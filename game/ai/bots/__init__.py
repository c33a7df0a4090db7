"""The bots of Four Drop."""
