"""How a profile's play is coming on: its accuracy, and its commonest errors."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import Rect
from pygame.math import lerp

from game.language.i18n import _, ngettext
from game.modes.lessons.habits import Habit, lesson_named
from game.render.colour import WHITE, light, mix
from game.render.faces import Mood
from game.scenes.profile.recent import RecentRounds
from game.scenes.study.no_rounds import coach_waiting
from game.text.formats import percent_text
from game.text.mistakes import error_name
from game.ui.content import Picture, Text
from game.ui.controls import CaptionedButton
from game.ui.layout import Column
from game.ui.metrics import (
    BOLD,
    CORNER,
    GAP,
    SMALL,
    TIGHT,
    TINY,
    TOUCH,
    WIDE,
    Viewport,
)
from game.ui.node import Brush, Node

_LISTED = 3


def _draw_bulb(brush: Brush, body: Rect) -> None:
    px = brush.view.px
    brush.canvas.icon(
        "bulb", px(20), (body.right - px(TOUCH / 2), body.centery), brush.skin["accent"]
    )


_habit_row = partial(CaptionedButton, size=(0, 50), margins=(14, TOUCH), draw=_draw_bulb)


def _trend(habit: Habit) -> tuple[str, str]:
    """The words, and the role of their colour."""
    times = ngettext("{count} time", "{count} times", habit.count).format(count=habit.count)
    if not habit.halves:
        return times, "muted"
    earlier, later = habit.halves
    if later < earlier:
        words, colour = _("{times} · rarer: {earlier}, then {later}"), "good"
    elif later > earlier:
        words, colour = _("{times} · more often: {earlier}, then {later}"), "bad"
    else:
        words, colour = _("{times} · no change"), "muted"
    return words.format(times=times, earlier=earlier, later=later), colour


def habit_list(view: Viewport, recent: RecentRounds, learn: Callable[[str], None]) -> Node:
    habits, rounds = recent.habits, recent.count
    title = ngettext("Errors in your last round", "Errors in your last {count} rounds", rounds)
    rows: list[Node] = []
    for number, habit in enumerate((habits or ())[:_LISTED]):
        (caption, colour), lesson = _trend(habit), partial(learn, lesson_named(habit.name))
        button = partial(_habit_row, id=f"habit {number}", style=view.bold)
        rows.append(button(error_name(habit.name), lesson, caption=caption, caption_colour=colour))
    if rows:
        note = _("Trends compare earlier rounds with later ones. Pick an error for its lesson.")
    elif habits is None:
        note = _("Looking through your rounds…")
    else:
        note = _("None that a few moves’ foresight would show.") if rounds else ""
    head = Text(
        title.format(count=rounds) if rounds else _("Errors: no rounds yet"), BOLD, wrap=True
    )
    about = None if rows and view.short else Text(note, SMALL, "muted", wrap=True)
    if rows:
        return Column([head, *rows, about], TIGHT if view.small else GAP, justify=0)
    mood = Mood.THINK if habits is None else Mood.CHEER if rounds else Mood.CALM
    coach = coach_waiting(100, mood)
    return Column([head, coach, about if note else None], 6, grow=1)


def accuracy_chart(recent: RecentRounds) -> Node:
    title = _("Accuracy: working it out…") if recent.count else _("Accuracy: no rounds yet")
    if known := recent.accuracies:
        title = _("Accuracy: {value}% lately").format(value=round(sum(known) / len(known)))
    plot = Picture(partial(_paint_chart, known), (120, 136), grow=1)
    return Column([Text(title, BOLD, wrap=True), plot], 6, grow=1)


def _paint_chart(values: list[int], brush: Brush, rect: Rect) -> None:
    canvas, px, skin = brush.canvas, brush.view.px, brush.skin
    canvas.box(rect, px(CORNER), skin["well"])
    left, right = rect.left + px(62), rect.right - px(WIDE)
    top, bottom, font = rect.top + px(WIDE), rect.bottom - px(WIDE), brush.view.font(TINY)
    for percent in (0, 50, 100):
        y = lerp(bottom, top, percent / 100)
        canvas.line((left, y), (right, y), skin["line"], px(1))
        canvas.text(percent_text(percent), font, (left - px(GAP), y), skin["muted"], align=1)
    points = [
        (lerp(left, right, (i + 0.5) / len(values)), lerp(bottom, top, v / 100))
        for i, v in enumerate(values)
    ]
    tube, core = skin["cyan"], mix(skin["cyan"], WHITE, 0.75)
    for width, colour in (
        (11, light(tube, 0.08)),
        (7, light(tube, 0.14)),
        (3.4, tube),
        (1.3, core),
    ):
        canvas.lines(pairwise(points), colour, width * brush.view.scale)
    for point in points:
        canvas.circle(point, px(3), core)
