"""Four Drop's board and moves in spoken words. Rows count from the bottom."""

from collections.abc import Iterable

from game.language.i18n import _, ngettext, pgettext
from game.rules.events import Moved
from game.ai.exact.bitboard import COLUMNS, ROWS, bit, cells_of, fours, landing_cells
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Kind, Line, touched_row
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.threats import Threat, fours_through
from game.text.names import column_name, power_name, side_name


def keys(column: str, row: str, move: str, score: str) -> str:
    # Translators: spoken. The placeholders are keys or buttons, such as C.
    words = _("{column} reads a column, {row} a row, {move} the last move, {score} the score.")
    return words.format(column=column, row=row, move=move, score=score)


def players(names: dict[Side, str]) -> str:
    # Translators: spoken. The placeholders are the players' names.
    words = _("{red} plays Red, and {yellow} plays Yellow.")
    return words.format(red=names[Side.RED], yellow=names[Side.YELLOW])


def own_side(side: Side) -> str:
    return _("You are Red.") if side is Side.RED else _("You are Yellow.")


def turn(name: str | None) -> str:
    """With no name, only one side is played here."""
    return _("{side} to move").format(side=name) if name else _("Your turn")


def disc_count(position: Position) -> str:
    if not (count := position.taken.bit_count()):
        return _("The board is empty.")
    words = ngettext("{count} disc is on the board.", "{count} discs are on the board.", count)
    return words.format(count=count)


def _empty() -> str:
    # Translators: spoken of a column, a row or one hole that has no disc.
    return pgettext("on the board", "empty")


def _chips(position: Position) -> int:
    return position.chips if isinstance(position, DuelPosition) else 0


def column(position: Position, index: int) -> str:
    """Its discs from the bottom up, and then what lies above them."""
    sides = (position.at(index, row) for row in range(ROWS))
    parts = [side_name(side) for side in sides if side] or [_empty()]
    if position.height(index) == ROWS:
        # Translators: spoken of a column.
        parts.append(pgettext("on the board", "full"))
    rows = (row for at, row in cells_of(_chips(position)) if at == index)
    # Translators: spoken, in the list of what a column holds.
    parts += [_("chip in row {row}").format(row=row + 1) for row in rows]
    if isinstance(position, DuelPosition) and position.ice == index:
        # Translators: spoken of a column that ice has shut.
        parts.append(pgettext("on the board", "iced"))
    return f"{column_name(index)}: {', '.join(parts)}"


def row(position: Position, index: int) -> str:
    """Its holes from left to right."""

    def hole(at: int) -> str:
        if side := position.at(at, index):
            return side_name(side)
        # Translators: spoken of a hole that holds a chip.
        return pgettext("on the board", "chip") if _chips(position) & bit(at, index) else _empty()

    holes = [hole(at) for at in range(COLUMNS)]
    listed = _empty() if set(holes) == {_empty()} else ", ".join(holes)
    # Translators: spoken. The holes are a list, such as "empty, Red, Yellow, chip".
    return _("Row {number}: {holes}").format(number=index + 1, holes=listed)


def _act(moved: Moved) -> str:
    words = {
        # Translators: spoken after every drop, so keep it short. The side is Red or Yellow.
        Kind.DROP: _("{side}, column {column}, row {row}."),
        Kind.EXTRA: _("{side}, column {column}, row {row}, with Extra Turn."),
        Kind.POP: _("{side} pops column {column}, row {row}."),
        Kind.STEAL: _("{side} steals column {column}, row {row}."),
    }[moved.move.kind]
    side, height = side_name(moved.before.turn), touched_row(moved.before, moved.move)
    return words.format(side=side, column=moved.move.column + 1, row=height + 1)


def move(moved: Moved) -> list[str]:
    said, after, side = [_act(moved)], moved.after, moved.before.turn
    if after.result and (winner := after.result.winner):
        return [*said, _four(next(fours(after.discs(winner))))]
    if not isinstance(after, DuelPosition):
        return said
    if moved.takes_chip:
        # Translators: spoken. The count is how much the side now has to spend.
        words = _("{side} takes a chip. Purse: {count}.")
        said.append(words.format(side=side_name(side), count=after.purse(side)))
    number = moved.move.column + 1
    if after.ice == moved.move.column and not after.second_drop:
        said.append(_("Column {number} is iced.").format(number=number))
    elif moved.move.freezes:
        said.append(_("No ice formed on column {number}.").format(number=number))
    return said


def _four(four: int) -> str:
    first, *_between, last = ((across + 1, up + 1) for across, up in cells_of(four))
    words = _("Four from column {column}, row {row}, to column {end_column}, row {end_row}.")
    return words.format(column=first[0], row=first[1], end_column=last[0], end_row=last[1])


def no_move() -> str:
    return _("No move has been made yet.")


def taken_back() -> str:
    # Translators: spoken when moves are undone.
    return _("Taken back.")


def cancelled(power: Power) -> str:
    return _("{power} cancelled").format(power=power_name(power))


def wins(name: str) -> str:
    return _("{name} wins").format(name=name)


def purses(position: Position) -> list[str]:
    if not isinstance(position, DuelPosition):
        return []
    words = _("Purses: Red {red}, Yellow {yellow}")
    return [words.format(red=position.red_purse, yellow=position.yellow_purse)]


def rounds_won(names: dict[Side, str], won: dict[Side, int]) -> str:
    score = ", ".join(f"{names[side]} {won[side]}" for side in Side)
    # Translators: spoken. The score is like "Ada 1, Bo 0".
    return _("Rounds won: {score}").format(score=score)


def hinted(index: int) -> str:
    return _("The hint marks column {number}.").format(number=index + 1)


def threats(found: Iterable[Threat]) -> list[str]:
    # Translators: spoken. A disc of this side in that hole would make four.
    words = _("{side} threatens column {column}, row {row}.")
    holes = dict.fromkeys((each.side, *each.cell) for each in found)
    return [words.format(side=side_name(s), column=c + 1, row=r + 1) for s, c, r in holes]


def fours_in_reach(position: Position) -> str:
    counts = {hole[0]: fours_through(hole) for hole in cells_of(landing_cells(position.taken))}
    listed = ", ".join(str(counts.get(index, 0)) for index in range(COLUMNS))
    # Translators: spoken. The counts are seven numbers, one for each column.
    return _("Lines of four through each column’s next hole: {counts}.").format(counts=listed)


def played(moved: Moved) -> str:
    # Translators: spoken in Review. The move is like "Red, column 4, row 1."
    return _("Played: {move}").format(move=_act(moved))


def line_shown(line: Line) -> str:
    moves = " ".join(_act(Moved.of(line, index)) for index in range(len(line.moves)))
    # Translators: spoken in Review, of moves that could have followed. Each is a sentence.
    return _("The board shows: {moves}").format(moves=moves)
