"""Home, and the menus that lead to each mode."""
