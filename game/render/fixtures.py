"""What hangs or stands in a room. It is painted into the room's picture, behind everything."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2

from game.render.canvas import Canvas, centred, square
from game.render.colour import WHITE, fade, hex_colour, light, mix
from game.render.night_fixtures import NIGHT_FIXTURES
from game.render.wall import Wall, draw_bulb

_BRASS, _DARK_BRASS, _CORD = map(hex_colour, ("#d9a648", "#5e3e14", "#0a0a12"))
_BULBS = tuple(map(hex_colour, ("#ffd27a", "#ff6fae", "#ffd27a", "#5fe0ff")))


def _rail(canvas: Canvas, wall: Wall) -> None:
    """Dark panels under a brass rail."""
    unit = wall.unit
    top, step = wall.height - 30 * unit, 128 * unit
    canvas.box(
        FRect(0, top, wall.width, 30 * unit), 0, *map(hex_colour, ("#120a06d8", "#070403e8"))
    )
    canvas.box(FRect(0, top, wall.width, 4 * unit), 0, mix(_BRASS, _DARK_BRASS, 0.5), _DARK_BRASS)
    for x in wall.across(step):
        panel = centred((x, top + 17 * unit), step - 18 * unit, 12 * unit)
        canvas.outline(panel, 2 * unit, fade(_DARK_BRASS, 0.6), 1.4 * unit)


def _globes(canvas: Canvas, wall: Wall) -> None:
    unit = wall.unit
    for at in wall.hung:
        canvas.line((at.x, 0), at, _DARK_BRASS, 3 * unit)
        for side in (-1, 1):
            arm = [at + Vector2(side * x, y) * unit for x, y in ((0, -32), (34, -32), (34, -14))]
            canvas.lines((arm[:2], arm[1:]), _BRASS, 2.4 * unit)
        canvas.circle(at + Vector2(0, -32) * unit, 5 * unit, _BRASS, _DARK_BRASS)
        for x, y, radius in ((-34, -8, 11), (34, -8, 11), (0, 6, 15)):
            globe = at + Vector2(x, y) * unit
            cap = centred(globe - (0, radius * unit), radius * unit, 7 * unit)
            canvas.box(cap, 2 * unit, _BRASS, _DARK_BRASS)
            draw_bulb(canvas, globe, radius * unit, wall.lamp)


def _pelmet(canvas: Canvas, wall: Wall) -> None:
    """Swags of the curtain's cloth."""
    unit, cloth = wall.unit, tuple(map(hex_colour, ("#0c0106", "#4c0a24")))
    for x in wall.across(106 * unit):
        swag = square((x, -52 * unit), 76 * unit)
        canvas.box(swag.move(0, 5 * unit), swag.width, fade(_CORD, 0.7), softness=14 * unit)
        canvas.box(swag, swag.width, *cloth, border=_DARK_BRASS, border_width=2 * unit)


def _shades(canvas: Canvas, wall: Wall) -> None:
    """The green lamps of a card table."""
    unit, glass = wall.unit, tuple(map(hex_colour, ("#3ae89a", "#04381f")))
    for at in wall.hung:
        canvas.line((at.x, 0), at - (0, 30 * unit), _DARK_BRASS, 2.5 * unit)
        canvas.box(
            centred(at - (0, 31 * unit), 14 * unit, 12 * unit), 3 * unit, _BRASS, _DARK_BRASS
        )
        draw_bulb(canvas, at + Vector2(0, 10) * unit, 11 * unit, wall.lamp)
        beam = centred(at + Vector2(0, 90) * unit, 220 * unit, 250 * unit)
        canvas.pool(beam, light(wall.lamp, 0.13))
        with canvas.clipped(FRect(0, 0, wall.width, at.y + 8 * unit)):
            canvas.circle(at + Vector2(0, 18) * unit, 46 * unit, glass[1], glass[0])
        canvas.box(centred(at + Vector2(0, 8) * unit, 94 * unit, 4 * unit), unit, _BRASS)


def _moon(canvas: Canvas, wall: Wall) -> None:
    unit = wall.unit
    for at in wall.hung[1:]:
        centre = at + Vector2(-14, 26) * unit
        canvas.pool(square(centre, 120 * unit), light(wall.lamp, 0.3))
        canvas.circle(centre, 27 * unit, mix(wall.lamp, WHITE, 0.85), mix(wall.lamp, WHITE, 0.4))
        for x, y, radius in ((-9, -8, 6), (10, 5, 7.5), (-6, 13, 3.5), (8, -14, 3)):
            canvas.circle(centre + Vector2(x, y) * unit, radius * unit, fade(wall.lamp, 0.5))


def _skyline(canvas: Canvas, wall: Wall) -> None:
    """Two ranks of towers. Their windows are dim, since words may stand in front of them."""
    unit, luck = wall.unit, Random(7)
    for tallest, colour, lit in ((0.52, "#121748", 0.1), (0.33, "#070a22", 0.24)):
        x = -10 * unit
        while x < wall.width:
            bays, height = luck.randint(3, 6), wall.height * tallest * luck.uniform(0.4, 1)
            tower = FRect(x, wall.height - height, (bays * 12 + 8) * unit, height)
            crown = centred(tower.midtop, tower.width * luck.choice((0.04, 0.5, 0.7)), 30 * unit)
            for part in (crown, tower):
                canvas.box(part, 0, hex_colour(colour))
            for _ in range(int(bays * height / unit / 70)):
                storey = luck.randrange(max(int(height / unit / 16), 1))
                at = (
                    Vector2(10 + 12 * luck.randrange(bays), 10 + 16 * storey) * unit + tower.topleft
                )
                if at.y < wall.height - 6 * unit:
                    glow = light(luck.choice(_BULBS), lit * luck.uniform(0.5, 1))
                    canvas.box(centred(at, 5 * unit, 7 * unit), 0, glow)
            x = tower.right + luck.uniform(-4, 12) * unit


def _bulbs(canvas: Canvas, wall: Wall) -> None:
    """Strings of party lights."""
    unit, swags = wall.unit, max(round(wall.width / wall.unit / 300), 1)
    count, sag = 6 * swags, 11 * unit if wall.is_wide else 4 * unit
    shares = [(step / count / 2, step % 12 / 12) for step in range(2 * count + 1)]
    wire = [Vector2(wall.width * x, sag * 4 * t * (1 - t) - 3 * unit) for x, t in shares]
    canvas.lines(pairwise(wire), hex_colour("#39406a"), 1.4 * unit)
    for index, at in enumerate(wire[1::2]):
        draw_bulb(canvas, at + Vector2(0, 5) * unit, 4 * unit, _BULBS[index % len(_BULBS)])


FIXTURES: dict[str, Callable[[Canvas, Wall], None]] = {
    "rail": _rail,
    "globes": _globes,
    "pelmet": _pelmet,
    "shades": _shades,
    "moon": _moon,
    "skyline": _skyline,
    "bulbs": _bulbs,
    **NIGHT_FIXTURES,
}
