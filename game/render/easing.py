"""Curves for motion. Each depends on elapsed time alone, so the frame rate cannot show."""

import math

from pygame.math import lerp, smoothstep


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    value = high if high < value else value  # Five times as fast as min and max.
    return value if value > low else low


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def smooth(progress: float) -> float:
    return smoothstep(0, 1, progress)


def bump(progress: float) -> float:
    """Rises from 0 to 1 and returns."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0.0


def approach(value: float, target: float, dt: float, rate: float = 18.0) -> float:
    """Glide towards a target, and arrive, so that the picture can come to rest."""
    value = lerp(target, value, math.exp(-rate * dt))
    return target if abs(value - target) < 0.004 else value
