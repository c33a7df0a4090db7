"""What a game and a server say to each other."""
