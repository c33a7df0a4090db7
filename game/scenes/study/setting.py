"""Where a round is studied."""

from pygame import Rect

from game.render.canvas import Canvas
from game.render.looks import Look
from game.render.room import draw_room, light_from
from game.scenes.stage.scene import Scene, Stage
from game.scenes.study.board import StudyBoard
from game.ui.skin import Skin


class StudyScene(Scene):
    """Opened from the parlor, it stays in the parlor, and keeps the set that was played on."""

    board: StudyBoard

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._parlor = stage.top if stage.top.skin.is_neon else None

    @property
    def skin(self) -> Skin:
        return self._parlor.skin if self._parlor else super().skin

    @property
    def look(self) -> Look:
        return self._parlor.look if self._parlor else super().look

    def draw_background(self, canvas: Canvas) -> None:
        if not self._parlor:
            super().draw_background(canvas)
            return
        view, plate = self.screen.view, self.board.geometry.plate
        lights = [light_from(plate, self.look.light, 0.62, 0.72)]
        draw_room(canvas, Rect((0, 0), view.size), view.scale, round(plate.bottom), lights, None)
