"""The status line."""

from dataclasses import dataclass

from pygame import Rect

from game.i18n import _
from game.play.round import Lock, Round
from game.render.board import Disc, draw_disc
from game.rules.board import Result, Side
from game.ui.content import Picture, Text
from game.ui.layout import Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node


@dataclass(frozen=True)
class Status:
    text: str
    side: Side | None = None  # Whose colour it is shown in.


def _your_turn(side: Side) -> Status:
    return Status(_("Your turn — {side}").format(side=side.title), side)


def round_status(round_: Round) -> Status:
    result, turn = round_.position.result, round_.position.turn
    if round_.moving:  # Neither a result nor a human's turn is announced before the disc lands.
        mover, bot = round_.line.positions[-2].turn, round_.bot
        if bot and (bot.side is mover or (round_.bots_turn and not result)):
            return Status(_("AI’s turn"), bot.side)
        return _your_turn(mover)
    if result is Result.DRAW:
        return Status(_("Draw — board full!"))
    if result and round_.bot and result.winner is round_.bot.side:
        return Status(_("AI wins!"), result.winner)
    if result:
        return Status(_("Red wins!") if result is Result.RED else _("Yellow wins!"), result.winner)
    if round_.lock is Lock.FROZEN:
        frozen = _("AI") if round_.bots_turn else turn.title
        return Status(_("{side} is frozen").format(side=frozen), turn)
    if round_.bots_turn:
        return Status(_("AI thinking…"), turn)
    return _your_turn(turn)


def status_pill(status: Status, view: Viewport, symbols: bool) -> Node:
    def draw(brush: Brush, rect: Rect) -> None:
        if status.side:
            draw_disc(brush.canvas, Disc(status.side, 0, 0), rect.center, rect.width / 2, symbols)

    small, has_disc = view.small, status.side and not view.short  # The side bar has no room.
    colour = {Side.RED: "red", Side.YELLOW: "yellow", None: "ink"}[status.side]
    disc = Picture(draw, (16, 16) if small else (22, 22)) if has_disc else None
    words = Text(status.text, SMALL_BOLD if small else STRONG, colour, 0.5, wrap=True, grow=1)
    pad = (GAP, TIGHT) if small else (WIDE, 7)
    return Panel(Row([disc, words], TIGHT + 2), pad, fill="panel", corner=LOOSE, anchor=(0.5, 0.5))
