"""Says what is on the screen."""
