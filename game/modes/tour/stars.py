"""The goals of the Tour's bouts. In data/tour.json each is a name, and may have one argument."""

from collections.abc import Callable

from game.match.match import Match
from game.rules.fourdrop.moves import Line, Moved, touched_row
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.shapes import is_straight
from game.rules.power import Power
from game.rules.side import Side

PLAYER = Side.RED


def shapes(line: Line) -> set[str]:
    """How the round's straight winning lines lie: `upright`, `level` or `diagonal`."""
    found = set()
    made = (list(line.end.grid.cells_of(s)) for side in Side for s in line.end.shapes_of(side))
    for (column, row), *_, (last_column, last_row) in filter(is_straight, made):
        found.add(
            "upright" if column == last_column else "level" if row == last_row else "diagonal"
        )
    return found


def _powers(line: Line) -> set[Power]:
    turns = zip(line.positions, line.moves, strict=False)
    return {power for position, move in turns if position.turn is PLAYER for power in move.powers}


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
    "centre": lambda line, _: line.end.grid.centre_first[0] in dict(line.end.winning_cells),
    "second": lambda line, _: line.start.turn is not PLAYER,
    "double": lambda line, _: _faced_two_threats(line),
    "even_row": lambda line, _: touched_row(line.positions[-2], line.moves[-1]) % 2 == 1,
    "use": lambda line, power: Power(power) in _powers(line),
    "chips": lambda line, count: chips_taken(line) >= int(count),
}


def is_done(goal: str, match: Match[Round]) -> bool:
    """Whether the feat has been done for good, so that only the win is still needed."""
    name, _, argument = goal.partition(" ")
    lines = [each.line for each in match.rounds]
    used = {power for line in lines for power in _powers(line)}
    if name == "sweep":
        return match.winner is PLAYER and not match.wins(PLAYER.other)
    if name == "without":
        return match.winner is PLAYER and Power(argument) not in used
    if name == "powers":
        return len(used) >= int(argument)
    won = (line for line in lines if line.end.result and line.end.result.winner is PLAYER)
    return any(_IN_A_WON_ROUND[name](line, argument) for line in won)


def is_met(goal: str, match: Match[Round]) -> bool:
    return match.winner is PLAYER and is_done(goal, match)
