"""The rule that a race is run by: the plain one, or one with twists."""

from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from game.rules.refusal import Illegal
from game.rules.side import Side

LOSING_TOTAL = 21
STEPS = (1, 2, 3)
YOU, AI = Side.RED, Side.YELLOW  # The sides of a race against the bot.
MOST_TILES = 31


class Twist(Enum):
    TARGET = "target"
    LANDING_WINS = "landing"
    STEPS = "steps"
    NO_ECHO = "echo"
    ONCE = "once"
    BROKEN = "broken"
    PORTALS = "portals"
    UNEVEN = "uneven"


class Spot(NamedTuple):
    """All of a race's past that matters to its future."""

    total: int
    turn: Side
    barred: int = 0  # The step that may not be repeated, if there is one.
    spent: frozenset[Side] = frozenset()  # The sides that have used their single step.


class Course(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag="race",
    tag_field="game",
):
    target: int = LOSING_TOTAL
    landing_wins: bool = False
    may_pass: bool = False  # A step beyond the target counts as landing on it.
    steps: tuple[int, ...] = STEPS
    ai_steps: tuple[int, ...] = ()  # If they are not the same.
    no_echo: bool = False  # Nobody may repeat the opponent's last step.
    once: int = 0  # One more step, which each side may use a single time.
    broken: tuple[int, ...] = ()
    portals: tuple[tuple[int, int], ...] = ()  # Each one's entrance and exit.

    @property
    def twists(self) -> list[Twist]:
        has = {
            Twist.TARGET: not self.landing_wins,
            Twist.LANDING_WINS: self.landing_wins,
            Twist.STEPS: self.steps != STEPS and not self.ai_steps,
            Twist.UNEVEN: self.ai_steps,
            Twist.NO_ECHO: self.no_echo,
            Twist.ONCE: self.once,
            Twist.BROKEN: self.broken,
            Twist.PORTALS: self.portals,
        }
        return [twist for twist, present in has.items() if present]

    def steps_of(self, side: Side) -> tuple[int, ...]:
        usual = self.ai_steps if side is AI and self.ai_steps else self.steps
        return (*usual, self.once) if self.once else usual

    def objection(self, spot: Spot, step: int) -> Illegal | None:
        if step not in self.steps_of(spot.turn):
            return Illegal.NOT_IN_THESE_RULES
        if step == self.once and spot.turn in spot.spent:
            return Illegal.STEP_SPENT
        if step == spot.barred:
            return Illegal.STEP_ECHOED
        if spot.total + step > self.target and not self.may_pass:
            return Illegal.TOO_HIGH
        return Illegal.TILE_BROKEN if spot.total + step in self.broken else None

    def legal_steps(self, spot: Spot) -> tuple[int, ...]:
        return tuple(step for step in self.steps_of(spot.turn) if not self.objection(spot, step))

    def tile_hit(self, spot: Spot, step: int) -> int:
        """Where a step comes down, before any portal."""
        return min(spot.total + step, self.target)

    def after(self, spot: Spot, step: int) -> Spot:
        tile = self.tile_hit(spot, step)
        spent = spot.spent | {spot.turn} if step == self.once else spot.spent
        barred = step if self.no_echo else 0
        return Spot(dict(self.portals).get(tile, tile), spot.turn.other, barred, spent)

    def winner(self, spot: Spot) -> Side | None:
        if spot.total < self.target:
            return None
        return spot.turn.other if self.landing_wins else spot.turn


PLAIN = Course()
