"""Which key and which pad button stand for each action."""

from collections.abc import Mapping

from game.input.actions import DIRECTIONS, Action, Context, Device
from game.system.data import load

DEFAULTS = load("bindings.json", dict[Device, dict[Action, str]])
# These cannot be remapped, so the menus stay usable whatever else is.
FIXED = {
    "tab": Action.NEXT,
    "shift+tab": Action.PREVIOUS,
    "space": Action.CONFIRM,
    "alt+return": Action.FULLSCREEN,
    **{f"stick {action.value}": action for action in DIRECTIONS},
}


class ReservedError(Exception):
    """The key or button cannot be spared."""


class Bindings:
    def __init__(self, changes: Mapping[str, str]) -> None:
        """`changes` maps `device.action` to a name, or to "" for none."""
        self._changes = changes

    def name(self, device: Device, action: Action) -> str | None:
        default = DEFAULTS.get(device, {}).get(action)
        if default in self._changes.values() and self._is_taken(device, action.context, default):
            default = None  # The player gave it away before this action existed.
        name = self._changes.get(f"{device.value}.{action.value}", default)
        return name if name and isinstance(name, str) else None

    def action(self, device: Device, name: str, context: Context) -> Action | None:
        for action in Action:
            if self.name(device, action) == name and action.context in (Context.ANYWHERE, context):
                return action
        return FIXED.get(name)

    def rebound(
        self, device: Device, action: Action, name: str
    ) -> tuple[dict[str, str], list[Action]]:
        """The changes after binding `name`, and the other actions that had to swap for it."""
        old = self.name(device, action)
        holders = [other for other in Action if self.name(device, other) == name]
        everywhere = Context.ANYWHERE in (other.context for other in (action, *holders))
        rivals = [
            o for o in Action if o is not action and (everywhere or o.context is action.context)
        ]
        swaps = {other: old or "" for other in rivals if other in holders}
        swaps |= {other: name for other in rivals if old and self.name(device, other) == old}
        if name in FIXED or any(
            not new and o.context is Context.ANYWHERE for o, new in swaps.items()
        ):
            raise ReservedError(name)
        changes = {f"{device.value}.{a.value}": new for a, new in (swaps | {action: name}).items()}
        return {**self._changes, **changes}, [] if name == old else list(swaps)

    def _is_taken(self, device: Device, context: Context, name: str | None) -> bool:
        rivals = (each for each in Action if each.context in (Context.ANYWHERE, context))
        return any(self._changes.get(f"{device.value}.{each.value}") == name for each in rivals)
