"""The one adapter to pygame-gui. It overrides only public methods.

pygame-gui finds the control under the pointer, keeps its hover and press states, and edits text.
It paints nothing: shaders do, at any scale and with no rebuild.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

import pygame
import pygame_gui
from pygame import Rect
from pygame_gui.elements import UIButton, UITextEntryLine

from game.input.actions import Composition
from game.input.translator import OFF_WINDOW
from game.language.writing import letters
from game.ui.clipboard import read_clipboard

_ANY_WINDOW = (1 << 15, 1 << 15)


class Gui(pygame_gui.UIManager):
    """The game's one manager. It holds the elements of the top scene."""

    def __init__(self) -> None:
        self._pointer = OFF_WINDOW
        super().__init__(_ANY_WINDOW, enable_live_theme_updates=False)
        self.ui_theme.shape_cache.cache_surfaces.clear()  # 4 MB, for shapes that it never paints.

    def button(self, on_press: Callable[[], None]) -> "PressElement":
        return PressElement(self, on_press)

    def entry(self, limit: int) -> "EntryElement":
        return EntryElement(self, limit)

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        self.ui_group.lostsprites.clear()  # Kept for a drawing step that never comes.

    def move_pointer(self, position: tuple[int, int]) -> None:
        self._pointer = position
        self.update(0)

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self._pointer  # Touches and scripts never move the system's pointer.


class _HitBox:
    """Stands in for the drawable shape that a button asks where it is."""

    def __init__(self, button: UIButton) -> None:
        self._button = button

    def collide_point(self, point: tuple[float, float]) -> bool:
        return bool(self._button.rect.collidepoint(point))

    def set_active_state(self, state: str) -> None:
        """The painter reads the button's own flags."""


class PressElement(UIButton):
    def __init__(self, gui: Gui, on_press: Callable[[], None]) -> None:
        self._on_press = on_press
        super().__init__(Rect(0, 0, 1, 1), "", gui)

    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = _HitBox(self)  # type: ignore[assignment]

    def update(self, time_delta: float) -> None:
        """There is no image to refresh."""

    def on_hovered(self) -> None:
        """Hover is read from the flag, not sent as an event."""

    def on_unhovered(self) -> None:
        """As `on_hovered`."""

    def on_self_event(self, event: int, data: dict[str, Any] | None = None) -> None:
        if event == pygame_gui.UI_BUTTON_PRESSED:
            self._on_press()


class EntryElement(UITextEntryLine):
    def __init__(self, gui: Gui, limit: int) -> None:
        super().__init__(Rect(0, 0, 1, 1), gui)
        self.length_limit = limit
        self.composition = Composition()

    def rebuild_from_changed_theme_data(self) -> None:
        self.font = self.ui_theme.get_font_dictionary().get_default_font()

    def focus(self) -> None:
        self.is_focused = True  # Without turning on pygame's key repeat, which is global.

    def unfocus(self) -> None:
        self.is_focused = False

    def follow(self, text: str, focused: bool) -> None:
        if text != self.text:
            self.text, self.edit_position, self.select_range = text, len(text), [0, 0]
        self.is_focused = focused
        if not focused:
            self.composition = Composition()

    def compose(self, composition: Composition) -> None:
        self.composition = composition

    def insert(self, text: str) -> None:
        self.composition = Composition()
        # SDL_ttf raises on these two kinds; the rest is judged when the text is submitted.
        kept = (c for c in text[: self.length_limit] if c != "\0" and not "\ud800" <= c <= "\udfff")
        self.process_event(pygame.Event(pygame.TEXTINPUT, text="".join(kept)))

    def press(self, key: pygame.Event) -> None:
        """A paste goes the way of typed text, since pygame-gui's own reads another clipboard."""
        if key.key == pygame.K_v and getattr(key, "mod", 0) & pygame.KMOD_CTRL:
            self.insert(read_clipboard())
        else:
            self.process_event(key)
        if key.key in (pygame.K_LEFT, pygame.K_RIGHT):  # An arrow passes a whole letter.
            stops = set(accumulate(map(len, letters(self.text)), initial=0))
            for _ in self.text:
                if self.edit_position not in stops:
                    self.process_event(key)
