"""What draws a character to a turn before it has looked ahead."""

from game.ai.engine.deepening import Turn
from game.ai.engine.style import Style
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.position import Position


def liking(position: Position, style: Style, turn: Turn, last: Move | None) -> int:
    """Points for the turn. `last` is the opponent's move, if that is known."""
    move, chips_left = turn.moves[0], turn.after.chips
    points = style.grabs * (position.chips ^ chips_left).bit_count()
    if style.piles and move.drops and position.top(move.column) is position.turn:
        points += style.piles
    if move.drops and move.column in (0, position.grid.columns - 1):
        points += style.edges
    if style.mirrors and move.drops and _is_mirror(position, move.column, last):
        points += style.mirrors
    return points


def blocks_first(position: Position, turns: list[Turn]) -> list[Turn]:
    """Of turns that lose equally soon the search keeps the first, so this order chooses."""
    dangers = position.winning_columns(position.turn.other)
    return sorted(turns, key=lambda turn: (turn.moves[0].column not in dangers, -turn.bias))


def _is_mirror(position: Position, column: int, last: Move | None) -> bool:
    """Without the last move, a drop counts if it lands across from a top disc of the opponent's."""
    across = position.grid.columns - 1 - column
    if last:
        return last.column == across
    level = column == across or position.height(across) == position.height(column) + 1
    return level and position.top(across) is position.turn.other
