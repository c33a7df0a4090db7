"""Names keys so that shortcuts work on any layout."""

import pygame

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
