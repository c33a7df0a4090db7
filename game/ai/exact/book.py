"""The opening book: the `bitbully-databases` file of every plain position with 12 discs."""

import mmap

from game.rules.fourdrop.position import Position
from game.system.paths import package_file

BOOK_FILE = "bitbully_databases/assets/book_12ply_distances.dat"
BOOK_DISCS = 12


def open_book() -> mmap.mmap:
    """Mapped, not loaded: a search touches only the pages that it needs."""
    with package_file(BOOK_FILE).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def leads_into_book(position: Position) -> bool:
    """The book holds only positions in which both sides have six discs."""
    discs = position.taken.bit_count()
    return discs <= BOOK_DISCS and position.mine.bit_count() == discs // 2
