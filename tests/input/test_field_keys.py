"""A text field's shortcuts, from the events that SDL sends for them."""

import pygame
import pytest

from game.input.actions import Typing
from game.input.translator import Translator
from game.ui.clipboard import read_clipboard


@pytest.mark.parametrize(("keys", "left"), [("ctrl+insert", "Bo"), ("shift+delete", "")])
def test_the_older_keys_copy_cut_and_paste(launch, keys, left):
    game = launch("four-drop")
    pygame.scrap.put_text("other")
    game.do(f"type Bo; key ctrl+a; key {keys}")
    assert (read_clipboard(), game.app.stage.top.text) == ("Bo", left)
    game.do("key end; key shift+insert")
    assert game.app.stage.top.text == f"{left}Bo"


@pytest.mark.parametrize(
    ("mod", "types"),
    [
        (pygame.KMOD_LCTRL, False),
        (pygame.KMOD_LGUI, False),
        (pygame.KMOD_RALT, True),
        (pygame.KMOD_LCTRL | pygame.KMOD_RALT, True),
    ],
)
def test_a_shortcut_types_nothing_but_altgr_does(window, mod, types):
    translator, letter = Translator(), pygame.Event(pygame.TEXTINPUT, text="ą")
    translator.translate(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=mod), 1)
    assert translator.translate(letter, 1) == (Typing("ą") if types else None)
    translator.translate(pygame.Event(pygame.KEYUP, key=pygame.K_a, mod=0), 1)
    assert translator.translate(letter, 1) == Typing("ą")
