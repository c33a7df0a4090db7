"""The moment after a round: a banner, and then what it has won, line by line."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.render import fonts
from game.render.board import Disc, draw_disc
from game.render.canvas import Point
from game.render.colour import WHITE, fade, hex_colour, mix
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.typefaces import Family
from game.rules.side import Side
from game.scenes.board import prize
from game.scenes.board.prize_pictures import draw_emblem
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text.results import Gain
from game.ui.content import Picture
from game.ui.layout import Column, Row
from game.ui.metrics import BOLD, CORNER, GAP, SMALL_BOLD, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Size, Telling

_BANNER_SECONDS = 0.45
_LINE_SECONDS = 0.4
_LINE_HEIGHT, _TALLEST_LIST = 30, 150
_AMOUNT = Type(Family.ROUND, 18)
_COLOURS = {
    Side.RED: hex_colour("#ff2f55"),
    Side.YELLOW: hex_colour("#ffb400"),
    None: hex_colour("#2f86ff"),
}
_RIBBON = tuple(map(hex_colour, ("#23337f", "#0c1442", "#ffcf4a")))


class _Banner(Picture):
    def measure(self, view: Viewport, room: Size) -> Size:
        """Its words shrink to fit."""
        width, height = super().measure(view, room)
        return (min(width, room[0]), height)


class ResultView(View):
    def __init__(self, scene: Scene) -> None:
        self._stage, self.prize = scene.stage, prize.PrizeView(scene)
        self.clear()
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return bool(self.headline) and self._age < self._length

    @property
    def summary(self) -> str:
        """The lines so far as one, for a window that has no room for the list."""
        return " · ".join(map(str, self._gains[: self._counted]))

    @property
    def words(self) -> list[str]:
        """For speech, which says them all whatever the window has room for."""
        return [self.headline, *map(str, self._gains)] if self.headline else []

    @property
    def _length(self) -> float:
        return self._start(len(self._gains))

    @property
    def _line_height(self) -> float:
        """A long list closes up, so that the signs keep their room."""
        return min(_LINE_HEIGHT, _TALLEST_LIST / max(len(self._gains), 1))

    @property
    def _counted(self) -> int:
        return sum(self._progress(index) > 0 for index in range(len(self._gains)))

    def begin(self, headline: str, winner: Side | None, gains: Sequence[Gain]) -> None:
        self.headline, self._winner, self._gains, self._age = headline, winner, gains, 0.0
        self.prize.end()
        self._stage.invalidate()

    def reword(self, headline: str, gains: Sequence[Gain]) -> None:
        self.headline, self._gains = headline, gains

    def clear(self) -> None:
        self.begin("", None, [])

    def on_press(self) -> None:
        self._age = self._length

    def update(self, dt: float) -> None:
        counted = self._counted
        self._age = min(self._age + dt, self._length)
        for gain in self._gains[counted : self._counted]:
            if gain.is_prize:
                self.prize.show(gain)
            else:
                self._stage.mixer.play("tally")
            self._stage.invalidate()

    def banner(self, width: float, height: float) -> Node:
        return _Banner(self._paint_banner, (width, height), prize.BANNER_ID, says=(self.headline,))

    def tally(self) -> Node | None:
        size = (190, self._line_height * len(self._gains) + 2 * GAP)
        says = tuple(map(str, self._gains))
        return Picture(self._paint_tally, size, says=says) if says else None

    def listed(
        self, view: Viewport, rows: int | None = None, telling: Telling = Telling.NEVER
    ) -> Node | None:
        """The tally in small type, in as many columns as it takes to keep to `rows`."""
        lines = [
            replace(self._line(view, *each), telling=telling) for each in enumerate(self._gains)
        ]
        if not lines:
            return None
        rows = rows or len(lines)
        columns = [lines[first : first + rows] for first in range(0, len(lines), rows)]
        return Row([Column(column, 0, justify=0) for column in columns], 12, align=None)

    def _line(self, view: Viewport, index: int, gain: Gain) -> Node:
        font, indent = view.font(SMALL_BOLD), view.px(22)

        def paint(brush: Brush, rect: Rect) -> None:
            if not (opacity := clamp(3 * self._progress(index))):
                return
            _paint_emblem(brush, gain.picture, (rect.left + view.px(9), rect.centery), view.px(6.5))
            at = (rect.left + indent, rect.centery)
            brush.canvas.text(gain.words, font, at, fade(brush.skin["ink"], opacity), 0)
            brush.canvas.text(
                _amount(gain, 1), font, rect.midright, fade(brush.skin["yellow"], opacity), 1
            )

        size = ((indent + fonts.width(str(gain), font)) / view.scale, font.line_height / view.scale)
        return Picture(paint, size, says=(str(gain),))

    def emblems(self) -> Node | None:
        """The tally where no list fits: a picture for each line, over the newest one's words."""
        says = tuple(map(str, self._gains))
        return Picture(self._paint_emblems, (150, 46), says=says) if says else None

    def _paint_emblems(self, brush: Brush, rect: Rect) -> None:
        px, counted = brush.view.px, self._gains[: self._counted]
        step = min(px(38), rect.width / len(self._gains))
        for index, gain in enumerate(counted):
            x = rect.centerx + step * (index - (len(self._gains) - 1) / 2)
            _paint_emblem(brush, gain.picture, (x, rect.top + px(14)), px(10))
        tokens = sum(gain.tokens for gain in counted)
        parts = [f"+{tokens}"] * bool(tokens) + [gain.words for gain in counted[-1:]]
        words, font = fonts.fit(" · ".join(parts), brush.view.font(SMALL_BOLD), rect.width, px(12))
        brush.canvas.text(words, font, (rect.centerx, rect.top + px(38)), brush.skin["yellow"])

    def _start(self, line: int) -> float:
        """A prize has its moment before the next line comes."""
        waits = (prize.SECONDS if gain.is_prize else _LINE_SECONDS for gain in self._gains[:line])
        return _BANNER_SECONDS + sum(waits)

    def _progress(self, line: int) -> float:
        return clamp((self._age - self._start(line)) / _LINE_SECONDS)

    def _paint_banner(self, brush: Brush, rect: Rect) -> None:
        canvas, arrived = brush.canvas, ease_out(self._age / _BANNER_SECONDS)
        if not arrived:  # The frame that ends a round has enough to do.
            return
        top = _COLOURS[self._winner]
        font = Font(Family.ROUND, round(rect.height * (0.66 if brush.skin.is_neon else 0.56)))
        room = rect.width - rect.height // 2
        words, font = fonts.fit(self.headline, font, room, brush.view.px(15))
        if not self._stage.settings.reduced_motion:
            rect = rect.move(0, round((arrived - 1) * rect.height * 0.3))
        if brush.skin.is_neon:
            draw_neon(canvas, "banner", words, font, rect.center, top, arrived)
            return
        pill = rect.inflate(min(fonts.width(words, font) + 3 * rect.height - rect.width, 0), 0)
        navy, deep, gold = (fade(colour, arrived) for colour in _RIBBON)
        canvas.box(pill, pill.height, fade(top, 0.8 * arrived), softness=pill.height * 0.45)
        canvas.box(pill, pill.height, navy, deep, border=gold, border_width=pill.height * 0.055)
        canvas.text(words, font, pill.center, fade(mix(top, WHITE, 0.8), arrived))
        if self._winner and pill.width < rect.width:
            disc, symbols = Disc(self._winner, 0, 0, arrived), self._stage.settings.disc_symbols
            reach = pill.width / 2 - pill.height * 0.7
            for x in (pill.centerx - reach, pill.centerx + reach):
                draw_disc(canvas, disc, (x, pill.centery), pill.height * 0.27, symbols)

    def _paint_tally(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        shown = clamp(3 * self._progress(0))
        fill, line = fade(skin["panel"], shown), fade(skin["line"], shown)
        grown = sum(ease_out(2 * self._progress(line)) for line in range(len(self._gains)))
        rect = Rect(rect.topleft, (rect.width, px(2 * GAP + self._line_height * grown)))
        canvas.box(rect, px(CORNER + 4), fill, border=line, border_width=px(1))
        font, amounts, right = view.font(BOLD), view.font(_AMOUNT), rect.right - px(WIDE)
        left = rect.left + px(46)

        def fit(gain: Gain, font: Font) -> tuple[str, Font]:
            room = right + px(GAP) - left - fonts.width(_amount(gain, 1), amounts)
            return fonts.fit(gain.words, font, room, px(11))

        for gain in self._gains:  # All lines take the size at which the longest fits.
            font = fit(gain, font)[1]
        for index, gain in enumerate(self._gains[: self._counted]):
            progress, y = (
                self._progress(index),
                rect.top + px(GAP + self._line_height * (index + 0.5)),
            )
            swell = 0 if self._stage.settings.reduced_motion else 0.5 * bump(progress)
            at = (rect.left + px(WIDE + GAP), y)
            _paint_emblem(brush, gain.picture, at, px(10) * (1 + swell))
            amount, opacity = _amount(gain, progress), clamp(progress * 3)
            canvas.text(*fit(gain, font), (left, y), fade(skin["ink"], opacity), 0)
            canvas.text(amount, amounts, (right, y), fade(skin["yellow"], opacity), 1)


def _amount(gain: Gain, progress: float) -> str:
    return f"+{max(round(gain.tokens * progress), 1)}" if gain.tokens else ""


def _paint_emblem(brush: Brush, name: str, centre: Point, radius: float) -> None:
    draw_emblem(brush.canvas, name, centre, radius, brush.skin["accent"])
