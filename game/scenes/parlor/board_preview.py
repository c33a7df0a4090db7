"""The board that a match's options make, between its two rivals, and the card around them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Rect

from game.match.handicap import EXTRA_PURSE, Favour, Handicap
from game.match.match import Match
from game.match.setup import Setup
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, Disc, discs_of, draw_board, mark
from game.render.board_marks import RING, add_glowing_ring
from game.render.canvas import Canvas, Point, centred, square
from game.render.colour import BLACK, CLEAR, WHITE, fade, hex_colour, light
from game.render.easing import clamp
from game.render.faces import face
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.looks import look_of
from game.render.power_marks import MINT, chip_mark, draw_purse
from game.render.sign import Pose, draw_night, draw_sign
from game.render.typefaces import Family
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.position import Position, random_chips
from game.rules.side import Side
from game.scenes.board.clock_face import ClockFace
from game.scenes.parlor.versus import Rival, draw_mortar, draw_name
from game.text.house_rules import rule_set_name
from game.ui.content import Picture, Text
from game.ui.fields import Choice, ChoiceTile
from game.ui.layout import Box, Column, Row, Spacer, grid
from game.ui.metrics import BOLD, CORNER, GAP, LOOSE, SMALL, SMALL_BOLD, TIGHT, TINY, Viewport
from game.ui.node import Brush, Node

Rivals = tuple[Rival, Rival]

_WAY_OUT = hex_colour("#ffb454")
# What a card's margins and title take, across and down, in a large window and in a small one.
_CARD_EDGES = ((64, 136), (40, 102))
_LEAST_HEIGHTS = (190, 80)  # Of the picture. A large window with less room is arranged as small.
_CHIPS_SEED = 11  # Each round deals its own chips, so the picture shows a sample.


def sample_opening(setup: Setup) -> Position:
    chips = random_chips(setup.variant, Random(_CHIPS_SEED))
    return Position.opening(setup.variant, Match(setup).next_starter, chips)


def _board_picture(setup: Setup, symbols: bool) -> BoardPicture:
    position, look = sample_opening(setup), look_of("parlor")
    grid, centre = position.grid, position.grid.centre_first[0]
    picture = BoardPicture(list(discs_of(position)), symbols=symbols, look=look, reflects=True)
    picture.behind += [chip_mark(*hole) for hole in grid.cells_of(position.chips)]
    picture.preview.append(Disc(position.turn, centre, grid.rows + 0.25))
    if setup.handicap and setup.handicap.favour is Favour.DISC:
        add_glowing_ring(picture, (centre, 0), WHITE, RING)
    if setup.fixed_starter:
        add_glowing_ring(picture, (centre, grid.rows + 0.25), WHITE, RING)
    if position.rules.pops_out:
        picture.behind += [_way_out_mark(column) for column in range(grid.columns)]
    return picture


@mark
def _way_out_mark(canvas: Canvas, board: BoardGeometry, column: int) -> None:
    """An arrow that points down, in a hole of the bottom row."""
    tip, ends = board.centre(column, -0.2), ((-0.17, -0.02), (0, 0.2), (0.17, -0.02))
    strokes = [(board.centre(column + across, up), tip) for across, up in ends]
    canvas.lines(strokes, _WAY_OUT, max(board.cell * 0.07, 1.2))


def _standing(grid: Grid, wall: Rect, headroom: int) -> BoardGeometry:
    room = centred(wall.center, wall.width * 0.56, wall.height - headroom)
    board = BoardGeometry.fit(room, True, grid)
    return replace(board, bottom=board.bottom + wall.bottom - board.plate.bottom)


def _draw(setup: Setup, rivals: Rivals, symbols: bool, brush: Brush, rect: Rect) -> None:
    canvas, px = brush.canvas, brush.view.px
    wall = Rect(rect.topleft, (rect.width, rect.height - px(26 if brush.view.small else 52)))
    has_name = wall.height > px(300)
    board = _standing(setup.variant.grid, wall, px(76 if has_name else 2))
    beside, size = (board.plate.left - rect.left) / 2, min(rect.width * 0.19, wall.height * 0.5)
    places = [
        square((x, board.plate.centery), size / 2)
        for x in (rect.left + beside, rect.right - beside)
    ]
    draw_night(canvas, rect, px(CORNER))
    with canvas.clipped(rect):
        for rival, hung in zip(rivals, places, strict=True):
            canvas.pool(square(hung.center, size), light(face(rival.face).colour, 0.3 * rival.lit))
        draw_mortar(brush, wall)
        canvas.line(wall.bottomleft, wall.bottomright, brush.skin["line"], px(1.5))
        if has_name:
            name, largest = rule_set_name(setup.variant), Font(Family.ROUND, px(44))
            name, font = fonts.fit(name, largest, round(rect.width * 0.8), 12)
            middle = (rect.centerx, (wall.top + board.plate.top - board.cell) / 2 + px(4))
            draw_neon(canvas, "versus", name, font, middle, brush.skin["pink"])
        draw_board(canvas, _board_picture(setup, symbols), board, CLEAR, CLEAR, "preview")
        for side, rival, hung in zip(Side, rivals, places, strict=True):
            _draw_rival(brush, setup, side, rival, hung)
            width = min(rect.width * 0.46, max(2 * beside, px(116)))
            place = Rect(0, wall.bottom, width, rect.bottom - wall.bottom)
            place.centerx = round(hung.centerx)
            draw_name(brush, rival, place.clamp(rect))


def _draw_rival(brush: Brush, setup: Setup, side: Side, rival: Rival, hung: FRect) -> None:
    way, apart = -1 if side is Side.RED else 1, brush.view.px(12)
    pose = Pose(rival.mood, gaze=-way, power=float(rival.lit))
    draw_sign(brush.canvas, face(rival.face), hung, pose, f"rival {way}")
    if setup.clock:
        icon = "clock" if hung.width > brush.view.px(70) else None
        full = ClockFace.of(setup.clock.milliseconds // 1000, is_running=False)
        _draw_tag(brush, (hung.centerx, hung.top - apart), icon, str(full))
    if setup.handicap == Handicap(side, Favour.PURSE):
        _draw_tag(brush, (hung.centerx, hung.bottom + apart), "purse", f"+{EXTRA_PURSE}")


def _draw_tag(brush: Brush, centre: Point, icon: str | None, words: str) -> None:
    canvas, font = brush.canvas, brush.view.font(TINY if brush.view.small else SMALL_BOLD)
    size, ink = font.size, MINT if icon == "purse" else brush.skin["ink"]
    tag = centred(centre, fonts.width(words, font) + size * (2.1 if icon else 0.8), size * 1.7)
    canvas.box(tag, size, fade(BLACK, 0.55), border=fade(ink, 0.5), border_width=brush.view.px(1))
    place = (tag.left + size * 0.9, tag.centery)
    if icon == "purse":
        draw_purse(canvas, place, size * 0.45, ink)
    elif icon:
        canvas.icon(icon, size, place, ink)
    canvas.text(words, font, (tag.right - size * (0.5 if icon else 0.4), tag.centery), ink, align=1)


def preview_width(view: Viewport) -> float:
    return 900 if view.short else 620 if view.small else 1080


class Note(NamedTuple):
    rules: str  # One sentence on what they are.
    more: Sequence[str]
    shelf: Node | None = None  # It stands between the two where there is room.
    is_problem: bool = False


def with_preview(
    view: Viewport,
    setup: Setup,
    rivals: Rivals,
    symbols: bool,
    options: Sequence[Sequence[Choice] | Node],
    note: Note,
    starts: Node,
) -> Node:
    """The board stands beside the rows of options if there is room, or else above them.

    The note keeps its room whatever it says, so that the options stay under the pointer.
    """
    gap, colour = 6 if view.small else GAP, "bad" if note.is_problem else "muted"
    rows = [row if isinstance(row, Node) else _tiles(row, gap) for row in options]
    picture = partial(Picture, partial(_draw, setup, rivals, symbols), spoken="")
    said = " ".join(note.more if note.is_problem else [note.rules, *note.more])
    words = Text(said, view.body, colour, wrap=True, lines=4 if view.small else 3, drop=0)
    if view.short:
        if view.height < 470:
            shown: Node = Column([picture((0, 72), grow=1), words], gap)
            chosen = Column([*rows, starts], gap, justify=1)
        else:
            shown, chosen = picture((0, 360)), Column([*rows, Spacer(), words, starts], gap)
        return Row([Box(shown, grow=1), Box(chosen, width=330)], 12, align=None)
    if view.width < 900 or view.small:
        rest, (across, down) = Column([Column(rows, gap), words, starts]), _CARD_EDGES[view.small]
        width = min(view.width - across, preview_width(view))
        room = (
            view.height - down - rest.measure(view, (view.px(width), view.size[1]))[1] / view.scale
        )
        least = _LEAST_HEIGHTS[view.small]
        return Column([picture((0, clamp(room, least, min(width * 0.7, 380)))), rest])
    centred_text = partial(Text, align=0.5, wrap=True)
    lead, more = centred_text(note.rules, BOLD), centred_text(" ".join(note.more), SMALL, colour)
    told = Box(Column([lead, note.shelf, more if note.more else None]), (GAP, TIGHT), grow=1)
    choices = Column([Column(rows, gap), told, starts], GAP)
    return Row([Box(picture((0, 480)), grow=1), Box(choices, width=390)], LOOSE, align=None)


def _tiles(choices: Sequence[Choice], gap: float) -> Node:
    return grid([ChoiceTile(**vars(each)) for each in choices], len(choices), gap)
