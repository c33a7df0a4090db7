"""A prize's moment: its picture springs up in a burst of light, over its name."""

import math
from functools import lru_cache
from itertools import product

from pygame import Rect, Vector2

from game.render import fonts
from game.render.canvas import Canvas, centred, on_circle, square
from game.render.colour import WHITE, Colour, fade, light, mix
from game.render.easing import bump, clamp, ease_out
from game.scenes.board.prize_pictures import prize_colour, prize_picture
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text.results import Gain
from game.ui.controls import Control, Role
from game.ui.metrics import GAP, LARGE_CORNER, SMALL_BOLD, STRONG
from game.ui.node import Brush
from game.ui.skin import load_skin

SECONDS = 1.5
BANNER_ID, FACES_ID = "banner", "faces"
_ARRIVAL, _FADE = 0.45, 0.14
_SHAPES = (
    (270, 270),
    (210, 220),
    (350, 120),
    (156, 164),
    (270, 84),
    (130, 130),
    (190, 60),
    (110, 110),
)
_LARGEST_SHARE = 0.62  # Of the window's shorter side, for a card's height.
_PLACES = 24  # That are tried, each way.
_RAYS, _SPARKS = 12, 18

Box = tuple[int, ...]
Boxes = tuple[Box, ...]


@lru_cache(maxsize=1)
def _free_place(window: Box, scale: float, near: Box, needed: Boxes, wanted: Boxes) -> Box:
    """The largest card that covers none of these, as close to `near` as can be.

    If there is no such card, it may cover what is only `wanted`.
    """
    room, cards = Rect(window).inflate(-GAP * scale, -GAP * scale), []
    for kept, (width, height) in product((needed + wanted, needed), _SHAPES):
        card = Rect(0, 0, width * scale, height * scale)
        if card.width > room.width or card.height > _LARGEST_SHARE * min(room.size):
            continue
        across, down = (Vector2(room.size) - card.size) / _PLACES
        steps = product(range(_PLACES + 1), repeat=2)
        cards = [card.move(room.left + x * across, room.top + y * down) for x, y in steps]
        if free := [each for each in cards if each.collidelist(kept) < 0]:
            return tuple(min(free, key=lambda each: Vector2(each.center).distance_to(near)))
    return tuple(min(cards or [room], key=lambda each: len(each.collidelistall(needed))))


class PrizeView(View):
    """It takes no input and covers no button, so the screen works on around it."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._age = scene, 0.0
        self.shown: Gain | None = None
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self.shown is not None

    @property
    def place(self) -> Rect:
        screen, window = self._scene.screen, Rect((0, 0), self._scene.screen.view.size)
        kept = [
            rect
            for node, rect in screen.placed
            if isinstance(node, Control) and node.role is not Role.COLUMN
        ]
        kept += filter(None, [screen.rect_of(BANNER_ID)])
        if arena := screen.rect_of("arena"):
            ring = Rect(centred(arena.center, arena.width, min(arena.height, 0.94 * arena.width)))
            kept += [ring, ring.scale_by(0.56, 0.45)]  # If all else fails, the result stays clear.
        for view in self._scene.views:
            if isinstance(view, BoardView):
                board, line = view.geometry, view.animator.position.winning_cells
                kept += [Rect(square(board.centre(*cell), board.cell * 0.55)) for cell in line]
        near = (screen.rect_of("board") or screen.rect_of("preview") or window).center
        read = [rect for node, rect in screen.placed if node.texts()]  # Plates, the tally, words.
        read += filter(None, [screen.rect_of(FACES_ID)])
        needed, wanted = (tuple(map(tuple, rects)) for rects in (kept, read))
        return Rect(_free_place(tuple(window), screen.view.scale, near, needed, wanted))

    def show(self, gain: Gain) -> None:
        self.shown, self._age, mixer = gain, 0.0, self._scene.stage.mixer
        kind, _space, which = gain.picture.partition(" ")
        mixer.play("star" if kind == "star" else "unlock")
        if kind == "face":
            mixer.play(f"voice_{which}_cheer")
        self._scene.stage.rumble(0.25)

    def end(self) -> None:
        if self.shown:
            self.shown = None
            self._scene.stage.invalidate()

    def on_press(self) -> None:
        self.end()

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= SECONDS:
            self.end()

    def draw_over(self, brush: Brush) -> None:
        if not self.shown:
            return
        canvas, px, card, night = brush.canvas, brush.view.px, self.place, load_skin("neon")
        still, colour = self._scene.stage.settings.reduced_motion, prize_colour(self.shown.picture)
        opacity = clamp(min(self._age, SECONDS - self._age) / _FADE)
        arrived = 1.0 if still else clamp(self._age / _ARRIVAL)
        picture, caption = _divided(card, px(GAP if card.width < px(200) else 14))
        corner = min(px(LARGE_CORNER), card.height / 4)
        canvas.end_layer()
        canvas.box(card, corner, fade(colour, 0.7 * opacity), softness=px(30))
        top, bottom = (fade((*night[ink][:3], 1.0), opacity) for ink in ("panel", "panel_low"))
        rim = fade(mix(colour, WHITE, 0.4), opacity)
        canvas.box(card, corner, top, bottom, border=rim, border_width=px(2))
        with canvas.clipped(card.inflate(-px(6), -px(6))):
            _rays(canvas, picture, light(colour, opacity), 0 if still else self._age)
        kept = prize_picture(canvas, self.shown.picture, round(picture.height * 0.8))
        whole = kept.size[0] * (ease_out(arrived) + 0.3 * bump(arrived))
        at = Rect(centred(picture.center, whole, whole))
        if at.width:
            canvas.picture(kept, at, opacity)
        if not still:
            _sparks(canvas, picture, mix(colour, WHITE, 0.5), self._age / (2.2 * _ARRIVAL))
        _caption(brush, str(self.shown), caption, fade(night["ink"], opacity))


def _divided(card: Rect, pad: int) -> tuple[Rect, Rect]:
    """The places of the picture and of its words: side by side, or one over the other."""
    inner = card.inflate(-2 * pad, -pad)
    if card.width > 2 * card.height:
        picture = Rect(inner.topleft, (inner.height * 1.1, inner.height))
        return picture, Rect(picture.topright, (inner.right - picture.right, inner.height))
    picture = Rect(inner.topleft, (inner.width, inner.height * 0.72))
    return picture, Rect(picture.bottomleft, (inner.width, inner.bottom - picture.bottom - pad))


def _rays(canvas: Canvas, picture: Rect, colour: Colour, age: float) -> None:
    reach = picture.height * 0.62
    canvas.pool(square(picture.center, reach), fade(colour, 0.3))
    for ray in range(_RAYS):
        turns = ray / _RAYS + 0.05 * age
        beam = centred(on_circle(picture.center, reach * 0.62, turns), reach * 0.9, reach * 0.2)
        canvas.pool(beam, fade(colour, 0.42 if ray % 2 else 0.22), math.tau * turns)


def _sparks(canvas: Canvas, picture: Rect, colour: Colour, progress: float) -> None:
    for spark in range(_SPARKS * (progress < 1)):
        reach = picture.height * (0.55 + 0.14 * (spark % 3))
        start, end = (
            on_circle(picture.center, reach * ease_out(progress - lag), spark / _SPARKS)
            for lag in (0.1, 0)
        )
        canvas.line(start, end, fade(colour, bump(progress)), picture.height / 55)


def _caption(brush: Brush, words: str, rect: Rect, ink: Colour) -> None:
    """In the largest type at which it fits."""
    font = brush.view.font(STRONG if rect.width > brush.view.px(180) else SMALL_BOLD)
    while True:
        lines = fonts.wrap(words, font, rect.width)
        if len(lines) * font.size * 1.15 <= rect.height or font.size <= brush.view.px(11):
            break
        font = font._replace(size=font.size - 1)
    for index, line in enumerate(lines):
        down = (index - (len(lines) - 1) / 2) * font.size * 1.15
        brush.canvas.text(line, font, (rect.centerx, rect.centery + down), ink)
