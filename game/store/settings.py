"""The player's settings and their defaults."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Annotated

from msgspec import Meta, json

from game.ai.bots.levels import RACE_LEVELS, Level
from game.language.languages import languages
from game.match.setup import Length
from game.rules.fourdrop.house_rules import BOARDS, RULE_SETS
from game.system.options import SIDES

QUALITIES = ("auto", "low", "high")
VOLUME_STEPS = 10
Volume = Annotated[int, Meta(ge=0, le=VOLUME_STEPS)]
WindowSide = Annotated[int, Meta(ge=SIDES[0], le=SIDES[-1])]


def _among(words: Iterable[str]) -> Meta:
    return Meta(pattern=rf"^({'|'.join(words)})\Z")


@dataclass(frozen=True)
class Settings:
    auto_hints: bool = False
    show_threats: bool = False
    fast_drops: bool = False
    confirm_moves: bool = False
    dark_theme: bool = False
    music: bool = True
    muted: bool = False
    music_volume: Volume = 7
    effects_volume: Volume = VOLUME_STEPS
    disc_symbols: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    rumble: bool = True
    table_talk: bool = True
    # `auto` is on where a screen reader runs.
    speech: Annotated[str, _among(("auto", "on", "off"))] = "auto"
    quality: Annotated[str, _among(QUALITIES)] = "auto"
    language: Annotated[str, _among(languages())] = ""  # With none, the system's.
    bot_level: Annotated[str, _among(level.value for level in Level)] = Level.NORMAL.value
    classic_rules: bool = False
    yellow_starts: bool = False
    race_level: Annotated[str, _among(level.value for level in RACE_LEVELS)] = Level.PERFECT.value
    race_ai_starts: bool = False
    match_bot: str = "easy"
    match_rules: Annotated[str, _among(RULE_SETS)] = "duel"
    match_board: Annotated[str, _among(BOARDS)] = BOARDS[0]
    match_clock: str = ""  # This and the next are off unless they name one that is offered.
    match_handicap: str = ""
    match_length: Length = 3
    match_charms: bool = False  # In a Duel for two.
    server: str = ""
    host_at_home: bool = False  # Although a server is named.
    spectators: bool = False
    emotes: bool = True
    window_width: WindowSide = 1280
    window_height: WindowSide = 720
    window_maximized: bool = False
    window_fullscreen: bool = field(default_factory=lambda: os.environ.get("SteamDeck") == "1")  # noqa: SIM112
    bindings: dict[str, str] = field(default_factory=dict)  # Only what differs from the defaults.

    @classmethod
    def from_stored(cls, stored: dict[str, str]) -> "Settings":
        """Each value is JSON. One that makes no sense gives way to its default."""
        usable = {}
        for setting in fields(cls):
            with suppress(ValueError):
                usable[setting.name] = json.decode(stored.get(setting.name, ""), type=setting.type)
        return cls(**usable)
