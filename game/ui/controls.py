"""Nodes that a player can press."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from functools import partial
from typing import ClassVar

from pygame import FRect, Rect

from game.input.actions import Action
from game.render import fonts
from game.render.colour import BLACK, WHITE, Colour, fade, light, mix
from game.render.fonts import Font
from game.ui.metrics import BOLD, CORNER, GAP, SMALL, SMALL_CORNER, TINY, TOUCH, Type, Viewport
from game.ui.node import Brush, Node, Size

Callback = Callable[[], object]

_ICON = 20
_ICON_GAP = 6
_DOT = " · "


class Role(Enum):
    BUTTON = auto()
    SWITCH = auto()
    CHOICE = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    COLUMN = auto()  # Of the board. A press may slide from one to the next.


@dataclass
class Control(Node):
    role: ClassVar[Role] = Role.BUTTON

    label: str
    on_press: Callback | None = field(compare=False, default=None)
    _: KW_ONLY
    id: str  # Unique in its screen, and the same in every language.
    enabled: bool = True
    explains: bool = False  # Pressed while disabled, it still calls `on_press`, to say why.
    action: Action | None = None  # The shortcut that presses it.
    reached_by: Action | None = None  # Shown on a device with no shortcut: it leads here.
    silent: bool = False  # Its press makes a sound of its own.
    states: tuple[str, ...] = ()  # For speech: what only its picture shows, such as its stars.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH), view.px(TOUCH))

    def paint_focus(self, brush: Brush, rect: Rect | FRect, corner: float = CORNER) -> None:
        if brush.highlight.focus:
            px, colour = brush.view.px, fade(brush.skin["focus"], brush.highlight.focus)
            ring = rect.inflate(2 * px(4), 2 * px(4))
            brush.canvas.outline(ring, px(corner + 4), colour, px(2.5))

    def prompt(self, brush: Brush) -> str | None:
        if not self.action or not self.enabled:
            return None
        return brush.prompt(self.action) or (self.reached_by and brush.prompt(self.reached_by))

    def paint_prompt(self, brush: Brush, rect: Rect) -> None:
        """A badge with the key or button of the device in use."""
        if prompt := self.prompt(brush):
            px, font = brush.view.px, brush.view.font(TINY)
            width = max(fonts.width(prompt, font) + px(GAP), font.line_height)
            badge = Rect(0, 0, width, font.line_height)
            badge.topright = (rect.right + px(2), rect.top - px(6))
            brush.canvas.box(badge, px(SMALL_CORNER), brush.skin["ink"])
            brush.canvas.text(prompt, font, badge.center, (*brush.skin["well"][:3], 1.0))


@dataclass(kw_only=True)
class Area(Control):
    """A control whose looks are up to its scene."""

    draw: Callable[[Brush, Rect], None] | None = field(compare=False, default=None)
    size: tuple[float, float] = (TOUCH, TOUCH)

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.size[0]), view.px(self.size[1]))

    def paint(self, brush: Brush, rect: Rect) -> None:
        if self.draw:
            self.draw(brush, rect)


@dataclass(kw_only=True)
class Button(Control):
    is_steady = True

    tone: str = "plain"
    style: Type = BOLD
    icon: str | None = None
    icon_only: bool = False
    selected: bool = False
    size: tuple[float, float] = (TOUCH, TOUCH)
    pad: float = 14
    shorten: bool = False
    quiet: bool = False  # It has a body only while it is pointed at.

    def _shown(self, view: Viewport, width: int) -> tuple[str, int]:
        """The label as it is drawn, and its width with the icon's."""
        if self.icon_only:
            return "", view.px(_ICON)
        font, icon = view.font(self.style), view.px(_ICON + _ICON_GAP) if self.icon else 0
        room = max(width, view.px(2 * TOUCH)) - icon - 2 * view.px(self.pad)
        label = fonts.shorten(self.label, font, room) if self.shorten else self.label
        return label, icon + fonts.width(label, font)

    def measure(self, view: Viewport, room: Size) -> Size:
        width = self._shown(view, room[0])[1] + (0 if self.icon_only else 2 * view.px(self.pad))
        return (max(width, view.px(self.size[0])), view.px(self.size[1]))

    def paint_body(self, brush: Brush, rect: Rect) -> tuple[Rect, Colour]:
        """Draw the body, and return where it is and the ink that reads on it."""
        canvas, highlight, px = brush.canvas, brush.highlight, brush.view.px
        tone = brush.skin.tones[self.tone] if self.enabled else brush.skin.disabled(self.tone)
        hover, press = (highlight.hover, highlight.press) if self.enabled else (0.0, 0.0)
        body = rect.move(0, round((press * 2.4 - hover * 1.4) * brush.view.scale))
        if self.quiet:
            canvas.box(body, px(CORNER), fade(brush.skin["line"], 0.5 * max(hover, press)))
            self.paint_focus(brush, body)
            return body, mix(brush.skin["muted"], brush.skin["ink"], hover)
        is_neon = brush.skin.is_neon and self.enabled and self.tone != "plain"
        if is_neon:
            glow = light(tone.border, 0.5 + 0.4 * max(hover, self.selected))
            canvas.box(body, px(CORNER), glow, softness=px(18))
        elif self.enabled:
            depth = 5 + 4 * hover - 5 * press
            canvas.shadow(body, px(CORNER), fade(brush.skin["shadow"], 0.8), px(max(depth, 2)))
        if self.selected:
            chosen = brush.skin.selected(self.tone)
            tone = chosen if self.enabled else tone._replace(border=chosen.border)
        sheen = brush.skin["accent"] if self.tone == "plain" else WHITE
        top, bottom = (
            mix(mix(colour, sheen, 0.13 * hover), BLACK, 0.12 * press)
            for colour in (tone.top, tone.bottom)
        )
        border = mix(tone.border, brush.skin["accent"], 0 if self.selected else 0.7 * hover)
        width = px(2.5 if self.selected else 2 if is_neon else 1)
        canvas.box(body, px(CORNER), top, bottom, border=border, border_width=width)
        self.paint_focus(brush, body)
        return body, tone.ink

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view = brush.canvas, brush.view
        body, ink = self.paint_body(brush, rect)
        label, width = self._shown(view, rect.width)
        left, middle = body.left + (body.width - width) / 2, body.top + body.height / 2
        if self.icon:
            canvas.icon(self.icon, view.px(_ICON), (left + view.px(_ICON) / 2, middle), ink)
        if label:
            canvas.text(label, view.font(self.style), (left + width, middle), ink, align=1)
        self.paint_prompt(brush, body)


@dataclass(kw_only=True)
class CaptionedButton(Button):
    """A row of a list: its label stands over a caption, and beside a picture."""

    caption: str
    caption_colour: str = "muted"
    caption_lines: int = 1  # At most.
    draw: Callable[[Brush, Rect], None]  # On its body, in a margin.
    margins: tuple[float, float]  # To the left and the right of its words.

    def measure(self, view: Viewport, room: Size) -> Size:
        label = fonts.width(self.label, view.font(self.style))
        width = 0 if self.shorten else max(label, fonts.width(self.caption, view.font(SMALL)))
        return (width + view.px(sum(self.margins)), view.px(self.size[1]))

    def texts(self) -> list[str]:
        return [self.caption] if self.caption else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px, font = self.paint_body(brush, rect), brush.view.px, brush.view.font
        left, colour = body.left + px(self.margins[0]), brush.skin[self.caption_colour]
        room = body.width - px(sum(self.margins))
        self.draw(brush, body)
        small, least = font(SMALL), px(12)
        while len(parts := self._broken(small, room)) > self.caption_lines and small.size > least:
            small = Font(small.family, small.size - 1)
        last = self.caption_lines - 1
        parts[last:] = [_DOT.join(parts[last:])] if parts[last:] else []
        lines = [
            (self.label, font(self.style), ink),
            *((part, small, colour) for part in parts if part),
        ]
        step = px(20 if len(lines) == 2 else 17.5)
        for number, (words, largest, hue) in enumerate(lines):
            shown, fitted = fonts.fit(words, largest, room, least)
            y = body.centery + round(step * (number - (len(lines) - 1) / 2))
            brush.canvas.text(shown, fitted, (left, y), hue, 0)

    def _broken(self, font: Font, room: int) -> list[str]:
        """The caption's lines, which break only at its dots."""
        first, *parts = self.caption.split(_DOT)
        lines = [first]
        for part in parts:
            longer = lines[-1] + _DOT + part
            lines[-1:] = [longer] if fonts.width(longer, font) <= room else [lines[-1], part]
        return lines


icon_button = partial(Button, icon_only=True)
