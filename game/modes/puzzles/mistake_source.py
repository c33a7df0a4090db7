"""My mistakes, as a source of puzzles."""

from collections.abc import Callable
from datetime import date, timedelta

from game.modes.puzzles.mistakes import MistakeBook, OwnMistake
from game.modes.puzzles.source import FromRound, PuzzleSource
from game.rules.fourdrop.puzzle import Puzzle


class MistakeSource(PuzzleSource):
    def __init__(self, first: OwnMistake, mistakes: MistakeBook, today: Callable[[], date]) -> None:
        super().__init__(first.puzzle, book=None)
        self._mistakes, self._today = mistakes, today
        self._present = self._following = first
        self._origin = FromRound(first.round, first.played)

    @classmethod
    def due(cls, mistakes: MistakeBook, today: Callable[[], date]) -> "MistakeSource | None":
        first = mistakes.next_due(today())
        return first and cls(first, mistakes, today)

    @property
    def origin(self) -> FromRound:
        return self._origin

    def following(self) -> Puzzle | None:
        if not (due := self._mistakes.next_due(self._today())):
            return None
        self._following = due
        return due.puzzle

    def record(self, solved: bool) -> None:
        mistake, today = self._present, self._today()
        schedule = mistake.schedule.after(solved)
        self._mistakes.note_try(mistake, schedule, today)
        returns = None if schedule.is_mastered else today + timedelta(schedule.wait)
        self._origin = FromRound(mistake.round, mistake.played, returns, schedule.is_mastered)

    def go_to(self, puzzle: Puzzle) -> None:
        super().go_to(puzzle)
        self._present = self._following
        self._origin = FromRound(self._present.round, self._present.played)
