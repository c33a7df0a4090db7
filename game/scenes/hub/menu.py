"""Four Drop's main menu: two large choices, the other modes under them, and then the tools."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.language.i18n import _
from game.render.faces import Mood
from game.scenes.board.characters import BOT_FACES, chosen_face
from game.scenes.hub.mode_buttons import ModeButton, ModeStrip, signs
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.system.notice import Notice
from game.text.notices import notice_text
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, Row, Spacer, grid
from game.ui.metrics import GAP, HEADING, SMALL, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

_FLAT_WIDTH = 624


class Entries(NamedTuple):
    suggested: str | None  # The id of the mode to try next.
    tour: ModeButton
    modes: list[ModeStrip]
    cards: list[Button]
    exits: list[Button]
    resume: Callback | None
    others: list[Button]  # The ways back to other open matches.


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


def _small(mode: ModeStrip, view: Viewport) -> ModeStrip:
    caption, height = ("", 36) if view.small else (mode.caption, 56)
    return replace(mode, style=view.bold, picture_height=height, caption=caption)


def _draw_rule(brush: Brush, rect: Rect) -> None:
    brush.canvas.box(rect, 0, brush.skin["line"])


def _tools(entries: Entries, view: Viewport) -> Node:
    quiet = partial(replace, style=view.bold, pad=6 if view.small else 12, quiet=True)
    cards = [
        quiet(card, icon=None, grow=1) if view.small else quiet(card) for card in entries.cards
    ]
    exits = [quiet(each, icon_only=True) for each in entries.exits]
    if _is_upright(view):
        rows = [Row(cards[:3], 0), Row([*cards[3:], *exits], 0)]
    else:
        rows = [Row([*cards, None if view.small else Spacer(), *exits], 0)]
    rule = Picture(_draw_rule, (0, 1))
    return Column([rule, *rows], 0 if view.small else GAP)


class MenuCard(Card):
    name = "menu"

    def __init__(
        self,
        stage: Stage,
        entries: Callable[[], Entries],
        start: Callable[[bool], None],
        on_leave: Callable[[], None],
        not_saving: Callable[[], Notice | None],
    ) -> None:
        """`start` is told whether two people play."""
        super().__init__(stage)
        self._entries, self._start = entries, start
        self._on_leave, self._not_saving = on_leave, not_saving
        self.default_focus = "resume" if entries().resume else "versus"

    def title(self) -> str:
        return _("Four Drop")

    def width(self, view: Viewport) -> float:
        return _FLAT_WIDTH if _is_flat(view) else 420 if _is_upright(view) else 960

    def leave(self) -> None:
        self._on_leave()

    def header(self, view: Viewport) -> Node:
        if _is_upright(view):
            return super().header(view)
        title = Text(self.title(), view.title)
        return Row([title, _about(), self.close_button()], WIDE)

    def content(self, view: Viewport) -> Node:
        gap, entries, warning = 6 if view.small else 10, self._entries(), self._not_saving()
        resume = entries.resume
        versus, local = self._quick_modes(is_first_choice=not resume)
        for mode in (versus, entries.tour, *entries.modes):
            if mode.id == entries.suggested and mode is not versus:
                mode.badge = _("Try this next")
            elif mode.id == entries.suggested and not resume:
                mode.badge = _("Start here")
        across, back = 1 if _is_upright(view) else 2, self._ways_back(entries, view)
        first: Node = _large(versus, view)
        if back and _is_flat(view):
            first, back = Row([Column(back, gap, grow=1), first], gap, align=None, grow=1), []
        quick = [first, _small(local, view), grid(self._options(view), across, gap)]
        others = grid([_small(mode, view) for mode in entries.modes], across, gap)
        halves = [
            Column(quick, gap, grow=1),
            Column([_large(entries.tour, view), others], gap, grow=1 if view.small else 1.3),
        ]
        rows = [
            Row(back, gap) if back else None,
            Row(halves, gap if view.small else WIDE, align=None),
            Row([_about()]) if _is_upright(view) else None,
            _tools(entries, view),
            Text(notice_text(warning), SMALL, "bad", wrap=True) if warning else None,
        ]
        return Column(rows, gap if view.small else WIDE)

    def _ways_back(self, entries: Entries, view: Viewport) -> list[Button]:
        button = Button(_("Resume Game"), entries.resume, id="resume", tone="primary", icon="play")
        buttons = [*[button] * bool(entries.resume), *entries.others]
        if _is_flat(view):
            return [replace(each, style=view.bold, pad=6, icon=None, grow=1) for each in buttons]
        return [replace(each, grow=1) for each in buttons]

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
        self._start(two_players)
