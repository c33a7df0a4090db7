"""A theme's sign on the shelf, with the player's strength in it, and the card that it opens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect

from game.language.i18n import _, ngettext
from game.modes.lessons.book import lessons
from game.modes.puzzles.rating import FEWEST_THEME_TRIES, Strength
from game.modes.puzzles.themes import themes
from game.render import fonts
from game.render.colour import fade, light, mix
from game.render.faces import Face
from game.render.sign import Pose, draw_sign
from game.render.sign_book import sign_in
from game.rules.fourdrop.puzzle import Theme
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.tries import PuzzleTries
from game.ui.content import Picture, Text
from game.ui.controls import Button, Control
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, STRONG, TIGHT, TINY, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node, Size

_BARS = 5
_POINTS_FOR_A_BAR = 75


def theme_sign(theme: Theme, weight: float = 1.3) -> Face:
    return sign_in("theme_signs.json", theme.value, weight)


def _draw_theme(theme: Theme, slot: str, brush: Brush, rect: Rect) -> None:
    """A small sign has thicker tubes."""
    sign = theme_sign(theme) if min(rect.size) >= brush.view.px(64) else theme_sign(theme, 1.8)
    draw_sign(brush.canvas, sign, rect, Pose(), slot, "theme")


def weakest(strengths: dict[Theme, Strength]) -> Theme | None:
    """It takes two that differ to say."""
    known = {theme: each.points for theme, each in strengths.items() if each.points is not None}
    return min(known, key=known.__getitem__) if len(set(known.values())) > 1 else None


def _strength_words(strength: Strength) -> str:
    if strength.points is not None:
        return _("Strength {points}").format(points=strength.points)
    if not strength.tries:
        return _("Not tried")
    return _("{done} of {count} tried").format(done=strength.tries, count=FEWEST_THEME_TRIES)


def tile_size(view: Viewport) -> tuple[int, int]:
    """The least, in units."""
    return (104, 112) if view.small else (150, 150)


@dataclass(kw_only=True)
class ThemeTile(Control):
    is_steady = True

    theme: Theme
    strength: Strength
    rating: int  # The player's own, which lights three bars of the five.
    is_weakest: bool
    is_hung: bool  # Until then its sign is not drawn.

    def measure(self, view: Viewport, room: Size) -> Size:
        width, height = tile_size(view)
        return (view.px(width), view.px(height))

    def texts(self) -> list[str]:
        return [_strength_words(self.strength), *[_("Weakest")] * self.is_weakest]

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px, lit = brush.canvas, brush.view, brush.view.px, brush.highlight
        heed, colour = max(lit.hover, lit.focus), theme_sign(self.theme).colour
        shelf = rect.bottom - px(58 if view.small else 66)
        side = min(shelf - rect.top - px(12), rect.width * 0.62)
        hung = Rect(rect.centerx - side / 2, shelf - px(TIGHT) - side, side, side)
        canvas.pool(hung.scale_by(1.9), light(colour, 0.1 + 0.25 * heed))
        sunk = hung.move(0, round(view.scale * (3 * lit.press - 3 * heed)))
        if self.is_hung:
            _draw_theme(self.theme, f"theme {self.theme.value}", brush, sunk)
        plank = FRect(rect.left, shelf, rect.width, px(4 if view.small else 7))
        well = brush.skin["well"]
        canvas.box(plank, 0, mix(well, brush.skin["violet"], 0.45), well, softness=0.01)
        canvas.pool(plank.inflate(-px(GAP), 0), light(colour, 0.8))
        below = self._paint_name(brush, rect, plank.bottom + px(TIGHT if view.small else GAP))
        self._paint_strength(brush, rect, below + px(9 if view.small else 11))
        if self.is_weakest:
            self._paint_tag(brush, rect, shelf)
        self.paint_focus(brush, rect.inflate(-px(GAP), -px(GAP)))

    def _paint_name(self, brush: Brush, rect: Rect, top: float) -> float:
        """On one line if it can be, and else on two smaller ones. Gives where it ends."""
        view, room = brush.view, rect.width - brush.view.px(GAP)
        name, font = fonts.fit(self.label, view.font(view.bold), room, view.px(12))
        lines = (name,) if name == self.label else fonts.wrap(self.label, font, room)
        step = 1.2 * (font if len(lines) > 1 else view.font(view.bold)).size
        # In a small window some names take two lines, and the notes beneath must stay level.
        height = max(len(lines) * step, 2.4 * view.px(12) if view.small else 0)
        for index, line in enumerate(lines):
            at = (rect.centerx, top + height / 2 + (index + 0.5 - len(lines) / 2) * step)
            brush.canvas.text(line, font, at, brush.skin["ink"])
        return top + height

    def _paint_strength(self, brush: Brush, rect: Rect, y: float) -> None:
        canvas, px, skin, points = brush.canvas, brush.view.px, brush.skin, self.strength.points
        font = brush.view.font(TINY)
        if points is None:
            words = fonts.fit(_strength_words(self.strength), font, rect.width - px(GAP), px(12))
            canvas.text(*words, (rect.centerx, y), skin["muted"])
            return
        bars = min(max(3 + round((points - self.rating) / _POINTS_FOR_A_BAR), 1), _BARS)
        ink, step = skin["yellow" if self.is_weakest else "good"], px(7)
        left = rect.centerx - (_BARS * step + px(TIGHT) + fonts.width(str(points), font)) // 2
        for bar in range(_BARS):
            height = px(5 + 2 * bar)
            box = FRect(left + bar * step, y + px(6) - height, px(5), height)
            canvas.box(box, px(1.5), ink if bar < bars else fade(skin["track"], 0.45))
        canvas.text(str(points), font, (left + _BARS * step + px(TIGHT), y), ink, align=0)

    def _paint_tag(self, brush: Brush, rect: Rect, shelf: float) -> None:
        px = brush.view.px
        words, font = fonts.fit(_("Weakest"), brush.view.font(TINY), rect.width - px(WIDE), px(12))
        tag = FRect(0, 0, fonts.width(words, font) + px(14), font.size + px(6))
        tag.midbottom = (rect.centerx, shelf + px(TIGHT))
        brush.canvas.box(tag, tag.height / 2, brush.skin["yellow"])
        brush.canvas.text(words, font, tag.center, brush.skin["bubble_ink"])


class ThemeCard(Card):
    name = "theme"
    tube = "pink"
    default_focus = "practice"

    def __init__(
        self,
        stage: Stage,
        tries: PuzzleTries,
        theme: Theme,
        practise: Callable[[], None],
        open_lesson: Callable[[str], None],
    ) -> None:
        super().__init__(stage)
        self._tries, self._theme = tries, themes()[theme]
        self._practise, self._open_lesson = practise, open_lesson

    def title(self) -> str:
        return _(self._theme.name)

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 600

    def content(self, view: Viewport) -> Node:
        theme, side, align = self._theme, 120 if view.small else 170, 0.5 * view.narrow
        strength = self._tries.strength(theme.id.value)
        words = [
            Text(_(theme.about), STRONG, align=align, wrap=True),
            *(Text(line, view.body, "muted", align, wrap=True) for line in _record(strength)),
        ]
        sign = Box(Picture(partial(_draw_theme, theme.id, "theme"), (side, side)), (GAP, GAP))
        about = Column(words, GAP, grow=1)
        button = partial(Button, style=view.bold, pad=GAP, size=(TOUCH, 48), grow=1)
        lesson = _("Lesson: {lesson}").format(lesson=_(lessons()[theme.lesson].name))
        buttons = [
            button(_("Next puzzle"), self._practise, id="practice", tone="primary", icon="play"),
            button(lesson, partial(self._open_lesson, theme.lesson), id="lesson"),
        ]
        if view.narrow:
            return Column([sign, about, Column(buttons)], WIDE)
        return Column([Row([sign, about], WIDE), Row(buttons)], GAP if view.small else WIDE)


def _record(strength: Strength) -> list[str]:
    if strength.points is None:
        left = FEWEST_THEME_TRIES - strength.tries
        words = ngettext(
            "Try {count} puzzle to see your strength in this.",
            "Try {count} puzzles to see your strength in this.",
            left,
        )
        return [words.format(count=left)]
    lately = _("Lately you solved {solved} of {count} at the first try.")
    return [_strength_words(strength), lately.format(solved=strength.solved, count=strength.tries)]
