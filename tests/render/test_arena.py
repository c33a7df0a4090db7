"""The arena's pixels, in the room that the Race scene gives it."""

import math

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat
from pyglm import glm

from game.render.arena import WARNING, ArenaPicture, Headline, draw_arena
from game.render.camera import frame_arena
from game.render.colour import WHITE
from game.render.fonts import Font, width
from game.render.typefaces import Family
from tools.harness.pixels import brightness

TILES = range(1, 22)


class Arena:
    def __init__(self, race):
        self.race, self.room = race, race.app.stage.top.screen.rect_of("arena")
        self.framing = frame_arena(*self.room)

    def picture(self, **parts):
        canvas, window = self.race.app.canvas, self.race.window
        whole, sky = pygame.Rect((0, 0), window.size), self.race.app.stage.top.draw_sky
        with canvas.frame(window.size) as frame:
            draw_arena(canvas, ArenaPicture(**parts), self.room, whole, sky)
        window.present(frame.framebuffer)
        return Image.frombytes("RGB", window.size, pygame.image.tobytes(window.pixels(), "RGB"))

    def tile(self, number, time=0.0):
        """The centre of its face and half its width, in pixels."""
        camera, place = self.framing.breathing(time), self.framing.tiles[number - 1]
        return (*camera.to_pixels(place), self.framing.tile_size * camera.pixels_per_unit(place))

    def label(self, number, time=0.0):
        x, y, half = self.tile(number, time)
        size = half * self.framing.label_size
        across, down = size * width(str(number), Font(Family.BOLD, 100)) / 200, size * 0.36
        return (x - across, y - down, x + across, y + down)


def differs(difference, box):
    """By more than one step, which a label may shift when the atlas grows and moves it."""
    return max(high for _, high in difference.crop(box).getextrema()) > 1


@pytest.fixture
def arena(race):
    return Arena(race)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720), (3840, 2160)])
def test_no_label_is_touched_by_a_neighbour_even_a_raised_one(launch, size):
    arena = Arena(launch("race", size))
    for current in TILES:
        time = current * 1.7  # Each in another pose.
        plain = arena.picture(time=time, lit=current)
        changed = ImageChops.difference(
            plain, arena.picture(time=time, lit=current, tints={current: WHITE})
        )
        touched = [n for n in TILES if differs(changed, arena.label(n, time))]
        assert touched == [current]


def test_a_tile_shows_a_lit_top_and_a_darker_side(launch):
    arena = Arena(launch("race", (3840, 2160)))
    picture, (x, y, half) = arena.picture(lit=12).convert("L"), arena.tile(2)
    places = ((0.2, -1.1), (0.6, 0.6), (1.2, 0.2))
    top, face, side = (brightness(picture, (x + a * half, y + b * half), 2) for a, b in places)
    assert top > 1.15 * face > 1.15**2 * side


def test_the_floor_mirrors_the_ring_and_only_the_lit_tiles(arena):
    dark, lit, camera = arena.picture(), arena.picture(lit=12), arena.framing.breathing(0)

    def gain(number):
        place = arena.framing.tiles[number - 1]
        image = camera.to_pixels(glm.vec3(place.x, -0.25 * place.y, place.z))
        return brightness(lit, image, 5) - brightness(dark, image, 5)

    assert gain(8) > 8 > 2 > gain(16)
    x, y = camera.to_pixels(glm.vec3(0, 0, 1))
    below = [brightness(dark, (x, y + down), 1) for down in range(30)]
    assert any(below[down + 9] > below[down] + 10 for down in range(21))


def test_a_pulse_runs_along_the_ring_away_from_its_tile(arena):
    camera = arena.framing.breathing(0)
    beside, opposite = (camera.to_pixels(glm.vec3(*at)) for at in ((-1, 0, 0.1), (0.6, 0, 0.8)))
    early, late = (arena.picture(lit=1, since_move=age) for age in (0.12, 0.48))
    assert brightness(early, beside, 16) > 1.15 * brightness(late, beside, 16)
    assert brightness(late, opposite, 16) > 1.15 * brightness(early, opposite, 16)


def test_a_wins_streaks_fly_outward_and_leave_every_label_alone(arena):
    won = {"lit": 21, "result": "You win"}
    calm, stand, inner = arena.picture(**won), arena.framing.stand, []
    words = Headline(arena.race.app.canvas, "You win", WARNING, stand, math.inf).rect
    near = stand.inflate(stand.width * 0.2, stand.height * 2)
    for age in (0.12, 0.35, 0.6):
        streaks = ImageChops.difference(calm, arena.picture(**won, since_win=age))
        for label in (*map(arena.label, TILES), (*words.topleft, *words.bottomright)):
            assert not differs(streaks, label)
        within = streaks.crop((*near.topleft, *near.bottomright))
        inner.append(sum(ImageStat.Stat(within).sum) / sum(ImageStat.Stat(streaks).sum))
    assert inner[0] > inner[1] > inner[2]
