"""The neon picture of each charm and each rule of the table, from data/charm_signs.json."""

from enum import Enum, auto

from game.render.canvas import AnyRect, Canvas
from game.render.colour import Colour
from game.render.faces import Face
from game.render.sign import Pose, draw_sign
from game.render.sign_book import sign_book, sign_in
from game.rules.fourdrop.charms import Bend

_FILE = "charm_signs.json"
# From which side, in pixels, a picture's tubes are how much thicker than a face's.
_WEIGHTS = ((130, 1.45), (60, 1.8), (0, 2.5))


class Glow(Enum):
    LIT = auto()
    UNLIT = auto()
    LOCKED = auto()  # Unlit, and with a padlock.


def picture_of(bend: Bend, weight: float = 1.0) -> Face:
    return sign_in(_FILE, bend.id, weight)


def colour_of(bend: Bend) -> Colour:
    return picture_of(bend).colour


def tube_of(bend: Bend) -> str:
    """The name of the skin's colour that is nearest to its own."""
    return str(sign_book(_FILE)["signs"][bend.id]["ink"])


def draw_picture(canvas: Canvas, bend: Bend, rect: AnyRect, glow: Glow = Glow.LIT) -> None:
    """In the largest square in `rect`. Pictures that look alike share one texture."""
    side, is_lit = int(min(rect.width, rect.height)), glow is Glow.LIT
    weight = next(weight for least, weight in _WEIGHTS if max(side, 0) >= least)
    slot = f"charm {bend.id} {side} {is_lit}"
    draw_sign(canvas, picture_of(bend, weight), rect, Pose(power=float(is_lit)), slot, "charm")
