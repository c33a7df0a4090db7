"""The name and the face that a player goes by."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.match.series import Player, Terms
from game.render.faces import PLAYER_FACES, all_faces
from game.rules.fourdrop.position import Side
from game.store.account import Account
from game.store.awards import FACE
from game.text.names import level_name
from game.text.series import names_in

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


def faces_in(terms: Terms, account: Account) -> dict[Side, str]:
    def face_of(player: Player) -> str:
        if player.profile:
            return chosen_face(account.choices_of(player.profile))
        return BOT_FACES.get(player.bot, player.bot) if player.bot else GUEST_FACE

    red, yellow = map(face_of, terms.players.values())
    return {Side.RED: red, Side.YELLOW: yellow if terms.yellow.bot else unlike(yellow, red)}


def characters_in(terms: Terms, account: Account) -> dict[Side, Character]:
    names, faces = names_in(terms, account.profiles.name_of), faces_in(terms, account)
    return {side: Character(names[side], faces[side]) for side in Side}


def unlike(face: str, other: str) -> str:
    """Two people do not wear one face."""
    return next(each for each in (face, *PLAYER_FACES) if each != other)
