"""The scales that every screen shares, in units, and the viewport that turns units into pixels."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.render.fonts import Font
from game.render.typefaces import Family

TIGHT, GAP, WIDE, LOOSE = 4, 8, 16, 24
SMALL_CORNER, CORNER, LARGE_CORNER = 8, 14, 24
TOUCH = 44  # The least width and height of a control.
LARGER_TEXT = 1.2
_ZOOM_STEP, _LEAST_ZOOM = 0.96, 0.4


@dataclass(frozen=True)
class Type:
    family: Family
    size: int
    tracking: float = 0.0  # As a share of the size.


TINY = Type(Family.BOLD, 12)
SMALL = Type(Family.TEXT, 13)
SMALL_BOLD = Type(Family.BOLD, 13)
BODY = Type(Family.TEXT, 15)
BOLD = Type(Family.BOLD, 15)
STRONG = Type(Family.BOLD, 18)
HEADING = Type(Family.ROUND, 24)
TITLE = Type(Family.ROUND, 32)


@dataclass(frozen=True)
class Viewport:
    size: tuple[int, int]  # In drawable pixels.
    density: float = 1.0  # Drawable pixels per window point.
    text_scale: float = 1.0
    compact: bool = False  # Arranged as for a phone, although the window is larger.
    zoom: float = 1.0

    @cached_property
    def scale(self) -> float:
        """Pixels per unit. Screens rearrange below 1280×720, and scale up beyond it."""
        fit = min(max(self.size) / 1280, min(self.size) / 720)
        return max(fit, min(self.density, min(self.size) / 360)) * self.zoom

    @property
    def width(self) -> float:
        return self.size[0] / self.scale

    @property
    def height(self) -> float:
        return self.size[1] / self.scale

    @property
    def narrow(self) -> bool:
        return (self.width < 560 or self.compact) and self.width < 1.3 * self.height

    @property
    def short(self) -> bool:
        return self.small and not self.narrow

    @property
    def small(self) -> bool:
        return self.compact or self.width < 560 or self.height < 520

    @property
    def title(self) -> Type:
        return HEADING if self.small else TITLE

    @property
    def body(self) -> Type:
        return SMALL if self.small else BODY

    @property
    def bold(self) -> Type:
        return SMALL_BOLD if self.small else BOLD

    def tighter(self) -> "Viewport | None":
        """What to try when a screen does not fit: a compact arrangement, then a smaller scale."""
        if not self.small:
            return replace(self, compact=True)
        return replace(self, zoom=self.zoom * _ZOOM_STEP) if self.zoom > _LEAST_ZOOM else None

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def font(self, style: Type) -> Font:
        # Headings are large already, and would crowd out the text that needs the room.
        size = self.px(style.size * (self.text_scale if style.size < HEADING.size else 1))
        return Font(style.family, size, round(size * style.tracking))
