"""The board editor, and the card that starts a match from its position."""
