"""The name and the face that a player goes by."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.levels import Level
from game.i18n import _
from game.render.faces import PLAYER_FACES, all_faces
from game.text.names import level_name

FACE = "face"  # Names the profile's choice.
GUEST_FACE = "ghost"
# The bots borrow the signs of the Tour.
BOT_FACES = {"easy": "chick", "normal": "frog", "hard": "fox", "master": "owl", "perfect": "owl"}


class Character(NamedTuple):
    name: str
    face: str


def chosen_face(choices: Mapping[str, str]) -> str:
    known = (face.id for face in all_faces() if face.id == choices.get(FACE))
    return next(known, PLAYER_FACES[0])


def bot_character(level: Level) -> Character:
    return Character(_("{level} AI").format(level=level_name(level)), BOT_FACES[level.value])
