"""The player's rating beside a rated puzzle. A change is counted up or down."""

from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.modes.puzzles.source import PuzzleSource, Rated
from game.render import fonts
from game.render.canvas import centred
from game.render.colour import fade
from game.render.easing import bump, clamp, ease_out
from game.render.typefaces import Family
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text import puzzles as text
from game.ui.content import Picture
from game.ui.metrics import GAP, SMALL_BOLD, Type, Viewport
from game.ui.node import Brush, Node

_COUNT_SECONDS = 0.9
_FIGURE, _SMALL_FIGURE = Type(Family.ROUND, 30), Type(Family.ROUND, 20)


class RatingStrip(View):
    def __init__(self, scene: Scene, source: PuzzleSource) -> None:
        self._stage, self._source = scene.stage, source
        self._rated = Rated(0)
        self._age = _COUNT_SECONDS
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self._age < _COUNT_SECONDS

    def node(self, view: Viewport, rated: Rated, is_told: bool, is_over: bool) -> Node:
        """A solve is saved before its disc lands, so its change waits until it `is_told`."""
        if rated.change is not None and not is_told:
            rated = Rated(rated.player - rated.change)
        if rated != self._rated:
            self._rated, self._age = rated, 0.0 if rated.change else _COUNT_SECONDS
        puzzle = text.puzzle_rating(self._source.puzzle) if is_over else ""

        def paint(brush: Brush, rect: Rect) -> None:
            look = (self._rated, self._age, self._source.first_try, puzzle)
            brush.remembered(look, partial(self._paint, puzzle=puzzle), rect)

        says = tuple(filter(None, (text.own_rating(rated), puzzle)))
        return Picture(paint, (240, 24 if view.small else 36), says=says)

    def update(self, dt: float) -> None:
        was_counting, self._age = self.pending, min(self._age + dt, _COUNT_SECONDS)
        if was_counting and not self.pending and (self._rated.change or 0) > 0:
            self._stage.mixer.play("tally")

    def _paint(self, brush: Brush, rect: Rect, puzzle: str) -> None:
        canvas, view, skin, y = brush.canvas, brush.view, brush.skin, rect.centery
        progress, (player, change) = (
            self._age / _COUNT_SECONDS,
            (self._rated.player, self._rated.change),
        )
        label, figure = view.font(SMALL_BOLD), view.font(_SMALL_FIGURE if view.small else _FIGURE)
        words, x = text.signed(change or 0), rect.left
        digits = fonts.width("0" * len(str(player)), figure) + view.px(GAP)
        width, height = fonts.width(words, label) + view.px(14), label.line_height + view.px(3)
        named = fonts.width(_("Rating"), label) + view.px(GAP)
        # The figures matter more than their label.
        if not puzzle or named + digits + width + fonts.width(puzzle, label) < rect.width:
            canvas.text(_("Rating"), label, (x, y), skin["accent"], 0)
            x += named
        shown = player - round((change or 0) * (1 - ease_out(progress)))
        canvas.text(str(shown), figure, (x, y), skin["ink"], 0)
        x += digits
        if change is not None:
            opacity = clamp(4 * progress)
            colour = skin["good" if self._source.first_try else "bad"]
            swell = 0 if self._stage.settings.reduced_motion else 0.25 * bump(clamp(2 * progress))
            pill = centred((x + width / 2, y), width * (1 + swell), height * (1 + swell))
            fill, edge = fade(colour, 0.18 * opacity), fade(colour, opacity)
            canvas.box(pill, height, fill, border=edge, border_width=view.px(1))
            canvas.text(words, label, pill.center, edge)
            x += width + view.px(GAP)
        words, font = fonts.fit(puzzle, label, rect.right - x, view.px(12))
        canvas.text(words, font, (rect.right, y), skin["muted"], 1)
