"""The packs, as a row of glasses that fill as they are solved, and the card that opens one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect

from game.language.i18n import _
from game.modes.puzzles import library
from game.modes.puzzles.fixed_sources import PackSource
from game.render.coin import draw_star
from game.render.colour import WHITE, Colour, fade, light, mix
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.puzzles import Stars
from game.text import speech
from game.text.puzzles import pack_title
from game.ui.content import Text
from game.ui.controls import Button, Control
from game.ui.layout import Column, grid
from game.ui.metrics import (
    GAP,
    HEADING,
    SMALL_BOLD,
    SMALL_CORNER,
    STRONG,
    TIGHT,
    TOUCH,
    Viewport,
)
from game.ui.node import Brush, Node, Size

TIER_INKS = ("gold", "green", "cyan", "violet", "orange", "pink")


@dataclass(kw_only=True)
class PackGlass(Control):
    """It fills as its puzzles are solved, and has a star once they have all their stars."""

    is_steady = True

    number: int
    ink: str
    stars: Sequence[Stars]  # Of each of its puzzles.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH), view.px(TOUCH))

    def texts(self) -> list[str]:
        words, count = _("{solved} of {count} solved, {stars} of {most} stars"), len(self.stars)
        won = sum(map(sum, self.stars))
        return [words.format(solved=self._solved, count=count, stars=won, most=3 * count)]

    @property
    def _solved(self) -> int:
        return sum(each.solved for each in self.stars)

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, lit, colour = brush.canvas, brush.view.px, brush.highlight, brush.skin[self.ink]
        heed, share = max(lit.hover, lit.focus), self._solved / len(self.stars)
        glass = FRect(0, 0, px(32), px(38))
        glass.center = (rect.centerx, rect.centery + round(brush.view.scale * 2 * lit.press))
        rim = mix(brush.skin["well"], colour, max(0.45 + 0.55 * bool(share), heed))
        canvas.pool(glass.scale_by(2), light(colour, 0.3 * max(share, heed)))
        well = fade(brush.skin["panel_low"], 0.8)
        canvas.box(glass, px(SMALL_CORNER), well, border=rim, border_width=px(1.5))
        if share:
            self._paint_drink(brush, glass.inflate(-px(6), -px(6)), share, colour)
        if all(map(all, self.stars)):
            draw_star(canvas, glass.center, px(9))
        elif self.number:
            canvas.text(str(self.number), brush.view.font(SMALL_BOLD), glass.center, WHITE)
        else:
            canvas.icon("bulb", px(20), glass.center, WHITE)
        self.paint_focus(brush, glass, SMALL_CORNER)

    def _paint_drink(self, brush: Brush, inside: FRect, share: float, colour: Colour) -> None:
        """It is dark enough for the number to be read over it."""
        px, night = brush.view.px, brush.skin["panel_low"]
        depth = px(TIGHT) + (inside.height - px(TIGHT)) * share
        drink = FRect(inside.left, inside.bottom - depth, inside.width, depth)
        brush.canvas.box(drink, px(5), mix(night, colour, 0.55), mix(night, colour, 0.3))


@dataclass(kw_only=True)
class _PuzzleTile(Button):
    stars: Stars

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(52), view.px(56 if view.small else 80))

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, (body, ink) = brush.view, self.paint_body(brush, rect)
        size, font = view.px(5.5 if view.small else 8), view.font(STRONG if view.small else HEADING)
        brush.canvas.text(self.label, font, (body.centerx, body.top + body.height * 0.36), ink)
        for index, won in enumerate(self.stars):
            at = (body.centerx + (index - 1) * size * 2.6, body.top + body.height * 0.73)
            draw_star(brush.canvas, at, size, won)


class PackCard(Card):
    name = "pack"
    tube = "pink"

    def __init__(self, stage: Stage, account: Account, study: Study, pack: int) -> None:
        super().__init__(stage)
        self._account, self._study = account, study
        self._pack, self._puzzles = pack, library.pack_entries()[pack]
        solved = account.puzzles.solved()
        unsolved = (n for n, puzzle in enumerate(self._puzzles, 1) if puzzle.id not in solved)
        self.default_focus = f"puzzle {next(unsolved, 1)}"

    def title(self) -> str:
        return pack_title(self._pack)

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 720

    def content(self, view: Viewport) -> Node:
        won, tiles = self._account.puzzles.stars(entry.id for entry in self._puzzles), []
        for number, puzzle in enumerate(self._puzzles, 1):
            stars = won.get(puzzle.id, Stars())
            tile = _PuzzleTile(
                str(number),
                partial(self._open, number),
                id=f"puzzle {number}",
                tone="hint" if stars.solved else "plain",
                stars=stars,
                states=(speech.stars(sum(stars)),),
            )
            tiles.append(tile)
        across, gap = 4 if view.narrow else 8 if len(tiles) > 12 else 6, 6 if view.small else 12
        legend = Text(_("The stars: solved, no help, first try."), view.body, "muted", 0.5, True)
        return Column([grid(tiles, across, gap), legend], GAP if view.small else 12)

    def _open(self, number: int) -> None:
        source = PackSource(self._puzzles[number - 1].puzzle, self._account.puzzles)
        self.stage.push(PuzzleScene(self.stage, self._account, self._study, source))
