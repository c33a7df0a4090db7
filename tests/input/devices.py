"""Each device as a player would use it, through real events."""

import ctypes
from collections import deque

import pygame

from game.input.actions import DIRECTIONS
from game.input.translator import PAD_BUTTONS
from game.system import sdl


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name_and_callbacks", ctypes.c_void_p * 8),
    )


class VirtualPad:
    def __init__(self, game, vendor=0, product=0):
        self.game, self.sdl = game, sdl.library()
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        game.app.stage.pads.open()
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        description = _Description(1, 1, 6, 15, 0, vendor, product)
        index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.id = self.sdl.SDL_JoystickInstanceID(self.handle)
        game.do("wait 0")

    def press(self, *names):
        for name in names:
            for state in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(self.handle, PAD_BUTTONS[name], state)
                self.game.do("wait 0")

    def tilt(self, value):
        self.sdl.SDL_JoystickSetVirtualAxis(
            self.handle, pygame.CONTROLLER_AXIS_LEFTX, ctypes.c_int16(value)
        )
        self.game.do("wait 0")

    def unplug(self):
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == self.id:
                self.sdl.SDL_JoystickClose(self.handle)
                self.sdl.SDL_JoystickDetachVirtual(index)
        self.game.do("wait 0")


class Hands:
    """Chooses controls by label, with one device alone."""

    def __init__(self, game, device, pad=None):
        self.game, self.device, self.pad = game, device, pad

    def choose(self, *labels):
        for label in labels:
            if self.device in ("mouse", "touch"):
                self.game.do(f"{'click' if self.device == 'mouse' else 'tap'} {label}")
            else:
                for step in [*self._route(label), "confirm"]:
                    self._press(step)
            self.game.skip()

    def write(self, name):
        if self.device == "keyboard":
            self.game.do(f"type {name}")
        else:
            self.choose("Keyboard" if self.device == "mouse" else "Player name", *name, "Done")

    def _press(self, step):
        if self.pad:
            self.pad.press("a" if step == "confirm" else step)
        else:
            self.game.do(f"key {'return' if step == 'confirm' else step}")

    def _route(self, label):
        screen = self.game.app.stage.top.screen
        if screen.entry and self.device == "keyboard":  # Left and right belong to the field.
            self.game.do("key tab")
        routes, seen = deque([(screen.focus, [])]), set()
        while True:
            key, route = routes.popleft()
            if screen.widgets[key].control.label == label:
                return route
            seen.add(key)
            for action, direction in DIRECTIONS.items():
                onward = screen.neighbour(key, direction)
                if onward and onward not in seen and (onward != "field" or self.pad):
                    routes.append((onward, [*route, action.value]))
