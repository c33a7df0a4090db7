"""The one scene in which a match is played, and the panels that it is put together from."""
