import pytest

from game.render.board import BoardPicture
from game.render.threat_marks import threat_ring
from game.rules.side import Side


@pytest.fixture
def classic(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Rules; click 2 Player Local; settle")
    return game


def rings(game):
    scene, picture = game.app.stage.top, BoardPicture()
    scene.layout.board.decorate(picture, scene.brush(None))
    return {mark.args for mark in picture.overlays if mark == threat_ring(*mark.args)}


def is_assisted(game):
    game.do("click Menu; click History")
    return game.says("assisted")


def test_it_rings_both_sides_holes_and_the_round_stays_assisted(classic, launch):
    classic.drop("445577")
    assert not rings(classic)
    classic.do("click Show threats; settle")
    assert rings(classic) == {(Side.RED, (5, 0)), (Side.YELLOW, (5, 1))}
    classic.do("click Show threats; settle")
    assert not rings(classic)
    game = launch("four-drop")
    game.do("click Resume")
    game.drop("6")
    assert is_assisted(game)


def test_turned_off_before_the_first_move_it_costs_nothing(classic):
    classic.do("click Show threats; settle; click Show threats")
    classic.drop("4455776")
    assert not is_assisted(classic)


def test_a_round_with_powers_has_no_rings(classic):
    classic.do("click Show threats; click Menu; click Rules; click 2 Player Local; settle")
    classic.drop("445577")
    assert not rings(classic) and "Show threats" not in classic.controls
    classic.drop("6")
    assert not is_assisted(classic)
