"""What makes and checks the files in data/."""
