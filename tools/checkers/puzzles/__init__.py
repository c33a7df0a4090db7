"""A second proof of every puzzle, with none of the game's searches."""
