"""The Profile's list of the errors that a player makes most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.modes.study.habits import Habit, lesson_named
from game.render import fonts
from game.text.mistakes import error_name
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column
from game.ui.metrics import BOLD, GAP, SMALL, TIGHT, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_LISTED = 3
_HEIGHT = 50


@dataclass(kw_only=True)
class _HabitButton(Button):
    caption: str
    colour: str

    def measure(self, view: Viewport, room: Size) -> Size:
        widths = (
            fonts.width(self.label, view.font(self.style)),
            fonts.width(self.caption, view.font(SMALL)),
        )
        return (max(widths) + view.px(self.pad + TOUCH), view.px(_HEIGHT))

    def texts(self) -> list[str]:
        return [self.caption]

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px, font = self.paint_body(brush, rect), brush.view.px, brush.view.font
        left, middle, canvas = body.left + px(self.pad), body.centery, brush.canvas
        canvas.text(self.label, font(self.style), (left, middle - px(10)), ink, 0)
        canvas.text(self.caption, font(SMALL), (left, middle + px(10)), brush.skin[self.colour], 0)
        canvas.icon("bulb", px(20), (body.right - px(TOUCH / 2), middle), brush.skin["accent"])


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


def habit_list(
    view: Viewport, habits: Sequence[Habit] | None, rounds: int, learn: Callable[[str], None]
) -> Node:
    """`habits` is None while the rounds are still being read."""
    title = ngettext("Errors in your last round", "Errors in your last {count} rounds", rounds)
    rows: list[Node] = []
    for number, habit in enumerate((habits or ())[:_LISTED]):
        (caption, colour), lesson = _trend(habit), partial(learn, lesson_named(habit.name))
        button = partial(_HabitButton, id=f"habit {number}", style=view.bold)
        rows.append(button(error_name(habit.name), lesson, caption=caption, colour=colour))
    if rows:
        note = _("Trends compare earlier rounds with later ones. Pick an error for its lesson.")
    elif habits is None:
        note = _("Looking through your rounds…")
    else:
        note = _("None that a few moves’ foresight would show.") if rounds else ""
    head = Text(title.format(count=rounds) if rounds else _("Errors: no rounds yet"), BOLD)
    about = None if rows and view.short else Text(note, SMALL, "muted", wrap=True)
    return Column([head, *rows, about], TIGHT if view.small else GAP, justify=0)
