"""Four Drop's main menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.i18n import _
from game.render.faces import Mood
from game.scenes.board.characters import BOT_FACES, chosen_face
from game.scenes.card import Card
from game.scenes.fourdrop.modes import ModeButton, signs
from game.scenes.scene import Stage
from game.system.notice import Notice
from game.text.notices import notice_text
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row, grid
from game.ui.metrics import SMALL, SMALL_BOLD, STRONG, WIDE, Viewport
from game.ui.node import Node


class Entries(NamedTuple):
    modes: list[ModeButton]
    cards: list[Button]
    exits: list[Button]
    rejoin: Button | None


def _about() -> Text:
    words = _(
        "Earn tokens with good moves, and spend them on powers. In Duel, both sides have them."
    )
    return Text(words, SMALL, "muted", wrap=True, grow=1)


def _pictured(modes: list[ModeButton], view: Viewport, height: float) -> list[ModeButton]:
    sized = partial(replace, style=SMALL_BOLD if view.small else STRONG, picture_height=height)
    return [sized(mode, caption="" if view.small else mode.caption) for mode in modes]


def _shelves(modes: list[ModeButton], most: int, gap: float) -> list[Node]:
    """Rows that are each filled from side to side."""
    rows = (modes[start : start + most] for start in range(0, len(modes), most))
    return [grid(row, len(row), gap) for row in rows]


class MenuCard(Card):
    name = "menu"

    def __init__(
        self,
        stage: Stage,
        entries: Callable[[], Entries],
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
        return 624 if view.short else 420 if view.narrow else 900

    def leave(self) -> None:
        if self._on_resume:
            self._on_resume()

    def header(self, view: Viewport) -> Node:
        if not view.short:
            return super().header(view)
        title = Text(self.title(), view.title)
        return Row([title, _about(), self.close_button()], WIDE)

    def content(self, view: Viewport) -> Node:
        gap, entries = 6 if view.small else 10, self._entries()
        heights = (60, 40) if view.short else (52, 36) if view.small else (104, 76)
        quick = _pictured(self._quick_modes(), view, heights[0])
        others = _pictured(entries.modes, view, heights[1])
        plain = partial(replace, style=view.bold, pad=6, grow=1)
        options = [plain(option) for option in self._options(view)]
        cards = [plain(card, icon=None if view.small else card.icon) for card in entries.cards]
        exits = [replace(each, icon_only=True) for each in entries.exits]
        resume = None
        if self._on_resume:
            resume = Button(
                _("Resume Game"), self.close, id="resume", tone="primary", icon="play", grow=1
            )
        rejoin = entries.rejoin and replace(entries.rejoin, grow=1)
        ways_back = Row([resume, rejoin], gap) if resume or rejoin else None
        words, warning = _about(), self._not_saving()
        if view.narrow:
            rows: list[Node | None] = [
                ways_back,
                grid([*quick, *options], 2, gap),
                *_shelves(others, 3 if len(others) > 4 else 4, gap),
                grid(cards[:3], 3, gap),
                Row([*cards[3:], *exits], gap),
                Row([words]),
            ]
        else:
            about = None if view.short else words
            aside = Column([ways_back, Row(options, gap), about], gap, grow=1)
            rows = [
                Row([Box(grid(quick, 2, gap), grow=1.2), aside], gap * 2, align=None),
                grid(others, len(others), gap),
                Row([*cards, Box(Row(exits, gap), (gap, 0))], gap),
            ]
        return Column(
            [*rows, Text(notice_text(warning), SMALL, "bad", wrap=True) if warning else None],
            gap if view.small else WIDE,
        )

    def _quick_modes(self) -> list[ModeButton]:
        own, bot = chosen_face(self.stage.choices), BOT_FACES[self.stage.settings.bot_level]
        friend = "cat" if own != "cat" else "dog"
        return [
            ModeButton(
                _("Play vs AI"),
                partial(self._begin, False),
                id="versus",
                tone="plain" if self._on_resume else "primary",
                caption=_("A quick round"),
                picture=signs("versus", (bot, Mood.CALM)),
            ),
            ModeButton(
                _("2 Player Local"),
                partial(self._begin, True),
                id="local",
                caption=_("Share this board"),
                picture=signs("local", (own, Mood.CALM), (friend, Mood.GLOAT)),
            ),
        ]

    def _options(self, view: Viewport) -> list[Button]:
        settings, change = self.stage.settings, self.stage.change_settings
        option = partial(Button, icon=None if view.short else "swap")
        rules = _("Rules: Classic") if settings.classic_rules else _("Rules: Powers")
        first = _("Yellow starts") if settings.yellow_starts else _("Red starts")
        return [
            option(rules, lambda: change(classic_rules=not settings.classic_rules), id="rules"),
            option(first, lambda: change(yellow_starts=not settings.yellow_starts), id="first"),
        ]

    def _begin(self, two_players: bool) -> None:
        self.close()
        self._start(two_players)
