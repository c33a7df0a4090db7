"""Judges the moves of a round. The searching functions here are jobs for the worker."""

from collections.abc import Mapping
from enum import Enum

from msgspec.structs import replace

from game.ai.coach.analyst import analyst_for
from game.ai.coach.mistakes import ONE_MOVE_FAULTS, Fault, Mistake
from game.ai.coach.shapes import Trap, TrapKind, fills_by_turns, final_threat, on_own_row, trap_in
from game.ai.engine.jobs import LINE_MOVES
from game.ai.exact.solver import LOSS, Verdict
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import waiting_threats
from game.rules.side import Side
from game.system.data import Record


class Grade(Enum):
    BEST = "best"
    FINE = "fine"
    SUBTLE = "subtle"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.FINE)


_CREDIT = {None: 1.0, Grade.SUBTLE: 0.5, Grade.MISTAKE: 0.25, Grade.BLUNDER: 0.0}


class Swing(Record, frozen=True):
    """What a move did to its side's outcome with best play."""

    side: Side
    before: int
    after: int
    proven: bool

    @property
    def cost(self) -> int:
        """1 for each step down from a win to a draw to a loss."""
        return max(self.before - self.after, 0)


class Ruling(Record, frozen=True):
    """All that the coach holds against a move."""

    swing: Swing
    mistake: Mistake | None

    @classmethod
    def of(cls, swing: Swing, seen: Mistake | None) -> "Ruling":
        """`seen` is what `mistake_in` found."""
        if swing.cost:
            return cls(swing, seen or Mistake(Fault.DEEP, missed=swing.after != LOSS))
        return cls(swing, None if seen and seen.needs_a_cost else seen)

    @property
    def proven(self) -> bool:
        return self.swing.proven or bool(self.mistake and self.mistake.is_short)

    @property
    def error(self) -> Grade | None:
        """The easier it was to see, the worse it is."""
        if not self.mistake:
            return None
        if self.mistake.is_far:
            return Grade.SUBTLE
        decided = self.mistake.is_short and self.swing.proven and self.swing.cost
        return Grade.BLUNDER if decided or self.mistake.fault in ONE_MOVE_FAULTS else Grade.MISTAKE


def lead_at(position: Position) -> Verdict:
    return analyst_for(position.variant).verdict(position)


def move_verdicts(position: Position) -> dict[Move, Verdict]:
    return analyst_for(position.variant).move_verdicts(position)


def best_line(position: Position, plies: int = LINE_MOVES) -> Line:
    return analyst_for(position.variant).best_line(position, plies)


def may_be_about_rows(start: Position, winner: Side) -> bool:
    threats = waiting_threats(start, winner) if fills_by_turns(start.variant) else ()
    return any(on_own_row(start, threat) for threat in threats)


def deep_mistake(position: Position, move: Move, missed: bool) -> Mistake:
    """An error with no short reason, with the whole of the win that it allowed or missed."""
    start = position if missed else play(position, move)
    winner = position.turn if missed else position.turn.other
    line = best_line(start, 2 * start.grid.size)  # Pops make room for more moves than holes.
    if not line.moves or not line.end.result or line.end.result.winner is not winner:
        return Mistake(Fault.DEEP, missed=missed)
    last = final_threat(line)
    if may_be_about_rows(start, winner) and trap_in(line).shape is TrapKind.SQUEEZE:
        for threat in waiting_threats(start, winner):
            if threat.hole == last.hole and on_own_row(start, threat):
                return Mistake(Fault.ROWS, line, missed, Trap(threats=(threat,)))
    return Mistake(Fault.DEEP, line, missed)


def judge(line: Line, index: int, before: Verdict, after: Verdict) -> Swing:
    side = line.positions[index].turn
    sign = 1 if line.positions[index + 1].turn is side else -1
    return Swing(side, before.likely, sign * after.likely, before.proven and after.proven)


def circling_moves(line: Line) -> set[int]:
    """The indices of the moves that only led back to an earlier position."""
    path: dict[Position, int] = {}  # The round without its circles, and each position's move.
    for index, position in enumerate(replace(each, earlier=()) for each in line.positions):
        while position in path:
            path.popitem()
        path[position] = index
    return set(range(len(line.moves))) - set(path.values())


def accuracy(
    line: Line, rulings: Mapping[int, Ruling], side: Side, with_estimates: bool = False
) -> int:
    """`rulings` has the moves that count, by index. docs/coach.md explains the formula."""
    credits = {
        index: _CREDIT[ruling.error]
        for index, ruling in rulings.items()
        if ruling.swing.side is side and (ruling.proven or with_estimates)
    }
    circling = circling_moves(line)
    onward = [credit for index, credit in credits.items() if index not in circling]
    with_errors = [c for index, c in credits.items() if index not in circling or c < 1]
    return min(
        round(100 * sum(each) / len(each)) if each else 100 for each in (onward, with_errors)
    )
