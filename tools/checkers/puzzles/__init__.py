"""Proves every puzzle again with none of the game's searches, and holds the referee to the proofs."""

from pathlib import Path

import pyximport

# The first import of deep.pyx compiles it.
pyximport.install(build_dir=Path(__file__).parents[3] / "build")
