"""The player's settings and their defaults."""

import os
from dataclasses import dataclass, field, fields
from typing import Any

from game.ai.bots.levels import RACE_LEVELS, Level
from game.language.languages import languages
from game.match.setup import LENGTHS
from game.system.options import SIDES

QUALITIES = ("auto", "low", "high")
VOLUME_STEPS = 10


@dataclass(frozen=True)
class Settings:
    auto_hints: bool = False
    show_threats: bool = False
    fast_drops: bool = False
    dark_theme: bool = False
    music: bool = True
    muted: bool = False
    music_volume: int = 7
    effects_volume: int = VOLUME_STEPS
    disc_symbols: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    rumble: bool = True
    table_talk: bool = True
    speech: str = "auto"  # On where a screen reader runs, until the player chooses.
    quality: str = "auto"
    language: str = ""  # With none, the system's.
    bot_level: str = Level.NORMAL.value
    classic_rules: bool = False
    yellow_starts: bool = False
    race_level: str = Level.PERFECT.value
    race_ai_starts: bool = False
    match_bot: str = "easy"
    match_classic: bool = False
    match_length: int = 3
    server: str = ""
    host_at_home: bool = False  # Although a server is named.
    emotes: bool = True
    window_width: int = 1280
    window_height: int = 720
    window_maximized: bool = False
    window_fullscreen: bool = field(default_factory=lambda: os.environ.get("SteamDeck") == "1")  # noqa: SIM112
    bindings: dict[str, str] = field(default_factory=dict)  # Only what differs from the defaults.

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Settings":
        """A value that makes no sense gives way to its default."""
        defaults = cls()
        usable = {
            name: stored[name]
            for name in (setting.name for setting in fields(cls))
            if type(stored.get(name)) is type(getattr(defaults, name))
            and (name not in _CHOICES or stored[name] in _CHOICES[name])
        }
        return cls(**usable)


_CHOICES: dict[str, Any] = {
    "music_volume": range(VOLUME_STEPS + 1),
    "effects_volume": range(VOLUME_STEPS + 1),
    "quality": QUALITIES,
    "speech": ("auto", "on", "off"),
    "language": languages(),
    "bot_level": [level.value for level in Level],
    "race_level": [level.value for level in RACE_LEVELS],
    "match_length": LENGTHS,
    "window_width": SIDES,
    "window_height": SIDES,
}
