"""Text that an input method is composing, which SDL leaves to the game to draw."""

import pygame
import pytest
from PIL import ImageChops


def compose(text, start=0, length=0):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=length))


def field_of(game):
    game.do("wait 400")
    rect = game.app.stage.top.screen.entry.rect
    return game.picture().crop((*rect.topleft, *rect.bottomright))


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


@pytest.fixture
def naming(launch):
    game = launch("four-drop")
    game.do("settle; type Ao; key left")
    return game


def test_it_looks_as_it_will_when_typed_but_is_underlined(naming):
    before = field_of(naming)
    compose("ねこ", start=2)
    composed = field_of(naming)
    assert changed(before, composed) and "Ao" in naming.texts
    naming.do("type ねこ")
    left, top, right, bottom = changed(composed, field_of(naming))
    assert right - left > 30 and bottom - top <= 4 and top > composed.height / 2
    assert "Aねこo" in naming.texts


def test_it_has_its_own_caret_and_takes_the_place_of_a_selection(naming):
    naming.do("key ctrl+a")
    compose("neko", start=1)
    composed = field_of(naming)
    compose("")
    naming.do("wait 0; type neko; key home; key right")
    _, top, _, bottom = changed(composed, field_of(naming))
    assert bottom - top <= 4


def test_a_long_one_that_comes_in_pieces_is_joined(naming):
    compose("あいうえおかきくけこさし", start=12)
    whole = field_of(naming)
    compose("あいうえおかきくけこ", start=0, length=10)
    compose("さし", start=10, length=2)
    assert not changed(whole, field_of(naming))


@pytest.mark.parametrize("key", ["return", "escape", "backspace"])
def test_the_key_that_ends_it_does_nothing_else_even_if_reported_late(naming, key):
    before = field_of(naming)
    compose("n", start=1)
    naming.do("key left; key down; key tab")
    compose("")
    naming.do(f"key {key}")
    assert naming.scenes[-1] == "sign-in" and not changed(before, field_of(naming))
    naming.do("key backspace")
    assert "o" in naming.texts


def test_a_resize_keeps_it_and_moves_the_candidates_with_the_field(naming, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    compose("ne", start=2)
    naming.do("wait 0; resize 800x600; key return")
    assert naming.scenes[-1] == "sign-in"
    assert places == [list(naming.app.stage.top.screen.entry.rect)]


def test_it_is_dropped_when_the_field_or_the_window_loses_the_focus(naming):
    naming.do("key end")
    before = field_of(naming)
    compose("ne", start=2)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not changed(before, field_of(naming))
    compose("ne", start=2)
    naming.do("click Keyboard; wait 0; key escape; settle")
    assert naming.scenes[-1] == "sign-in" and not changed(before, field_of(naming))
