"""The title, the status line and the buttons, arranged for the window's shape."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.input.actions import Action
from game.scenes.fourdrop.status import round_status, status_pill
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Row, Spacer, grid
from game.ui.metrics import GAP, HEADING, SMALL_BOLD, TIGHT, TITLE, Viewport
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene

_STATUS_ROOM = 236  # The longest status fits, so that the bar keeps its shape from turn to turn.


def _buttons(scene: "FourDropScene") -> tuple[Button, list[Button]]:
    stage, bot = scene.stage, scene.round.bot
    home = Button(_("Home"), partial(stage.open, "home"), icon="home", icon_only=True)
    buttons = [
        Button(_("Menu"), scene.open_menu, icon="menu", action=Action.MENU, tone="primary"),
        Button(_("1P: vs AI") if bot else _("2P: Local"), scene.switch_mode, key="mode"),
        bot
        and Button(_("Bot: {level}").format(level=bot.level.title), scene.next_level, key="bot"),
        Button(_("Tutorial"), scene.open_tutorial, icon="help"),
        Button(_("Profile"), scene.open_profile, icon="person"),
        Button(_("Settings"), scene.open_settings, icon="gear"),
        Button(_("Full Screen"), stage.window.toggle_fullscreen, icon="expand"),
        Button(_("Reset"), scene.reset, icon="reset", action=Action.RESTART),
    ]
    return home, [button for button in buttons if button]


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(b, icon_only=bool(b.icon), style=SMALL_BOLD, pad=GAP, grow=1) for b in buttons]


def _status(scene: "FourDropScene", view: Viewport) -> Node:
    return status_pill(round_status(scene.round), view, scene.stage.settings.disc_symbols)


def top_bar(scene: "FourDropScene", view: Viewport) -> Node:
    home, buttons = _buttons(scene)
    title = Text(_("Four Drop"), HEADING if view.small else TITLE)
    if view.narrow:
        *wide, last = _compact([home, *buttons])
        icons = [button for button in wide if button.icon]
        labelled = [button for button in wide if not button.icon]
        rows = [Row(icons, TIGHT), Row([*labelled, replace(last, icon_only=False)], TIGHT)]
        heading = Row([title, Box(Box(_status(scene, view)), anchor=(1, 0.5), grow=1)])
        return Column([heading, *rows], TIGHT)
    worded = [replace(button, icon=None, pad=12) for button in buttons]
    smaller = [replace(button, style=SMALL_BOLD, pad=10) for button in worded]
    status = Box(_status(scene, view), width=_STATUS_ROOM * view.text_scale)
    heading = Row([home, title, Spacer(), status])
    return FirstFit(
        [
            Row([home, Box(title, (TIGHT, 0)), replace(status, grow=1), *row], 6)
            for row in (worded, smaller)
        ]
        + [
            Column([heading, Row([replace(button, grow=1) for button in row], 6)], 6)
            for row in (worded, smaller, _compact(buttons))
        ]
    )


def side_bar(scene: "FourDropScene", view: Viewport) -> Node:
    """The same parts as a column, for a window that is wide and short."""
    home, buttons = _buttons(scene)
    *compact, reset = _compact([home, *buttons])
    labelled = [replace(button, grow=0) for button in compact if not button.icon]
    labelled.append(replace(reset, grow=0, icon_only=False))
    icons = grid([button for button in compact if button.icon], 3, TIGHT)
    title = Text(_("Four Drop"), HEADING, align=0.5)
    return Column([title, Box(_status(scene, view), grow=1), *labelled, icons], TIGHT)
