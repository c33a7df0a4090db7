"""Turns SDL's events into inputs, and repeats what is held down."""

from collections.abc import Hashable

import pygame

from game.input.actions import Composition, Device, Input, Phase, Pointer, Press, Typing, Wheel

PAD_BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "start": pygame.CONTROLLER_BUTTON_START,
    "back": pygame.CONTROLLER_BUTTON_BACK,
    "l3": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "r3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
}
REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.11
OFF_WINDOW = (-1, -1)

_BUTTON_NAMES = {button: name for name, button in PAD_BUTTONS.items()}
# The stick that each axis belongs to, and the names of its two ends. A trigger has one end.
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", ("stick left", "stick right")),
    pygame.CONTROLLER_AXIS_LEFTY: ("left", ("stick up", "stick down")),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right", ("rs left", "rs right")),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right", ("rs up", "rs down")),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lt", ("lt", "lt")),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("rt", ("rt", "rt")),
}
# A stick counts as pushed beyond the first and as let go within the second, so it cannot chatter.
_STICK_PUSHED, _STICK_RELEASED = 0.55, 0.35
_ENDING_A_COMPOSITION = ("return", "escape", "backspace")
_PHASES = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Phase.DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Phase.UP,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Phase.CANCEL,
    (pygame.MOUSEMOTION, None): Phase.MOVE,
}
_DIGITS = "1234567890"
_NUMBER_ROW = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), _DIGITS, strict=True))
_KEYPAD = dict(zip(range(pygame.K_KP_1, pygame.K_KP_0 + 1), _DIGITS, strict=True))
_LETTERS = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# The letter that a text field knows each shortcut by.
_EDITS = {f"ctrl+{letter}": ord(letter) for letter in "acvx"}
_EDITS |= {"ctrl+insert": pygame.K_c, "shift+insert": pygame.K_v, "shift+delete": pygame.K_x}


def key_name(event: pygame.Event) -> str | None:
    """Digits go by their place on the keyboard, as do the letters of a non-Latin layout."""
    key, scancode, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if key in _MODIFIERS:
        return None
    name = "return" if key == pygame.K_KP_ENTER else pygame.key.name(key, use_compat=False).lower()
    if not name or not name.isascii():
        name = _LETTERS.get(scancode, name)
    name = _NUMBER_ROW.get(scancode) or _KEYPAD.get(key) or name
    if mod & _COMMAND:
        return f"ctrl+{name}"
    if mod & pygame.KMOD_LALT or (mod & pygame.KMOD_ALT and name == "return"):
        return f"alt+{name}"
    return "shift+tab" if name == "tab" and mod & pygame.KMOD_SHIFT else name


def is_shortcut(event: pygame.Event) -> bool:
    """Ctrl with Alt is not one: on Windows it types what AltGr does."""
    mod = getattr(event, "mod", 0)
    return bool(mod & _COMMAND) and not mod & pygame.KMOD_ALT


def editing_event(event: pygame.Event, name: str) -> pygame.Event:
    """The key as a text field must see it, which knows only Ctrl with a Latin letter."""
    mod = getattr(event, "mod", 0)
    shifted = _EDITS.get(f"shift+{name}") if mod & pygame.KMOD_SHIFT else None
    if key := _EDITS.get(name, shifted):
        return pygame.Event(pygame.KEYDOWN, key=key, mod=mod | pygame.KMOD_LCTRL)
    return event


class Translator:
    def __init__(self) -> None:
        self.composed = ""  # While an input method has text, it has the keys that SDL reports.
        self._was_composing = False  # The key that ends a composition may be reported after it.
        self._held: tuple[Hashable, Press] | None = None
        self._shortcut: int | None = None  # A key held with Ctrl, whose letter X11 may also type.
        self._until_repeat = 0.0
        # The axis and direction of each pushed stick, by its pad and its name.
        self._sticks: dict[tuple[int, str], tuple[int, str]] = {}

    def translate(self, event: pygame.Event, pointer_scale: float) -> Input | None:
        # SDL repeats the first finger as a mouse, and only that copy is read.
        if phase := _PHASES.get((event.type, getattr(event, "button", None))):
            device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
            x, y = event.pos
            return Pointer(device, phase, (round(x * pointer_scale), round(y * pointer_scale)))
        match event.type:
            case pygame.WINDOWLEAVE:
                return Pointer(Device.MOUSE, Phase.MOVE, OFF_WINDOW)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(-event.y)
            case pygame.TEXTEDITING:
                return self._compose(event.text, event.start, event.length)
            case pygame.TEXTINPUT if self._shortcut is None:
                self.composed = ""
                return Typing(event.text)
            case pygame.KEYDOWN if not self.composed and (name := key_name(event)):
                if self._was_composing and name in _ENDING_A_COMPOSITION:
                    return None
                self._shortcut = event.key if is_shortcut(event) else None
                press = Press(Device.KEYBOARD, name, key_event=editing_event(event, name))
                return self._hold(event.key, press)
            case pygame.KEYUP:
                self._let_go(event.key)
                if event.key == self._shortcut:
                    self._shortcut = None
            case pygame.CONTROLLERBUTTONDOWN if name := _BUTTON_NAMES.get(event.button):
                pad = event.instance_id
                return self._hold((pad, event.button), Press(Device.PAD, name, pad))
            case pygame.CONTROLLERBUTTONUP:
                self._let_go((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in PAD_AXES:
                return self._move_stick(event.instance_id, event.axis, event.value / 32767)
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._held = self._shortcut = None
                self._sticks.clear()
                if event.type == pygame.WINDOWFOCUSLOST:
                    return self._compose("", 0, 0)
        return None

    def end_turn(self) -> None:
        """Every event that was waiting has been translated."""
        self._was_composing = bool(self.composed)

    def repeat(self, dt: float) -> Press | None:
        self._until_repeat -= dt
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_INTERVAL
        return self._held[1]._replace(repeat=True)

    def _compose(self, text: str, start: int, length: int) -> Composition | None:
        """`start` and `length` are a selection, except on Linux.

        There they are the place of `text` in the whole, which comes in pieces of 31 bytes.
        """
        if not text and not self.composed:
            return None
        self.composed = self.composed[:start] + text if text and length == len(text) else text
        self._held, self._was_composing = None, True
        caret = len(self.composed) if start < 0 else start + max(length, 0)
        return Composition(self.composed, min(caret, len(self.composed)))

    def _hold(self, source: Hashable, press: Press) -> Press:
        already_down = self._held is not None and self._held[0] == source
        self._held, self._until_repeat = (source, press), REPEAT_DELAY
        return press._replace(repeat=already_down)

    def _let_go(self, source: Hashable) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _move_stick(self, pad: int, axis: int, tilt: float) -> Press | None:
        part, ends = PAD_AXES[axis]
        stick, name = (pad, part), ends[tilt > 0]
        pushed = self._sticks.get(stick)
        if pushed and pushed[0] == axis and (abs(tilt) < _STICK_RELEASED or pushed[1] != name):
            self._let_go((pad, self._sticks.pop(stick)[1]))
        if abs(tilt) < _STICK_PUSHED or stick in self._sticks:
            return None
        self._sticks[stick] = (axis, name)
        return self._hold((pad, name), Press(Device.PAD, name, pad))
