"""The player's settings and their defaults."""

from dataclasses import dataclass

QUALITIES = ("auto", "low", "high")


@dataclass(frozen=True)
class Settings:
    fast_drops: bool = False
    dark_theme: bool = False
    muted: bool = False
    disc_symbols: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    quality: str = "auto"
