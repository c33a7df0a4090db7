"""The cards that choose a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.modes.puzzles import library
from game.modes.puzzles.fixed_sources import DailySource, PackSource
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Puzzle
from game.scenes.puzzles.map import PackStop, PuzzleMap, PuzzleStop, pack_colour
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.thumbnail import draw_thumbnail
from game.store.account import Account
from game.store.puzzles import Stars
from game.system.data import Record
from game.text import speech
from game.text.puzzles import pack_title, task
from game.ui.content import Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, STRONG, TIGHT, Viewport
from game.ui.node import Brush, Node
from game.ui.pager import Pager

_PREVIEW = 88


class _Preview(Record, frozen=True):
    position: Position
    symbols: bool

    def __call__(self, brush: Brush, body: Rect) -> None:
        px = brush.view.px
        room = Rect(body.left + px(12), body.top + px(GAP), px(_PREVIEW), body.height - px(2 * GAP))
        draw_thumbnail(brush.canvas, self.position, room, self.symbols)


class PuzzlesCard(Card):
    name = "puzzles"
    tube = "pink"
    default_focus = "daily"

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._progress, self._study = account, account.puzzles, study
        self.pager = Pager()

    def title(self) -> str:
        return _("Puzzles")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 720 if view.small else 1040

    def content(self, view: Viewport) -> Node:
        stars, packs = self._progress.stars(), library.packs()
        across, down = _map_shape(view)
        shown = self.pager.shown(len(packs), across * down)
        unfinished = (i for i, pack in enumerate(packs) if any(p.id not in stars for p in pack))
        upcoming = next(unfinished, None)
        stops = [
            PackStop(
                pack_title(index),
                self.opens(PackCard, self._account, self._study, index),
                id=f"pack {index}",
                colour=pack_colour(index),
                stars=[stars.get(puzzle.id, Stars()) for puzzle in packs[index]],
                is_next=index == upcoming,
            )
            for index in shown
        ]
        trail, pages = PuzzleMap(stops, across, down), self.pager.controls()
        dailies, gap = self._dailies(view, stars), 6 if view.small else 12
        if view.narrow:
            return Column([*(Row([daily]) for daily in dailies), trail, pages], gap)
        return Column([Row([*dailies, pages], gap), trail], gap)

    def _dailies(self, view: Viewport, stars: dict[str, Stars]) -> list[Button]:
        days, today = self._progress.solved_days(), self.stage.today()
        count = library.streak(self._account.streak_days(), today)
        streak = _("Daily puzzle · Streak: {count}").format(count=count)
        offers = [
            (streak, "daily", "steal" if stars else "plain", library.daily_puzzle),
            (_("Easy daily"), "easy daily", "plain", library.easy_daily_puzzle),
        ]
        buttons = []
        for label, key, tone, puzzle_of in offers:
            play = partial(self._open_daily, puzzle_of)
            puzzle = puzzle_of(today)
            is_solved = today in days and puzzle.id in stars
            tone, icon = ("hint", "check") if is_solved else (tone, "clock")
            if view.small:
                button = Button(label, play, id=key, tone=tone, icon=icon, style=view.bold, pad=GAP)
            else:
                button = CaptionedButton(
                    label,
                    play,
                    id=key,
                    tone=tone,
                    style=STRONG,
                    caption=_("Solved!") if is_solved else task(puzzle),
                    caption_colour="ink",
                    draw=_Preview(puzzle.position, self.stage.settings.disc_symbols),
                    margins=(_PREVIEW + 24, GAP),
                    size=(0, _PREVIEW),
                )
            buttons.append(replace(button, grow=1))
        return buttons

    def _open_daily(self, puzzle_of: Callable[[date], Puzzle]) -> None:
        today = self.stage.today()
        source = DailySource(puzzle_of(today), self._progress, today)
        self.stage.push(PuzzleScene(self.stage, self._account, self._study, source))


def _map_shape(view: Viewport) -> tuple[int, int]:
    """How many packs stand across a page of the map, and how many down."""
    if view.narrow:
        return 3, 4 if view.height >= 620 else 2
    if view.small:
        return min(int((view.width - 60) // 92), 7), 2
    return min(int((view.width - 90) // 100), 9), 3 if view.height >= 680 else 2


class PackCard(Card):
    name = "pack"
    tube = "pink"

    def __init__(self, stage: Stage, account: Account, study: Study, pack: int) -> None:
        super().__init__(stage)
        self._account, self._progress, self._study = account, account.puzzles, study
        self._pack, self._puzzles = pack, library.packs()[pack]
        solved = self._progress.solved()
        unsolved = (n for n, puzzle in enumerate(self._puzzles, 1) if puzzle.id not in solved)
        self.default_focus = f"puzzle {next(unsolved, 1)}"

    def title(self) -> str:
        return pack_title(self._pack)

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 780

    def content(self, view: Viewport) -> Node:
        stars = self._progress.stars()
        stops = [
            PuzzleStop(
                str(number),
                partial(self._play, puzzle),
                id=f"puzzle {number}",
                colour=pack_colour(self._pack),
                stars=[stars.get(puzzle.id, Stars())],
                is_next=f"puzzle {number}" == self.default_focus,
                states=(speech.stars(sum(stars.get(puzzle.id, Stars()))),),
            )
            for number, puzzle in enumerate(self._puzzles, 1)
        ]
        across = 4 if view.narrow else 8 if len(stops) > 12 else 6
        legend = _("The stars: solved, no help, first try.")
        trail = PuzzleMap(stops, across, -(-len(stops) // across))
        words = Text(legend, view.body, "muted", 0.5, wrap=True)
        return Column([trail, words], TIGHT if view.small else 12)

    def _play(self, puzzle: Puzzle) -> None:
        source = PackSource(puzzle, self._progress)
        self.stage.push(PuzzleScene(self.stage, self._account, self._study, source))
