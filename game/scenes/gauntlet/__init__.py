"""The Gauntlet's map."""
