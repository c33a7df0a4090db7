"""Draws a puzzle's idea on its board, and the trap that punishes a wrong move."""

from collections.abc import Iterable
from dataclasses import replace

from pygame.math import lerp

from game.ai.coach.grading import Grade
from game.ai.coach.ideas import Idea
from game.ai.coach.shapes import final_threat, trap_in
from game.ai.coach.tactics import winner_of
from game.render.board import BoardPicture, Disc
from game.render.board_marks import column_mark, row_band
from game.render.colour import fade, hex_colour
from game.render.fonts import Font
from game.render.review_marks import grade_mark
from game.render.threat_marks import ply_mark, shape_mark, wanted_mark
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Line, Move, Moved, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Theme
from game.rules.fourdrop.threats import Threat
from game.rules.fourdrop.variant import Effect

_FROST = hex_colour("#7fe3ff")
_FADED = 0.4  # The opacity of the discs that have no part in it.


def draw_idea(picture: BoardPicture, idea: Idea, font: Font, shown: float = 1.0) -> None:
    """On the board as the player's line left it. It fades in as `shown` goes from 0 to 1."""
    line, end = idea.line, idea.line.end
    own, threats = _own_holes(line), list(idea.trap.threats)
    if not idea.is_defence:
        last = final_threat(line)
        four = next((t for t in _standing(idea.trap.threats, end) if t.hole == last.hole), last)
        threats = [four, *(t for t in _standing(idea.trap.threats, end) if t.hole != four.hole)]
    if idea.theme is Theme.ROWS and not idea.is_defence:
        picture.overlays.append(row_band(threats[0].row))
    frost = fade(_FROST, 0.2 * shown)
    for column in {*line.positions[1].ice} - {*end.ice}:  # It has melted since.
        picture.bands.append((column, column_mark(column, frost, border=0.9 * shown)))
    _fade_all_but(picture, {*own, *(cell for each in threats for cell in each.cells)}, shown)
    for threat in reversed(threats):
        is_made = not threat.shape & ~end.discs(threat.side)
        picture.labels.append(shape_mark(threat.shape, threat.side, is_made, shown))
    if shown < 1:
        return
    others = [(move.column, touched_row(line.start, move)) for move in idea.instead]
    wanted = {cell for each in threats for cell in end.grid.cells_of(each.shape & ~end.taken)}
    picture.labels += [wanted_mark(*cell, threats[0].side) for cell in sorted(wanted - set(others))]
    for move in idea.instead:
        mark_wrong_move(picture, line, move)
    if idea.is_defence or len(line.moves) == 1:
        picture.labels.append(grade_mark(*Moved.of(line, 0).cell, Grade.BEST, True))
    else:
        picture.labels += [ply_mark(*hole, n, line.start.turn, font) for hole, n in own.items()]


def mark_wrong_move(picture: BoardPicture, line: Line, move: Move) -> None:
    """One that was open at the line's start. Its cross waits above a hole that has been filled."""
    start, end = line.start, line.end
    hole = (move.column, touched_row(start, move))
    is_free = not end.taken & end.grid.bit(*hole)
    if move.drops and is_free:
        picture.front.append(Disc(start.turn, *hole, opacity=0.5, size=0.8))
    row = hole[1] if is_free or not move.fills else end.grid.rows - 0.85
    picture.labels.append(grade_mark(move.column, row, Grade.BLUNDER, True))


def draw_refutation(picture: BoardPicture, refuted: Line, now: Position) -> None:
    """A cross on its first move, and each threat of the opponent's trap from when it stands."""
    if winner_of(refuted.end):
        threats = _standing(trap_in(refuted).threats, now)
        picture.labels += [shape_mark(threat.shape, threat.side) for threat in threats]
    picture.labels.append(grade_mark(*Moved.of(refuted, 0).cell, Grade.BLUNDER, True))


def _standing(threats: Iterable[Threat], position: Position) -> list[Threat]:
    """A power may have taken a threat apart, and a later move may first make it."""
    return [t for t in threats if not t.shape & ~t.hole & ~position.discs(t.side)]


def _own_holes(line: Line) -> dict[Cell, int]:
    """Where each of the player's moves has ended up, with its number."""
    holes: dict[Cell, int] = {}
    side, number = line.start.turn, 0
    for position, move in line.steps:
        if move.effect is Effect.PULL:
            holes = {(c, row - (c == move.column)): n for (c, row), n in holes.items()}
        if position.turn is side:
            number += 1
            holes[move.column, touched_row(position, move)] = number
    return {hole: n for hole, n in holes.items() if hole[1] >= 0}


def _fade_all_but(picture: BoardPicture, holes: set[Cell], shown: float) -> None:
    """A win has dimmed all but its own four, so the other threat's discs are lit again."""
    for index, disc in enumerate(picture.discs):
        opacity = 1 if (disc.column, disc.row) in holes else _FADED
        picture.discs[index] = replace(disc, opacity=lerp(disc.opacity, opacity, shown))
