"""Whose turn it is in Four Drop, or how the round has ended."""

from typing import NamedTuple

from game.language.i18n import _
from game.match.table import Table
from game.rules.fourdrop.round import Round
from game.rules.outcome import Ending, Outcome
from game.rules.side import Side


class Status(NamedTuple):
    text: str
    side: Side | None = None  # Whose colour it is shown in.


class _Lines(NamedTuple):
    moving: str
    to_move: str
    frozen: str
    won: str


def _lines(is_bot: bool, side: Side) -> _Lines:
    if is_bot:
        return _Lines(_("AI’s turn"), _("AI thinking…"), _("AI is frozen"), _("AI wins!"))
    if side is Side.RED:
        turn, frozen, won = _("Your turn — Red"), _("Red is frozen"), _("Red wins!")
    else:
        turn, frozen, won = _("Your turn — Yellow"), _("Yellow is frozen"), _("Yellow wins!")
    return _Lines(turn, turn, frozen, won)


def draw_text(outcome: Outcome) -> str:
    ran_out = outcome.reason is Ending.TURN_LIMIT
    return _("Draw — no turns left!") if ran_out else _("Draw — board full!")


def round_status(table: Table[Round]) -> Status:
    state, outcome = table.state, table.state.outcome
    lines = {side: _lines(not seat.takes_input, side) for side, seat in table.seats.items()}
    if table.playing_out:  # Neither a result nor a person's turn is announced before the landing.
        side = state.line.positions[-2].turn if outcome or table.seat.takes_input else state.turn
        return Status(lines[side].moving, side)
    if outcome and outcome.winner:
        return Status(lines[outcome.winner].won, outcome.winner)
    if outcome:
        return Status(draw_text(outcome))
    turn = lines[state.turn]
    return Status(turn.frozen if state.countdown else turn.to_move, state.turn)
