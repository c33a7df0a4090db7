"""Plays the real game from a text file. docs/command-line.md describes the language."""

import json
import os
import re
import sys
import time
from collections.abc import Callable
from datetime import date
from itertools import count, product
from pathlib import Path
from typing import Any, TextIO

import pygame

from game.app.loop import App
from game.input.translator import PAD_AXES, PAD_BUTTONS
from game.language.writing import plain_code, without_isolates
from game.system.options import parse_size
from game.system.streams import say
from game.system.window import HiddenWindow
from game.ui.screen import Widget

STEP = 1 / 60
SCRIPTED_PAD = -1
LONGEST_LINE = 1_000_000
_ANSWER_SECONDS, _ANSWER_POLL = 5.0, 0.002
_LONGEST_WAIT_MS = 86_400_000
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}
_FULL_TILT = 32767
_TILTS = {
    name: (axis, sign * _FULL_TILT)
    for axis, (stick, ends) in PAD_AXES.items()
    for sign, name in zip((-1, 1), ends, strict=True)
    if stick != "left"
}
_POINT = re.compile(r"(-?[0-9]{1,6})\s*,\s*(-?[0-9]{1,6})")


class ScriptError(Exception):
    """A line that cannot be played."""


def open_script(name: str) -> TextIO:
    try:
        source = os.dup(sys.stdin.fileno()) if name == "-" else os.path.expanduser(name)  # noqa: PTH111
        return open(source, encoding="utf-8-sig", errors="replace")  # noqa: PTH123
    except OSError as error:
        raise ScriptError(f"cannot read the script {name!r}: {error.strerror}") from None


def _read_line(script: TextIO) -> str:
    """Empty at the script's end. An overlong line is refused without waiting for the rest."""
    try:
        line = script.readline(LONGEST_LINE + 1)
    except OSError as error:
        raise ScriptError(f"cannot read the script: {error.strerror}") from None
    if len(line.removesuffix("\n")) > LONGEST_LINE:
        raise ScriptError(f"too long: a line has at most {LONGEST_LINE:,} characters")
    if "\0" in line or ("\ufffd" in line and not line.lstrip().startswith("#")):
        raise ScriptError("this is not UTF-8 text; save the script as UTF-8, not UTF-16 or ANSI")
    return line.removeprefix("\ufeff")  # Scripts that were joined each bring their own mark.


def _label(widget: Widget) -> str:
    return without_isolates(widget.control.label)


def _as_typed(label: str) -> str:
    """Without what a keyboard may lack or an editor may change: case, quotes, dashes, spaces."""
    return " ".join(plain_code(label).casefold().split())


def _post(kind: int, **details: Any) -> None:
    pygame.event.post(pygame.Event(kind, details))


class ScriptPlayer:
    def __init__(self, app: App) -> None:
        self.app = app
        self._has_waited = False  # Since the last click.
        self._commands: dict[str, Callable[[str], None]] = {
            "click": self._click,
            "hover": self._hover,
            "tap": self._tap,
            "key": self._key,
            "type": lambda text: _post(pygame.TEXTINPUT, text=text),
            "pad": self._pad,
            "wait": self._wait,
            "date": self._date,
            "resize": self._resize,
            "shot": self._shot,
        }
        self._bare_commands: dict[str, Callable[[], None]] = {
            "settle": self._settle,
            "state": lambda: say(json.dumps(self.state())),
        }

    @property
    def window(self) -> HiddenWindow:
        assert isinstance(self.app.window, HiddenWindow)
        return self.app.window

    def play(self, script: TextIO) -> None:
        if "SDL_AUDIODRIVER" in os.environ:  # Otherwise a script is silent.
            self.app.stage.mixer.open()
        self._advance(0)
        for number in count(1):
            try:
                if not (line := _read_line(script)):
                    break
                self.run(line)
            except ScriptError as error:
                raise ScriptError(f"line {number}: {error}") from None
            if not self.app.stage.running:
                break

    def run(self, line: str) -> None:
        match = re.match(r"\s*([^\s#]\S*)[^\S\r\n]?([^\r\n]*)", line)
        if not match:
            return
        name, rest = match[1].lower(), match[2]
        argument = rest if name == "type" else rest.strip()
        if name in self._bare_commands and not argument:
            self._bare_commands[name]()
        elif name in self._bare_commands:
            raise ScriptError(f"{name} takes nothing after it")
        elif name not in self._commands:
            raise ScriptError(f"unknown command {name[:40]!r}")
        elif not argument and name != "type":
            raise ScriptError(f"{name} needs something after it")
        else:
            self._commands[name](argument)
        self._advance(0)
        self.app.stage.refresh()

    def state(self) -> dict[str, Any]:
        stage, density = self.app.stage, self.app.window.density
        screen = stage.top.screen
        texts = [without_isolates(text) for node, _ in screen.placed for text in node.texts()]
        game = {k: v for scene in stage.scenes for k, v in (scene.describe() or {}).items()}
        return {
            "scenes": [scene.name for scene in stage.scenes],
            "size": list(self.app.window.size),
            "texts": texts + ([stage.toast.text] if stage.toast.text else []),
            "controls": [
                {
                    "label": _label(widget),
                    "rect": [round(pixels / density) for pixels in widget.rect],
                    "enabled": widget.control.enabled,
                    "focused": widget is screen.focused,
                }
                for widget in screen.widgets.values()
            ],
            "game": game or None,
            "run": next(filter(None, (scene.describe_run() for scene in stage.scenes)), None),
            "puzzle": next(filter(None, (scene.describe_puzzle() for scene in stage.scenes)), None),
            "room": next((scene.room for scene in stage.scenes if scene.room), None),
            "link": next((scene.link for scene in stage.scenes if scene.link), None),
            "spoken": stage.speech.take_listed(),
        }

    def _advance(self, dt: float) -> None:
        """Game time stands still while the worker computes, so a run repeats exactly."""
        app = self.app
        app.pump()
        app.advance(dt)
        while app.worker.finish() or app.stage.mixer.finish_synthesis():
            app.stage.invalidate()
            app.advance(0)

    def _find(self, label: str) -> Widget:
        widgets = self.app.stage.top.screen.widgets.values()
        spellings: list[Callable[[str], str]] = [str, _as_typed]
        tests: list[Callable[[str, str], bool]] = [str.__eq__, str.startswith]
        for spelt, fits in product(spellings, tests):
            for widget in widgets if (wanted := spelt(label)) else ():
                if fits(spelt(_label(widget)), wanted):
                    return widget
        known = ", ".join(map(_label, widgets))
        raise ScriptError(f"no control is labelled {label[:40]!r}; there are: {known}")

    def _locate(self, target: str) -> tuple[int, int]:
        if point := _POINT.fullmatch(target):
            return int(point[1]), int(point[2])
        x, y = self._find(target).rect.center
        return round(x / self.app.window.density), round(y / self.app.window.density)

    def _hover(self, target: str, touch: bool = False) -> None:
        position = self._locate(target)
        _post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0), touch=touch)

    def _click(self, target: str, touch: bool = False) -> None:
        """Only a point that follows a `wait` can be the second half of a double click."""
        if not (self._has_waited and _POINT.fullmatch(target)):
            self.app.stage.double_click.forget()
        self._has_waited = False
        self._hover(target, touch)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            _post(kind, pos=self._locate(target), button=pygame.BUTTON_LEFT, touch=touch)

    def _tap(self, target: str) -> None:
        """SDL reports a touch twice: as a finger, and as a mouse."""
        (x, y), (width, height) = self._locate(target), self.app.window.size
        finger = {"touch_id": 1, "finger_id": 1, "x": x / width, "y": y / height, "dx": 0, "dy": 0}
        _post(pygame.FINGERDOWN, **finger)
        self._click(target, touch=True)
        _post(pygame.FINGERUP, **finger)

    def _key(self, name: str) -> None:
        mod, name = 0, name.lower()
        while (parts := re.fullmatch(r"(\w+) *\+ *(.+)", name)) and parts[1] in _MODIFIERS:
            mod, name = mod | _MODIFIERS[parts[1]], parts[2]
        try:
            key = pygame.key.key_code(name)
        except ValueError:
            raise ScriptError(f"unknown key {name[:40]!r}") from None
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            _post(kind, key=key, mod=mod, scancode=0, unicode="")

    def _pad(self, name: str) -> None:
        if (name := _as_typed(name)) in _TILTS:
            axis, tilt = _TILTS[name]
            for value in (tilt, 0):
                _post(pygame.CONTROLLERAXISMOTION, instance_id=SCRIPTED_PAD, axis=axis, value=value)
            return
        if name not in PAD_BUTTONS:
            known = ", ".join([*PAD_BUTTONS, *_TILTS])
            raise ScriptError(f"unknown pad button {name[:40]!r}; there are: {known}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            _post(kind, instance_id=SCRIPTED_PAD, button=PAD_BUTTONS[name])

    def _wait(self, milliseconds: str) -> None:
        is_number = re.fullmatch(r"[0-9]+(\.[0-9]+)?", milliseconds)
        if not is_number or float(milliseconds) > _LONGEST_WAIT_MS:
            raise ScriptError(f"{milliseconds[:40]!r} is not a number of milliseconds up to a day")
        steps, rest = divmod(float(milliseconds) / 1000, STEP)
        self._has_waited |= float(milliseconds) > 0
        for _ in range(int(steps)):
            self._advance(STEP)
        self._advance(rest)

    def _settle(self, step: float = STEP) -> None:
        """A server answers in real time, during which game time stands still."""
        stage, patience = self.app.stage, _ANSWER_SECONDS
        stage.double_click.forget()
        self._advance(0)
        while stage.pending or (patience > 0 and any(s.awaits_answer for s in stage.scenes)):
            if stage.pending:
                self._advance(step)
            else:
                began = time.monotonic()
                time.sleep(_ANSWER_POLL)
                self._advance(0)
                patience -= time.monotonic() - began

    def _date(self, text: str) -> None:
        try:
            day = date.fromisoformat(text)
        except ValueError:
            day = date.min
        if not 1900 <= day.year <= 9000:
            raise ScriptError(f"{text[:40]!r} is not a date such as 2027-03-01")
        self.app.stage.today = lambda: day

    def _resize(self, size: str) -> None:
        try:
            self.window.resize(parse_size(size))
        except ValueError as error:
            raise ScriptError(str(error)) from None

    def _shot(self, file: str) -> None:
        self.app.draw()
        try:
            path = Path(file.strip('"')).expanduser()
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as picture:
                pygame.image.save(self.window.pixels(), picture, "png")
        except (OSError, ValueError, RuntimeError) as error:
            raise ScriptError(f"cannot save {file!r}: {error}") from None
