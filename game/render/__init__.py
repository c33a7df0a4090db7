"""GL objects and the views that draw with them."""
