"""The cards that open over any screen: Settings and the pause."""
