"""The way into the puzzles: the next one, the rating, the dailies, the themes and the packs."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import TypeVar

from pygame import Rect

from game.input.actions import DIRECTIONS, Action
from game.language.i18n import _
from game.modes.puzzles import library
from game.modes.puzzles.fixed_sources import DailySource
from game.modes.puzzles.library import pack_entries
from game.modes.puzzles.mistake_source import MistakeSource
from game.modes.puzzles.source import PuzzleSource
from game.modes.puzzles.stream import StreamSource
from game.modes.puzzles.themes import themes
from game.render.room import Light, light_from
from game.rules.fourdrop.puzzle import Puzzle, Theme
from game.scenes.hub.first_choice import FirstChoice, Offer
from game.scenes.hub.signs import ModeSign
from game.scenes.parlor.chrome import PINK, header, neon_title
from game.scenes.parlor.room import ParlorScene
from game.scenes.puzzles.errands import Errand, mistakes_caption, why_none_is_due
from game.scenes.puzzles.packs import TIER_INKS, PackCard, PackGlass
from game.scenes.puzzles.plot import RatingPlot
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.puzzles.themes import ThemeCard, ThemeTile, tile_size, weakest
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.puzzles import Stars
from game.text.puzzles import pack_tier, pack_title, task, tier_title
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, Layers, Row, Spacer
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node, Telling
from game.ui.pager import Pager
from game.ui.screen import neighbour

T = TypeVar("T")

_FIRST, _SHELF, _COUNTER = "next puzzle", "shelf", "counter"
_SIGNS_A_FRAME = 3  # Making every theme's glow at once would hold up the first frame.

READ_AHEAD = (pack_entries,)


class PuzzlesScene(ParlorScene):
    """It reads the save when it is opened or returned to, and never for a frame."""

    name = "puzzles"
    default_focus = _FIRST
    lists_mistakes = True

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self.pager = account, study, Pager()
        self._sign = ModeSign(self, "puzzles", "front")
        self._hung = 0
        self._read()

    def title(self) -> str:
        return _("Puzzles")

    @property
    def pending(self) -> bool:
        return super().pending or self._hung < len(themes())

    @property
    def shows_search(self) -> bool:
        return self._tally.searching

    def update(self, dt: float) -> None:
        super().update(dt)
        if dt and self._hung < len(themes()):
            self._hung += _SIGNS_A_FRAME
            self.stage.invalidate()

    def on_absence(self) -> None:
        self._is_stale, self.awaits_mistake = True, False

    def on_mistakes(self) -> None:
        self._count_mistakes()
        if self.awaits_mistake:
            self._play_mistakes()

    def on_action(self, action: Action) -> bool:
        """The two halves' rows do not line up, so up and down keep to the half that they are in."""
        screen = self.screen
        if action not in (Action.UP, Action.DOWN) or not screen.focused:
            return super().on_action(action)
        here, rects = screen.focused.rect, {id_: each.rect for id_, each in screen.widgets.items()}
        in_line = {
            id_: r for id_, r in rects.items() if r.left < here.right and here.left < r.right
        }
        found = neighbour(here, DIRECTIONS[action], in_line)
        screen.focus = found or screen.focus
        return found is not None

    def lay_out(self, force: bool = False) -> None:
        if self is self.stage.top and (self._is_stale or self._today != self.stage.today()):
            self._read()
        super().lay_out(force)

    def build(self, view: Viewport) -> Node:
        close = icon_button(
            _("Close"), self.stage.pop, id="close", icon="close", action=Action.BACK
        )
        head = header(view, _("Puzzles"), close, self._tokens)
        pad, gap = ((8, 6), 6) if view.small else ((WIDE, 12), 12)
        width, height = min(view.width - 2 * pad[0], 1400), view.height - 2 * pad[1]
        if view.width < 1.3 * view.height:
            width, above = min(width, 688), 318 if view.small else 540
            shelves = self._pages(view, width, height - above)
            page = Column([head, Column(self._ways(view), gap), shelves], gap)
        elif view.small:
            head, left = Row([close, neon_title(_("Puzzles"), TOUCH)]), min(width * 0.46, 380)
            ways = Box(Column([head, *self._ways(view, grow=1)], gap), width=left)
            page = Column(
                [Row([ways, self._pages(view, width - left - 12, height)], 12, None, grow=1)]
            )
        else:
            left, is_whole = min(width * 0.48, 480), view.width > 1279 and view.height > 660
            ways = Box(Column(self._ways(view, grow=1), gap), width=left)
            if is_whole:
                shelves = self._themes(list(themes()), 4, -(-len(themes()) // 4))
            else:
                shelves = self._pages(view, width - left - LOOSE, height - 84)
            wall = Row([ways, shelves], LOOSE, None, grow=1)
            page = Column([head, wall, self._counter() if is_whole else None], gap)
        return Box(Row([Box(page, width=width)], align=None), pad)

    def lights(self) -> list[Light]:
        skin, rect_of = self.skin, self.screen.rect_of
        lit = (("title", PINK, 0.25), (_FIRST, PINK, 0.4), (_SHELF, skin["violet"], 0.22))
        return [light_from(rect_of(id_) or Rect(), ink, power, 0.7) for id_, ink, power in lit]

    def counter_top(self) -> float:
        counter = self.screen.rect_of(_COUNTER)
        return counter.top if counter else self.screen.view.size[1] * 0.995

    def _read(self) -> None:
        account, tries, today = self._account, self._account.tries, self.stage.today()
        self._today, self._is_stale, self._tokens = today, False, account.profile.tokens
        self._ratings = tuple(rating.points for _number, rating in tries.history())
        self._tries, self._first_day = tries.count(), tries.first_day()
        self._is_provisional = tries.rating().is_provisional
        self._strengths = {theme: tries.strength(theme.value) for theme in themes()}
        self._weakest = weakest(self._strengths)
        self._stars = account.puzzles.stars(e.id for pack in library.pack_entries() for e in pack)
        self._pack_stars = [
            tuple(self._stars.get(entry.id, Stars()) for entry in pack)
            for pack in library.pack_entries()
        ]
        self._streak = library.streak(account.streak_days(), today)
        self._has_done_a_daily = today in account.puzzles.solved_days()
        self._dailies = (library.daily_puzzle(today), library.easy_daily_puzzle(today))
        self._count_mistakes()

    def _count_mistakes(self) -> None:
        self._tally = self._account.mistakes.tally(self._today)

    @property
    def _is_search_held(self) -> bool:
        return any(scene.has_live_round for scene in self.stage.scenes)

    def _ways(self, view: Viewport, grow: float = 0) -> list[Node]:
        aim = _("Finding your level") if self._is_provisional else _("Chosen for your rating")
        offer = Offer(_("Next puzzle"), "puzzles", (aim,))
        first = FirstChoice(
            offer.label,
            self._play_next,
            id=_FIRST,
            height=66 if view.small else 124,
            offer=offer,
            pose=self._sign.pose,
            look=self.look,
            symbols=False,
        )
        plot = RatingPlot(
            ratings=self._ratings,
            tries=self._tries,
            is_provisional=self._is_provisional,
            since=None if self._first_day == self._today else self._first_day,
            grow=grow,
        )
        mistakes = Errand(
            _("My mistakes"),
            self._play_mistakes,
            id="my mistakes",
            tone="pop" if self._tally.due else "plain",
            style=view.bold if view.small else STRONG,
            icon="search" if self._tally.searching else "undo",
            caption=mistakes_caption(self._tally, self._is_search_held),
            count=self._tally.due,
        )
        streak = _("Daily puzzle · Streak: {count}").format(count=self._streak)
        dailies = [
            self._daily(view, streak, "daily", self._dailies[0], library.daily_puzzle),
            self._daily(
                view, _("Easy daily"), "easy daily", self._dailies[1], library.easy_daily_puzzle
            ),
        ]
        return [first, plot, mistakes, Row(dailies, 6 if view.small else 12)]

    def _daily(
        self, view: Viewport, label: str, id_: str, puzzle: Puzzle, of_day: Callable[[date], Puzzle]
    ) -> Button:
        is_solved = self._has_done_a_daily and puzzle.id in self._stars
        return Errand(
            label,
            partial(self._play_daily, of_day),
            id=id_,
            tone="hint" if is_solved else "plain",
            style=view.bold,
            icon="check" if is_solved else "clock",
            caption="" if view.small else _("Solved!") if is_solved else task(puzzle),
            board=puzzle.position,
            symbols=self.stage.settings.disc_symbols,
            grow=1,
        )

    def _pages(self, view: Viewport, width: float, height: float) -> Node:
        """Where the window does not hold it all, the themes come first and then the packs."""
        (wide, high), room = tile_size(view), height - TOUCH
        across = min(max(int(width // wide), 2), 4)
        down = min(max(int(room // high), 1), -(-len(themes()) // across))
        # The weakest comes first, so that it is seen without turning a page.
        in_order = sorted(themes(), key=lambda theme: theme is not self._weakest)
        shelves = _in_parts(in_order, across * down)
        tiers = _in_parts(_tiers(), max(int(room // TOUCH), 1))
        (page,) = self.pager.shown(len(shelves) + len(tiers), 1)
        if page < len(shelves):
            title, shown = _("Themes"), self._themes(shelves[page], across, down)
        else:
            rows = [
                Row(
                    [Box(self._tier_name(tier, 0), grow=1), Box(self._glasses(packs, 0), width=220)]
                )
                for tier, packs in tiers[page - len(shelves)]
            ]
            rack = Box(Column(rows, 0 if view.small else GAP), width=380, anchor=(0.5, 0.5))
            title, shown = _("Packs"), Layers([Picture(id=_SHELF), rack], grow=1)
        heading = Row([Text(title, STRONG, "accent", grow=1), self.pager.controls()])
        return Column([heading, shown], 0, grow=1)

    def _themes(self, shown: Sequence[Theme], across: int, down: int) -> Node:
        tries, open_lesson = self._account.tries, self._study.open_lesson
        cells: list[Node] = [
            ThemeTile(
                _(themes()[theme].name),
                self.opens(ThemeCard, tries, theme, partial(self._play_next, theme), open_lesson),
                id=f"theme {list(themes()).index(theme)}",
                theme=theme,
                strength=self._strengths[theme],
                rating=self._ratings[-1],
                is_weakest=theme is self._weakest,
                is_hung=place < self._hung,
                grow=1,
            )
            for place, theme in enumerate(shown)
        ]
        cells += [Spacer()] * (across * down - len(cells))
        rows = [Row(row, 0, None, grow=1) for row in _in_parts(cells, across)]
        return Layers([Picture(id=_SHELF), Column(rows, 0)], grow=1)

    def _counter(self) -> Node:
        tiers = [
            Column([self._tier_name(tier, 0.5), self._glasses(packs, 0.5)], 0, grow=len(packs))
            for tier, packs in _tiers()
        ]
        return Layers([Picture(id=_COUNTER), Column([Picture(size=(0, 6)), Row(tiers, 6)], 0)])

    def _tier_name(self, tier: int, align: float) -> Node:
        """Speech passes over it, since each glass says its own name in full."""
        return Text(tier_title(tier), SMALL_BOLD, "muted", align, spoken="", telling=Telling.NEVER)

    def _glasses(self, packs: Sequence[int], justify: float) -> Node:
        glasses = [
            PackGlass(
                pack_title(pack),
                self.opens(PackCard, self._account, self._study, pack),
                id=f"pack {pack}",
                number=number if pack else 0,
                ink=TIER_INKS[pack_tier(pack)],
                stars=self._pack_stars[pack],
            )
            for number, pack in enumerate(packs, 1)
        ]
        return Row(glasses, 0, justify=justify)

    def _play(self, source: PuzzleSource) -> None:
        self.stage.push(PuzzleScene(self.stage, self._account, self._study, source))

    def _play_next(self, theme: Theme | None = None) -> None:
        self._play(StreamSource(self._account.tries, self._account.puzzles, theme))

    def _play_daily(self, of_day: Callable[[date], Puzzle]) -> None:
        today = self.stage.today()
        self._play(DailySource(of_day(today), self._account.puzzles, today))

    def _play_mistakes(self) -> None:
        if source := MistakeSource.due(self._account.mistakes, self.stage.today):
            self._play(source)
            return
        self._count_mistakes()
        self.awaits_mistake = self._tally.searching and not self._is_search_held
        if not self.awaits_mistake:
            self.stage.notify(why_none_is_due(self._tally))


def _tiers() -> list[tuple[int, list[int]]]:
    packs = range(len(library.pack_entries()))
    return [(tier, list(its_packs)) for tier, its_packs in groupby(packs, pack_tier)]


def _in_parts(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
