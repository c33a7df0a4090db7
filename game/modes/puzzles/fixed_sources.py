"""The sources whose puzzles are the same for everyone: the packs, and a day's puzzle."""

from datetime import date

from game.modes.puzzles import library
from game.modes.puzzles.source import InPack, OfDay, PuzzleBook, PuzzleSource
from game.rules.fourdrop.puzzle import Puzzle


class PackSource(PuzzleSource):
    """It goes on from its first puzzle through that pack, and then through the next."""

    @property
    def origin(self) -> InPack:
        entry = library.index()[self.puzzle.id]
        assert entry.pack is not None
        return InPack(entry.pack, library.pack_entries()[entry.pack].index(entry) + 1)

    def following(self) -> Puzzle | None:
        place, packs = self.origin, library.pack_entries()
        later = [entry for pack in packs[place.pack : place.pack + 2] for entry in pack]
        return next((entry.puzzle for entry in later[place.number :]), None)


class DailySource(PuzzleSource):
    def __init__(self, puzzle: Puzzle, book: PuzzleBook, day: date) -> None:
        """It counts for `day`, even if it is finished after midnight."""
        super().__init__(puzzle, book)
        self._day = day

    @property
    def origin(self) -> OfDay:
        return OfDay(self._day)
