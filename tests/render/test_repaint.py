from random import Random

import pygame
import pytest
from pygame import FRect

from game.render.colour import BLACK, WHITE
from tools.soak.checks import check_kept_frame
from tools.soak.random_input import random_command


def repainted_share(game):
    width, height = game.window.size
    return sum(patch.w * patch.h for patch in game.app.canvas.repainter.patches) / width / height


@pytest.mark.parametrize("scene", ["home", "race", "four-drop"])
def test_a_patched_frame_equals_one_painted_whole(launch, scene):
    game, rng = launch(scene, size=(800, 600)), Random(3)
    if scene == "four-drop":
        game.do("click Play as Guest; click 2 Player; settle")
    for _ in range(60):
        game.run(random_command(game, rng))
        game.do("wait 40")
        check_kept_frame(game)


def test_a_win_with_its_confetti_and_coins_leaves_nothing_behind(local):
    local.drop("445566")
    local.do("key 3")
    for _ in range(40):
        local.do("wait 90")
        local.app.draw()
    check_kept_frame(local)


def test_a_falling_disc_repaints_little_and_a_still_board_nothing(local):
    local.do("key 1; wait 300")
    local.app.draw()
    local.do("wait 16")
    local.app.draw()
    assert 0 < repainted_share(local) < 0.1
    local.do("settle; wait 2000")
    local.app.draw()
    local.app.draw()
    assert repainted_share(local) == 0
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    local.do("wait 0")
    local.app.draw()
    assert repainted_share(local) == 1


def test_shapes_that_only_change_places_in_the_order_are_repainted(race):
    canvas, seen = race.app.canvas, []
    for colours in ((WHITE, BLACK), (BLACK, WHITE)):
        with canvas.frame(race.window.size) as frame:
            canvas.clear(BLACK)
            for colour in colours:
                canvas.box(FRect(10, 10, 80, 80), 4, colour)
        race.window.present(frame.framebuffer)
        seen.append(race.window.pixels().get_at((50, 50)).r)
    assert seen == [0, 255]


def test_a_row_and_a_column_that_change_together_are_repainted_apart(launch):
    canvas = launch().app.canvas
    for colour in (BLACK, WHITE):
        with canvas.frame((1000, 1000)):
            canvas.clear(BLACK)
            canvas.box(FRect(0, 900, 1000, 100), 0, colour)
            canvas.box(FRect(0, 0, 100, 900), 0, colour)
    assert sum(patch.w * patch.h for patch in canvas.repainter.patches) < 210_000
