"""The token counter, the shop's buttons and its message."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.input.actions import Action
from game.play.powers import Power
from game.play.round import Lock
from game.play.table import Table
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, FirstFit, Row, tray
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene

ICONS = dict(zip(Power, ("bulb", "frost", "double", "burst", "swap"), strict=True))


def standing_message(table: Table, shop_button: str | None) -> str:
    """What the shop says when nothing has just happened."""
    armed, hint = table.shop.armed, table.counsel.hint
    if table.round.lock is Lock.FROZEN:
        return _("Freeze: the turn waits for 4 seconds")
    if table.round.lock is Lock.OVER and not table.round.moving:
        return _("Play again, or review the round.")
    if Power.POP in armed:
        return _("Pop armed: pick a column to remove its top disc")
    if Power.STEAL in armed:
        return _("Steal armed: pick one of your opponent’s top discs")
    if hint:
        return _("Hint: {reason}").format(reason=hint.reason)
    if table.counsel.wanted:
        return _("Looking for the best move…")
    if Power.FREEZE in armed and Power.EXTRA_TURN in armed:
        return _("Freeze and Extra Turn are armed for your next drop")
    if Power.FREEZE in armed:
        return _("Freeze armed: your next move freezes your opponent")
    if Power.EXTRA_TURN in armed:
        return _("Extra Turn armed: you keep the turn after this drop")
    if table.classic:
        assisted = _("Assisted round: it pays no more tokens.")
        return assisted if table.record.used_undo else _("Classic rules: Undo and Redo are free.")
    if shop_button:
        return _("Good moves earn tokens. {button} goes to the shop.").format(button=shop_button)
    return _("Good moves earn tokens to spend on powers.")


def _buttons(scene: "FourDropScene") -> list[Button]:
    table = scene.table
    undo = Button(_("Undo"), scene.undo, icon="undo", enabled=table.can_undo, action=Action.UNDO)
    redo = Button(_("Redo"), scene.redo, icon="redo", enabled=table.can_redo, action=Action.REDO)
    wares = [
        Button(
            f"{power.title} — {power.price}",
            partial(scene.press, power),
            key=power.value,
            tone=power.value,
            icon="check" if power in table.shop.armed else ICONS[power],
            selected=power in table.shop.armed,
            enabled=table.looks_open(power),
            explains=True,
            silent=True,
            action=Action(power.value),
        )
        for power in table.wares
    ]
    return [*wares, undo, redo] if table.classic else wares


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(button, icon=None, style=SMALL_BOLD, pad=6, grow=1) for button in buttons]


def message_line(scene: "FourDropScene", view: Viewport) -> Node:
    text = scene.message or standing_message(scene.table, scene.stage.prompt(Action.SHOP))
    return Text(
        text,
        SMALL_BOLD,
        "bad" if scene.message_is_bad else "ink",
        0.5,
        wrap=True,
        lines=2 if view.small else 1,
    )


def shop_bar(scene: "FourDropScene", view: Viewport) -> Node:
    counter, buttons = scene.coins.counter(view, scene.balance()), _buttons(scene)
    compact = _compact(buttons)
    rows = [  # The first cell of each is wider, for Extra Turn.
        Row([replace(first, grow=1.2), *others], TIGHT)
        for first, *others in ([counter, *compact[:2]], compact[2:])
    ]
    wares = FirstFit([Row([counter, *buttons]), Row([counter, *compact], 6), Column(rows, TIGHT)])
    body = Column([wares, message_line(scene, view)], 2 if view.small else TIGHT)
    pad = (6, 5) if view.narrow else (14, GAP)
    width = view.width if view.width < 900 else None
    return tray(body, pad, width)


def shop_column(scene: "FourDropScene", view: Viewport) -> Node:
    """The same wares as a column, for a window that is wide and short."""
    buttons = [replace(button, grow=0, pad=10) for button in _compact(_buttons(scene))]
    body = Column([scene.coins.counter(view, scene.balance()), *buttons], 6)
    return tray(body, (6, GAP))
