"""A charm's example: a small board that plays a few moves over and over."""

import math
from dataclasses import replace

from pygame import FRect, Rect, Vector2

from game.modes.after_hours.examples import Beat, beats, scripts, telling_beat
from game.render.board import DISC_COLOURS, BoardGeometry, BoardPicture, draw_board
from game.render.board_marks import RING, column_mark, ring_mark
from game.render.charm_signs import colour_of
from game.render.colour import CLEAR, WHITE, fade, mix
from game.render.easing import clamp, ease_out, smooth
from game.render.power_marks import barred_mark
from game.render.shape_marks import mark_shapes
from game.render.threat_marks import show_threats
from game.rules.fourdrop.charms import Bend
from game.rules.fourdrop.moves import touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.purses import WAGE_TURNS
from game.rules.fourdrop.threats import threats_in
from game.rules.fourdrop.variant import Effect
from game.rules.side import Side
from game.scenes.board.animator import BoardAnimator
from game.scenes.charms import tally
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.content import Picture
from game.ui.node import Brush, Node

_FIRST_LOOK, _WAIT, _LONG_WAIT = 0.7, 0.15, 1.0  # Seconds before a move.
_PLAIN, _TELLING, _REST = 0.55, 1.5, 1.1  # Seconds after one.
_FLIGHT = 0.7  # Of pay, to its purse.
# What has left a column cannot be seen afterwards, so its still picture catches it on its way.
_CAUGHT_AT = {Effect.CRUSH: 0.5, Effect.PULL: 0.7}


class Example(View):
    """Make it once and keep it. It joins the scene's views, until it is closed."""

    def __init__(self, scene: Scene, bend: Bend, holder: Side = Side.RED) -> None:
        self.bend = bend
        self.playing = True  # Otherwise it shows a still picture, and costs nothing.
        self._scene, self._beats, self._script = scene, beats(bend, holder), scripts()[bend.id]
        self._animator = BoardAnimator()
        self._hold_still()
        scene.views.append(self)

    @property
    def moving(self) -> bool:
        return self.playing and not self._scene.stage.settings.reduced_motion

    @property
    def position(self) -> Position:
        """The one on its board."""
        return self._animator.position

    def close(self) -> None:
        self._scene.views.remove(self)

    def node(self, size: tuple[float, float] = (180, 130), grow: float = 0) -> Node:
        """It fills the room that it is given, which is at least `size`, and reads from 130×96."""
        return Picture(self.draw, size, grow=grow)

    def update(self, dt: float) -> None:
        if not self.moving:
            if not self._is_still:
                self._hold_still()
                self._scene.stage.invalidate()
            return
        if self._is_still:
            self._begin(0)
        if self._age < 0 <= self._age + dt:
            self._play()
        self._age += dt
        self._animator.update(dt)
        is_last = self._index == len(self._beats) - 1
        if self._age > (_TELLING if self._acts else _PLAIN) + _REST * is_last:
            self._begin(0 if is_last else self._index + 1)

    def draw(self, brush: Brush, rect: Rect) -> None:
        if self._is_still:
            settings = self._scene.stage.settings
            look = (self.bend, tuple(rect), settings.disc_symbols, self._scene.look)
            brush.remembered(look, self._draw, rect)
        else:
            self._draw(brush, rect)

    @property
    def _beat(self) -> Beat:
        return self._beats[self._index]

    @property
    def _since_landing(self) -> float:
        return self._animator.since_landing if self._age >= 0 and self._beat.moved else self._age

    def _turn_to(self, index: int) -> None:
        self._index = index
        self._acts = self._beat.shows(self.bend)
        self._gains = {side: self._beat.gain(side) for side in Side}
        # A power's tag stays up for its second drop.
        self._purchase = self._beats[index - bool(self._beat.before.second_drop)]
        self._prices = self._beat.prices

    def _hold_still(self) -> None:
        self._turn_to(telling_beat(self.bend))
        self._is_still, self._age, moved = True, math.inf, self._beat.moved
        self._animator.show(self._beat.after)
        if moved and (share := _CAUGHT_AT.get(moved.move.effect)):
            self._animator.apply(moved)
            self._animator.update(-share * self._animator.since_landing)

    def _begin(self, index: int) -> None:
        self._turn_to(index)
        needs_a_look = self._prices or self._beat.before.ice
        self._is_still, self._age = False, -(_LONG_WAIT if needs_a_look else _WAIT)
        if not index:
            self._age = min(self._age, -_FIRST_LOOK)
            self._animator.show(self._beat.before)

    def _play(self) -> None:
        if moved := self._beat.moved:
            self._animator.apply(moved)
        elif self._beat.is_refused:
            self._animator.refuse()
        else:
            self._animator.show(self._beat.after)

    def _draw(self, brush: Brush, rect: Rect) -> None:
        has_strip = self._script.purses is not None
        strip = FRect(rect.topleft, (rect.width, tally.height(brush.view, rect) * has_strip))
        room = FRect(rect.left, strip.bottom, rect.width, rect.height - strip.height)
        board = BoardGeometry.fit(room, False, self._beats[-1].after.grid)
        strip.bottom = board.plate.top
        has_prices = any(beat.move and beat.move.specs for beat in self._beats)
        wanted = strip.height * (10.5 if has_prices else 6)
        strip.width = clamp(wanted, board.plate.width, rect.width)
        strip.centerx = board.plate.centerx
        grid, animator = self.position.grid, self._animator
        shift = (board.grid.columns - grid.columns) / 2 + animator.shake
        left, bottom = board.left + shift * board.cell, board.bottom + animator.jolt * board.cell
        board = BoardGeometry(round(left), round(bottom), board.cell, grid)
        draw_board(brush.canvas, self._picture(), board, CLEAR, CLEAR, bloom=None)
        if has_strip:
            self._draw_strip(brush, strip, board)

    def _picture(self) -> BoardPicture:
        picture, position = self._animator.picture(), self.position
        picture.symbols, picture.look = self._scene.stage.settings.disc_symbols, self._scene.look
        # There is no room above a small board, so a disc fades in as it reaches the plate.
        top = position.grid.rows - 0.3
        picture.moving = [
            replace(disc, opacity=disc.opacity * clamp((top - disc.row) * 4))
            for disc in picture.moving
        ]
        self._mark_paying_holes(picture)
        self._mark_beat(picture)
        self._mark_shapes(picture)
        return picture

    def _mark_paying_holes(self, picture: BoardPicture) -> None:
        grid, incomes, tint = self.position.grid, self.bend.incomes, fade(colour_of(self.bend), 0.7)
        holes = grid.edges * bool(incomes.edge) | grid.top_rows * bool(incomes.high)
        picture.overlays += [ring_mark(hole, tint, RING, 0.04) for hole in grid.cells_of(holes)]

    def _mark_beat(self, picture: BoardPicture) -> None:
        beat, move, colour = self._beat, self._beat.move, mix(colour_of(self.bend), WHITE, 0.3)
        holes = list(beat.after.grid.cells_of(beat.after.taken & ~beat.before.taken))
        if move and self._prices and self._age < 0:
            band = column_mark(
                move.column, fade(DISC_COLOURS[beat.before.turn][0], 0.2), border=0.9
            )
            picture.bands.append((move.column, band))
        if move and beat.is_refused and self._age >= 0:
            picture.labels.append(barred_mark(move.column, touched_row(beat.before, move)))
        if self._acts and self._since_landing >= 0 and not beat.after.outcome:
            near = ease_out(self._since_landing / 0.35)
            radius = RING + 0.4 * (1 - near)
            picture.overlays += [
                ring_mark(hole, fade(colour, near), radius, 0.09) for hole in holes
            ]

    def _mark_shapes(self, picture: BoardPicture) -> None:
        since = self._animator.since_landing
        landed = self.position if since >= 0 else self._beat.before
        if self._script.threats:
            show_threats(picture, threats_in(landed), landed.taken)
        mark_shapes(picture, landed, since)

    def _draw_strip(self, brush: Brush, strip: FRect, board: BoardGeometry) -> None:
        beat, flown = self._beat, clamp(self._since_landing / _FLIGHT)
        symbols = self._scene.stage.settings.disc_symbols
        for side in Side:
            count = (beat.before if self._age < 0 else beat.after).purse(side)
            unpaid = self._gains[side] * (self._age >= 0 and flown < 1)
            tally.draw_count(brush, strip, side, max(count - unpaid, 0), symbols, self._scene.look)
        if (bought := self._purchase.move) and (prices := self._purchase.prices):
            tally.draw_price(brush, strip, bought.specs[0], *prices)
        elif self.bend.incomes.wage:
            tally.draw_turns(brush, strip, (self.position.turns + 1) // 2, WAGE_TURNS)
        has_played = self._age >= 0 or beat is not self._purchase
        for side, gain in self._gains.items():
            end = tally.under_count(strip, side)
            spent = self._purchase.before.purse(side) + gain - self._purchase.after.purse(side)
            if gain and self._since_landing >= 0:
                start = self._source(strip, board, side) or end
                # The board shows a chip's usual pay, as at a table, so the tag has the extra.
                shown = (self._acts and self.bend.incomes.chip) or gain
                tally.draw_gain(brush, strip, start.lerp(end, smooth(flown**2)), shown)
            elif spent > 0 and has_played:
                tally.draw_gain(brush, strip, end, -spent)

    def _source(self, strip: FRect, board: BoardGeometry, side: Side) -> Vector2 | None:
        """Where the side's pay comes from. The board shows a chip's pay itself."""
        moved = self._beat.moved
        if not moved or moved.takes_chip:
            return None
        if side is not moved.before.turn or any(change.bite for change in self.bend.changes):
            return tally.under_count(strip, side.other)
        return Vector2(board.centre(*moved.cell))
