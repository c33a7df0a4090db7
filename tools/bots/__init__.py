"""How strong the bots are, and stand-ins for players."""
