"""Each opponent's habit as a number, in rounds against itself without the habit."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from game.ai.bots.plans import tour_styles
from game.ai.engine.style import POWER_NAMES, Style
from game.modes.tour.cast import cast
from game.rules.fourdrop.moves import Line, Move, objection_to_buying
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import playable_threats
from game.rules.fourdrop.variant import CLASSIC
from game.rules.power import Power
from game.rules.side import Side
from tools.bots import rounds

_GRID = CLASSIC.grid  # The Tour's.
_ODD_ROWS = _GRID.bottom * 0b010101
_LEVEL, _DIAGONALS = (_GRID.stride,), (_GRID.stride - 1, _GRID.stride + 1)


@dataclass(frozen=True)
class Played:
    """One turn. An Extra Turn has its first move here."""

    before: Position
    move: Move
    after: Position
    last: Move | None


# One turn's part in an average. None leaves the turn out.
Measure = Callable[[Played], float | None]


def _turns(line: Line, side: Side) -> Iterator[Played]:
    positions = line.positions
    for n, move in enumerate(line.moves):
        if positions[n].turn is side and not (n and positions[n - 1].turn is side):
            after = next(p for p in positions[n + 1 :] if p.turn is not side)
            yield Played(positions[n], move, after, line.moves[n - 1] if n else None)


def _blocks(steps: Sequence[int], turn: Played) -> bool | None:
    before = turn.before
    dangers = before.winning_columns(before.turn.other)
    if len(dangers) != 1 or turn.after.result:
        return None
    four = playable_threats(before, before.turn.other)[0].shape
    lies_that_way = any(four & four >> step for step in steps)
    return turn.move.column == dangers[0] if lies_that_way else None


def _is_free(turn: Played) -> bool:
    """It has no four to make or to block."""
    return not any(turn.before.winning_columns(side) for side in Side)


def _piles(turn: Played) -> bool | None:
    before = turn.before
    own = [column for column in before.open_columns if before.top(column) is before.turn]
    return turn.move.column in own if own and _is_free(turn) else None


def _hugs_edge(turn: Played) -> bool | None:
    edges = {0, _GRID.columns - 1} & {*turn.before.open_columns}
    return turn.move.column in edges if edges and _is_free(turn) else None


def _mirrors(turn: Played) -> bool | None:
    if not turn.last or turn.after.result:
        return None
    across = _GRID.columns - 1 - turn.last.column
    return turn.move.column == across if across in turn.before.safe_columns else None


def _buys(powers: Sequence[Power], turn: Played) -> bool | None:
    """Of the turns on which it can pay for one of these, and has no four to make or block."""
    specs = [spec for spec in turn.before.rules.powers if spec.power in powers]
    if not _is_free(turn) or all(objection_to_buying(turn.before, spec) for spec in specs):
        return None
    return any(power in powers for power in turn.move.powers)


def _grabs(turn: Played) -> bool | None:
    before, after = turn.before, turn.after
    reached = {*_GRID.columns_of(before.chips & before.landings)} & {*before.safe_columns}
    return after.chips != before.chips if reached - {*before.ice} and _is_free(turn) else None


def _new_threats(turn: Played) -> int:
    side = turn.before.turn
    return 0 if turn.after.result else turn.after.threats(side) & ~turn.before.threats(side)


def _threatens_odd_rows(turn: Played) -> float | None:
    """Of the threats that must wait, since one that can be played is blocked at once."""
    made = _new_threats(turn) & ~turn.after.landings
    return (made & _ODD_ROWS).bit_count() / made.bit_count() if made else None


def _purse(turn: Played) -> int:
    return turn.after.purse(turn.before.turn)


@lru_cache(maxsize=1)  # Two measures may share their rounds.
def _rounds(opponent: str, cure: str, seeds: range) -> list[Line]:
    """The cure is in JSON, so that it can be a key."""
    rival = replace(tour_styles()[opponent], **json.loads(cure))
    openings = rounds.at_home(cast()[opponent], seeds)
    return list(rounds.play_rounds(tour_styles()[opponent], rival, openings))


@dataclass(frozen=True)
class Habit:
    opponent: str
    name: str
    cure: Mapping[str, Any]  # The changes to its style that take the habit away.
    measure: Measure

    def compare(self, seeds: range) -> tuple[float, float, float]:
        """The average with the habit and without it, and the score of the side that has it."""
        lines = _rounds(self.opponent, json.dumps(self.cure), seeds)
        red, yellow = (self._average(lines, side) for side in (Side.RED, Side.YELLOW))
        return red, yellow, rounds.reds_score(lines)

    def _average(self, lines: list[Line], side: Side) -> float:
        measured = (self.measure(turn) for line in lines for turn in _turns(line, side))
        counted = [value for value in measured if value is not None]
        return sum(counted) / len(counted)


_DEAR = (Power.POP, Power.EXTRA_TURN, Power.STEAL)
_THRIFT = {"likes": {}, "buys": POWER_NAMES, "chip": Style().chip}
HABITS = (
    Habit("chick", "diagonals blocked", {"overlooks": ()}, partial(_blocks, _DIAGONALS)),
    Habit("frog", "drops on his own disc", {"piles": 0}, _piles),
    Habit("frog", "level threats blocked", {"overlooks": ()}, partial(_blocks, _LEVEL)),
    Habit("crab", "drops in an edge column", {"edges": 0}, _hugs_edge),
    Habit("parrot", "safe mirror moves played", {"mirrors": 0}, _mirrors),
    Habit("penguin", "chances to Freeze taken", _THRIFT, partial(_buys, [Power.FREEZE])),
    Habit("pufferfish", "chances to Pop taken", _THRIFT, partial(_buys, [Power.POP])),
    Habit("rabbit", "Extra Turn chances taken", _THRIFT, partial(_buys, [Power.EXTRA_TURN])),
    Habit("fox", "chips in reach taken", {"grabs": 0}, _grabs),
    Habit("fox", "chances to Steal taken", _THRIFT, partial(_buys, [Power.STEAL])),
    Habit("spider", "chips in reach taken", {"chip": Style().chip}, _grabs),
    Habit(
        "owl",
        "waiting threats on odd rows",
        {"odd_rows": 0, "threat": Style().threat},
        _threatens_odd_rows,
    ),
    Habit("octopus", "dearer powers bought when it can", _THRIFT, partial(_buys, _DEAR)),
    Habit("octopus", "purse after a turn", _THRIFT, _purse),
    Habit("dragon", "dearer powers bought when it can", _THRIFT, partial(_buys, _DEAR)),
    Habit("dragon", "purse after a turn", _THRIFT, _purse),
)


def power_shares(lines: Sequence[Line], side: Side) -> dict[Power, float]:
    """The share of the rounds in which the side used each power."""
    used = [{p for turn in _turns(line, side) for p in turn.move.powers} for line in lines]
    return {power: sum(power in each for each in used) / len(lines) for power in Power}
