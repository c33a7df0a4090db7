"""Why a race was lost, on any course."""

from dataclasses import replace

from game.ai.race.solver import solve
from game.rules.race.course import AI, YOU, Spot
from game.rules.race.round import Race

_STEP_SECONDS = 0.5


class CourseDebrief:
    """Replays a round as far as the last moment at which it could be won."""

    def __init__(self, race: Race) -> None:
        self.age, self._race = 0.0, race
        solution, course = solve(race.course), race.course
        # The AI never lets go of a win, so these are the first spots of the race, or none.
        hopeful = [spot for spot in race.spots if solution.winner(spot) is YOU]
        self.wrong_starter = not hopeful
        self._moves = max(len(hopeful) - 1, 0)
        self.spot = hopeful[-1] if hopeful else Spot(0, race.first.other)
        # None if the player resigned instead.
        self.played = race.steps[self._moves] if hopeful and race.steps[self._moves :] else None
        self.better = None if self.spot.turn is AI else solution.best_steps(self.spot)[0]
        self.spent = (course.after(self.spot, self.better) if self.better else self.spot).spent
        landings = solution.safe_landings(self.spent)
        self.safe = {tile: step for tile, step in landings.items() if tile > self.spot.total}

    @property
    def slip_tile(self) -> int | None:
        return self.played and self._race.course.tile_hit(self.spot, self.played)

    @property
    def playing(self) -> bool:
        return self.age < _STEP_SECONDS * self._moves

    @property
    def shown(self) -> Race:
        """As much of the round as has been replayed."""
        moves = min(int(self.age / _STEP_SECONDS), self._moves)
        return replace(self._race, steps=self._race.steps[:moves], outcome=None)
