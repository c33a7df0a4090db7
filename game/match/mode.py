"""The two things that a table leaves to others: what a match is for, and where it is kept."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.match.log import Begin, Entry
from game.match.match import Match, Step
from game.match.rewards import Rewards
from game.match.setup import Setup
from game.rules.fourdrop.position import random_chips
from game.rules.refusal import RefusedError


class Mode:
    """How a match is set up, and what its result pays or unlocks. By itself it pays nothing."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    def new_match(self, setup: Setup) -> Match[Any]:
        match = Match[Any](setup)
        return match.replayed(filter(None, [self.opening(match)]))

    def opening(self, match: Match[Any]) -> Entry | None:
        """What begins the next round. With None, the player chooses who starts it."""
        return Entry(match.next_starter, Begin(self.random_chips(match)))

    def random_chips(self, match: Match[Any]) -> tuple[str, ...]:
        if match.setup.is_race:
            return ()
        variant = match.setup.variant
        return tuple(variant.grid.names(random_chips(variant, self.rng)))

    def rematch(self, match: Match[Any]) -> Setup:
        return replace(match.setup, first=match.next_starter, score=(0, 0))

    def rewards(self, step: Step[Any]) -> Rewards:
        """They are saved together with the step."""
        return Rewards()


class MatchStore:
    """Where numbered commands are appended. By itself it keeps nothing."""

    def append(self, step: Step[Any], rewards: Rewards) -> None:
        """All or nothing. It is refused unless the match is kept as it was before the step."""

    def add(self, match: Match[Any]) -> Match[Any]:
        """Keep a match that is not kept yet, or else give it as another window has kept it."""
        try:
            self.append(Step(Match(match.setup, match.id), match, []), Rewards())
        except RefusedError:
            return self.load(match.id) or match
        return match

    def load(self, match_id: str) -> Match[Any] | None:
        return None

    def note_spent(self, match: Match[Any], milliseconds: int) -> None:
        """So much of a clock has run since the last command. The next command replaces the note."""

    def spent_in(self, match: Match[Any]) -> int:
        return 0

    def discard(self, match: Match[Any]) -> bool:
        """Says whether it was kept till now. It is refused if the match has gone on elsewhere."""
        return False
