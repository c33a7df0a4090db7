"""The scene stack, and what every scene is made from."""
