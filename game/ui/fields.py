"""Controls that hold a value: switches, sliders and the text field."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeVar

from pygame import FRect, Rect
from pygame.math import lerp

from game.render import fonts
from game.render.canvas import square
from game.render.colour import BLACK, WHITE, Colour, fade, mix
from game.render.easing import clamp
from game.render.fonts import Font
from game.ui.controls import Control, Role
from game.ui.metrics import (
    BOLD,
    CORNER,
    GAP,
    SMALL_BOLD,
    SMALL_CORNER,
    STRONG,
    TINY,
    TOUCH,
    Viewport,
)
from game.ui.node import Brush, Size

Span = tuple[int, int]  # From one place in a text to another.

_INSET, _ICON = 14, 20
_SWITCH = (46, 26)

T = TypeVar("T")


@dataclass
class _Setting(Control):
    """A label on the left of a well, with its value on the right."""

    icon: str | None = field(default=None, kw_only=True)
    colour: str | None = field(default=None, kw_only=True)  # Of its icon, and of what is on.

    @property
    def _indent(self) -> int:
        return _ICON + GAP if self.icon else 0

    def _lit(self, brush: Brush) -> Colour:
        if self.colour:
            return mix(brush.skin[self.colour], BLACK, 0.25)
        return brush.skin.tones["primary"].top

    def _width(self, view: Viewport, value_width: float) -> int:
        around = 2 * _INSET + self._indent + GAP + value_width
        return fonts.width(self.label, view.font(BOLD)) + view.px(around)

    def _paint_well(self, brush: Brush, rect: Rect) -> None:
        skin, px, highlight = brush.skin, brush.view.px, brush.highlight
        fill = mix(skin["well"], skin["accent"], 0.07 * highlight.hover + 0.12 * highlight.press)
        brush.canvas.box(rect, px(CORNER), fill)
        if self.icon:
            centre = (rect.left + px(_INSET + _ICON / 2 - 2), rect.centery)
            brush.canvas.icon(self.icon, px(_ICON), centre, skin[self.colour or "accent"])
        at = (rect.left + px(_INSET + self._indent), rect.centery)
        brush.canvas.text(self.label, brush.view.font(BOLD), at, skin["ink"], align=0)
        self.paint_focus(brush, rect)

    def _paint_knob(self, brush: Brush, centre: tuple[float, float], radius: float) -> None:
        brush.canvas.shadow(square(centre, radius), radius, brush.skin["shadow"], radius * 0.5)
        brush.canvas.circle(centre, radius, WHITE)


@dataclass(kw_only=True)
class Switch(_Setting):
    role = Role.SWITCH
    is_steady = True
    on: bool

    def measure(self, view: Viewport, room: Size) -> Size:
        return (self._width(view, _SWITCH[0]), view.px(TOUCH))

    def paint(self, brush: Brush, rect: Rect) -> None:
        self._paint_well(brush, rect)
        px, on = brush.view.px, brush.highlight.on
        track = FRect(0, 0, px(_SWITCH[0]), px(_SWITCH[1]))
        track.midright = (rect.right - px(10), rect.centery)
        lit = self._lit(brush)
        brush.canvas.box(track, track.height, mix(brush.skin["track"], lit, on))
        half = track.height / 2
        centre = (lerp(track.left + half, track.right - half, on), track.centery)
        self._paint_knob(brush, centre, half - px(3))
        brush.canvas.icon("check", px(14), centre, fade(lit, on))


@dataclass(kw_only=True)
class Choice(_Setting):
    """Shows a value that a press changes."""

    role = Role.CHOICE
    value: str

    def measure(self, view: Viewport, room: Size) -> Size:
        return (self._width(view, TOUCH), view.px(TOUCH))

    def paint(self, brush: Brush, rect: Rect) -> None:
        self._paint_well(brush, rect)
        view, ink, y = brush.view, brush.skin["accent"], rect.centery
        value, font = fonts.fit(
            self.value, view.font(BOLD), rect.width - self._width(view, GAP), view.px(13)
        )
        brush.canvas.text(value, font, (rect.right - view.px(_INSET + 10), y), ink, align=1)
        brush.canvas.icon("right", view.px(14), (rect.right - view.px(_INSET), y), ink)

    def texts(self) -> list[str]:
        return [self.value]


@dataclass(kw_only=True)
class ChoiceTile(Choice):
    """Its label stands over its value, so that several fit in a row."""

    is_steady = True

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(2 * TOUCH), view.px(TOUCH if view.small else 56))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        lit = self.enabled * (0.07 * brush.highlight.hover + 0.12 * brush.highlight.press)
        canvas.box(rect, px(CORNER), mix(skin["well"], skin["accent"], lit))
        inset, rise = (px(10), px(9)) if view.small else (px(_INSET), px(11))
        ink, room = skin["accent" if self.enabled else "muted"], rect.width - 2 * inset - px(10)
        for words, style, colour, y in (
            (self.label, TINY if view.small else SMALL_BOLD, skin["ink"], rect.centery - rise),
            (self.value, BOLD if view.small else STRONG, ink, rect.centery + rise - px(1)),
        ):
            shown, font = fonts.fit(words, view.font(style), room, px(12))
            canvas.text(shown, font, (rect.left + inset, y), colour, align=0)
        icon = "right" if self.enabled else "lock"
        canvas.icon(icon, px(14), (rect.right - inset - px(2), rect.centery), ink)
        self.paint_focus(brush, rect)


@dataclass(kw_only=True)
class KeyChoice(Choice):
    """Its value is a key or a button, and is drawn as one."""

    def paint(self, brush: Brush, rect: Rect) -> None:
        self._paint_well(brush, rect)
        canvas, view, px, colour = brush.canvas, brush.view, brush.view.px, brush.skin["cyan"]
        room = rect.width - self._width(view, GAP)
        value, font = fonts.fit(self.value, view.font(SMALL_BOLD), room, px(12))
        cap = FRect(0, 0, max(fonts.width(value, font) + px(2 * GAP), px(32)), px(27))
        cap.midright = (rect.right - px(GAP), rect.centery - px(1.5))
        edge, top = mix(colour, BLACK, 0.4), mix(brush.skin["panel"], colour, 0.2)
        canvas.box(cap.move(0, px(3)), px(SMALL_CORNER), edge)
        canvas.box(cap, px(SMALL_CORNER), top, brush.skin["panel"], border=edge, border_width=px(1))
        canvas.text(value, font, cap.center, brush.skin["ink"])


@dataclass(kw_only=True)
class Dial(Control):
    """A control that holds a number from 0 to `steps`, set by dragging or by left and right."""

    role = Role.SLIDER
    value: int
    steps: int
    on_change: Callable[[int], object] = field(compare=False)

    def track(self, view: Viewport, rect: Rect) -> tuple[float, float]:
        """Where 0 and `steps` lie across the control."""
        return (rect.left + view.px(_INSET), rect.right - view.px(_INSET))

    def turn_to(self, value: int) -> None:
        value = int(clamp(value, 0, self.steps))
        if value != self.value:
            self.on_change(value)

    def drag_to(self, view: Viewport, rect: Rect, x: int) -> None:
        left, right = self.track(view, rect)
        if x > left - view.px(2 * _INSET):  # Further left is the label.
            self.turn_to(round((x - left) / (right - left) * self.steps))


@dataclass(kw_only=True)
class Slider(Dial, _Setting):
    def measure(self, view: Viewport, room: Size) -> Size:
        return (self._width(view, 100), view.px(TOUCH))

    def track(self, view: Viewport, rect: Rect) -> tuple[float, float]:
        left = rect.left + max(self._width(view, 0), view.px(150 * view.text_scale + self._indent))
        return (left, rect.right - view.px(22))

    def paint(self, brush: Brush, rect: Rect) -> None:
        self._paint_well(brush, rect)
        px, (left, right), y = brush.view.px, self.track(brush.view, rect), rect.centery
        knob, lit = (lerp(left, right, self.value / self.steps), y), self._lit(brush)
        brush.canvas.line((left, y), (right, y), brush.skin["track"], px(4))
        brush.canvas.line((left, y), knob, lit, px(6))
        self._paint_knob(brush, knob, px(10))
        brush.canvas.ring(knob, px(9.5), lit, px(2))


@dataclass(kw_only=True)
class TextField(Control):
    """One line of text. Its label is the placeholder, and `on_press` is what Enter does."""

    role = Role.TEXT_FIELD
    text: str
    limit: int
    on_change: Callable[[str], object] = field(compare=False)
    on_touch: Callable[[], object] | None = field(compare=False, default=None)

    def _window(self, font: Font, room: int, caret: int) -> tuple[int, int]:
        """The part of the text that is in view, which includes the caret."""
        start = end = min(caret, len(self.text))
        while start > 0 and fonts.width(self._shown(start - 1, end), font) <= room:
            start -= 1
        while end < len(self.text) and fonts.width(self._shown(start, end + 1), font) <= room:
            end += 1
        return start, end

    def _shown(self, start: int, end: int) -> str:
        return "".join(" " if c.isspace() else c for c in self.text[start:end])

    def index_at(self, view: Viewport, rect: Rect, caret: int, x: int) -> int:
        font, offset = view.font(STRONG), x - rect.left - view.px(_INSET)
        start, end = self._window(font, rect.width - 2 * view.px(_INSET), caret)
        indices = range(end, start - 1, -1)  # Of those in one place, the last ends a letter.
        return min(indices, key=lambda i: abs(self._across(font, start, end, i) - offset))

    def _across(self, font: Font, start: int, end: int, index: int) -> int:
        """How far from the left of the text in view a caret at `index` stands."""
        return fonts.carets(self._shown(start, end), font)[index - start]

    def paint(self, brush: Brush, rect: Rect) -> None:
        """Text that is being composed stands where it will be typed, in place of a selection."""
        (caret, first, last), composed = brush.caret, brush.composition.text
        if composed:
            first, last = sorted((first, last)) if first != last else (caret, caret)
            whole = replace(self, text=self.text[:first] + composed + self.text[last:])
            caret = first + brush.composition.caret
            whole._paint(brush, rect, caret, (0, 0), (first, first + len(composed)))
        else:
            self._paint(brush, rect, caret, (first, last), (0, 0))

    def _paint(self, brush: Brush, rect: Rect, caret: int, selection: Span, composed: Span) -> None:
        canvas, skin, px, font = brush.canvas, brush.skin, brush.view.px, brush.view.font(STRONG)
        lit = max(brush.highlight.focus, brush.highlight.hover / 2)
        border = mix(skin["line"], skin["accent"], lit)
        canvas.box(rect, px(CORNER), skin["well"], border=border, border_width=px(2))
        left = rect.left + px(_INSET)
        start, end = self._window(font, rect.width - 2 * px(_INSET), caret)

        def band(first: int, last: int) -> Rect:
            ends = (int(clamp(index, start, end)) for index in (first, last))
            near, far = sorted(self._across(font, start, end, index) for index in ends)
            return Rect(left + near, rect.centery - font.size * 0.6, far - near, font.size * 1.2)

        if selection[0] != selection[1]:
            canvas.box(band(*selection), px(3), fade(skin["accent"], 0.3))
        elif brush.highlight.focus:
            canvas.box(band(caret, caret).inflate(2 * px(1), 0), px(1), skin["accent"])
        if composed[0] != composed[1]:
            over = band(*composed)
            canvas.box(Rect(over.left, over.bottom, over.width, px(2)), px(1), skin["ink"])
        if self.text:
            canvas.text(self._shown(start, end), font, (left, rect.centery), skin["ink"], align=0)
        else:
            at = (left + px(4), rect.centery)
            canvas.text(self.label, brush.view.font(BOLD), at, skin["muted"], align=0)

    def texts(self) -> list[str]:
        return [self.text] if self.text else []


def following(current: T, options: Sequence[T]) -> T:
    """What a click on a choice moves on to: the next option, and after the last the first."""
    return dict(pairwise(options)).get(current, options[0])
