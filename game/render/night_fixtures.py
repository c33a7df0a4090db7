"""What hangs or stands in the rooms of After Hours: the closed bar, the cellar and the vault."""

from collections.abc import Callable
from random import Random

from pygame import FRect, Vector2

from game.render.canvas import Canvas, centred, on_circle, square
from game.render.colour import BLACK, WHITE, fade, hex_colour, light, mix
from game.render.wall import Wall, draw_bulb

_IRON, _RUST, _SHADOW = map(hex_colour, ("#0b0706", "#3a2412", "#000000b0"))
_STEEL, _DARK_STEEL, _GOLD, _DARK_GOLD = map(
    hex_colour, ("#3a3c48", "#17181f", "#8a6a1e", "#3c2a08")
)
_LIQUORS = tuple(map(hex_colour, ("#8a3cff", "#ff4fa8", "#4f6bff", "#c45cff")))


def _bottles(canvas: Canvas, wall: Wall) -> None:
    """The back of the bar, with only its shelf light left on."""
    unit, luck, x = wall.unit, Random(3), 0.0
    foot = FRect(0, wall.height - 4 * unit, wall.width, 60 * unit)
    with canvas.clipped(FRect(0, 0, wall.width, wall.height)):
        canvas.box(foot, 0, light(wall.lamp, 0.3), softness=130 * unit)
    while (x := x + luck.uniform(24, 44) * unit) < wall.width:
        width, height = luck.uniform(15, 22) * unit, luck.uniform(30, 50) * unit
        body = FRect(x - width / 2, wall.height - height, width, height)
        liquor = luck.choice(_LIQUORS)
        dark, lit = (mix(BLACK, liquor, share) for share in (0.09, 0.3))
        canvas.box(centred(body.midtop, 6 * unit, luck.uniform(24, 42) * unit), 2 * unit, dark)
        canvas.box(body, 6 * unit, dark, lit)
        glint = Vector2(body.left + 4 * unit, body.top + 8 * unit)
        canvas.line(glint, glint + Vector2(0, height * 0.4), light(wall.lamp, 0.14), 1.6 * unit)


def _stools(canvas: Canvas, wall: Wall) -> None:
    """Upturned on the counter, so that the floor can be swept."""
    unit, ink = wall.unit, hex_colour("#07030f")
    for x in (x for inset in (44, 128) for x in (inset * unit, wall.width - inset * unit)):
        seat = Vector2(x, wall.height - 7 * unit)
        legs = [
            (seat + Vector2(top, 0) * unit, seat + Vector2(foot, -height) * unit)
            for top, foot, height in ((-19, -31, 124), (19, 31, 124), (-6, -11, 116), (6, 11, 116))
        ]
        legs.append((seat + Vector2(-26, -80) * unit, seat + Vector2(26, -80) * unit))
        canvas.lines(legs, mix(ink, wall.lamp, 0.3), 6 * unit)
        canvas.lines(legs, ink, 4 * unit)
        cushion = centred(seat, 64 * unit, 18 * unit)
        canvas.box(cushion, 8 * unit, hex_colour("#451a66"), ink)


def _clock(canvas: Canvas, wall: Wall) -> None:
    """It is past midnight, and one bare bulb still burns."""
    unit = wall.unit
    for at in wall.hung[: 1 if wall.is_wide else 2]:
        canvas.line((at.x, 0), at, BLACK, 2 * unit)
        canvas.box(centred(at - (0, 12 * unit), 10 * unit, 14 * unit), 2 * unit, _RUST)
        draw_bulb(canvas, at, 9 * unit, wall.lamp)
    if wall.is_wide:
        at = wall.lamps[1] + Vector2(-24, 14) * unit  # Clear of the words in a screen's corner.
        canvas.pool(square(at, 84 * unit), light(wall.lamp, 0.4))
        canvas.circle(at, 31 * unit, hex_colour("#12061f"))
        for ink, width in ((wall.lamp, 4), (mix(wall.lamp, WHITE, 0.8), 1.5)):
            canvas.ring(at, 31 * unit, ink, width * unit)
        hours = [[on_circle(at, r * unit, n / 12) for r in (22, 25)] for n in range(12)]
        hands = [(at, at + Vector2(0, -r * unit).rotate(turn)) for r, turn in ((13, 36), (20, 72))]
        canvas.lines(hours, fade(wall.lamp, 0.8), 1.5 * unit)
        canvas.lines(hands, mix(wall.lamp, WHITE, 0.8), 2.2 * unit)


def _arches(canvas: Canvas, wall: Wall) -> None:
    """Stone vaulting, with a rack in each bay."""
    span, stone = 440 * wall.unit, hex_colour("#21140b")
    radius, thick = span / 2, 40 * wall.unit
    for x in wall.across(span):
        centre = Vector2(x, radius + thick * 0.3)
        with canvas.clipped(FRect(x - radius - 1, 0, span + 2, min(centre.y, wall.height))):
            canvas.ring(centre, radius * 1.3, hex_colour("#0e0804"), radius * 0.6)
            canvas.ring(centre, radius - thick * 0.6, fade(BLACK, 0.4), thick * 0.5)
            canvas.ring(centre, radius, stone, thick)
            ends = (radius - thick / 2, radius + thick / 2)
            joints = [[on_circle(centre, r, (n + 0.5) / 34) for r in ends] for n in range(34)]
            canvas.lines(joints, _IRON, 2 * wall.unit)
    for x in wall.across(span):
        top = radius + thick * 0.3
        while top < wall.height:
            block = FRect(x + radius - thick / 2, top, thick, min(thick, wall.height - top))
            canvas.box(block, 0, stone, mix(stone, BLACK, 0.3), border=_IRON, border_width=1)
            top += thick


def _casks(canvas: Canvas, wall: Wall) -> None:
    radius = 46 * wall.unit
    oak = (hex_colour("#3d210c"), hex_colour("#1a0d05"))
    for edge, way in ((0, 1), (wall.width, -1)):
        for across, up in ((0.5, 1), (2.5, 1), (1.5, 2.73), (-0.5, 2.73), (0.5, 4.46)):
            at = Vector2(edge + way * across * radius, wall.height - up * radius)
            canvas.pool(square(at, radius * 1.5), _SHADOW)
            canvas.circle(at, radius, *oak)
            staves = [
                [at + Vector2(x, y * (1 - x * x) ** 0.5) * radius * 0.84 for y in (-1, 1)]
                for x in (-0.6, -0.2, 0.2, 0.6)
            ]
            canvas.lines(staves, fade(_IRON, 0.7), 1.4 * wall.unit)
            canvas.ring(at, radius * 0.84, _IRON, radius * 0.07)
            canvas.ring(at, radius * 0.97, _RUST, radius * 0.06)
            canvas.circle(at + Vector2(0, radius * 0.45), radius * 0.09, _DARK_GOLD)


def _lanterns(canvas: Canvas, wall: Wall) -> None:
    unit = wall.unit
    for at in wall.hung:
        canvas.line((at.x, 0), at - (0, 24 * unit), _RUST, 2.5 * unit)
        canvas.pool(square(at, 110 * unit), light(wall.lamp, 0.26))
        cage = centred(at, 30 * unit, 42 * unit)
        canvas.box(cage, 6 * unit, fade(wall.lamp, 0.25), fade(wall.lamp, 0.5))
        draw_bulb(canvas, at + Vector2(0, 4 * unit), 8 * unit, wall.lamp)
        canvas.outline(cage, 6 * unit, _IRON, 2.6 * unit)
        for y, width, height in ((-27, 16, 8), (-21, 38, 7), (21, 34, 5)):
            cap = centred(at + Vector2(0, y * unit), width * unit, height * unit)
            canvas.box(cap, 3 * unit, _RUST, _IRON)


def _vault_door(canvas: Canvas, wall: Wall) -> None:
    """It is wider than a board, so that its bolts show around one."""
    radius = max(min(wall.width * 0.62, wall.height * 0.68), 1)
    at, unit = Vector2(wall.width / 2, wall.height * 0.56), radius / 400
    with canvas.clipped(FRect(0, 0, wall.width, wall.height)):
        canvas.box(square(at, radius), radius, _SHADOW, softness=70 * unit)
        for share, top, foot in ((1, 0.55, 0.2), (0.86, -0.25, 0.2), (0.82, 0.12, -0.15)):
            inks = (mix(_DARK_STEEL, _STEEL, each) for each in (top, foot))
            canvas.circle(at, radius * share, *inks)
        canvas.ring(at, radius * 0.86, fade(_GOLD, 0.4), 2.5 * unit)
        for bolt in range(24):
            rivet = on_circle(at, radius * 0.93, bolt / 24)
            canvas.circle(rivet + Vector2(0, 2 * unit), 9 * unit, fade(BLACK, 0.5))
            canvas.circle(rivet, 7.5 * unit, mix(_STEEL, WHITE, 0.08), _DARK_STEEL)
        spokes = [[on_circle(at, radius * r, n / 8) for r in (0.1, 0.78)] for n in range(8)]
        canvas.lines(spokes, fade(BLACK, 0.22), 18 * unit)
        for share in (0.1, 0.36, 0.6):
            canvas.ring(at, radius * share, fade(BLACK, 0.22), 12 * unit)
        for pool, colour in wall.lit_by:
            canvas.pool(pool, fade(colour, 0.3))


def _ingots(canvas: Canvas, wall: Wall) -> None:
    width, height = 46 * wall.unit, 17 * wall.unit
    for edge, way in ((0, 1), (wall.width, -1)):
        canvas.pool(square((edge, wall.height), width * 5), light(_GOLD, 0.3))
        for row in range(5):
            for place in range(4 - (row + 1) // 2 - row // 3):
                x = edge + way * width * (place + 0.5 * (row % 2))
                bar = centred((x, wall.height - height * (row + 0.5)), width - 3, height - 1)
                canvas.box(bar, height / 5, _GOLD, _DARK_GOLD)


def _alarms(canvas: Canvas, wall: Wall) -> None:
    """Caged lamps on a conduit."""
    unit = wall.unit
    for at in wall.hung:
        canvas.line((at.x, 0), at, _STEEL, 5 * unit)
        canvas.box(centred(at, 66 * unit, 36 * unit), 18 * unit, _STEEL, _DARK_STEEL)
        canvas.pool(square(at, 96 * unit), light(wall.lamp, 0.34))
        canvas.box(
            centred(at, 52 * unit, 22 * unit), 11 * unit, mix(wall.lamp, WHITE, 0.7), wall.lamp
        )
        bars = [[at + Vector2(x, y) * unit for y in (-13, 13)] for x in (-13, 0, 13)]
        canvas.lines(bars, _DARK_STEEL, 2.2 * unit)


NIGHT_FIXTURES: dict[str, Callable[[Canvas, Wall], None]] = {
    "bottles": _bottles,
    "stools": _stools,
    "clock": _clock,
    "arches": _arches,
    "casks": _casks,
    "lanterns": _lanterns,
    "vault door": _vault_door,
    "ingots": _ingots,
    "alarms": _alarms,
}
