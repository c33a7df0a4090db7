"""Premultiplied RGBA colours."""

from functools import cache

Colour = tuple[float, float, float, float]

CLEAR: Colour = (0.0, 0.0, 0.0, 0.0)
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0, 1.0)


@cache
def hex_colour(code: str) -> Colour:
    """`#rrggbb` or `#rrggbbaa`."""
    red, green, blue, alpha = (byte / 255 for byte in bytes.fromhex(code[1:].ljust(8, "f")))
    return fade((red, green, blue, 1.0), alpha)


def fade(colour: Colour, opacity: float) -> Colour:
    red, green, blue, alpha = colour
    return (red * opacity, green * opacity, blue * opacity, alpha * opacity)


def light(colour: Colour, strength: float = 1.0) -> Colour:
    """The colour as light, which adds to what is under it."""
    return (colour[0] * strength, colour[1] * strength, colour[2] * strength, 0.0)


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue, alpha = start
    return (
        red + (end[0] - red) * amount,
        green + (end[1] - green) * amount,
        blue + (end[2] - blue) * amount,
        alpha + (end[3] - alpha) * amount,
    )
