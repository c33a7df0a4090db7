"""The game by ear. Only `switch` is imported while speech is off."""
