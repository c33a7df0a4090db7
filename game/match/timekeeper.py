"""Measures the time between a match's commands, which the next command takes into the log."""

from typing import Any

from game.match.clock import Clocks
from game.match.match import Match
from game.match.mode import MatchStore


class Timekeeper:
    """It follows game time. The store is told once a second, so that a kill hands back no more."""

    def __init__(self, store: MatchStore) -> None:
        self._store, self._seconds = store, 0.0
        self.is_held = False  # Something other than a card is being read.

    @property
    def spent(self) -> int:
        """The milliseconds that the running clock has run since the last command."""
        return round(1000 * self._seconds)

    def read(self, match: Match[Any]) -> Clocks | None:
        clocks = match.clocks and match.clocks.after(self.spent)
        return clocks.stopped() if clocks and self.is_held else clocks

    def take_up(self, match: Match[Any]) -> None:
        is_running = match.clocks and match.clocks.running
        self._seconds = self._store.spent_in(match) / 1000 if is_running else 0.0

    def restart(self) -> None:
        self._seconds = 0.0

    def run(self, match: Match[Any], dt: float) -> bool:
        """Says whether the time of the side to move has run out."""
        if self.is_held or not match.clocks or not match.clocks.running:
            return False
        before, self._seconds = self._seconds, self._seconds + dt
        if int(before) != int(self._seconds):
            self.save(match)
        return match.clocks.after(self.spent).has_run_out

    def save(self, match: Match[Any]) -> None:
        if self.spent:
            self._store.note_spent(match, self.spent)
