"""Four Drop's main menu: two large choices, the other modes under them, and then the tools."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.modes.first_steps import next_mode
from game.modes.lessons.book import lessons
from game.modes.tour.cast import cast
from game.render.faces import Mood
from game.scenes.board.characters import BOT_FACES, chosen_face
from game.scenes.hub.duel_card import DuelCard
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.mode_buttons import (
    DUEL_PICTURE,
    LESSON_PICTURE,
    NETWORK_PICTURE,
    PUZZLE_PICTURE,
    TOUR_PICTURE,
    ModeButton,
    ModeStrip,
    Painter,
    signs,
)
from game.scenes.hub.open_matches import ways_back
from game.scenes.lessons.shelf import ShelfScene
from game.scenes.play.panel import compact
from game.scenes.play.quick import QuickPlay
from game.scenes.profile.collection import CollectionScene
from game.scenes.puzzles.menu import PuzzlesCard
from game.scenes.settings.pause import home_button
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.history import HistoryCard
from game.scenes.tour.floor import TourScene
from game.text.notices import notice_text
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, FirstFit, Row, Spacer, grid
from game.ui.metrics import GAP, HEADING, SMALL, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

_FLAT_WIDTH = 624


def _is_upright(view: Viewport) -> bool:
    """The upright menu is tall, so a window with the width for the flat one gets that."""
    return view.narrow and view.width < _FLAT_WIDTH


def _is_flat(view: Viewport) -> bool:
    return view.small and not _is_upright(view)


def _about() -> Text:
    words = _(
        "Earn tokens with good moves, and spend them on powers. In Duel, both sides have them."
    )
    return Text(words, SMALL, "muted", wrap=True, grow=1)


def _large(mode: ModeButton, view: Viewport) -> ModeButton:
    style, height = (view.bold, 50) if view.small else (HEADING, 150)
    return replace(mode, style=style, picture_height=height, grow=1)


def _small(mode: ModeButton, view: Viewport) -> ModeButton:
    caption, height = ("", 36) if view.small else (mode.caption, 56)
    return replace(mode, style=view.bold, picture_height=height, caption=caption)


def _draw_rule(brush: Brush, rect: Rect) -> None:
    brush.canvas.box(rect, 0, brush.skin["line"])


class MenuCard(Card):
    name = "menu"

    def __init__(
        self, stage: Stage, lobby: Lobby, quick: QuickPlay, tools: Callable[[], list[Button]]
    ) -> None:
        super().__init__(stage)
        self._lobby, self._account, self._quick, self._tools = lobby, lobby.account(), quick, tools
        self.default_focus = "resume" if self._resumption() else "versus"

    def open_tour(self) -> TourScene:
        self.stage.push(tour := TourScene(self.stage, self._account, self._lobby.study))
        return tour

    def title(self) -> str:
        return _("Four Drop")

    def width(self, view: Viewport) -> float:
        return _FLAT_WIDTH if _is_flat(view) else 420 if _is_upright(view) else 960

    def leave(self) -> None:
        self._quick.mention_options()

    def header(self, view: Viewport) -> Node:
        title, extras = Text(self.title(), view.title), self._ways_back(view)[0]
        if not extras and not _is_upright(view):
            return Row([title, _about(), self.close_button()], WIDE)
        title = replace(title, shorten=True, grow=1)
        return Row([title, *compact(extras, 10, grow=0), self.close_button()], 6)

    def content(self, view: Viewport) -> Node:
        gap, resume, account = 6 if view.small else 10, self._resumption(), self._account
        versus, local = self._quick_modes(is_first_choice=not resume)
        tour, *modes = self._modes()
        suggested = next_mode(not account.history.is_empty(), account.awards.held())
        for mode in (versus, tour, *modes):
            if mode.id == suggested and mode is not versus:
                mode.badge = _("Try this next")
            elif mode.id == suggested and not resume:
                mode.badge = _("Start here")
        across, warning = 1 if _is_upright(view) else 2, self._lobby.store.not_saving()
        button = Button(_("Resume Game"), resume, id="resume", tone="primary", icon="play", grow=2)
        back = [button] * bool(resume) + [replace(b, grow=1) for b in self._ways_back(view)[1]]
        first: Node = _large(versus, view)
        if back and _is_flat(view):
            first, back = Row([*compact(back, 6), first], gap, align=None, grow=1), []
        quick = [first, _small(local, view), grid(self._options(view), across, gap)]
        others = grid([_small(mode, view) for mode in modes], across, gap)
        halves = [
            Column(quick, gap, grow=1),
            Column([_large(tour, view), others], gap, grow=1 if view.small else 1.3),
        ]
        rows = [
            FirstFit([Row(back, gap), Row(compact(back, 6), gap)]) if back else None,
            Row(halves, gap if view.small else WIDE, align=None),
            Row([_about()]) if _is_upright(view) else None,
            self._footer(view),
            Text(notice_text(warning), SMALL, "bad", wrap=True) if warning else None,
        ]
        return Column(rows, gap if view.small else WIDE)

    def _resumption(self) -> Callback | None:
        """The way back to this board while its round is open, or else to an open match."""
        if self._account.matches.load(self._quick.table.match.id):
            return self.close
        other = self._lobby.last_played()
        return partial(self._lobby.resume, other) if other else None

    def _ways_back(self, view: Viewport) -> tuple[list[Button], list[Button]]:
        """To other matches: those that stand beside the title, and those beside Resume Game."""
        ways = ways_back(self, self._lobby, self._quick.table.match)
        in_header = len(ways) if _is_flat(view) else len(ways) - 1 if view.small else 0
        return ways[:in_header], ways[in_header:]

    def _modes(self) -> list[ModeButton]:
        account, study = self._account, self._lobby.study
        rivals = ngettext("{count} opponent", "{count} opponents", len(cast()))
        ideas = ngettext("{count} idea that wins", "{count} ideas that win", len(lessons()))
        rivals, ideas = rivals.format(count=len(cast())), ideas.format(count=len(lessons()))
        duel, shelf = self.opens(DuelCard, account, study), self.opens(ShelfScene, account)
        puzzles, network = self.opens(PuzzlesCard, account, study.worker), self._lobby.open_network
        strips: list[tuple[str, str, str, Painter, Callback]] = [
            ("duel", _("Duel"), _("Powers for both"), DUEL_PICTURE, duel),
            ("lessons", _("Lessons"), ideas, LESSON_PICTURE, shelf),
            ("puzzles", _("Puzzles"), _("A new one daily"), PUZZLE_PICTURE, puzzles),
            ("network", _("Network"), _("Play a friend"), NETWORK_PICTURE, network),
        ]
        tour = ModeButton(_("Tour"), self.open_tour, id="tour", picture=TOUR_PICTURE)
        return [replace(tour, caption=rivals)] + [
            ModeStrip(label, press, id=id_, caption=caption, picture=picture)
            for id_, label, caption, picture, press in strips
        ]

    def _footer(self, view: Viewport) -> Node:
        *tools, full_screen = self._tools()
        collection = self.opens(CollectionScene, self._account)
        history = self.opens(HistoryCard, self._account, self._lobby.study)
        cards = [
            Button(_("Collection"), collection, id="collection", icon="gem"),
            Button(_("History"), history, id="history", icon="clock"),
            *tools,
        ]
        quit_ = Button(_("Quit"), self.stage.quit, id="quit", icon="power")
        quiet = partial(replace, style=view.bold, pad=6 if view.small else 12, quiet=True)
        cards = [quiet(card) for card in (compact(cards, 6) if view.small else cards)]
        exits = [quiet(b, icon_only=True) for b in (full_screen, home_button(self.stage), quit_)]
        if _is_upright(view):
            rows = [Row(cards[:3], 0), Row([*cards[3:], *exits], 0)]
        else:
            rows = [Row([*cards, None if view.small else Spacer(), *exits], 0)]
        return Column([Picture(_draw_rule, (0, 1)), *rows], 0 if view.small else GAP)

    def _quick_modes(self, is_first_choice: bool) -> tuple[ModeButton, ModeStrip]:
        own, bot = chosen_face(self.stage.choices), BOT_FACES[self.stage.settings.bot_level]
        friend = "cat" if own != "cat" else "dog"
        versus = ModeButton(
            _("Play vs AI"),
            partial(self._begin, False),
            id="versus",
            tone="primary" if is_first_choice else "plain",
            caption=_("A quick round"),
            picture=signs("versus", (bot, Mood.CALM)),
        )
        local = ModeStrip(
            _("2 Player Local"),
            partial(self._begin, True),
            id="local",
            caption=_("Share this board"),
            picture=signs("local", (own, Mood.CALM), (friend, Mood.GLOAT)),
        )
        return versus, local

    def _options(self, view: Viewport) -> list[Button]:
        settings, change = self.stage.settings, self.stage.change_settings
        icon = None if _is_flat(view) else "swap"
        size = (TOUCH, TOUCH if view.small else 64)  # As tall as the modes beside them.
        option = partial(Button, icon=icon, style=view.bold, pad=6, size=size, quiet=True)
        rules = _("Rules: Classic") if settings.classic_rules else _("Rules: Powers")
        first = _("Yellow starts") if settings.yellow_starts else _("Red starts")
        return [
            option(rules, lambda: change(classic_rules=not settings.classic_rules), id="rules"),
            option(first, lambda: change(yellow_starts=not settings.yellow_starts), id="first"),
        ]

    def _begin(self, two_players: bool) -> None:
        self.close()
        self._quick.start(two_players, discards=False)
