"""The two signs on the network's cards: the player's, and a friend's."""

from game.language.i18n import _
from game.net.protocol.messages import PlayerLook
from game.render.faces import PLAYER_FACES, Mood, wearable_faces
from game.scenes.board.characters import GUEST_FACE, unlike
from game.scenes.parlor.versus import Rival
from game.text.names import shown_player


def face_of(look: PlayerLook) -> str:
    """A later version may have faces that this one lacks."""
    return look.face if any(each.id == look.face for each in wearable_faces()) else GUEST_FACE


def rivals(own: PlayerLook, friend: PlayerLook | None = None) -> tuple[Rival, Rival]:
    """The friend's sign is unlit until there is one."""
    other = unlike(face_of(friend) if friend else PLAYER_FACES[1], own.face)
    player = Rival(own.face, shown_player(own.name), mood=Mood.CHEER if friend else Mood.CALM)
    name = shown_player(friend.name) if friend else _("A friend")
    return player, Rival(other, name, lit=bool(friend))
