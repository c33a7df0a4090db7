"""Four Drop's main menu: its own choices and tools, over a dock of the other modes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.faces import Mood
from game.render.sign import draw_night
from game.scenes.board.characters import BOT_FACES, chosen_face
from game.scenes.hub.entries import ENTRIES
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.mode_buttons import ModeStrip, signs
from game.scenes.hub.open_matches import ways_back
from game.scenes.hub.signs import DockSign
from game.scenes.play.panel import compact
from game.scenes.play.quick import QuickPlay
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text.notices import notice_text
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback, icon_button
from game.ui.layout import Box, Column, FirstFit, Layers, Row, grid
from game.ui.metrics import CORNER, SMALL, STRONG, TIGHT, TOUCH, Viewport
from game.ui.node import Brush, Node

_FLAT_WIDTH = 624


def _is_upright(view: Viewport) -> bool:
    """The upright menu is tall, so a window with the width for the flat one gets that."""
    return view.narrow and view.width < _FLAT_WIDTH


def _draw_dock(brush: Brush, rect: Rect) -> None:
    draw_night(brush.canvas, rect, brush.view.px(CORNER))


class MenuCard(Card):
    name = "menu"

    def __init__(
        self, stage: Stage, lobby: Lobby, quick: QuickPlay, tools: Callable[[], list[Button]]
    ) -> None:
        super().__init__(stage)
        self._lobby, self._account, self._quick, self._tools = lobby, lobby.account(), quick, tools
        self.default_focus = "resume" if self._resumption() else "versus"

    def title(self) -> str:
        return _("Four Drop")

    def width(self, view: Viewport) -> float:
        return 420 if _is_upright(view) else _FLAT_WIDTH if view.small else 700

    def leave(self) -> None:
        self._quick.mention_options()

    def corner(self, view: Viewport) -> list[Node]:
        quit_ = icon_button(_("Quit"), self.stage.quit, id="quit", icon="power", quiet=True)
        return [*([] if _is_upright(view) else self._ways_back()), quit_, self.close_button()]

    def content(self, view: Viewport) -> Node:
        gap, is_upright = 6 if view.small else 10, _is_upright(view)
        resume, warning = self._resumption(), self._lobby.store.not_saving()
        button = Button(_("Resume Game"), resume, id="resume", tone="primary", icon="play", grow=1)
        if not view.small:
            button.style, button.size = STRONG, (TOUCH, 56)
        back = [button] * bool(resume)
        quick = self._quick_modes(view, is_first_choice=not resume)
        if is_upright:
            ways = [replace(way, grow=1, pad=6) for way in self._ways_back()]
            plays = [back, ways, *([mode] for mode in quick)]
        else:
            plays = [[*compact(back, 6), *quick]] if view.small else [back, quick]
        about = _(
            "Earn tokens with good moves, and spend them on powers. In Duel, both sides have them."
        )
        tools = [replace(tool, style=view.bold, pad=6, grow=1) for tool in self._tools()]
        options = self._options(view)
        rows = [
            Text(notice_text(warning), SMALL, "bad", wrap=True) if warning else None,
            None if warning and view.small else Text(about, view.body, "muted", wrap=True),
            *(Row(row, gap, align=None) for row in plays if row),
            FirstFit([Row(options, gap), Row(compact(options, 0), gap)]),
            FirstFit([Row(tools, gap), Row(compact(tools, 6), gap), grid(tools, 2, gap)]),
            self._dock(view),
        ]
        return Column(rows, gap)

    def _resumption(self) -> Callback | None:
        """The way back to this board while its round is open, or else to an open match."""
        if self._account.matches.load(self._quick.table.match.id):
            return self.close
        other = self._lobby.last_played()
        return self._lobby.way_to(other) if other else None

    def _ways_back(self) -> list[Button]:
        return compact(ways_back(self, self._lobby, self._quick.table.match), 10, grow=0)

    def _dock(self, view: Viewport) -> Node:
        lobby, sign = self._lobby, partial(DockSign, grow=1)
        entrance = self.stage.loader.entrance
        docked = [sign(_("Home"), partial(self.stage.open, "home"), id="home", sign="home")] + [
            sign(
                entry.name(),
                entrance(partial(entry.open, lobby), entry.screen),
                id=entry.id,
                sign=entry.sign,
            )
            for entry in ENTRIES
            if entry.in_dock
        ]
        rows: Node = Row(docked, 0)
        if _is_upright(view):  # The odd sign goes in the row that has room for its name.
            halves = ((len(docked) + 1) // 2, len(docked) // 2)
            rows = FirstFit([Column([Row(docked[:n], 0), Row(docked[n:], 0)], 0) for n in halves])
        strip = Box(rows, (TIGHT, TIGHT))
        return Layers([Picture(_draw_dock), strip])

    def _quick_modes(self, view: Viewport, is_first_choice: bool) -> list[Button]:
        own, bot = chosen_face(self.stage.choices), BOT_FACES[self.stage.settings.bot_level]
        friend = "cat" if own != "cat" else "dog"
        style, height = (view.bold, 40) if view.small else (STRONG, 76)
        strip = partial(ModeStrip, style=style, picture_height=height, grow=1)
        versus = strip(
            _("Play vs AI"),
            partial(self._begin, False),
            id="versus",
            tone="primary" if is_first_choice else "plain",
            caption="" if view.short else _("A quick round"),
            picture=signs("versus", (bot, Mood.CALM)),
        )
        local = strip(
            _("2 Player Local"),
            partial(self._begin, True),
            id="local",
            caption="" if view.short else _("Share this board"),
            picture=signs("local", (own, Mood.CALM), (friend, Mood.GLOAT)),
        )
        return [versus, local]

    def _options(self, view: Viewport) -> list[Button]:
        settings, change = self.stage.settings, self.stage.change_settings
        option = partial(Button, icon="swap", style=view.bold, pad=6, quiet=True, grow=1)
        rules = _("Rules: Classic") if settings.classic_rules else _("Rules: Powers")
        first = _("Yellow starts") if settings.yellow_starts else _("Red starts")
        return [
            option(rules, lambda: change(classic_rules=not settings.classic_rules), id="rules"),
            option(first, lambda: change(yellow_starts=not settings.yellow_starts), id="first"),
        ]

    def _begin(self, two_players: bool) -> None:
        self.close()
        self._quick.start(two_players, discards=False)
