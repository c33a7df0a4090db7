"""Four Drop's main menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.scenes.card import Card
from game.scenes.scene import Stage
from game.system.notice import Notice
from game.text.notices import notice_text
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row, grid
from game.ui.metrics import BOLD, GAP, SMALL, SMALL_BOLD, TOUCH, WIDE, Viewport
from game.ui.node import Node


class MenuCard(Card):
    name = "menu"

    def __init__(
        self,
        stage: Stage,
        entries: list[Button],
        start: Callable[[bool], None],
        on_resume: Callable[[], None] | None,
        not_saving: Callable[[], Notice | None],
    ) -> None:
        """`start` is told whether two people play. With no round to resume, `on_resume` is None."""
        super().__init__(stage)
        self._entries, self._start, self._on_resume = entries, start, on_resume
        self._not_saving = not_saving
        self.default_focus = "resume" if on_resume else "versus"

    def title(self) -> str:
        return _("Four Drop")

    def width(self, view: Viewport) -> float:
        return 624 if view.short else 640

    def leave(self) -> None:
        if self._on_resume:
            self._on_resume()

    def content(self, view: Viewport) -> Node:
        gap, style = (6, SMALL_BOLD) if view.small else (GAP, BOLD)
        size = (TOUCH, TOUCH if view.small else 52)
        start = partial(Button, tone="primary", size=size, pad=GAP, style=style, grow=1)
        resume = self._on_resume and start(_("Resume Game"), self.close, id="resume", tone="hint")
        new = [
            start(_("Play vs AI"), partial(self._begin, False), id="versus"),
            start(_("2 Player Local"), partial(self._begin, True), id="local"),
        ]
        settings, change = self.stage.settings, self.stage.change_settings
        option = partial(Button, style=style, pad=GAP, icon="swap")
        rules = _("Rules: Classic") if settings.classic_rules else _("Rules: Powers")
        first = _("Yellow starts") if settings.yellow_starts else _("Red starts")
        options = [
            option(rules, lambda: change(classic_rules=not settings.classic_rules), id="rules"),
            option(first, lambda: change(yellow_starts=not settings.yellow_starts), id="first"),
        ]
        entries = [replace(entry, style=style, pad=GAP) for entry in self._entries]
        about = _(
            "Earn tokens with good moves, and spend them on powers. In Duel, both sides have them."
        )
        warning, stacked = self._not_saving(), [resume and Row([resume]), Row(new, gap)]
        starts = [Row([resume, *new], gap)] if view.short else stacked
        parts = [
            Text(about, view.body, "muted", wrap=True),
            Column([*starts, grid(options, 2, gap)], gap),
            grid(entries, 2 if view.narrow else 4, gap),
            Text(notice_text(warning), SMALL, "bad", wrap=True) if warning else None,
        ]
        return Column(parts, gap if view.small else WIDE)

    def _begin(self, two_players: bool) -> None:
        self.close()
        self._start(two_players)
