"""Why a round of Race to 21 was lost."""

from dataclasses import replace

from game.rules.race.course import YOU, Spot
from game.rules.race.round import Race, is_safe

_STEP_SECONDS = 0.7


class RaceDebrief:
    """Replays a round, and finds the move that gave it away."""

    def __init__(self, race: Race) -> None:
        self.age, self._race = 0.0, race
        self._totals = totals = race.totals
        your_moves = range(0 if race.first is YOU else 1, len(race.steps), 2)
        chances = [(totals[i], totals[i + 1]) for i in your_moves if not is_safe(totals[i])]
        # The totals before and after the last chance, which was missed since the round was lost.
        self.slip = chances[-1] if chances else None

    @property
    def playing(self) -> bool:
        return self.age < _STEP_SECONDS * len(self._totals)

    @property
    def shown(self) -> Race:
        """As much of the round as has been replayed."""
        return replace(self._race, steps=self._race.steps[: int(self.age / _STEP_SECONDS)])


def slips(race: Race) -> list[tuple[Spot, int]]:
    """Either side's steps that gave a won plain race away."""
    return [
        (spot, step)
        for spot, step in race.moves
        if not is_safe(spot.total) and not is_safe(spot.total + step)
    ]
