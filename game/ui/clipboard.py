"""The system's clipboard, which may be missing or hold something other than text."""

from contextlib import suppress

import pygame


def read_clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write_clipboard(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
