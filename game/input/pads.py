"""The connected gamepads."""

from contextlib import suppress
from enum import StrEnum, auto

import pygame
from pygame._sdl2 import controller

from game.input.actions import Device
from game.system import sdl


class Make(StrEnum):
    """What decides the marks on a pad's buttons, which data/pads.json has."""

    XBOX = auto()
    PS3 = auto()
    PS4 = auto()
    PS5 = auto()
    SWITCH = auto()


# By SDL_GameControllerType. Any other pad is taken for an Xbox one, as SDL's own names are.
_MAKES = {3: Make.PS3, 4: Make.PS4, 7: Make.PS5, 5: Make.SWITCH, 13: Make.SWITCH}


class Pads:
    def __init__(self) -> None:
        self.last_used: int | None = None
        self._connected: dict[int, controller.Controller] = {}  # By instance id, oldest first.
        self._used: set[int] = set()
        self._makes: dict[int, Make] = {}

    @property
    def pair(self) -> list[int]:
        """The pads of the first and the second player, or none if there are not two."""
        used = [pad for pad in self._connected if pad in self._used]
        pads = used if len(used) >= 2 else list(self._connected)
        return pads[:2] if len(pads) >= 2 else []

    def make_of(self, device: Device) -> Make | None:
        """Of the pad last used, or before any is used of the first. A keyboard has none."""
        pad = next(iter(self._makes), -1) if self.last_used is None else self.last_used
        return self._makes.get(pad, Make.XBOX) if device is Device.PAD else None

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            for index in range(controller.get_count()):
                self.add(index)

    def add(self, device_index: int) -> None:
        """SDL may announce a pad twice, or one that has gone again already."""
        with suppress(pygame.error):
            if controller.is_controller(device_index):
                pad = controller.Controller(device_index)
                instance = pad.as_joystick().get_instance_id()
                self._connected.setdefault(instance, pad)
                kind = sdl.library().SDL_GameControllerTypeForIndex(device_index)
                self._makes[instance] = _MAKES.get(kind, Make.XBOX)

    def remove(self, pad: int) -> bool:
        """Says whether someone was playing with it."""
        in_use = pad == self.last_used or (pad in self._used and pad in self.pair)
        if gone := self._connected.pop(pad, None):
            gone.quit()
        self._used.discard(pad)
        self._makes.pop(pad, None)
        if pad == self.last_used:
            self.last_used = None
        return in_use

    def note_use(self, pad: int) -> None:
        self.last_used = pad
        self._used.add(pad)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.last_used in self._connected:
            self._connected[self.last_used].rumble(strength / 2, strength, round(seconds * 1000))

    def close(self) -> None:
        for pad in list(self._connected):
            self.remove(pad)
