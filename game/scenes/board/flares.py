"""A charm that acts lights up and sounds, is named by its plate, and its pay flies to the purse."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect, Rect, Vector2

from game.render import fonts
from game.render.canvas import Point, square
from game.render.charm_signs import colour_of
from game.render.colour import WHITE, fade, hex_colour, light, mix
from game.render.easing import bump, clamp, ease_out, smooth
from game.render.typefaces import Family
from game.rules.fourdrop.charm_acts import Act
from game.rules.fourdrop.charms import Bend, Charm, Kind
from game.rules.fourdrop.grid import Cell
from game.rules.side import Side
from game.scenes.board.plates import plate_id, purse_id
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text.charms_in_play import act_label
from game.ui.metrics import Type, Viewport
from game.ui.node import Brush

_APART_SECONDS = 0.2  # Between charms that act on the same move.
_FLARE_SECONDS, _FLIGHT_SECONDS, _RIPPLE_SECONDS = 1.1, 0.75, 0.3
_LABEL_SECONDS, _FADE_SECONDS = 2.8, 0.25
_LABEL, _SMALL_LABEL = Type(Family.ROUND, 17), Type(Family.ROUND, 13)
_NIGHT = hex_colour("#070a20")
_PANS = {Side.RED: -0.5, Side.YELLOW: 0.5}
_TRAIL = 5


@dataclass
class _Flare:
    act: Act
    hole: Cell | None  # Where its pay comes from. With none, the middle of the board.
    delay: float  # After the landing.
    age: float  # Negative until it lights.
    flies: bool
    threats: int  # The holes that it is paid for.

    @property
    def is_owed(self) -> bool:
        """Whether the purse that is shown holds its pay, which has yet to get there."""
        return self.flies and -self.delay <= self.age < _FLIGHT_SECONDS


class Flares(View):
    def __init__(self, scene: Scene, board: BoardView) -> None:
        self._stage, self._screen, self._board = scene.stage, scene.screen, board
        self._flares: list[_Flare] = []
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return any(flare.age < _FLARE_SECONDS for flare in self._flares)

    @property
    def moving(self) -> bool:
        return self.pending or any(f.age > _LABEL_SECONDS - _FADE_SECONDS for f in self._flares)

    @property
    def labels(self) -> list[str]:
        """Those that are showing."""
        return [act_label(flare.act) for flare in self._flares if flare.age >= 0]

    def light(
        self, acts: Iterable[Act], hole: Cell | None = None, wait: float = 0.0, threats: int = 0
    ) -> None:
        """One after another, once the last move has landed and `wait` seconds have passed.

        `threats` are the holes in which the move has newly threatened to win.
        """
        is_still = self._stage.settings.reduced_motion
        for index, act in enumerate(acts):
            delay = wait + index * _APART_SECONDS + 1e-6
            age, flies = -self._board.until_landing - delay, bool(act.pay) and not is_still
            paid_for = threats * bool(act.charm.incomes.threat)
            self._flares.append(_Flare(act, hole, delay, age, flies, paid_for))

    def clear(self) -> None:
        self._flares = []

    def owed(self, side: Side) -> int:
        return sum(f.act.pay for f in self._flares if f.act.side is side and f.is_owed)

    def brightness(self, bend: Bend, side: Side | None = None) -> float:
        """With no side, for either."""
        own = (f for f in self._flares if f.act.charm is bend and side in (None, f.act.side))
        ages = [flare.age for flare in own if 0 <= flare.age < _FLARE_SECONDS]
        return max((clamp(a / 0.08) * smooth((_FLARE_SECONDS - a) / 0.7) for a in ages), default=0)

    def update(self, dt: float) -> None:
        for flare in list(self._flares):
            was, flare.age, side = flare.age, flare.age + dt, flare.act.side
            if was < 0 <= flare.age:
                self._stage.mixer.play(_cue(flare.act), 1.0, _PANS[side])
                earlier = self._flares[: self._flares.index(flare)]
                twins = [f for f in earlier if f.act[:2] == flare.act[:2] and not f.is_owed]
                self._flares = [each for each in self._flares if each not in twins]
            if flare.flies and was < _FLIGHT_SECONDS <= flare.age:
                self._stage.mixer.play("coin", 0.6, _PANS[side])
            if any(was < moment <= flare.age for moment in (0, _FLIGHT_SECONDS, _LABEL_SECONDS)):
                self._stage.invalidate()
        self._flares = [flare for flare in self._flares if flare.age < _LABEL_SECONDS]

    def draw_over(self, brush: Brush) -> None:
        lit = [flare for flare in self._flares if flare.age >= 0]
        for side in Side:
            if own := [flare for flare in lit if flare.act.side is side]:
                self._draw_labels(brush, side, own)
        brush.canvas.end_layer()
        for flare in lit:
            if flare.flies and flare.age < _FLIGHT_SECONDS + _RIPPLE_SECONDS:
                self._draw_pay(brush, flare)
            if flare.age < _FLARE_SECONDS:
                self._ring(brush, flare.act, self._holes_of(flare))

    def _holes_of(self, flare: _Flare) -> int:
        """Those that show what the charm has done."""
        act, position = flare.act, self._board.animator.position
        if act.charm.starts_in:
            return position.variant.start_discs[act.side is Side.YELLOW]
        return position.discs(act.side) if act.charm.glued else flare.threats

    def _ring(self, brush: Brush, act: Act, holes: int) -> None:
        board = self._board.geometry
        colour = fade(colour_of(act.charm), self.brightness(act.charm, act.side))
        for hole in board.grid.cells_of(holes):
            brush.canvas.pool(square(board.centre(*hole), board.cell), light(colour, 0.7))
            brush.canvas.ring(board.centre(*hole), board.cell * 0.45, colour, board.cell * 0.08)

    def _tags(self, view: Viewport, side: Side, widths: list[float], height: int) -> list[FRect]:
        """In rows by the plate, and never on the board. A low window has room only above that."""
        plate, board = self._screen.rect_of(plate_id(side)) or Rect(), self._board.geometry.plate
        gap, room, is_mirrored = view.px(3), FRect(plate), False
        if plate.top >= board.bottom:
            top, step = plate.top + gap - height, plate.height + height - 2 * gap
        elif plate.top < board.top and (plate.right < board.left or plate.left > board.right):
            room, is_mirrored, step = board, side is Side.YELLOW, height + gap
            is_second = is_mirrored and any(f.act.side is Side.RED for f in self._flares)
            top = view.px(6) + is_second * step
        else:
            top, step = plate.bottom + gap, height + gap
        tags, used = [], 0.0
        for width in widths:
            if used and used + width > room.width:
                used, top = 0.0, top + step
            left = room.right - used - width if is_mirrored else room.left + used
            tags.append(FRect(left, top, width, height).clamp((0, 0, *view.size)))
            used += width + gap
        return tags

    def _draw_labels(self, brush: Brush, side: Side, flares: list[_Flare]) -> None:
        canvas, view, px = brush.canvas, brush.view, brush.view.px
        font = view.font(_SMALL_LABEL if view.small else _LABEL)
        labels, height = [act_label(flare.act) for flare in flares], round(font.size * 1.55)
        widths = [fonts.width(words, font) + font.size * 1.2 for words in labels]
        tags = self._tags(view, side, widths, height)
        for flare, words, tag in zip(flares, labels, tags, strict=True):
            colour = colour_of(flare.act.charm)
            shown = clamp(min(flare.age * 2, _LABEL_SECONDS - flare.age) / _FADE_SECONDS)
            canvas.box(tag, height, light(colour, 0.5 * shown), softness=px(12))
            rim = fade(colour, shown)
            canvas.box(tag, height, fade(_NIGHT, 0.94 * shown), border=rim, border_width=px(1))
            canvas.text(words, font, tag.center, fade(mix(colour, WHITE, 0.55), shown))

    def _draw_pay(self, brush: Brush, flare: _Flare) -> None:
        canvas, act, colour = brush.canvas, flare.act, colour_of(flare.act.charm)
        font = brush.view.font(_SMALL_LABEL if brush.view.small else _LABEL)
        start, end, radius = self._source(flare), self._purse(act.side), font.size * 1.05
        if flare.age >= _FLIGHT_SECONDS:
            spread = (flare.age - _FLIGHT_SECONDS) / _RIPPLE_SECONDS
            wave = fade(colour, 1 - spread)
            canvas.ring(end, radius * (1 + ease_out(spread)), wave, radius * 0.15)
            return

        arc = radius * (-3 if max(start.y, end.y) > radius * 5 else 3)  # It stays in the window.

        def at(age: float) -> Point:
            flown = smooth(age / _FLIGHT_SECONDS * 1.2 - 0.2)
            return start.lerp(end, flown) + Vector2(0, bump(flown) * arc)

        for step in range(_TRAIL):
            left = 1 - step / _TRAIL
            glow = square(at(flare.age - 0.025 * step), radius * 2 * left)
            canvas.pool(glow, light(colour, 0.6 * left))
        centre, size = at(flare.age), radius * max(ease_out(flare.age / 0.12), 0.1)
        canvas.box(square(centre, size), size, _NIGHT, border=colour, border_width=size * 0.14)
        canvas.text(f"+{act.pay}", font, centre, fade(WHITE, size / radius))
        canvas.end_layer()

    def _purse(self, side: Side) -> Vector2:
        return Vector2((self._screen.rect_of(purse_id(side)) or Rect()).center)

    def _source(self, flare: _Flare) -> Vector2:
        act, board = flare.act, self._board.geometry
        if act.charm.incomes.cut or any(change.bite for change in act.charm.changes):
            return self._purse(act.side.other)
        hole = next(iter(board.grid.cells_of(flare.threats)), flare.hole)
        return Vector2(board.centre(*hole) if hole else board.plate.center)


def _cue(act: Act) -> str:
    kind = act.charm.kind if isinstance(act.charm, Charm) else Kind.INCOME
    return f"charm_{kind.value}"
