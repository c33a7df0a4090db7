"""A run's best moment on its summary: the board, and a sentence."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.modes.after_hours.highlights import Highlight, Kind, turns_taken
from game.modes.after_hours.run import Run
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.colour import CLEAR
from game.render.looks import Look
from game.render.threat_marks import shape_mark
from game.rules.side import Side
from game.scenes.after_hours.summary_reveal import (
    TRACE,
    Reveal,
)
from game.scenes.after_hours.summary_trail import Review, opponent_name
from game.scenes.stage.scene import Scene
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import (
    GAP,
    HEADING,
    STRONG,
    TIGHT,
    WIDE,
    Viewport,
)
from game.ui.node import Brush, Node

_BYSTANDER = 0.5  # The opacity of the discs that had no part in the win.


def moment_panel(
    scene: Scene, view: Viewport, reveal: Reveal, run: Run, moment: Highlight, opens: Review
) -> Node:
    symbols, traced = scene.stage.settings.disc_symbols, reveal.since(TRACE)
    draw = partial(draw_highlight, moment, scene.look, symbols, traced)
    board = Picture(draw, (110, 92), "moment", grow=0.85 if view.short else 1.35)
    review = Button(_("Review"), opens, id="review", icon="search")
    heading = Text(_("Best moment"), view.bold if view.small else HEADING, "yellow", wrap=True)
    words = Text(highlight_text(run, moment), view.body if view.small else STRONG, wrap=True)
    parts: list[Node] = [
        heading,
        words,
        Box(review, (0, 0 if view.small else GAP), anchor=(0, 0)),
    ]
    if view.short:
        review.icon_only, heading.grow = True, 1
        parts = [Row([heading, review], TIGHT), words]
    beside = Column(parts, TIGHT)
    return Row([board, Box(beside, grow=1)], 12 if view.small else WIDE, None, grow=1.1)


def highlight_text(run: Run, moment: Highlight) -> str:
    table, turns = run.attempts[moment.attempt].table, turns_taken(moment.line)
    words = {
        Kind.STAND: ngettext(
            "You held out against {name} for {count} turn.",
            "You held out against {name} for {count} turns.",
            turns,
        ),
        Kind.WIN: ngettext(
            "At table {table}, you beat {name} in {count} turn.",
            "At table {table}, you beat {name} in {count} turns.",
            turns,
        ),
        Kind.PAYOUT: _(
            "At table {table}, your charms paid you {pay} on the way to beating {name}."
        ),
        Kind.COMEBACK: _("At table {table}, you lost to the boss {name} and came back to win."),
        Kind.SHAPE: _("At table {table}, you beat {name} with the shape of your {charm}."),
        Kind.POWER: _("At table {table}, your {charm} let you beat {name} with a power."),
    }[moment.kind]
    name, charm = opponent_name(run, table), _(moment.charm.name) if moment.charm else ""
    return words.format(name=name, table=table, count=turns, pay=moment.amount, charm=charm)


def draw_highlight(
    moment: Highlight, look: Look, symbols: bool, traced: float, brush: Brush, rect: Rect
) -> None:
    """The round's last position. As `traced` runs to 1, its winning shape lights up."""
    end = moment.line.end
    picture = BoardPicture(symbols=symbols, look=look)
    for disc in discs_of(end):
        if end.grid.bit(int(disc.column), int(disc.row)) & moment.shape:
            picture.discs.append(replace(disc, brightness=0.3 * traced))
        else:
            picture.discs.append(
                replace(disc, opacity=1 - _BYSTANDER * traced * bool(moment.shape))
            )
    if moment.shape and traced:
        side = Side.RED if moment.shape & end.red else Side.YELLOW
        picture.labels.append(shape_mark(moment.shape, side, made=True, opacity=traced))
    board = BoardGeometry.fit(rect, False, end.grid)
    draw_board(brush.canvas, picture, board, CLEAR, CLEAR, "highlight")
