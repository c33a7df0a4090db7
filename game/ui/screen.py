"""Keeps a scene's tree of nodes laid out, wired to pygame-gui, focused and painted."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.input.actions import DIRECTIONS, Action, Device, Phase, Pointer
from game.input.translator import OFF_WINDOW
from game.render.easing import approach
from game.ui.content import Text
from game.ui.controls import Callback, Control, Role
from game.ui.fields import Dial, Switch, TextField
from game.ui.metrics import Viewport
from game.ui.node import Brush, Highlight, Node, Placed

if TYPE_CHECKING:  # The first frame is drawn before pygame-gui is imported.
    from game.ui.elements import EntryElement, Gui, PressElement

_MOUSE_EVENTS = {Phase.DOWN: pygame.MOUSEBUTTONDOWN, Phase.UP: pygame.MOUSEBUTTONUP}


def neighbour(origin: Rect, direction: tuple[int, int], others: dict[str, Rect]) -> str | None:
    """The id of the nearest rectangle that way. One in line beats any that is off to the side."""
    axis = 0 if direction[0] else 1
    sign, cross = direction[axis], 1 - axis

    def gap(rect: Rect, axis: int) -> int:
        after = rect[axis] - origin[axis] - origin[axis + 2]
        return max(after, origin[axis] - rect[axis] - rect[axis + 2])

    def cost(key: str) -> tuple[bool, float]:
        rect = others[key]
        aside, offset = gap(rect, cross), abs(rect.center[cross] - origin.center[cross])
        # Going up or down, the next row wins even when nothing in it is in line.
        return (aside >= 0 and axis == 0, gap(rect, axis) * 4 + max(aside, 0) + offset * 0.1)

    clear = [key for key, rect in others.items() if gap(rect, axis) >= 0]
    ahead = [key for key in clear if (others[key].center[axis] - origin.center[axis]) * sign > 0]
    return min(ahead, key=cost, default=None)


@dataclass
class Widget:
    control: Control
    rect: Rect
    button: "PressElement | None" = None
    entry: "EntryElement | None" = None
    highlight: Highlight = field(default_factory=Highlight)

    @property
    def held(self) -> bool:
        return self.button is not None and self.button.held

    @property
    def element(self) -> "PressElement | EntryElement | None":
        return self.button or self.entry

    @property
    def hovered(self) -> bool:
        return self.element is not None and self.element.hovered

    def drop_element(self) -> None:
        if self.element:
            self.element.kill()  # type: ignore[no-untyped-call]
        self.button = self.entry = None


class Screen:
    def __init__(self, on_click: Callable[[], None]) -> None:
        self.placed: list[Placed] = []
        self.widgets: dict[str, Widget] = {}
        self.focus: str | None = None
        self.moving = False
        self.heeded: Callback | None = None  # Of the control that shows hover or focus.
        self._on_click = on_click
        self.view = self._offered = Viewport((0, 0))  # As fitted, and as the window gave it.
        self._root: Node | None = None
        self._painted: list[tuple[Node, Rect, object]] = []  # Each with its `Brush.placement`.
        self._rects: dict[str, Rect] = {}
        self._clicked: str | None = None

    @property
    def focused(self) -> Widget | None:
        return self.widgets.get(self.focus or "")

    @property
    def entry(self) -> "EntryElement | None":
        """The text field that has the focus, if one has."""
        return self.focused.entry if self.focused else None

    @property
    def pointed(self) -> str | None:
        """The control under the pointer, as pygame-gui finds it."""
        for id_, widget in self.widgets.items():
            if found := widget.element:
                position = found.ui_manager.get_mouse_position()
                if widget.rect.collidepoint(position) and found.hover_point(*position):
                    return id_
        return None

    def rect_of(self, id_: str) -> Rect | None:
        return self._rects.get(id_)

    def controls_at(self, position: tuple[int, int]) -> set[str]:
        return {id_ for id_, widget in self.widgets.items() if widget.rect.collidepoint(position)}

    def show(
        self,
        build: Callable[[Viewport], Node],
        offered: Viewport,
        default_focus: str | None,
        force: bool,
    ) -> None:
        """Lay the tree out, unless it equals the last one. Callbacks are not compared.

        A tree that does not fit is built again for a tighter viewport. That viewport is kept
        until the window changes, so that a long message does not make the screen jump twice.
        """
        if offered != self._offered:
            self.view, self._offered, self._root = offered, offered, None
        root = build(view := self.view)
        if root == self._root and not force:
            return
        while root != self._root and not root.fits(view, view.size) and (tighter := view.tighter()):
            root, self._root = build(view := tighter), None
        self.view, self._root = view, root
        self.placed = list(root.place(view, Rect((0, 0), view.size)))
        self._painted = [
            (n, r, object()) for n, r in self.placed if type(n).paint is not Node.paint
        ]
        self._rects = {getattr(node, "id", ""): rect for node, rect in reversed(self.placed)}
        before, self.widgets = self.widgets, {}
        for node, rect in self.placed:
            if isinstance(node, Control):
                assert node.id not in self.widgets, f"two controls have the id {node.id}"
                resting = Highlight(on=_on(node))
                widget = before.pop(node.id, None) or Widget(node, rect, highlight=resting)
                widget.control, widget.rect = node, rect
                self.widgets[node.id] = widget
        for widget in before.values():
            widget.drop_element()
        if self.focus not in self.widgets:
            known = default_focus in self.widgets
            self.focus = default_focus if known else next(iter(self.widgets), None)

    def wake(self, gui: "Gui") -> None:
        """Give every control its element. Only the top scene's screen is awake."""
        for id_, widget in self.widgets.items():
            if isinstance(control := widget.control, TextField):
                widget.entry = widget.entry or gui.entry(control.limit)
                widget.entry.follow(control.text, focused=id_ == self.focus)
                widget.entry.rect = widget.rect
            else:
                widget.button = widget.button or gui.button(partial(setattr, self, "_clicked", id_))
                widget.button.rect = widget.rect
        gui.update(0)

    def sleep(self) -> None:
        for widget in self.widgets.values():
            widget.drop_element()
            widget.highlight = Highlight(on=widget.highlight.on)

    def point(self, gui: "Gui", pointer: Pointer) -> None:
        gui.move_pointer(position := pointer.position)
        under = self.widgets.get(self.pointed or "")
        held = next((widget for widget in self.widgets.values() if widget.held), None)
        if under and under.control.role is Role.COLUMN:
            self.focus = under.control.id
            if held and held.control.role is Role.COLUMN and held.button and under.button:
                held.button.held, under.button.held = False, True
        if kind := _MOUSE_EVENTS.get(pointer.phase):
            gui.process_events(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        if under and pointer.phase is Phase.DOWN:
            self._touch_field(under, pointer)
            held = under
        if held and isinstance(held.control, Dial):
            held.control.drag_to(self.view, held.rect, position[0])
        if pointer.device is Device.TOUCH and pointer.phase is Phase.UP:
            gui.move_pointer(OFF_WINDOW)  # A lifted finger hovers over nothing.
        clicked, self._clicked = self._clicked, None
        if clicked:
            self._press(self.widgets[clicked])

    def edit(self, change: Callable[["EntryElement"], object]) -> None:
        """Let pygame-gui change the focused field's text, and tell its scene."""
        if self.entry and self.focused and isinstance(control := self.focused.control, TextField):
            change(self.entry)
            if self.entry.text != control.text:
                control.on_change(self.entry.text)

    def act(self, action: Action) -> bool:
        """Move the focus, or press a control. Says whether the action applied here."""
        focused, ids = self.focused, list(self.widgets)
        if shortcut := next((w for w in self.widgets.values() if w.control.action is action), None):
            self._press(shortcut)
        elif not focused:
            return False
        elif action is Action.CONFIRM:
            self._press(focused)
        elif action in (Action.NEXT, Action.PREVIOUS):
            step = 1 if action is Action.NEXT else -1
            self.focus = ids[(ids.index(focused.control.id) + step) % len(ids)]
        elif action in (Action.LEFT, Action.RIGHT) and isinstance(focused.control, Dial):
            focused.control.turn_to(focused.control.value + DIRECTIONS[action][0])
        elif action in DIRECTIONS:
            self.focus = self.neighbour(focused.control.id, DIRECTIONS[action]) or self.focus
        else:
            return False
        return True

    def neighbour(self, id_: str, direction: tuple[int, int]) -> str | None:
        if direction[0] and isinstance(self.widgets[id_].control, Dial):
            return None  # Left and right turn it.
        rects = {other: widget.rect for other, widget in self.widgets.items()}
        return neighbour(rects[id_], direction, rects)

    def update(self, dt: float, device: Device) -> None:
        self.moving, self.heeded = False, None
        for id_, widget in self.widgets.items():
            shows_focus = not device.points or isinstance(widget.control, TextField)
            highlight, held = widget.highlight, widget.held
            hovered = device.points and (widget.hovered or held)
            targets = (hovered, held, shows_focus and id_ == self.focus, _on(widget.control))
            now = (highlight.hover, highlight.press, highlight.focus, highlight.on)
            if now != targets:
                steps = (approach(*pair, dt) for pair in zip(now, targets, strict=True))
                highlight.hover, highlight.press, highlight.focus, highlight.on = steps
                self.moving = True
            if (hovered or targets[2]) and max(highlight.hover, highlight.focus) > 0.5:
                self.heeded = widget.control.on_press

    def paint(self, brush: Brush) -> None:
        at_rest = Highlight()
        for node, rect, placement in self._painted:
            widget = self.widgets[node.id] if isinstance(node, Control) else None
            brush.placement = placement
            brush.highlight = widget.highlight if widget else at_rest
            if widget and (entry := widget.entry):
                brush.caret = (entry.edit_position, entry.select_range[0], entry.select_range[1])
                brush.composition = entry.composition
            if node.is_steady or (isinstance(node, Text) and not node.motion):
                brush.remembered(widget and widget.control.prompt(brush), node.paint, rect)
            else:
                node.paint(brush, rect)
        brush.canvas.end_layer()

    def _touch_field(self, widget: Widget, pointer: Pointer) -> None:
        control, entry = widget.control, widget.entry
        if isinstance(control, TextField) and entry:
            self.focus, caret, x = control.id, entry.edit_position, pointer.position[0]
            entry.edit_position = control.index_at(self.view, widget.rect, caret, x)
            if control.on_touch and pointer.device is Device.TOUCH:
                control.on_touch()

    def _press(self, widget: Widget) -> None:
        control = widget.control
        if control.on_press and (control.enabled or control.explains):
            widget.highlight.press = 1.0
            if not control.silent:
                self._on_click()
            control.on_press()


def _on(control: Control) -> float:
    return float(isinstance(control, Switch) and control.on)
