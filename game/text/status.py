"""Whose turn it is in Four Drop, or how the round has ended."""

from typing import NamedTuple

from game.language.i18n import _
from game.match.match import Match
from game.match.seats import Occupant
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.round import Round


class Status(NamedTuple):
    text: str
    side: Side | None = None  # Whose colour it is shown in.


class _Lines(NamedTuple):
    moving: str
    to_move: str
    frozen: str
    won: str


def _lines(occupant: Occupant, side: Side) -> _Lines:
    if occupant is Occupant.BOT:
        return _Lines(_("AI’s turn"), _("AI thinking…"), _("AI is frozen"), _("AI wins!"))
    if side is Side.RED:
        turn, frozen, won = _("Your turn — Red"), _("Red is frozen"), _("Red wins!")
    else:
        turn, frozen, won = _("Your turn — Yellow"), _("Yellow is frozen"), _("Yellow wins!")
    return _Lines(turn, turn, frozen, won)


def round_status(match: Match[Round]) -> Status:
    state, outcome = match.state, match.state.outcome
    lines = {side: _lines(seat.occupant, side) for side, seat in match.seats.items()}
    if match.playing_out:  # Neither a result nor a person's turn is announced before the landing.
        side = state.line.positions[-2].turn if outcome or match.seat.takes_input else state.turn
        return Status(lines[side].moving, side)
    if outcome and outcome.winner:
        return Status(lines[outcome.winner].won, outcome.winner)
    if outcome:
        return Status(_("Draw — board full!"))
    turn = lines[state.turn]
    return Status(turn.frozen if state.countdown else turn.to_move, state.turn)
