"""The pictures and sentences that a run's summary is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.modes.after_hours.highlights import Highlight, Kind, turns_taken
from game.modes.after_hours.run import Run
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.canvas import square
from game.render.charm_signs import Glow, colour_of, draw_picture
from game.render.colour import CLEAR, fade, light
from game.render.faces import Mood, face
from game.render.looks import Look
from game.render.sign import Pose, draw_sign
from game.render.threat_marks import shape_mark
from game.rules.fourdrop.charms import Charm
from game.rules.outcome import Result
from game.rules.side import Side
from game.scenes.after_hours.trail import draw_breaking_heart
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.sign import Badge
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Stage
from game.text.matches import bot_name
from game.ui.controls import Button, Control
from game.ui.layout import Row
from game.ui.metrics import CORNER, SMALL_BOLD, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_MOST_MARKS = 3  # Under one face. Draws cost nothing, so a table may have any number of tries.
_BYSTANDER = 0.5  # The opacity of the discs that had no part in the win.


def result_text(result: Result) -> str:
    return {Result.RED: _("Won"), Result.YELLOW: _("Lost"), Result.DRAW: _("Draw")}[result]


def opponent_name(run: Run, table: int) -> str:
    return bot_name(run.tables[table - 1].opponent, run.variant)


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


@dataclass(kw_only=True)
class Stop(Control):
    """A table on the trail: its opponent's face, over a mark for each try."""

    is_steady = True

    face_id: str
    is_boss: bool
    results: tuple[Result, ...]
    is_lit: bool
    height: float
    links: tuple[bool | None, bool | None]  # Whether the trail is lit to each side, if it goes on.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH), view.px(self.height))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin = brush.canvas, brush.view, brush.skin
        mark, font = view.px(17 if view.small else 24), view.font(SMALL_BOLD)
        rail, name = rect.bottom - mark * 0.62, 0 if view.small else font.line_height
        sign = Rect(rect.topleft, (rect.width, rail - mark * 0.6 - name - rect.top))
        canvas.box(rect, view.px(CORNER), fade(skin["line"], 0.5 * brush.highlight.hover))
        mood = Mood.SULK if Result.RED in self.results else Mood.GLOAT
        pose = Pose(mood) if self.is_lit else Pose(power=0.0)
        draw_sign(canvas, face(self.face_id), sign.scale_by(0.92), pose, self.id)
        if name:
            shown, font = fonts.fit(self.label, font, rect.width, view.px(12))
            ink = skin["ink" if self.is_lit else "muted"]
            canvas.text(shown, font, (rect.centerx, sign.bottom + name * 0.4), ink)
        for end, is_lit in zip((rect.left, rect.right), self.links, strict=True):
            if is_lit is not None:
                ink = skin["violet"] if is_lit else fade(skin["muted"], 0.3)
                left, right = sorted((rect.centerx, end))
                canvas.box(Rect(left, rail - view.px(1), right - left, view.px(2.5)), 0, ink)
        self._paint_marks(brush, (rect.centerx, rail), mark)
        if self.is_boss:
            at = (
                min(sign.centerx + sign.height * 0.62, sign.right - mark * 0.4),
                sign.top + mark * 0.3,
            )
            canvas.icon("crown", mark * 0.8, at, skin["gold" if self.is_lit else "track"])
        self.paint_focus(brush, rect.inflate(-view.px(8), -view.px(4)))

    def _paint_marks(self, brush: Brush, centre: tuple[float, float], side: int) -> None:
        canvas, skin = brush.canvas, brush.skin
        shown = self.results[-_MOST_MARKS:] if self.is_lit else ()
        body = square(centre, side * (0.58 if shown else 0.26))
        body.inflate_ip(side * max(len(shown) - 1, 0), 0)
        rim = skin["violet" if shown else "track"]
        canvas.box(body, side, skin["panel_low"], border=rim, border_width=brush.view.px(1.5))
        for index, result in enumerate(shown):
            at = (centre[0] + side * (index - (len(shown) - 1) / 2), centre[1])
            if result is Result.RED:
                canvas.pool(square(at, side), light(skin["green"], 0.3))
                canvas.icon("check", side * 0.75, at, skin["good"])
            elif result is Result.YELLOW:
                draw_breaking_heart(brush, Rect(square(at, side * 0.36)), 0.36, "mark")
            else:
                canvas.text("=", brush.view.font(SMALL_BOLD), at, skin["muted"])


@dataclass(kw_only=True)
class HungCharm(Control):
    """A charm's sign on the wall, as large as its room."""

    is_steady = True

    charm: Charm
    side: float
    is_lit: bool
    flare: float

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH), view.px(self.side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        sign = square(rect.center, min(rect.size) * 0.42)
        if flare := max(self.flare, 0.4 * brush.highlight.hover):
            brush.canvas.pool(sign.scale_by(2.2), light(colour_of(self.charm), 0.8 * flare))
        draw_picture(brush.canvas, self.charm, sign, Glow.LIT if self.is_lit else Glow.UNLIT)
        self.paint_focus(brush, sign)


class UnlockedCard(ListCard):
    """All the charms that a run has opened, where the summary has room for only a few."""

    name = "run-unlocks"
    tube = "gold"
    row_height = 52

    def __init__(self, stage: Stage, opened: Sequence[Charm]) -> None:
        super().__init__(stage)
        self._opened = opened

    def title(self) -> str:
        return _("Unlocked")

    def rows(self) -> Sequence[Node]:
        def row(charm: Charm) -> Node:
            inspect = self.opens(InspectCard, charm)
            button = Button(
                _(charm.name), inspect, id=f"opened {self._opened.index(charm)}", grow=1
            )
            return Row([Badge(charm, self.row_height), button])

        return [row(charm) for charm in self._opened]


Try = tuple[Result, Callable[[], None] | None]  # With what opens its review, if its round is kept.


class TriesCard(ListCard):
    """The rounds at one table, each of which can be reviewed."""

    name = "run-tries"
    tube = "violet"

    def __init__(self, stage: Stage, run: Run, table: int, tries: Sequence[Try]) -> None:
        super().__init__(stage)
        self._run, self._table, self._tries = run, table, tries

    def title(self) -> str:
        return opponent_name(self._run, self._table)

    def rows(self) -> Sequence[Node]:
        words, row = _("Review try {number}: {result}"), partial(Button, icon="search")
        return [
            row(
                words.format(number=number, result=result_text(result)),
                review,
                id=f"try {number}",
                enabled=bool(review),
            )
            for number, (result, review) in enumerate(self._tries, 1)
        ]
