"""What a player can ask for, and the device-neutral inputs that carry it."""

from enum import Enum, auto
from typing import NamedTuple

import pygame


class Device(Enum):
    MOUSE = "mouse"
    TOUCH = "touch"
    KEYBOARD = "keyboard"
    PAD = "pad"

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


class Context(Enum):
    """Where an action applies. Actions of different games may share a key."""

    ANYWHERE = auto()
    RACE = auto()
    FOUR_DROP = auto()


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PREVIOUS = "previous"
    CONFIRM = "confirm"
    BACK = "back"
    MENU = "menu"
    RESTART = "restart"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"
    ADD_1 = "add_1"
    ADD_2 = "add_2"
    ADD_3 = "add_3"
    ADD_4 = "add_4"
    ADD_5 = "add_5"
    COLUMN_1 = "column_1"
    COLUMN_2 = "column_2"
    COLUMN_3 = "column_3"
    COLUMN_4 = "column_4"
    COLUMN_5 = "column_5"
    COLUMN_6 = "column_6"
    COLUMN_7 = "column_7"
    SHOP = "shop"
    HINT = "hint"
    FREEZE = "freeze"
    EXTRA_TURN = "extra_turn"
    POP = "pop"
    STEAL = "steal"
    ANVIL = "anvil"
    TRAPDOOR = "trapdoor"
    STONE = "stone"
    UNDO = "undo"
    REDO = "redo"
    # These come last, so that a key which a player has given to another action stays with that.
    SPEECH = "speech"
    READ_SCREEN = "read_screen"
    REPEAT = "repeat"
    READ_COLUMN = "read_column"
    READ_ROW = "read_row"
    READ_MOVE = "read_move"
    READ_SCORE = "read_score"
    COLUMN_8 = "column_8"
    COLUMN_9 = "column_9"

    @property
    def context(self) -> Context:
        if self in ADD_STEP.values():
            return Context.RACE
        return Context.ANYWHERE if self in _EVERYWHERE else Context.FOUR_DROP

    @property
    def repeats(self) -> bool:
        """Whether holding its key down does it again."""
        return self in _MOVING_THE_FOCUS


ADDS = (Action.ADD_1, Action.ADD_2, Action.ADD_3)
ADD_STEP = dict(enumerate((*ADDS, Action.ADD_4, Action.ADD_5), 1))  # The Gauntlet has longer ones.
COLUMN_PICKS = tuple(Action(f"column_{number}") for number in range(1, 10))
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
_MOVING_THE_FOCUS = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)
_COMMON = (Action.CONFIRM, Action.BACK, Action.MENU, Action.RESTART, Action.MUTE, Action.FULLSCREEN)
READINGS = (Action.REPEAT, *(action for action in Action if action.value.startswith("read_")))
_EVERYWHERE = frozenset((*_MOVING_THE_FOCUS, *_COMMON, Action.SPEECH, *READINGS))


class Phase(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    CANCEL = auto()  # A right-click.


class Pointer(NamedTuple):
    device: Device
    phase: Phase
    position: tuple[int, int]  # In drawable pixels.


class Press(NamedTuple):
    device: Device
    name: str
    pad: int | None = None
    repeat: bool = False
    key_event: pygame.Event | None = None  # For a text field, which edits by the raw key.


class Typing(NamedTuple):
    text: str
    device: Device = Device.KEYBOARD


class Composition(NamedTuple):
    """What an input method is composing, which is not yet typed. It is empty once that ends."""

    text: str = ""
    caret: int = 0
    device: Device = Device.KEYBOARD


class Wheel(NamedTuple):
    steps: int  # Positive when it is rolled towards the player, as for reading on.
    device: Device = Device.MOUSE


Input = Pointer | Press | Typing | Composition | Wheel
