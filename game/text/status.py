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


def draw_text(outcome: Outcome) -> str:
    ran_out = outcome.reason is Ending.TURN_LIMIT
    return _("Draw — no turns left!") if ran_out else _("Draw — board full!")


def round_status(table: Table[Round]) -> Status:
    state, outcome = table.state, table.state.outcome
    side = outcome.winner if outcome else state.turn
    # Neither a result nor a person's turn is announced before the landing.
    if table.playing_out and (outcome or table.seat.takes_input):
        side = state.line.positions[-2].turn
    if not side:
        assert outcome
        return Status(draw_text(outcome))
    turn, frozen, won = _("Your turn — Yellow"), _("Yellow is frozen"), _("Yellow wins!")
    if not table.seats[side].takes_input:
        turn = _("AI’s turn") if table.playing_out else _("AI thinking…")
        frozen, won = _("AI is frozen"), _("AI wins!")
    elif side is Side.RED:
        turn, frozen, won = _("Your turn — Red"), _("Red is frozen"), _("Red wins!")
    if table.playing_out:
        return Status(turn, side)
    return Status(won if outcome else frozen if state.countdown else turn, side)
