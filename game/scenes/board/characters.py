"""The name and the face that a player goes by."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.match.setup import Player
from game.render.faces import PLAYER_FACES, wearable_faces
from game.rules.side import Side
from game.store.account import Account
from game.store.awards import FACE
from game.text.names import level_name

GUEST_FACE = "ghost"
BOT_FACES = {
    "easy": "snail",
    "normal": "teapot",
    "hard": "bull",
    "master": "wizard",
    "perfect": "lion",
}


class Character(NamedTuple):
    name: str
    face: str


def chosen_face(choices: Mapping[str, str]) -> str:
    known = (face.id for face in wearable_faces() if face.id == choices.get(FACE))
    return next(known, PLAYER_FACES[0])


def bot_character(level: Level) -> Character:
    return Character(_("{level} AI").format(level=level_name(level)), BOT_FACES[level.value])


def faces_in(players: Mapping[Side, Player], account: Account) -> dict[Side, str]:
    def face_of(player: Player) -> str:
        if player.profile:
            return chosen_face(account.choices_of(player.profile))
        return BOT_FACES.get(player.bot, player.bot) if player.bot else GUEST_FACE

    red, yellow = map(face_of, players.values())
    return {Side.RED: red, Side.YELLOW: yellow if players[Side.YELLOW].bot else unlike(yellow, red)}


def unlike(face: str, other: str) -> str:
    """Two people do not wear one face."""
    return next(each for each in (face, *PLAYER_FACES) if each != other)
