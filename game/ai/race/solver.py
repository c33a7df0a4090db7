"""Solves any course exactly. The AI, the explanations and the generator all ask it."""

from functools import cached_property

from game.rules.race.course import YOU, Course, Spot
from game.rules.side import Side


class Solution:
    """The total only rises, so a course has few spots: about a thousand at the most."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self._exits: dict[Spot, dict[int, Spot]] = {}
        self._winners: dict[Spot, Side] = {}

    def exits(self, spot: Spot) -> dict[int, Spot]:
        """Where each legal step leads. A finished race has none."""
        if spot not in self._exits:
            steps = () if self.course.winner(spot) else self.course.legal_steps(spot)
            self._exits[spot] = {step: self.course.after(spot, step) for step in steps}
        return self._exits[spot]

    def winner(self, spot: Spot) -> Side:
        """With best play by both sides."""
        if spot not in self._winners:
            wins = any(self.winner(after) is spot.turn for after in self.exits(spot).values())
            ahead = spot.turn if wins else spot.turn.other
            self._winners[spot] = self.course.winner(spot) or ahead
        return self._winners[spot]

    def winning_steps(self, spot: Spot) -> list[int]:
        return [step for step, to in self.exits(spot).items() if self.winner(to) is spot.turn]

    def sensible_steps(self, spot: Spot) -> list[int]:
        """What anyone would choose among: a win at once, or else no loss at once."""
        ends = {step: self.course.winner(after) for step, after in self.exits(spot).items()}
        wins = [step for step, winner in ends.items() if winner is spot.turn]
        return wins or [step for step, winner in ends.items() if not winner] or list(ends)

    def best_steps(self, spot: Spot) -> list[int]:
        """When all of them lose, any sensible one, so that a win cannot be learned by rote."""
        sensible, winning = self.sensible_steps(spot), self.winning_steps(spot)
        return [step for step in sensible if step in winning] or sensible

    @property
    def right_starters(self) -> list[Side]:
        """Who must start, for the player to win."""
        return [first for first in Side if self.winner(Spot(0, first)) is YOU]

    @cached_property
    def reachable(self) -> set[Spot]:
        found = {Spot(0, first) for first in Side}
        waiting = list(found)
        while waiting:
            fresh = set(self.exits(waiting.pop()).values()) - found
            found |= fresh
            waiting += fresh
        return found

    @property
    def can_get_stuck(self) -> bool:
        return any(not self.exits(spot) and not self.course.winner(spot) for spot in self.reachable)

    def safe_landings(self, spent: frozenset[Side]) -> dict[int, int | None]:
        """The tiles on which the player wins, while these sides have used their single step.

        A tile that is safe only when it is reached by one step has that step as its value.
        """
        arrivals: dict[int, dict[int, bool]] = {}
        for spot in self.reachable:
            for step, after in self.exits(spot).items() if spot.turn is YOU else ():
                if after.spent == spent:
                    tile = self.course.tile_hit(spot, step)
                    arrivals.setdefault(tile, {})[step] = self.winner(after) is YOU
        safe: dict[int, int | None] = {}
        for tile, by_step in sorted(arrivals.items()):
            if good := [step for step, wins in by_step.items() if wins]:
                safe[tile] = None if len(good) == len(by_step) else good[0]
        return safe
