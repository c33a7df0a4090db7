"""The night-time picture on the network's cards: the player's sign, and a friend's."""

from pygame import Rect

from game.net.protocol.messages import PlayerLook
from game.render import fonts
from game.render.faces import PLAYER_FACES, Mood, face, wearable_faces
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.sign import Pose, draw_night, draw_sign
from game.render.typefaces import Family
from game.scenes.board.characters import GUEST_FACE, unlike
from game.scenes.parlor.chrome import PINK
from game.ui.content import Picture
from game.ui.metrics import CORNER
from game.ui.node import Brush, Node


def face_of(look: PlayerLook) -> str:
    """A later version may have faces that this one lacks."""
    return look.face if any(each.id == look.face for each in wearable_faces()) else GUEST_FACE


def window(own: PlayerLook, friend: PlayerLook | None, words: str, height: float) -> Node:
    """The friend's sign is unlit until there is one. The words hang between the two."""
    other = unlike(face_of(friend) if friend else PLAYER_FACES[1], own.face)
    mood = Mood.CHEER if friend else Mood.CALM
    signs = ((own.face, Pose(mood, gaze=1)), (other, Pose(gaze=-1, power=float(bool(friend)))))

    def draw(brush: Brush, rect: Rect) -> None:
        canvas, side = brush.canvas, round(min(rect.height * 0.8, rect.width * 0.21))
        room = rect.width - 2.5 * side
        shown, font = fonts.fit(words, Font(Family.ROUND, round(rect.height * 0.42)), int(room), 12)
        reach = min(fonts.width(shown, font) / 2 + side * 0.85, rect.width / 2 - side * 0.6)
        draw_night(canvas, rect, brush.view.px(CORNER))
        with canvas.clipped(rect):
            for index, (face_id, pose) in enumerate(signs):
                spot = Rect(0, 0, side, side)
                spot.center = (round(rect.centerx + (2 * index - 1) * reach), rect.centery)
                draw_sign(canvas, face(face_id), spot, pose, f"network {index}")
            draw_neon(canvas, "network", shown, font, rect.center, PINK)

    return Picture(draw, (0, height), says=(words,), spoken="")
