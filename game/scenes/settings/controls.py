"""The Controls card, which lists the bindings and remaps them."""

from functools import partial

from game.input import bindings
from game.input.actions import ADD_STEP, COLUMN_PICKS, Action, Device, Input, Press
from game.language.i18n import _
from game.rules.power import Power
from game.scenes.stage.card import Card, ListCard
from game.scenes.stage.scene import Stage
from game.text.keys import written_name
from game.text.names import column_name, power_name
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import KeyChoice
from game.ui.layout import Column
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, Viewport
from game.ui.node import Node

_CAPTURE_SECONDS, _SPOKEN_CAPTURE_SECONDS = 8.0, 15.0


def _titles() -> dict[Action, str]:
    return {
        Action.UP: _("Up"),
        Action.DOWN: _("Down"),
        Action.LEFT: _("Left"),
        Action.RIGHT: _("Right"),
        Action.CONFIRM: _("Confirm"),
        Action.BACK: _("Back or cancel"),
        Action.MENU: _("Menu"),
        Action.RESTART: _("Restart"),
        Action.MUTE: _("Mute"),
        Action.FULLSCREEN: _("Full Screen"),
        Action.SHOP: _("Go to the shop"),
        **{Action(power.value): power_name(power) for power in Power},
        Action.UNDO: _("Undo or step back"),
        Action.REDO: _("Redo or step on"),
        **{action: _("Race: +{step}").format(step=step) for step, action in ADD_STEP.items()},
        **{action: column_name(column) for column, action in enumerate(COLUMN_PICKS)},
        Action.SPEECH: _("Speech"),
        # Translators: this and the next five name keys that make the game speak.
        Action.READ_SCREEN: _("Read the screen"),
        Action.REPEAT: _("Say it again"),
        Action.READ_COLUMN: _("Read a column"),
        Action.READ_ROW: _("Read a row"),
        Action.READ_MOVE: _("Read the last move"),
        Action.READ_SCORE: _("Read the score"),
    }


class ControlsCard(ListCard):
    name = "controls"
    default_focus = Action.UP.value

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._device = Device.PAD if stage.device is Device.PAD else Device.KEYBOARD

    def title(self) -> str:
        return _("Gamepad controls") if self._device is Device.PAD else _("Keyboard controls")

    def rows(self) -> list[Node]:
        rows: list[Node] = []
        for action, title in _titles().items():
            capture = self.opens(CaptureCard, self._device, action)
            bound = self.stage.prompt(action, self._device) or "–"
            rows.append(KeyChoice(title, capture, id=action.value, value=bound))
        return rows

    def footer(self, view: Viewport) -> list[Node]:
        other = _("Keyboard") if self._device is Device.PAD else _("Gamepad")
        button = partial(Button, style=SMALL_BOLD, pad=GAP, grow=1)
        restore = button(_("Restore defaults"), self._restore, id="restore defaults")
        return [button(other, self._swap_device, id="device"), restore]

    def _swap_device(self) -> None:
        self._device = Device.KEYBOARD if self._device is Device.PAD else Device.PAD

    def _restore(self) -> None:
        self.stage.change_settings(bindings={})
        self.stage.notify(_("The default controls are back"))


class CaptureCard(Card):
    name = "capture"

    def __init__(self, stage: Stage, device: Device, action: Action) -> None:
        super().__init__(stage)
        self._device, self._action, self._problem = device, action, ""

    def title(self) -> str:
        return _titles()[self._action]

    def content(self, view: Viewport) -> Node:
        if self._device is Device.PAD:
            ask = _("Press the new button, or wait to keep the old one.")
        else:
            ask = _("Press the new key, or wait to keep the old one.")
        note = self._problem or _("If it is taken, the two actions swap.")
        colour = "bad" if self._problem else "muted"
        return Column([Text(ask, wrap=True), Text(note, SMALL, colour, wrap=True)])

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time > (_SPOKEN_CAPTURE_SECONDS if self.stage.speaks else _CAPTURE_SECONDS):
            self.close()

    def spares(self, press: Press, action: Action) -> bool:
        turns_speech = action is Action.SPEECH and self._action is not action
        return turns_speech or press.device is not self._device

    def receive(self, given: Input) -> None:
        if not isinstance(given, Press) or given.device is not self._device:
            super().receive(given)
        elif given.name == "escape" and self._action is not Action.BACK:
            self.close()
        elif not given.repeat:
            self._bind(given.name)

    def _bind(self, name: str) -> None:
        try:
            changes, moved = self.stage.bindings.rebound(self._device, self._action, name)
        except bindings.ReservedError:
            key = written_name(name, self.stage.pads.make_of(self._device))
            self._problem = _("{key} is needed elsewhere.").format(key=key)
            return
        self.stage.change_settings(bindings=changes)
        self.close()
        keys = {_titles()[other]: self.stage.prompt(other, self._device) for other in moved}
        self.stage.notify(", ".join(f"{title}: {key or '–'}" for title, key in keys.items()))
