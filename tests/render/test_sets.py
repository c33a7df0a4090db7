"""Every set must be playable, whatever it is made of. These tests read real pictures of each."""

import colorsys
import itertools

import pytest
from PIL import Image, ImageChops, ImageStat

from game.modes.collection import set_data
from game.render.board import BoardGeometry, BoardPicture, Disc, draw_board
from game.render.colour import CLEAR, hex_colour
from game.render.looks import look_of
from game.rules.fourdrop.grid import Grid
from game.rules.side import Side

RED, YELLOW, EMPTY, STONE = (2, 0), (4, 0), (3, 4), (6, 0)
DISCS = [Disc(Side.RED, *RED), Disc(Side.YELLOW, *YELLOW), Disc(None, *STONE)]
# The colour behind the board, and the one that the scene asks for in its holes.
ROOMS = {
    "parlor": (hex_colour("#0e0c16"), CLEAR),
    "light": (hex_colour("#eaf1fd"), hex_colour("#bccfee")),
}
CELL = 46  # As on a 360x640 screen, where detail is hardest to keep.
BOARD = BoardGeometry(CELL, 7 * CELL, CELL)

every_set = pytest.mark.parametrize("set_id", list(set_data()))
every_room = pytest.mark.parametrize("room", list(ROOMS))


@pytest.fixture
def photograph(launch):
    canvas = launch().app.canvas

    def photograph(set_id, room="parlor", symbols=False):
        wall, holes = ROOMS[room]
        target = canvas.gl.target("set", (9 * CELL, 8 * CELL))
        with canvas.drawing_on(target):
            canvas.clear(wall)
            picture = BoardPicture(DISCS, symbols=symbols, look=look_of(set_id))
            draw_board(canvas, picture, BOARD, holes, CLEAR)
        return Image.frombytes("RGB", target.size, target.framebuffer.read())

    return photograph


def patch(picture, cell, reach=0.26, board=BOARD):
    """The largest square inside a hole, or a smaller one."""
    (x, y), half = board.centre(*cell), round(reach * CELL)
    return picture.crop((x - half, y - half, x + half, y + half))


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def hue_and_saturation(picture):
    """The hue is in degrees either side of red."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*ImageStat.Stat(picture).mean)
    return (hue * 360 + 180) % 360 - 180, saturation


@every_set
def test_a_stone_is_grey_has_no_symbol_and_is_no_empty_hole(photograph, set_id):
    for room in ROOMS:
        picture = photograph(set_id, room)
        stone = patch(picture, STONE)
        assert hue_and_saturation(stone)[1] < 0.2 and difference(stone, patch(picture, EMPTY)) > 40
    assert difference(stone, patch(photograph(set_id, room, symbols=True), STONE)) == 0


@every_set
@every_room
def test_red_reads_as_red_and_yellow_as_yellow(photograph, set_id, room):
    picture = photograph(set_id, room)
    for cell, (lowest, highest) in ((RED, (-15, 12)), (YELLOW, (40, 60))):
        hue, saturation = hue_and_saturation(patch(picture, cell))
        assert lowest < hue < highest
        assert saturation > 0.6


@every_set
def test_yellow_is_the_lighter_side_in_greyscale(photograph, set_id):
    grey = photograph(set_id).convert("L")
    red, yellow = (ImageStat.Stat(patch(grey, cell)).mean[0] for cell in (RED, YELLOW))
    assert yellow - red > 60


@every_set
def test_each_symbol_stands_out_in_greyscale(photograph, set_id):
    plain, marked = (photograph(set_id, symbols=on).convert("L") for on in (False, True))
    for cell in (RED, YELLOW):
        assert difference(patch(plain, cell, 0.13), patch(marked, cell, 0.13)) > 50
    assert difference(patch(marked, RED), patch(marked, YELLOW)) > 60


@every_set
@every_room
def test_an_empty_hole_looks_like_neither_side(photograph, set_id, room):
    picture = photograph(set_id, room)
    for cell in (RED, YELLOW):
        assert difference(patch(picture, EMPTY), patch(picture, cell)) > 100


@every_set
@pytest.mark.parametrize("grid", [Grid(6, 5), Grid(8, 7), Grid(9, 6)], ids=str)
def test_every_disc_shows_through_its_hole_on_any_grid(launch, set_id, grid):
    canvas, board = launch().app.canvas, BoardGeometry(CELL, 8 * CELL, CELL, grid)
    cells = list(grid.cells_of(grid.full))
    target = canvas.gl.target("set", (11 * CELL, 9 * CELL))
    with canvas.drawing_on(target):
        canvas.clear(ROOMS["parlor"][0])
        discs = [Disc(Side.RED, *cell) for cell in cells]
        draw_board(canvas, BoardPicture(discs, look=look_of(set_id)), board, CLEAR, CLEAR, None)
    picture = Image.frombytes("RGB", target.size, target.framebuffer.read())
    first, *others = (patch(picture, cell, board=board) for cell in cells)
    assert -15 < hue_and_saturation(first)[0] < 12
    assert max(difference(first, other) for other in others) < 8


def test_no_two_sets_look_alike(photograph):
    pictures = {set_id: photograph(set_id) for set_id in set_data()}
    for first, second in itertools.combinations(pictures, 2):
        assert difference(pictures[first], pictures[second]) > 10, (first, second)
