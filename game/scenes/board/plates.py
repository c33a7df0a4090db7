"""A side's plate: its face, name, colour, purse and rounds won, lit while it is to move."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import NamedTuple, Protocol

from pygame import Rect

from game.language.i18n import _
from game.render import fonts
from game.render.board import DISC_COLOURS, Disc, draw_disc, draw_halo
from game.render.colour import fade
from game.render.looks import Look
from game.render.power_marks import draw_purse
from game.render.sign import draw_night
from game.render.typefaces import Family
from game.rules.side import Side
from game.scenes.board.clock_face import ClockFace, draw_clock
from game.ui.content import Picture
from game.ui.metrics import CORNER, GAP, SMALL_BOLD, TIGHT, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Placed, Size

_NAME, _SMALL_NAME = Type(Family.ROUND, 22), Type(Family.ROUND, 16)
_WORDS_HEIGHT = 72
_CLOCK_WIDTH, _NARROW_CLOCK_WIDTH = 112, 80  # Beside the words, and beside a shelf.
_LEAST_WORDS, _AMPLE_WORDS = 66, 110  # Their width beside a shelf.


def plate_id(side: Side) -> str:
    return f"plate {side.value}"


def purse_id(side: Side) -> str:
    return f"purse {side.value}"


class Shelving(Protocol):
    """The shelf of charms, whose pictures a plate without one need not load."""

    def width_within(self, view: Viewport, room: int) -> int: ...
    def place_on(self, view: Viewport, plate: Rect, area: Rect) -> Iterator[Placed]: ...


class _Zones(NamedTuple):
    clock: Rect
    shelf: Rect
    face: Rect | None
    words: Rect


class PlateShape(Enum):
    """Its least width, and its height."""

    CARD = (190, 250)  # The face is above the name.
    STAND = (200, 92)  # The face hangs on the wall.
    STRIP = (150, 56)
    SLIM = (120, 34)  # One line.
    BADGE = (34, 34)  # The face alone.


@dataclass(kw_only=True)
class Plate(Node):
    side: Side
    name: str
    face: Callable[[Brush, Rect], None] = field(compare=False)
    look: Look
    symbols: bool
    shape: PlateShape = PlateShape.STAND
    note: str = ""
    lit: bool = False
    hung: bool = False  # Its face hangs on the wall, whatever its shape.
    purse: int | None = None
    clock: ClockFace | None = None
    shelf: Shelving | None = None
    is_long: bool = False  # Its clock and its shelf stand at its end, and not beneath its words.
    wins: int = 0
    wins_needed: int = 0
    spoken: str | None = ""  # Speech has the names, the turn and the score from the game itself.

    @property
    def _clock_height(self) -> int:
        """What a clock adds to the plate's."""
        if not self.clock or self.is_long:
            return 0
        return 52 if self.shape is PlateShape.STAND else 34

    @property
    def _shelf_height(self) -> int:
        if not self.shelf or self.is_long:
            return 0
        return 50 if self.shape is PlateShape.STAND else 32

    @property
    def _is_small(self) -> bool:
        return self.shape in (PlateShape.STRIP, PlateShape.SLIM)

    @property
    def _insets(self) -> tuple[int, int]:
        """Of the face, and of the clock."""
        shape = self.shape
        return (GAP if shape is PlateShape.CARD else 3, GAP if shape is PlateShape.STAND else 5)

    def measure(self, view: Viewport, room: Size) -> Size:
        width, height = self.shape.value
        return (view.px(width), view.px(height + self._clock_height + self._shelf_height))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        yield Placed(self, rect)
        zones = self._zones(view, rect)
        yield Placed(Picture(id=plate_id(self.side)), rect)
        # A badge shows no purse, so its coins come and go at the face.
        purse = rect if self.shape is PlateShape.BADGE else self._purse_rect(view, zones.words)
        yield Placed(Picture(id=purse_id(self.side)), purse)
        if self.shelf:
            yield from self.shelf.place_on(view, rect, zones.shelf)

    def texts(self) -> list[str]:
        return [self.name, *filter(None, [self.note, self.clock and str(self.clock)])]

    def paint(self, brush: Brush, rect: Rect) -> None:
        px, corner = brush.view.px, brush.view.px(min(CORNER + 4, self.shape.value[1] * 0.3))
        brush.remembered("body", partial(self._paint_body, corner), rect)
        zones, (inset, clock_inset) = self._zones(brush.view, rect), map(px, self._insets)
        if self.clock:
            clock = partial(draw_clock, self.clock, self.side, corner - clock_inset)
            brush.remembered("clock", clock, zones.clock)
        if zones.face:
            draw_night(brush.canvas, zones.face, corner - inset)
            with brush.canvas.clipped(zones.face):
                self.face(brush, zones.face.scale_by(0.84))
        if self.shape is not PlateShape.BADGE:
            brush.remembered("words", self._paint_words, zones.words)

    def _zones(self, view: Viewport, whole: Rect) -> _Zones:
        px, rest = view.px, whole.copy()
        inset, clock_inset = map(px, self._insets)
        clock = whole.inflate(-2 * clock_inset, -2 * clock_inset)
        if self.clock and self.is_long:
            clock.width = px(_NARROW_CLOCK_WIDTH if self.shelf else _CLOCK_WIDTH)
            rest.width -= clock.width + clock_inset
            clock.left = rest.right
        elif self.clock:
            rest.height -= px(self._clock_height)
            clock.height, clock.top = clock.bottom - rest.bottom, rest.bottom
        shelf = rest.inflate(-2 * clock_inset, -2 * inset)
        has_face = self.shape is not PlateShape.STAND and not self.hung
        if self.shelf and self.is_long:
            width = self.shelf.width_within(view, rest.width - rest.height - px(_AMPLE_WORDS))
            shelf.left, shelf.width = shelf.right - width, width
            rest.width = shelf.left + px(6) - rest.left
            least = px(_LEAST_WORDS + 14 * self.wins_needed)
            has_face = has_face and rest.width - rest.height >= least
        elif self.shelf:
            rest.height -= px(self._shelf_height)
            shelf.top, shelf.height = rest.bottom - clock_inset, px(self._shelf_height)
        words, face = rest.inflate(-2 * px(WIDE), 0), rest.inflate(-2 * inset, -2 * inset)
        if self.shape is PlateShape.CARD:
            words.top, words.height = rest.bottom - px(_WORDS_HEIGHT + TIGHT), px(_WORDS_HEIGHT)
            face.height = words.top - face.top
        elif has_face:
            face.width = face.height
            words.left, words.width = face.right + px(6), rest.right - face.right - px(16)
        elif self.shelf and self.is_long:
            words = rest.inflate(-2 * px(10), 0)
        return _Zones(clock, shelf, face if has_face else None, words)

    def _purse_rect(self, view: Viewport, words: Rect) -> Rect:
        radius = view.px(8.5 if self._is_small else 13)
        return Rect(words.left, words.top + round(words.height * 0.71) - radius, *[2 * radius] * 2)

    def _paint_body(self, corner: int, brush: Brush, rect: Rect) -> None:
        canvas, skin, px = brush.canvas, brush.skin, brush.view.px
        bright, deep, _outline = DISC_COLOURS[self.side]
        if self.lit:
            draw_halo(canvas, rect, corner, fade(bright, 0.75), min(px(26), rect.height // 3))
        else:
            canvas.shadow(rect, corner, skin["shadow"], px(10))
        ink = skin[self.side.name.lower()] if skin.is_neon else deep
        border, width = (ink, px(2.5)) if self.lit else (skin["line"], px(1))
        top, bottom = skin["panel"], skin["panel_low"]
        canvas.box(rect, corner, top, bottom, border=border, border_width=width)

    def _paint_words(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        small, one_line = self._is_small, self.shape is PlateShape.SLIM
        upper = rect.top + rect.height * (0.5 if one_line else 0.31)
        purse, font = self._purse_rect(view, rect), view.font(_SMALL_NAME if small else _NAME)
        lower, radius = purse.centery, purse.width // 2
        middle, left = rect.left + radius, rect.left + 2 * radius + px(6 if small else 10)
        disc = Disc(self.side, 0, 0)
        draw_disc(canvas, disc, (middle, upper), radius, self.symbols, look=self.look)
        name, name_font = fonts.fit(self.name, font, rect.right - left, least=px(12))
        canvas.text(name, name_font, (left, upper), skin["ink"], 0)
        if one_line:
            return
        note, note_font = self.note, view.font(SMALL_BOLD)
        if self.purse is not None:
            draw_purse(canvas, (middle, lower), radius, skin["good"])
            canvas.text(str(self.purse), font, (left, lower), skin["good"], 0)
            left += fonts.width("00", font) + px(6)
        colour = skin[self.side.name.lower() if note else "muted"]
        if (self.shape is PlateShape.CARD or self.hung) and not note:
            note = _("Plays Red") if self.side is Side.RED else _("Plays Yellow")
        right = self._paint_wins(brush, rect.right, lower, small) - px(TIGHT)
        start = right - fonts.width(note, note_font)
        if self.purse is None and start >= rect.left:  # A long one starts beneath the disc.
            canvas.text(note, note_font, (left if start >= left else rect.left, lower), colour, 0)
        elif start >= left:
            canvas.text(note, note_font, (right, lower), colour, 1)

    def _paint_wins(self, brush: Brush, right: int, y: float, small: bool) -> int:
        """Returns how far to the left they reach."""
        px, ink = brush.view.px, brush.skin[self.side.name.lower()]
        radius = px(4.5 if small else 7)
        step = 2 * radius + px(6)
        for index in range(self.wins_needed):
            centre = (right - radius - step * (self.wins_needed - 1 - index), y)
            brush.canvas.ring(centre, radius, ink, px(2))
            if index < self.wins:
                brush.canvas.circle(centre, radius, ink)
        return right - step * self.wins_needed
