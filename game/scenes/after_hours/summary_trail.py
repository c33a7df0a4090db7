"""The nine opponents on a run's summary, with the result of each try."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.modes.after_hours.run import Run
from game.render import fonts
from game.render.canvas import square
from game.render.colour import fade, light
from game.render.faces import Mood, face
from game.render.sign import Pose, draw_sign
from game.rules.outcome import Result
from game.scenes.after_hours.summary_reveal import (
    BETWEEN_SIGNS,
    TRAIL,
    Reveal,
)
from game.scenes.after_hours.trail import draw_breaking_heart
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Scene, Stage
from game.text.matches import bot_name
from game.ui.controls import Button, Control
from game.ui.layout import Column, Row, Spacer
from game.ui.metrics import (
    CORNER,
    SMALL_BOLD,
    TOUCH,
    Viewport,
)
from game.ui.node import Brush, Node, Size

_MOST_MARKS = 3  # Under one face. Draws cost nothing, so a table may have any number of tries.

Review = Callable[[], None] | None  # What opens the review of a try, if its round is kept.
Try = tuple[Result, Review]


def trail(
    scene: Scene, view: Viewport, reveal: Reveal, run: Run, reviews: Sequence[Review]
) -> Node:
    """A phone has no room for nine fingers in a row."""
    count = len(run.tables)
    stops = [_stop(scene, view, reveal, run, reviews, table) for table in range(1, count + 1)]
    if view.width >= view.height and not view.narrow:
        return Row(stops, 0)
    return Column([Row(stops[:5], 0), Row([Spacer(grow=0.5), *stops[5:], Spacer(grow=0.5)], 0)], 0)


def _stop(
    scene: Scene, view: Viewport, reveal: Reveal, run: Run, reviews: Sequence[Review], table: int
) -> Node:
    name = opponent_name(run, table)
    tries = [
        (attempt.result, review)
        for attempt, review in zip(run.attempts, reviews, strict=True)
        if attempt.table == table
    ]
    results = tuple(result for result, _review in tries)
    is_lit = bool(tries) and reveal.age >= TRAIL + BETWEEN_SIGNS * table
    goes_on = is_lit and Result.RED in results
    return Stop(
        name,
        tries[0][1] if len(tries) == 1 else scene.opens(TriesCard, run, table, tries),
        id=f"tries {table}" if len(tries) > 1 else f"table {table}",
        enabled=any(review for _result, review in tries),
        states=(_("Table {number}").format(number=table), *map(result_text, results)),
        face_id=run.tables[table - 1].opponent,
        is_boss=bool(run.tables[table - 1].rule),
        results=results,
        is_lit=is_lit,
        height=70 if view.small else 134,
        links=(is_lit if table > 1 else None, goes_on if table < len(run.tables) else None),
        grow=1,
    )


def result_text(result: Result) -> str:
    return {Result.RED: _("Won"), Result.YELLOW: _("Lost"), Result.DRAW: _("Draw")}[result]


def opponent_name(run: Run, table: int) -> str:
    return bot_name(run.tables[table - 1].opponent, run.variant)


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
