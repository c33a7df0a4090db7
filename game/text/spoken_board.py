"""Four Drop's board and moves in spoken words. Rows count from the bottom."""

from collections.abc import Iterable

from game.language.i18n import _, ngettext, pgettext
from game.match.clock import Clocks
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Line, Move, Moved, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.shapes import is_straight
from game.rules.fourdrop.threats import Threat, fours_through
from game.rules.fourdrop.variant import Effect, Then
from game.rules.power import Power
from game.rules.side import Side
from game.text import rule_notes
from game.text.house_rules import days_text
from game.text.names import column_name, power_name, side_name


def keys(column: str, row: str, move: str, score: str) -> str:
    # Translators: spoken. The placeholders are keys or buttons, such as C.
    words = _("{column} reads a column, {row} a row, {move} the last move, {score} the score.")
    return words.format(column=column, row=row, move=move, score=score)


def players(names: dict[Side, str]) -> str:
    # Translators: spoken. The placeholders are the players' names.
    words = _("{red} plays Red, and {yellow} plays Yellow.")
    return words.format(red=names[Side.RED], yellow=names[Side.YELLOW])


def turn(name: str | None) -> str:
    """With no name, only one side is played here."""
    return _("{side} to move").format(side=name) if name else _("Your turn")


def disc_count(position: Position) -> str:
    if not position.taken:
        return _("The board is empty.")
    count, said = (position.red | position.yellow).bit_count(), []
    if count:
        words = ngettext("{count} disc is on the board.", "{count} discs are on the board.", count)
        said.append(words.format(count=count))
    words = _("A stone is in column {column}, row {row}.")
    stones = position.grid.cells_of(position.stones)
    return " ".join([*said, *(words.format(column=c + 1, row=r + 1) for c, r in stones)])


def _empty() -> str:
    # Translators: spoken of a column, a row or one hole that has no disc.
    return pgettext("on the board", "empty")


def column(position: Position, index: int) -> str:
    """Its discs from the bottom up, and then what lies above them."""
    parts = [hole(position, (index, row)) for row in range(position.height(index))] or [_empty()]
    if position.height(index) == position.grid.rows:
        # Translators: spoken of a column.
        parts.append(pgettext("on the board", "full"))
    rows = (row for at, row in position.grid.cells_of(position.chips) if at == index)
    # Translators: spoken, in the list of what a column holds.
    parts += [_("chip in row {row}").format(row=row + 1) for row in rows]
    if index in position.shut:
        # Translators: spoken of a column that ice has shut.
        parts.append(pgettext("on the board", "iced"))
    elif index in position.ice:
        # Translators: spoken of a column. Skates is a charm.
        parts.append(_("iced, but open to Skates"))
    return f"{column_name(index)}: {', '.join(parts)}"


def hole(position: Position, cell: Cell) -> str:
    if side := position.at(*cell):
        return side_name(side)
    if position.stones & position.grid.bit(*cell):
        # Translators: spoken of a hole that holds a stone.
        return pgettext("on the board", "stone")
    has_chip = position.chips & position.grid.bit(*cell)
    # Translators: spoken of a hole that holds a chip.
    return pgettext("on the board", "chip") if has_chip else _empty()


def row(position: Position, index: int) -> str:
    """Its holes from left to right."""
    holes = [hole(position, (at, index)) for at in range(position.grid.columns)]
    listed = _empty() if set(holes) == {_empty()} else ", ".join(holes)
    # Translators: spoken. The holes are a list, such as "empty, Red, Yellow, chip".
    return _("Row {number}: {holes}").format(number=index + 1, holes=listed)


def _act(moved: Moved) -> str:
    words = {
        # Translators: spoken after every drop, so keep it short. The side is Red or Yellow.
        Effect.DROP: _("{side}, column {column}, row {row}."),
        Effect.REMOVE: _("{side} pops column {column}, row {row}."),
        Effect.PULL: _("{side} pops column {column}."),
        Effect.CONVERT: _("{side} steals column {column}, row {row}."),
        Effect.CRUSH: _("{side} crushes column {column}, and lands in row 1."),
        Effect.STONE: _("{side} drops a stone in column {column}, row {row}."),
    }[moved.move.effect]
    if Power.TRAPDOOR in moved.move.powers:
        words = _("{side} opens a trapdoor, and column {column} falls by one.")
    if moved.move.drops and moved.move.then is not Then.NOTHING:
        words = _("{side}, column {column}, row {row}, with Extra Turn.")
    side, height = side_name(moved.before.turn), moved.cell[1]
    return words.format(side=side, column=moved.move.column + 1, row=height + 1)


def move(moved: Moved) -> list[str]:
    said, after, side = [_act(moved)], moved.after, moved.before.turn
    if after.result and (winner := after.result.winner):
        return [*said, winning_shape(list(after.grid.cells_of(after.shapes_of(winner)[0])))]
    if warning := rule_notes.repetition(after):
        said.append(warning)
    if moved.takes_chip:
        # Translators: spoken. The count is how much the side now has to spend.
        words = _("{side} takes a chip. Purse: {count}.")
        said.append(words.format(side=side_name(side), count=after.purse(side)))
    elif moved.before.chips != after.chips:
        said.append(_("The chip under it is lost."))
    number = moved.move.column + 1
    if moved.move.ices and len(after.ice) > 1:
        words = _("Columns {first} to {last} are iced.")
        said.append(words.format(first=min(after.ice) + 1, last=max(after.ice) + 1))
    elif moved.move.ices and after.ice:
        said.append(_("Column {number} is iced.").format(number=number))
    elif moved.move.ices and moved.move.drops:
        said.append(_("No ice formed on column {number}.").format(number=number))
    if moved.move.effect is Effect.STONE and after.second_drop:
        said.append(_("{side} now drops a disc.").format(side=side_name(side)))
    if moved.move.ices and (skates := rule_notes.skates(after)):
        said.append(skates)
    return said


def held(position: Position, move: Move) -> str:
    """Of a move that waits for its second press."""
    words = {
        Effect.DROP: _("Press again to drop in column {column}, row {row}."),
        Effect.REMOVE: _("Press again to pop column {column}, row {row}."),
        Effect.PULL: _("Press again to pop column {column}."),
        Effect.CONVERT: _("Press again to steal column {column}, row {row}."),
        Effect.CRUSH: _("Press again to crush column {column}."),
        Effect.STONE: _("Press again to drop a stone in column {column}, row {row}."),
    }[move.effect]
    if Power.TRAPDOOR in move.powers:
        words = _("Press again to open a trapdoor under column {column}.")
    return words.format(column=move.column + 1, row=touched_row(position, move) + 1)


def let_go() -> str:
    # Translators: spoken, when a move that waited for its second press is called off.
    return _("Move canceled.")


def rules(position: Position) -> list[str]:
    return [*filter(None, [rule_notes.board_size(position), rule_notes.reminder(position)])]


def winning_shape(cells: list[Cell]) -> str:
    first, *between, last = ((across + 1, up + 1) for across, up in cells)
    if len(cells) not in (4, 5) or not is_straight(cells):
        hole = _("column {column}, row {row}")
        holes = "; ".join(hole.format(column=c, row=r) for c, r in (first, *between, last))
        # Translators: spoken. The holes are a list, such as "column 1, row 1; column 1, row 2".
        return _("The winning discs: {holes}.").format(holes=holes)
    words = _("Four from column {column}, row {row}, to column {end_column}, row {end_row}.")
    if len(cells) == 5:
        words = _("Five from column {column}, row {row}, to column {end_column}, row {end_row}.")
    return words.format(column=first[0], row=first[1], end_column=last[0], end_row=last[1])


def cancelled(power: Power) -> str:
    return _("{power} canceled").format(power=power_name(power))


def wins(name: str) -> str:
    return _("{name} wins").format(name=name)


def purses(position: Position) -> list[str]:
    if not position.variant.has_purses:
        return []
    words = _("Purses: Red {red}, Yellow {yellow}")
    return [words.format(red=position.purse(Side.RED), yellow=position.purse(Side.YELLOW))]


def time_left(name: str, clocks: Clocks, side: Side) -> str:
    minutes, seconds = divmod(clocks.seconds(side), 60)
    parts = [
        ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes),
        ngettext("{count} second", "{count} seconds", seconds).format(count=seconds),
    ]
    time = " ".join(parts if minutes and seconds else parts[:1] if minutes else parts[1:])
    if minutes >= 60:
        days, hours = divmod(round(minutes / 60), 24)
        in_hours = ngettext("{count} hour", "{count} hours", hours).format(count=hours)
        time = " ".join([days_text(days)] * bool(days) + [in_hours] * bool(hours))
    # Translators: spoken. The time is like "2 minutes 5 seconds".
    return _("{name} has {time} left.").format(name=name, time=time)


def rounds_won(names: dict[Side, str], won: dict[Side, int]) -> str:
    score = ", ".join(f"{names[side]} {won[side]}" for side in Side)
    # Translators: spoken. The score is like "Ada 1, Bo 0".
    return _("Rounds won: {score}").format(score=score)


def threats(found: Iterable[Threat]) -> list[str]:
    # Translators: spoken. A disc of this side in that hole would make four.
    words = _("{side} threatens column {column}, row {row}.")
    holes = dict.fromkeys((each.side, *each.cell) for each in found)
    return [words.format(side=side_name(s), column=c + 1, row=r + 1) for s, c, r in holes]


def fours_in_reach(position: Position) -> str:
    counts = {hole[0]: fours_through(hole) for hole in position.grid.cells_of(position.landings)}
    listed = ", ".join(str(counts.get(index, 0)) for index in range(position.grid.columns))
    # Translators: spoken. The counts are seven numbers, one for each column.
    return _("Lines of four through each column’s next hole: {counts}.").format(counts=listed)


def played(moved: Moved) -> str:
    # Translators: spoken in Review. The move is like "Red, column 4, row 1."
    return _("Played: {move}").format(move=_act(moved))


def line_shown(line: Line) -> str:
    moves = " ".join(_act(Moved.of(line, index)) for index in range(len(line.moves)))
    # Translators: spoken in Review, of moves that could have followed. Each is a sentence.
    return _("The board shows: {moves}").format(moves=moves)
