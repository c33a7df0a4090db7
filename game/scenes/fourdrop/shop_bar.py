"""The token counter, the shop's buttons and its message."""

from dataclasses import replace
from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.match.match import Refused
from game.match.payouts import Rewarded
from game.match.table import Table
from game.rules.events import Bought, Ended, Event, Hinted, Moved, Refunded, Rewound
from game.rules.fourdrop.moves import Kind
from game.rules.fourdrop.powers import Power
from game.scenes.board.coins import Coins
from game.scenes.board.power_button import power_button
from game.scenes.board.power_pictures import considered_power
from game.scenes.board.view import BoardView
from game.scenes.fourdrop.sides import Sides, has_room_beside
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text import speech
from game.text.refusals import refusal
from game.text.shop import news_message, refund_message, resting_message, unused_message
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, FirstFit, Row, tray
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Node, Telling

MESSAGE_SECONDS = 3.0
_THREATS = "show threats"


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(button, icon=None, style=SMALL_BOLD, pad=6, grow=1) for button in buttons]


class ShopView(View):
    def __init__(self, scene: Scene, board: BoardView, sides: Sides) -> None:
        self.coins = Coins(scene, board)
        self._scene, self._stage, self._board, self._sides = scene, scene.stage, board, sides
        self._message, self._is_bad, self._seconds_left = "", False, 0.0
        self._refunded: list[Power] = []  # One after another, with nothing in between.
        scene.views.append(self)

    def say(self, message: str, bad: bool = False) -> None:
        self._message, self._is_bad, self._seconds_left = message, bad, MESSAGE_SECONDS
        self._stage.invalidate()

    def on_language(self) -> None:
        self.say("")

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._message and self._seconds_left < 0:
            self.say("")

    def show(self, event: Event) -> None:
        mixer = self._stage.mixer
        match event:
            case Moved(move, after=after) if move.kind is Kind.EXTRA and not after.result:
                self.say(_("Extra Turn: drop another disc"))
            case Moved() | Rewound():
                self.say("")
            case Refused(error):
                self.say(refusal(error), bad=True)
            case Hinted():
                mixer.play("hint")
                self.say("")
            case Bought():
                mixer.play("arm")
                self.say("")
                self._board.focus()
            case Refunded(power):
                mixer.play("cancel")
                self.say(refund_message(power))
            case Ended() if self._refunded:
                self.say(unused_message(self._refunded))
            case Rewarded():
                self.coins.launch(event)
        self._refunded = [*self._refunded, event.power] if isinstance(event, Refunded) else []

    def message(self, table: Table, view: Viewport) -> Node:
        text, colour = self._message, "bad" if self._is_bad else "ink"
        telling, listed = Telling.ALWAYS, None
        if not text and not has_room_beside(view):
            text, telling = self._sides.result.summary, Telling.NEVER
            listed = self._sides.result.listed(view, 2 if view.small else 1) if text else None
        if not text:
            ware, button = considered_power(self._scene), self._stage.prompt(Action.SHOP)
            resting = resting_message(table, ware, self._sides.open_medal, button)
            if not ware and self._sides.is_first_move_ever:
                resting = _("Pick a column. Four in a row wins.")
            threats = "" if ware else self._threats_message(table)
            text = news_message(table) or threats or resting
            telling = Telling.NEVER if text == resting and not ware else Telling.ALWAYS
        lines = 2 if view.small else 1
        words = Text(text, SMALL_BOLD, colour, 0.5, wrap=True, lines=lines, telling=telling)
        return FirstFit([listed, words]) if listed else words

    def bar(self, table: Table, balance: int, view: Viewport) -> Node:
        counter, buttons = self.coins.counter(view, balance), self._buttons(table)
        compact = _compact(buttons)
        rows = [  # The first cell of each is wider, for Extra Turn.
            Row([replace(first, grow=1.2), *others], TIGHT)
            for first, *others in ([counter, *compact[:2]], compact[2:])
        ]
        shapes = [Row([counter, *buttons]), Row([counter, *compact], 6), Column(rows, TIGHT)]
        body = Column([FirstFit(shapes), self.message(table, view)], 2 if view.small else TIGHT)
        pad = (6, 5) if view.narrow else (14, GAP)
        return tray(body, pad, view.width if view.width < 900 else None)

    def column(self, table: Table, balance: int, view: Viewport) -> Node:
        """The same wares as a column, for a window that is wide and short."""
        buttons = [replace(button, grow=0, pad=10) for button in _compact(self._buttons(table))]
        return tray(Column([self.coins.counter(view, balance), *buttons], 6), (6, GAP))

    def _buttons(self, table: Table) -> list[Button]:
        if not table.record.rules.rewinds:
            return _wares(table)
        is_on = self._stage.settings.show_threats
        switch = partial(self._stage.change_settings, show_threats=not is_on)
        icon = "check" if is_on else "target"
        threats = Button(_("Show threats"), switch, id=_THREATS, icon=icon, selected=is_on)
        return [*_wares(table), threats]

    def _threats_message(self, table: Table) -> str:
        screen = self._scene.screen
        if self._stage.settings.show_threats and table.record.rules.rewinds:
            return _("Rings mark the holes that would make four. The round counts as assisted.")
        if (screen.pointed if self._stage.device.points else screen.focus) == _THREATS:
            return _("Rings the holes that would make four. The round then counts as assisted.")
        return ""


def _wares(table: Table) -> list[Button]:
    shop, rules = table.shop, table.record.rules
    wares = [
        power_button(
            power,
            partial(shop.press, power),
            speech.tokens,
            armed=power in shop.armed,
            enabled=shop.is_open(power),
        )
        for power in rules.wares
    ]
    steps = [(_("Undo"), Action.UNDO, table.undo_to), (_("Redo"), Action.REDO, table.redo_to)]
    for label, action, moves in steps if rules.rewinds else ():
        step = partial(Button, id=action.value, icon=action.value, action=action)
        wares.append(step(label, partial(table.rewind, moves), enabled=moves is not None))
    return wares
