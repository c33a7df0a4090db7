"""Names a move's error, with the proof of it.

A move is safe if the opponent cannot win straight after it. The proofs try every pop, and every
power that a purse can afford, but none that tokens buy. With purses they reach only wins in 2.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from itertools import starmap

from game.ai.coach.shapes import Trap, TrapKind, final_threat, trap_in
from game.ai.coach.tactics import (
    choices,
    danger_horizon,
    forced_win,
    horizon,
    passed,
    turns_to_win,
    winner_of,
    winning_moves,
    wins_at_once,
    wins_within,
)
from game.rules.fourdrop.moves import Line, Move, play, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import playable_threats, threats_at
from game.rules.fourdrop.variant import Then
from game.rules.side import Side


class Fault(Enum):
    """The first that fits is named. The last three need the outcome to have got worse."""

    MISSED_WIN = auto()
    MISSED_BLOCK = auto()  # This and the next two need a safe move to have been free.
    SET_UP = auto()
    HANDED_OVER = auto()  # The mover's own pop finished the opponent's four.
    ALLOWED = auto()  # A forced win in up to 4, where another move would have lasted longer.
    MISSED = auto()  # A win in 2 that is now not one in 3, or a win in 3 that cost the outcome.
    SPOILED = auto()  # The drop went under the mover's own waiting four.
    ROWS = auto()  # Best play ends with the mover forced under a threat that is there already.
    DEEP = auto()


ONE_MOVE_FAULTS = (Fault.MISSED_WIN, Fault.MISSED_BLOCK, Fault.SET_UP, Fault.HANDED_OVER)
_DEPTHS = {Fault.SPOILED: 5, Fault.ROWS: 6, Fault.DEEP: 6}
_PICTURED_PLIES = 5

Name = tuple[Fault, TrapKind]


@dataclass(frozen=True)
class Mistake:
    fault: Fault
    line: Line | None = None  # It ends in the four that was allowed or missed.
    missed: bool = False  # The line starts before the move, and not after it.
    trap: Trap = field(default_factory=Trap)
    better: tuple[Move, ...] = ()  # The moves that are proven to avoid this very error.

    @property
    def name(self) -> Name:
        return self.fault, self.trap.shape

    @cached_property
    def depth(self) -> int:
        """How hard it is to see: for a short line, the number of turns that its winner needs."""
        if self.fault in _DEPTHS or not self.line:
            return _DEPTHS[self.fault]
        return turns_to_win(self.line)

    @property
    def is_short(self) -> bool:
        return self.fault not in _DEPTHS

    @property
    def pictured(self) -> Line | None:
        """As much of the line as one picture holds: up to the four, or else up to its trap."""
        if not self.line or not self.is_short:
            return None
        whole = len(self.line.moves) <= _PICTURED_PLIES
        return self.line if whole else self.line.first(self.trap.ply)

    @property
    def is_far(self) -> bool:
        """Whether it lies beyond what a careful player looks at."""
        return self.fault is not Fault.SPOILED and self.depth > 3

    @property
    def needs_a_cost(self) -> bool:
        """Passing over a win that is hard to see is no error while the round is still won."""
        if self.fault is Fault.MISSED and self.line:
            return self.depth == horizon(self.line.start)
        return self.fault is Fault.SPOILED


def mistake_in(position: Position, move: Move) -> Mistake | None:
    """The error that can be proven without the solver, if there is one."""
    after = play(position, move)
    if (winner := winner_of(after)) is position.turn:
        return None
    if (mistake := _one_move_mistake(position, move, after)) or winner:
        return mistake
    short = [each for each in (_allowed(position, after), missed_win(position, after)) if each]
    if short:
        return min(short, key=lambda mistake: (mistake.needs_a_cost, mistake.depth))
    return _spoiled(position, move, after)


def mistakes_in(line: Line) -> list[Mistake | None]:
    return list(starmap(cache(mistake_in), line.steps))


def plain_errors(line: Line, side: Side) -> list[Name]:
    """A side's errors that stand whatever the solver says."""
    steps = set(line.steps)
    found = (mistake_in(position, move) for position, move in steps if position.turn is side)
    return [each.name for each in found if each and not each.needs_a_cost and not each.is_far]


def is_safe(position: Position, move: Move) -> bool:
    after = play(position, move)
    if after.result:
        return after.result.winner is not position.turn.other
    return after.turn is position.turn or not wins_at_once(after)


def _one_move_mistake(position: Position, move: Move, after: Position) -> Mistake | None:
    if wins := tuple(winning_moves(position)):
        line = Line(position).then(wins[0])
        return Mistake(Fault.MISSED_WIN, line, missed=True, trap=trap_in(line), better=wins)
    answers = [] if after.turn is position.turn else winning_moves(after)
    if not (answers or winner_of(after)):
        return None
    if not (safe := tuple(m for m in choices(position) if _is_free(m) and is_safe(position, m))):
        return None
    if not answers:
        trap = Trap(threats=(final_threat(Line(position, (move,))),))
        return Mistake(Fault.HANDED_OVER, Line(after), trap=trap, better=safe)
    unmet = [each for each in winning_moves(passed(position)) if each in answers]
    # A block that lifts them to the hole above has met the threat, and set up another.
    unmet = [m for m in unmet if touched_row(position, m) == touched_row(after, m)]
    line = Line(after).then((unmet or answers)[0])
    fault = Fault.MISSED_BLOCK if unmet else Fault.SET_UP
    return Mistake(fault, line, trap=trap_in(line), better=safe)


def _is_free(move: Move) -> bool:
    """Whether it is a whole turn that costs nothing."""
    return move.then is Then.NOTHING and not any(spec.price for spec in move.specs)


def _allowed(position: Position, after: Position) -> Mistake | None:
    rival = position.turn.other
    if not (line := forced_win(after, rival, danger_horizon(position))):
        return None
    turns = turns_to_win(line)
    better = tuple(m for m in choices(position) if not wins_within(play(position, m), rival, turns))
    return Mistake(Fault.ALLOWED, line, trap=trap_in(line), better=better) if better else None


def missed_win(position: Position, after: Position) -> Mistake | None:
    side = position.turn
    if not (line := forced_win(position, side, horizon(position))):
        return None
    mistake = Mistake(Fault.MISSED, line, missed=True, trap=trap_in(line), better=line.moves[:1])
    # To win one turn later is no error. With purses that turn lies beyond the horizon.
    grace = not position.variant.has_purses
    turns = mistake.depth + grace - (after.turn is not side)
    return None if wins_within(after, side, turns) else mistake


def _spoiled(position: Position, move: Move, after: Position) -> Mistake | None:
    """The drop went under its own side's waiting four, and the opponent can safely block that."""
    side = position.turn
    if not move.drops or after.turn is side or after.result:
        return None
    above = (after.taken ^ position.taken) << 1
    spoiled = threats_at(position, side, above)
    if not spoiled or len(playable_threats(after, side)) > 1:
        return None
    blocked = is_safe(after, Move(move.column))
    return Mistake(Fault.SPOILED, trap=Trap(threats=spoiled)) if blocked else None
