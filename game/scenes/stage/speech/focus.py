"""Says which control has the player's attention, how it changes, and what is typed."""

from os.path import commonprefix

from game.input.actions import Input, Pointer
from game.language.i18n import _, pgettext
from game.scenes.stage.scene import Scene
from game.scenes.stage.speech.commentary import Commentary
from game.text import speech as text
from game.ui.controls import Control, Role
from game.ui.fields import Dial, Switch, TextField

_UNBOUND = "–"


def _name(control: Control) -> str:
    return text.character(control.label) if control.spoken is None else control.spoken


def _states(control: Control) -> list[str]:
    """All but whether it is enabled, which changes with every turn of a game."""
    states = [text.blank() if value == _UNBOUND else value for value in control.texts()]
    states += control.states
    icon = getattr(control, "icon", None)
    if isinstance(control, Switch):
        on, off = pgettext("state of a control", "on"), pgettext("state of a control", "off")
        states.append(on if control.on else off)
    elif isinstance(control, Dial) and not states:
        # Translators: spoken. A slider's value, such as "7 of 10".
        states.append(_("{value} of {most}").format(value=control.value, most=control.steps))
    elif isinstance(control, TextField) and not states:
        states.append(text.blank())
    elif getattr(control, "selected", False):
        states.append(text.selected())
    elif icon in ("check", "lock"):
        states.append(text.done() if icon == "check" else text.locked())
    return states


def describe(control: Control, scene: Scene, game: Commentary) -> str:
    """Its name, its role, its state and its shortcut."""
    about = game.about(control)
    if control.role is Role.COLUMN:
        return about or ", ".join([control.label, *control.states])
    parts = [_name(control), text.roles()[control.role.name], about, *_states(control)]
    if not control.enabled:
        parts.append(text.unavailable())
    elif control.action and not about:  # A step's key is its own number.
        parts.append(scene.stage.prompt(control.action) or "")
    return ", ".join(filter(None, parts))


def _edit(before: str, after: str) -> list[str]:
    start = len(commonprefix([before, after]))  # noqa: RUF071 - letter by letter
    before, after = before[start:], after[start:]
    kept = len(commonprefix([before[::-1], after[::-1]]))  # noqa: RUF071
    removed, added = before[: len(before) - kept], after[: len(after) - kept]
    # Translators: spoken. The text is a character or a few, just removed from a text field.
    deleted = _("Deleted: {text}").format(text=text.character(removed))
    return [text.character(added) if added else deleted]


class Attention:
    """It rests on the focused control, or with a mouse on the one under the pointer."""

    def __init__(self) -> None:
        self._control: Control | None = None  # As it was when last spoken of.
        self._focus: str | None = None
        self._typed: dict[str, str] = {}  # By field.
        self._caret: int | None = None

    def follow(
        self, scene: Scene, game: Commentary, afresh: bool, given: Input | None
    ) -> list[str]:
        by_input, points = given is not None, isinstance(given, Pointer)
        typing, control = self._typing(scene), self._attended(scene, afresh, points)
        before = None if afresh else self._control
        is_new = not (before and control and before.id == control.id)
        if control and is_new and not control.enabled and scene.pending and not by_input:
            # A button that takes the focus as a round ends is shut for a moment.
            self._control, self._focus = before, None
            return []
        self._control = control
        if not control:
            return []
        if is_new or not before:
            return [describe(control, scene, game)]
        if typing or isinstance(control, TextField):
            return typing
        if _name(control) != _name(before):
            return [describe(control, scene, game)]
        states, old = _states(control), _states(before)
        dropped = [text.selected(False)] if text.selected() in {*old} - {*states} else []
        return [state for state in states if state not in old] or dropped * by_input

    def _attended(self, scene: Scene, afresh: bool, points: bool) -> Control | None:
        screen, had_focus = scene.screen, self._focus
        self._focus = id_ = screen.focus
        if scene.stage.device.points and not afresh and self._control and id_ == had_focus:
            id_ = (screen.pointed if points else None) or self._control.id
        widget = screen.widgets.get(id_ or "") or screen.focused
        return widget.control if widget else None

    def _typing(self, scene: Scene) -> list[str]:
        """The on-screen keyboard types into a field that does not have the focus."""
        controls = (widget.control for widget in scene.screen.widgets.values())
        typed = {each.id: each.text for each in controls if isinstance(each, TextField)}
        entry = scene.screen.entry
        caret = entry.edit_position if entry else None
        before, self._typed = self._typed, typed
        caret_before, self._caret = self._caret, caret
        for id_, now in typed.items():
            if before.get(id_, now) != now:
                return _edit(before[id_], now)
        if entry and caret is not None and caret_before not in (None, caret):
            return [text.character(entry.text[caret : caret + 1]) or text.blank()]
        return []
