"""The token counter, the shop's buttons and its message."""

from dataclasses import replace
from functools import lru_cache, partial

from game.ai.bots.levels import Level
from game.input.actions import Action
from game.language.i18n import _
from game.match.rewards import Rewarded
from game.match.shop import Shop
from game.modes.quick.hints import Hints
from game.modes.quick.mode import QuickMode, undo_and_redo
from game.rules.commands import Rewind
from game.rules.events import Ended, Event, Hinted, Refunded
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.variant import PowerSpec, Then
from game.rules.power import Power
from game.scenes.board.coins import Coins
from game.scenes.board.power_pictures import considered_power, power_button
from game.scenes.play.board import BoardLayout, has_room_beside
from game.scenes.play.panel import Parts, PlayPanel, compact
from game.system.worker import Worker
from game.text import speech
from game.text.shop import news_message, refund_message, resting_message
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, FirstFit, Row, tray
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Node, Telling

_THREATS = "show threats"


class ShopPanel(PlayPanel):
    def __init__(self, layout: BoardLayout, worker: Worker) -> None:
        super().__init__(layout.scene)
        self._board, self.coins = layout.board, Coins(layout.scene, layout.board)
        self.shop = Shop(self.table, lambda: self.scene.account.profile.tokens)
        self.hints = Hints(self.table, worker)
        assert isinstance(self.table.mode, QuickMode)
        self.table.mode.known_hint = lambda: self.hints.known
        self._refunded: list[Refunded] = []  # One after another, with nothing in between.
        history = self.scene.account.history
        self._records = lru_cache(maxsize=1)(lambda _match: history.records())  # Read once a round.

    def leave(self) -> None:
        self.hints.close()

    def update(self, dt: float) -> None:
        self.hints.update(dt, self.stage.settings.auto_hints)

    def on_action(self, action: Action) -> bool:
        screen = self.scene.screen
        if action is Action.SHOP and screen.focus in [power.value for power in Power]:
            self._board.focus()
        elif action is Action.SHOP:
            screen.focus = Power.HINT.value
        return action is Action.SHOP

    def on_event(self, event: Event) -> None:
        match event:
            case Moved(move, after=after) if move.then is Then.TURN and not after.result:
                self.scene.say(_("Extra Turn: drop another disc"))
            case Hinted():
                self.stage.mixer.play("hint")
            case Refunded():
                self.scene.say(refund_message([event]))
            case Ended() if self._refunded:
                self.scene.say(refund_message(self._refunded, unused=True))
            case Rewarded():
                self.coins.launch(event)
        self._refunded = [*self._refunded, event] if isinstance(event, Refunded) else []

    def message(self, parts: Parts, view: Viewport) -> Node:
        text, telling, listed, lines = parts.message, Telling.ALWAYS, None, 2 if view.small else 1
        if not text and not has_room_beside(view):
            text, telling = self.scene.result.summary, Telling.NEVER
            listed = self.scene.result.listed(view, lines) if text else None
        if not text:
            power, button = considered_power(self.scene), self.stage.prompt(Action.SHOP)
            resting = resting_message(self.table.state, power, self._open_medal(), button)
            if not (power or self.table.state.line.moves) and self.scene.account.history.is_empty():
                resting = _("Pick a column. Four in a row wins.")
            threats = "" if power else self._threats_message()
            text = news_message(self.table, self.hints) or threats or resting
            telling = Telling.NEVER if text == resting and not power else Telling.ALWAYS
        words = Text(text, SMALL_BOLD, parts.colour, 0.5, wrap=True, lines=lines, telling=telling)
        return FirstFit([listed, words]) if listed else words

    def bar(self, parts: Parts, view: Viewport) -> Node:
        counter, buttons = self._counter(view), self._buttons()
        small = compact(buttons, 6)
        rows = [  # The first cell of each is wider, for Extra Turn.
            Row([replace(first, grow=1.2), *others], TIGHT)
            for first, *others in ([counter, *small[:2]], small[2:])
        ]
        shapes = [Row([counter, *buttons]), Row([counter, *small], 6), Column(rows, TIGHT)]
        body = Column([FirstFit(shapes), self.message(parts, view)], 2 if view.small else TIGHT)
        pad = (6, 5) if view.narrow else (14, GAP)
        return tray(body, pad, view.width if view.width < 900 else None)

    def column(self, view: Viewport) -> Node:
        """The same buttons as a column, for a window that is wide and short."""
        buttons = compact(self._buttons(), 10, grow=0)
        return tray(Column([self._counter(view), *buttons], 6), (6, GAP))

    def _counter(self, view: Viewport) -> Node:
        return self.coins.counter(view, self.scene.account.profile.tokens)

    def _buttons(self) -> list[Button]:
        table = self.table
        buttons = [self._power(spec) for spec in self.shop.for_sale]
        if not table.state.aids.rewinds:
            return buttons
        steps = {Action.UNDO: _("Undo"), Action.REDO: _("Redo")}
        for (action, label), moves in zip(steps.items(), undo_and_redo(table), strict=True):
            step = partial(Button, id=action.value, icon=action.value, action=action)
            rewind = partial(table.submit, table.player, Rewind(moves or 0))
            buttons.append(step(label, rewind, enabled=moves is not None))
        is_on = self.stage.settings.show_threats
        switch = partial(self.stage.change_settings, show_threats=not is_on)
        icon = "check" if is_on else "target"
        return [*buttons, Button(_("Show threats"), switch, id=_THREATS, icon=icon, selected=is_on)]

    def _power(self, spec: PowerSpec) -> Button:
        press, armed = partial(self.shop.press, spec), spec.power in self.shop.armed
        return power_button(
            spec, press, speech.tokens, armed=armed, enabled=self.shop.is_open(spec)
        )

    def _open_medal(self) -> Level | None:
        """The bot whose medal this round can still win."""
        match = self.table.match
        if not (level := match.credited_level) or match.state.is_assisted or match.state.outcome:
            return None
        return None if self._records(match.id).unassisted_wins(level) else level

    def _threats_message(self) -> str:
        screen = self.scene.screen
        if self.stage.settings.show_threats and self.table.state.aids.rewinds:
            return _("Rings mark the holes that would make four. The round counts as assisted.")
        if (screen.pointed if self.stage.device.points else screen.focus) == _THREATS:
            return _("Rings the holes that would make four. The round then counts as assisted.")
        return ""
