"""The short, proven reason for a move: what a hint says, and what a review praises."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import starmap

from game.ai.coach.mistakes import is_safe
from game.ai.coach.shapes import Trap, TrapKind, fills_by_turns, on_own_row, trap_in
from game.ai.coach.tactics import (
    choices,
    forced_win,
    horizon,
    passed,
    winner_of,
    winning_moves,
    wins_within,
)
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import playable_threats, threats_at, waiting_threats
from game.rules.fourdrop.variant import Effect

_OPENING_DISCS = 12


class Point(Enum):
    FOUR = auto()
    FORCES = auto()  # A short forced win, whose shape completes the name.
    BLOCKS = auto()
    SAVES = auto()  # A pop after which the opponent's threatened win is gone.
    STOPS = auto()  # The opponent was about to spring a trap.
    ONLY_SAFE = auto()
    OWN_ROW = auto()  # It makes a threat on a row that favours its side.
    THREATENS = auto()
    WAITS = auto()  # It makes a threat that the opponent must not drop under.
    CENTRE = auto()


@dataclass(frozen=True)
class GoodMove:
    point: Point
    trap: Trap = field(default_factory=Trap)
    line: Line | None = None  # A forced win, from the move itself to the four.


@lru_cache(maxsize=256)
def good_move_of(position: Position, move: Move) -> GoodMove | None:
    """The first reason that is true. It says what the move does, not that no other is better."""
    side, after = position.turn, play(position, move)
    pops = move.effect is Effect.PULL and position.rules.pops_out
    if winner_of(after) is side:
        line = Line(position, (move,))
        return GoodMove(Point.FOUR, trap_in(line), line if pops else None)
    if after.result:
        return None
    if win := forced_win(after, side, horizon(position) - 1):
        line = Line(position, (move, *win.moves))
        return GoodMove(Point.FORCES, trap_in(line), line)
    if pops:
        saves = winning_moves(passed(position)) and is_safe(position, move)
        threats = playable_threats(position, side.other)
        return GoodMove(Point.SAVES, Trap(threats=threats)) if saves else None
    if blocked := threats_at(position, side.other, after.discs(side) & ~position.discs(side)):
        return GoodMove(Point.BLOCKS, Trap(threats=blocked))
    if not fills_by_turns(position.variant) or not move.drops or after.turn is side:
        return None  # The rest counts on plain drops by turns.
    if not is_safe(position, move):
        return None
    return _stops(position, after) or _quiet_good_move(position, move, after)


def good_moves_in(line: Line) -> list[GoodMove | None]:
    return list(starmap(cache(good_move_of), line.steps))


def _stops(position: Position, after: Position) -> GoodMove | None:
    other = position.turn.other
    plan = forced_win(passed(position), other, 2)
    if not plan or wins_within(after, other, 2):
        return None
    if (trap := trap_in(plan)).shape is TrapKind.SQUEEZE:
        return None
    # A threat of one's own only puts the trap off, so the move must also fill one of its holes.
    needed = plan.positions[1].taken ^ position.taken | sum(t.hole for t in trap.threats)
    return GoodMove(Point.STOPS, trap) if needed & after.taken else None


def _quiet_good_move(position: Position, move: Move, after: Position) -> GoodMove | None:
    side, moves = position.turn, choices(position)
    if len(moves) > 1 and [each for each in moves if is_safe(position, each)] == [move]:
        dangers = [playable_threats(play(position, other), side.other) for other in moves]
        return GoodMove(Point.ONLY_SAFE, Trap(threats=tuple(t for each in dangers for t in each)))
    if playable := playable_threats(after, side):
        return GoodMove(Point.THREATENS, Trap(threats=playable))
    made = [t for t in waiting_threats(after, side) if not t.hole & position.threats(side)]
    if favoured := [threat for threat in made if on_own_row(after, threat)]:
        return GoodMove(Point.OWN_ROW, Trap(threats=(favoured[0],)))
    if made:
        return GoodMove(Point.WAITS, Trap(threats=(made[0],)))
    has_fours = (position.rules.line, position.rules.shapes) == (4, ())
    opening = has_fours and position.taken.bit_count() < _OPENING_DISCS
    is_central = abs(2 * move.column + 1 - position.grid.columns) <= 1
    return GoodMove(Point.CENTRE) if opening and is_central else None
