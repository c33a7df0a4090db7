"""Why a race was lost, on any course."""

from dataclasses import replace

from game.ai.race.solver import Solution
from game.rules.race.course import AI, YOU, Spot
from game.rules.race.round import Race, is_safe

_STEP_SECONDS, _WHOLE_STEP_SECONDS = 0.5, 0.7


class Debrief:
    """Replays a round as far as the last moment at which it could be won, or else `whole`."""

    def __init__(self, race: Race, whole: bool = False) -> None:
        self.age, self._race = 0.0, race
        solution, course, spots = Solution(race.course), race.course, race.spots
        hopeful = [number for number, spot in enumerate(spots) if solution.winner(spot) is YOU]
        self.wrong_starter, last = not hopeful, max(hopeful, default=0)
        self._steps = len(spots) if whole else last
        self._step_seconds = _WHOLE_STEP_SECONDS if whole else _STEP_SECONDS
        self.spot = spots[last] if hopeful else Spot(0, race.first.other)
        # None if the player resigned instead.
        self.played = race.steps[last] if hopeful and race.steps[last:] else None
        self.slip_tile = self.played and course.tile_hit(self.spot, self.played)
        self.better = None if self.spot.turn is AI else solution.best_steps(self.spot)[0]
        self.spent = (course.after(self.spot, self.better) if self.better else self.spot).spent
        landings = solution.safe_landings(self.spent)
        self.safe = {tile: step for tile, step in landings.items() if tile > self.spot.total}

    @property
    def playing(self) -> bool:
        return self.age < self._step_seconds * self._steps

    @property
    def shown(self) -> Race:
        """As much of the round as has been replayed."""
        steps = min(int(self.age / self._step_seconds), self._steps)
        return replace(self._race, steps=self._race.steps[:steps], outcome=None)


def mistakes(race: Race) -> list[tuple[Spot, int]]:
    """Either side's steps that gave a won plain race away."""
    return [
        (spot, step)
        for spot, step in race.moves
        if not is_safe(spot.total) and not is_safe(spot.total + step)
    ]
