"""What a player is told about Pop Out, Five in a Row and the other boards. Each may be empty."""

from game.language.i18n import _
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side


def reminder(position: Position, drags: bool = False) -> str:
    """What differs from plain Connect Four. A mouse or a finger `drags`."""
    if position.rules.pops_out and drags:
        return _("Drop a disc, or drag one of yours down out of the bottom row.")
    if position.rules.pops_out:
        return _("Drop a disc, or pop one of yours out of the bottom row.")
    return _("Five in a row wins.") if position.rules.line == 5 else ""


def board_size(position: Position) -> str:
    # Translators: spoken. Both numbers are between 4 and 9.
    words = _("Columns: {columns}. Rows: {rows}.")
    grid = position.grid
    return "" if grid == CLASSIC.grid else words.format(columns=grid.columns, rows=grid.rows)


def pop_armed() -> str:
    return _("Pop armed: pick a column with your disc at the bottom")


def skates(position: Position) -> str:
    return _("The ice does not stop Skates.") if position.ice and not position.shut else ""


def repetition(position: Position) -> str:
    repeats = position.key in position.earlier and not position.outcome
    return _("This position has come up twice. A third time is a draw.") if repeats else ""


def surprising_win(line: Line, names: dict[Side, str]) -> str:
    """Only a pop can complete the other side's line."""
    end, mover = line.end, line.end.turn.other
    if not line.moves or line.moves[-1].drops or not end.shapes_of(mover.other):
        return ""
    if end.shapes_of(mover):
        return _("Both sides have a line, and the one who popped wins.")
    return _("That pop completed a line for {name}.").format(name=names[mover.other])
