"""Names keys so that shortcuts work on any layout."""

import pygame

_DIGITS = "1234567890"
_NUMBER_ROW = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), _DIGITS, strict=True))
_KEYPAD = dict(zip(range(pygame.K_KP_1, pygame.K_KP_0 + 1), _DIGITS, strict=True))
_LETTERS = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def key_name(event: pygame.Event) -> str | None:
    """Digits go by their place on the keyboard, as do the letters of a non-Latin layout."""
    key, scancode, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if key in _MODIFIERS:
        return None
    name = "return" if key == pygame.K_KP_ENTER else pygame.key.name(key, use_compat=False).lower()
    if not name or not name.isascii():
        name = _LETTERS.get(scancode, name)
    name = _NUMBER_ROW.get(scancode) or _KEYPAD.get(key) or name
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    if mod & pygame.KMOD_LALT or (mod & pygame.KMOD_ALT and name == "return"):
        return f"alt+{name}"
    return "shift+tab" if name == "tab" and mod & pygame.KMOD_SHIFT else name
