"""Long runs of random input and of kills."""
