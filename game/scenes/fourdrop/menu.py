"""Four Drop's main menu."""

from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.scenes.card import Card
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row, grid
from game.ui.metrics import BODY, BOLD, GAP, SMALL, SMALL_BOLD, TOUCH, WIDE, Viewport
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene


class MenuCard(Card):
    name = "menu"

    def __init__(self, game: "FourDropScene") -> None:
        super().__init__(game.stage)
        self._game = game
        self.default_focus = "resume" if game.has_round else "versus"

    def title(self) -> str:
        return _("Four Drop")

    def width(self, view: Viewport) -> float:
        return 624 if view.short else 640

    def content(self, view: Viewport) -> Node:
        game, stage, gap = self._game, self.stage, 6 if view.small else GAP
        style = SMALL_BOLD if view.small else BOLD
        size = (TOUCH, TOUCH if view.small else 52)
        start = partial(Button, tone="primary", size=size, pad=GAP, style=style, grow=1)
        resume = (
            start(_("Resume Game"), self.close, key="resume", tone="hint")
            if game.has_round
            else None
        )
        new = [
            start(_("Play vs AI"), partial(self._start, False), key="versus"),
            start(_("2 Player Local"), partial(self._start, True)),
        ]
        entry = partial(Button, style=style, pad=GAP)
        settings, change = stage.settings, stage.store.change_settings
        rules = _("Rules: Classic") if settings.classic_rules else _("Rules: Powers")
        first = _("Yellow starts") if settings.yellow_starts else _("Red starts")
        options = [
            entry(
                rules,
                lambda: change(classic_rules=not settings.classic_rules),
                key="rules",
                icon="swap",
            ),
            entry(
                first,
                lambda: change(yellow_starts=not settings.yellow_starts),
                key="first",
                icon="swap",
            ),
        ]
        entries = [
            entry(_("Puzzles"), game.open_puzzles, icon="bulb"),
            entry(_("History"), game.open_history, icon="clock"),
            entry(_("Tutorial"), game.open_tutorial, icon="help"),
            entry(_("Profile"), game.open_profile, icon="person"),
            entry(_("Settings"), game.open_settings, icon="gear"),
            entry(_("Full Screen"), stage.window.toggle_fullscreen, icon="expand"),
            entry(_("Home"), partial(stage.open, "home"), icon="home"),
            entry(_("Quit"), stage.quit, icon="power"),
        ]
        warning = stage.store.database.not_saving
        about = _("Earn tokens with good moves, and spend them on powers.")
        starts = (
            [Row([resume, *new], gap)] if view.short else [resume and Row([resume]), Row(new, gap)]
        )
        return Column(
            [
                Text(about, SMALL if view.small else BODY, "muted", wrap=True),
                Column([*starts, grid(options, 2, gap)], gap),
                grid(entries, 2 if view.narrow else 4, gap),
                Text(warning, SMALL, "bad", wrap=True) if warning else None,
            ],
            gap if view.small else WIDE,
        )

    def leave(self) -> None:
        if self._game.has_round:
            self._game.mention_options()

    def _start(self, two_players: bool) -> None:
        self.close()
        self._game.start(two_players)
