"""The goals of the Tour's bouts. In data/tour.json each is a name, and may have one argument."""

from collections.abc import Callable

from game.match.series import Series
from game.rules.events import Moved
from game.ai.exact import bitboard
from game.ai.exact.bitboard import COLUMN_CELLS, STRIDE
from game.rules.fourdrop.moves import Line, touched_row
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import Power, powers_in

PLAYER = Side.RED
_SHAPES = {1: "upright", STRIDE: "level"}


def shapes(line: Line) -> set[str]:
    """How the round's fours lie: `upright`, `level` or `diagonal`."""
    found = set()
    for four in (*bitboard.fours(line.end.red), *bitboard.fours(line.end.yellow)):
        (column, row), (next_column, next_row), *_ = bitboard.cells_of(four)
        found.add(_SHAPES.get(STRIDE * (next_column - column) + next_row - row, "diagonal"))
    return found


def _powers(line: Line) -> set[Power]:
    turns = zip(line.positions, line.moves, strict=False)
    return {
        power for position, move in turns if position.turn is PLAYER for power in powers_in(move)
    }


def chips_taken(line: Line) -> int:
    moves = (Moved.of(line, index) for index in range(len(line.moves)))
    return sum(moved.takes_chip for moved in moves if moved.before.turn is PLAYER)


def _faced_two_threats(line: Line) -> bool:
    """Whether the opponent's last turn began with no drop that was safe."""
    last = [position for position in line.positions[:-1] if position.turn is not PLAYER][-1]
    return bool(last.winning_columns(PLAYER)) and not last.safe_columns


# Each judges one round that the player has won with a four.
_IN_A_WON_ROUND: dict[str, Callable[[Line, str], bool]] = {
    "diagonal": lambda line, _: "diagonal" in shapes(line),
    "level": lambda line, _: "level" in shapes(line),
    "centre": lambda line, _: any(four & COLUMN_CELLS[3] for four in bitboard.fours(line.end.red)),
    "second": lambda line, _: line.start.turn is not PLAYER,
    "double": lambda line, _: _faced_two_threats(line),
    "even_row": lambda line, _: touched_row(line.positions[-2], line.moves[-1]) % 2 == 1,
    "use": lambda line, power: Power(power) in _powers(line),
    "chips": lambda line, count: chips_taken(line) >= int(count),
}


def is_done(goal: str, series: Series) -> bool:
    """Whether the feat has been done for good, so that only the win is still needed."""
    name, _, argument = goal.partition(" ")
    lines = [each.state.line for each in series.rounds]
    used = {power for line in lines for power in _powers(line)}
    if name == "sweep":
        return series.winner is PLAYER and not series.wins(PLAYER.other)
    if name == "without":
        return series.winner is PLAYER and Power(argument) not in used
    if name == "powers":
        return len(used) >= int(argument)
    won = (line for line in lines if line.end.result and line.end.result.winner is PLAYER)
    return any(_IN_A_WON_ROUND[name](line, argument) for line in won)


def is_met(goal: str, series: Series) -> bool:
    return series.winner is PLAYER and is_done(goal, series)
