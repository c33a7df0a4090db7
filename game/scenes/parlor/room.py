"""A scene that takes place in the parlor."""

from pygame import Rect

from game.modes.collection import SetGroup
from game.render.canvas import AnyRect, Canvas
from game.render.room import PARLOR, Light, draw_room, light_from
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Scene


class ParlorScene(Scene):
    place = SetGroup.PARLOR
    setting = PARLOR  # A room in data/rooms.json.

    def lights(self) -> list[Light]:
        raise NotImplementedError

    def counter_top(self) -> float:
        raise NotImplementedError

    def hidden(self) -> Rect | None:
        """A part of the room that something opaque covers."""
        return None

    def draw_background(self, canvas: Canvas) -> None:
        view, counter = self.screen.view, round(self.counter_top())
        window = Rect((0, 0), view.size)
        draw_room(canvas, window, view.scale, counter, self.lights(), self.hidden(), self.setting)


def sign_light(sign: SignActor, rect: AnyRect, strength: float = 0.36) -> Light:
    """It does not follow the tubes' stutter, since each change repaints the whole wall."""
    side = min(rect.size)
    hung = Rect(rect.centerx - side / 2, rect.centery - side / 2, side, side)
    return light_from(hung, sign.face.colour, strength * sign.lit, 1.0)
