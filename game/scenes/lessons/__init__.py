"""The lessons, and the shelf that holds them."""
