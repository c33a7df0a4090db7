"""Which key and which pad button stand for each action."""

from game.input.actions import ADDS, COLUMN_PICKS, Action, Context, Device

_ARROWS = {action: action.value for action in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)}
DEFAULTS: dict[Device, dict[Action, str]] = {
    Device.KEYBOARD: {
        **_ARROWS,
        Action.CONFIRM: "return",
        Action.BACK: "escape",
        Action.MENU: "f1",
        Action.RESTART: "r",
        Action.MUTE: "m",
        Action.FULLSCREEN: "f11",
        **{action: str(number) for number, action in enumerate(ADDS, 1)},
        **{action: str(number) for number, action in enumerate(COLUMN_PICKS, 1)},
        Action.SHOP: "b",
        Action.HINT: "h",
        Action.FREEZE: "f",
        Action.EXTRA_TURN: "e",
        Action.POP: "p",
        Action.STEAL: "s",
        Action.UNDO: "z",
        Action.REDO: "y",
    },
    Device.PAD: {
        **_ARROWS,
        Action.CONFIRM: "a",
        Action.BACK: "b",
        Action.MENU: "start",
        Action.RESTART: "back",
        Action.ADD_1: "x",
        Action.ADD_2: "y",
        Action.ADD_3: "rb",
        Action.SHOP: "y",
        Action.HINT: "x",
        Action.UNDO: "lb",
        Action.REDO: "rb",
    },
}
# These cannot be remapped, so the menus stay usable whatever else is.
FIXED = {
    "tab": Action.NEXT,
    "shift+tab": Action.PREVIOUS,
    "space": Action.CONFIRM,
    "alt+return": Action.FULLSCREEN,
    **{f"stick {action.value}": action for action in _ARROWS},
}


class Bindings:
    def __init__(self) -> None:
        self._names = {device: dict(names) for device, names in DEFAULTS.items()}

    def name(self, device: Device, action: Action) -> str | None:
        return self._names.get(device, {}).get(action)

    def action(self, device: Device, name: str, context: Context) -> Action | None:
        for action, bound in self._names[device].items():
            if bound == name and action.context in (Context.ANYWHERE, context):
                return action
        return FIXED.get(name)


def title(name: str) -> str:
    """How a key or button is written on screen."""
    special = {"return": "Enter", "escape": "Esc"}
    return special.get(name) or (name.upper() if len(name) <= 2 else name.title())
