"""Which errors a player makes most, whether they are getting rarer, and the lesson for each."""

from collections import Counter
from collections.abc import Sequence

from game.ai.coach.engine_verdicts import opens_a_chip
from game.ai.coach.mistakes import Fault, Mistake, Name
from game.ai.coach.shapes import TrapKind
from game.modes.lessons.book import lesson_on, lessons
from game.rules.fourdrop.moves import Move, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect
from game.system.data import Record

_FEWEST_ROUNDS_FOR_A_TREND = 4
_FIVE = 5


class Habit(Record, frozen=True):
    name: Name
    count: int
    halves: tuple[int, int] | None  # In the earlier rounds, and in as many later ones.


def habits_in(rounds: Sequence[Sequence[Name]]) -> list[Habit]:
    """The commonest first. `rounds` holds each round's errors, the oldest round first."""

    def tally(part: Sequence[Sequence[Name]]) -> Counter[Name]:
        return Counter(name for errors in part for name in errors)

    half = len(rounds) // 2
    earlier, later = tally(rounds[:half]), tally(rounds[len(rounds) - half :])
    has_trend = len(rounds) >= _FEWEST_ROUNDS_FOR_A_TREND
    return [
        Habit(name, count, (earlier[name], later[name]) if has_trend else None)
        for name, count in tally(rounds).most_common()
    ]


def lesson_named(name: Name) -> str:
    """The first lesson that teaches its fault, or else its kind of trap."""
    topics = (part.name.lower() for part in name)
    return next(each.id for topic in topics for each in lessons().values() if topic in each.teaches)


def lesson_for(
    position: Position, played: Move, mistake: Mistake, remedy: Move | None
) -> str | None:
    """A deep error has a lesson only if it, or the better move, is an example of one."""
    shown = [played, *(mistake.line.moves if mistake.line and mistake.is_short else ())]
    pulls = any(move and move.effect is Effect.PULL for move in (*shown, remedy))
    if pulls and position.rules.pops_out:
        return lesson_on("pop-out")
    if position.rules.line == _FIVE and mistake.trap.shape is TrapKind.DOUBLE:
        return lesson_on("five")
    if mistake.fault is Fault.ROWS or mistake.trap.shape is TrapKind.SQUEEZE:
        # With an odd number of rows, the lesson's rule for odd and even ones does not hold.
        return None if position.grid.rows % 2 or position.rules.pops_out else "rows"
    if mistake.fault is Fault.DEEP:
        if opens_a_chip(position, played):
            return "chips"
        return _lesson_in(position, remedy) if remedy else None
    if mistake.trap.is_seven:
        return "seven"
    is_forced = mistake.fault in (Fault.ALLOWED, Fault.MISSED)
    if is_forced and mistake.trap.shape is TrapKind.PLAIN and mistake.line:
        return _lesson_in(mistake.line.start, mistake.line.moves[0], centre=False) or "threats"
    return lesson_named(mistake.name)


def _lesson_in(position: Position, move: Move, centre: bool = True) -> str | None:
    if move.ices:
        return "ice"
    bought = move.specs and position.variant.has_purses
    if bought or position.chips & position.grid.bit(move.column, touched_row(position, move)):
        return "chips"
    return "centre" if centre and abs(2 * move.column + 1 - position.grid.columns) < 2 else None
