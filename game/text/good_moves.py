"""What is good about a move: as a hint says it, and as a review does."""

from game.ai.coach.good_moves import GoodMove, Point
from game.ai.coach.shapes import TrapKind
from game.language.i18n import _
from game.rules.side import Side
from game.text.mistakes import ends_in_a_pop, trap_text
from game.text.names import side_name


def hint_reason(good_move: GoodMove) -> str:
    shape, threats = good_move.trap.shape, good_move.trap.threats
    if good_move.point is Point.FORCES:
        words = _forcing_reason(good_move)
    elif good_move.point is Point.STOPS:
        words = {
            TrapKind.OPEN_THREE: _("Stops {side}’s open three"),
            TrapKind.STACKED: _("Stops {side}’s stacked threat"),
        }.get(shape, _("Stops {side}’s double threat"))
    elif good_move.point is Point.SAVES:
        words = _("Takes their threat apart")
    elif good_move.point is Point.OWN_ROW:
        odd = _("Makes a threat on an odd row, which favors you")
        words = _("Makes a threat on an even row, which favors you") if threats[0].row % 2 else odd
    elif not _are_fours(good_move) and good_move.point in (Point.BLOCKS, Point.ONLY_SAFE):
        words = _("Keeps {side} from winning")
    elif not _are_fours(good_move) and good_move.point is Point.THREATENS:
        words = _("Threatens to win, which forces a block")
    else:
        words = {
            Point.FOUR: _("Wins now"),
            Point.BLOCKS: _("Blocks {side}’s four"),
            Point.ONLY_SAFE: _("Every other drop sets up {side}’s four"),
            Point.THREATENS: _("Threatens four, which forces a block"),
            Point.WAITS: _("Makes a threat for later"),
            Point.CENTRE: _("Takes the center, where the most fours cross"),
        }[good_move.point]
    return words.format(side=side_name(threats[0].side) if threats else "")


def _forcing_reason(good_move: GoodMove) -> str:
    if not good_move.trap.threats[0].is_four or ends_in_a_pop(good_move.line):
        return _("Wins by force")
    now, soon = {
        TrapKind.OPEN_THREE: (
            _("Makes an open three"),
            _("Wins by force, with an open three next"),
        ),
        TrapKind.DOUBLE: (
            _("Makes two threats at once"),
            _("Wins by force, with two threats next"),
        ),
        TrapKind.STACKED: (_("Stacks two threats"), _("Wins by force, with a stacked threat next")),
        TrapKind.SQUEEZE: (
            _("Leaves your opponent no safe drop"),
            _("Wins by force: your opponent runs out of safe drops"),
        ),
        TrapKind.PLAIN: (_("Lines up four for your next drop"),) * 2,
    }[good_move.trap.shape]
    return now if good_move.trap.ply <= 1 else soon


def find_name(good_move: GoodMove) -> str:
    if good_move.point is Point.FORCES:
        return {
            TrapKind.OPEN_THREE: _("Found an open three"),
            TrapKind.DOUBLE: _("Found a double threat"),
            TrapKind.STACKED: _("Found a stacked threat"),
            TrapKind.SQUEEZE: _("Found a waiting move"),
            TrapKind.PLAIN: _("Found a forced win"),
        }[good_move.trap.shape]
    if good_move.point is Point.FOUR and good_move.line:
        return _("The winning pop")
    return {
        Point.FOUR: _("Four in a row") if _are_fours(good_move) else _("Wins now"),
        Point.BLOCKS: _("Good block"),
        Point.SAVES: _("A saving pop"),
        Point.STOPS: _("Saw the trap coming"),
        Point.ONLY_SAFE: _("The only safe drop"),
        Point.OWN_ROW: _("Claimed a good row"),
    }[good_move.point]


def find_text(good_move: GoodMove, side: Side) -> str:
    trap = good_move.trap
    if good_move.point is Point.FORCES and good_move.line:
        words = " ".join([_("{side} wins by force."), trap_text(trap, good_move.line)]).strip()
    elif good_move.point is Point.FOUR and good_move.line:
        words = _("Column {column} falls, and that finishes {side}’s line.")
    elif good_move.point is Point.SAVES:
        words = _("{loser} was about to win, and the falling column takes that apart.")
    elif good_move.point is Point.STOPS:
        words = {
            TrapKind.OPEN_THREE: _("{loser} was one drop from an open three, and {side} stops it."),
            TrapKind.STACKED: _("{loser} was one drop from a stacked threat, and {side} stops it."),
        }.get(trap.shape, _("{loser} was one drop from a double threat, and {side} stops it."))
    elif not _are_fours(good_move) and good_move.point is Point.BLOCKS:
        words = _("{side} fills the hole in column {column} where {loser} would have won.")
    elif not _are_fours(good_move) and good_move.point is not Point.OWN_ROW:
        won = _("{side} wins in column {column}.")
        words = won if good_move.point is Point.FOUR else _("{side} keeps {loser} from winning.")
    else:
        words = {
            Point.FOUR: _("{side} makes four in column {column}."),
            Point.BLOCKS: _("{side} stops {loser}’s four in column {column}."),
            Point.ONLY_SAFE: _("Any other drop would have let {loser} make four."),
            Point.OWN_ROW: _(
                "If the other columns fill up first, {loser} must drop under this threat."
            ),
        }[good_move.point]
    names = {"side": side_name(side), "loser": side_name(side.other)}
    column = trap.threats[0].column + 1 if trap.threats else None
    return words.format(**names, number=trap.ply, column=column)


def _are_fours(good_move: GoodMove) -> bool:
    return all(threat.is_four for threat in good_move.trap.threats)
