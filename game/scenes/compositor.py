"""Draws the scene stack: cards over a blurred backdrop, and cross-fades between stacks."""

from collections.abc import Hashable

from pygame import Rect

from game.i18n import language
from game.render.bloom import blurred
from game.render.canvas import Canvas
from game.render.easing import ease_out, smooth
from game.render.gl import Target
from game.scenes.scene import Scene
from game.scenes.stack import SceneStack
from game.ui.skin import load_skin

_BACKDROP_TINT = (0.24, 0.29, 0.4, 1.0)
_BACKDROP_HAZE = (0.01, 0.025, 0.08, 0.0)
_CARD_RISE = 22
_HIDES_ALL = 0.98


class Compositor:
    def __init__(self, stage: SceneStack, canvas: Canvas) -> None:
        self._stage = stage
        self._canvas = canvas
        self._outgoing: Target | None = None
        self._backdrop: Target | None = None

    def draw(self) -> Target:
        stage, canvas = self._stage, self._canvas
        size = stage.view.size
        outgoing, stage.outgoing = stage.outgoing, []
        opacity = 1 - smooth(stage.transition)
        if stage.transition >= 1:
            self._outgoing = None
            canvas.gl.discard("outgoing")
        elif outgoing:
            with canvas.frame(size):  # Much of it is there from the last frame.
                self._draw_stack(outgoing)
            self._outgoing = canvas.gl.rename("frame", "outgoing")
            if opacity > _HIDES_ALL and not stage.toast.text:
                return self._outgoing  # The new scene's first drawing gets a frame to itself.
        with canvas.frame(size) as frame:
            rise = 0 if stage.settings.reduced_motion else 1 - ease_out(stage.transition)
            self._draw_stack(stage.scenes, stage.view.px(_CARD_RISE) * rise)
            if self._outgoing:
                canvas.picture(self._outgoing, Rect((0, 0), size), opacity)
            if stage.toast.text:
                stage.toast.lay_out()
                stage.toast.screen.paint(stage.toast.brush(canvas))
        canvas.gl.trim(keep="outgoing")
        return frame

    def warm_up(self) -> None:
        """Compile the shaders that the home screen does not use, before a change of scene must."""
        canvas, spot = self._canvas, Rect(0, 0, 6, 6)  # Powers of two get other code from Mesa.
        source, target = (canvas.gl.target(name, spot.size) for name in ("warm 0", "warm 1"))
        with canvas.drawing_on(target):
            for skin in map(load_skin, ("light", "dark")):
                canvas.sky(spot, skin["sky"], skin["sky_rim"])
            canvas.picture(source, spot, opacity=0.5)

    def _look(self, scene: Scene) -> Hashable:
        """Changes whenever a covered scene would look different, even through a blur."""
        stage = self._stage
        shared = (stage.view, stage.device, language())
        return (id(scene), scene.time, scene.skin, *shared, str(scene.describe()))

    def _draw_stack(self, scenes: list[Scene], card_offset: float = 0.0) -> None:
        canvas, top = self._canvas, scenes[-1]
        if top is not self._stage.top:
            top.lay_out()
        if not top.is_card:
            top.draw(canvas)
            return
        backdrop = self._backdrop_of(next(scene for scene in scenes[::-1] if not scene.is_card))
        with canvas.replacing():
            canvas.picture(backdrop, Rect((0, 0), self._stage.view.size))
        with canvas.shifted(card_offset):
            top.screen.paint(top.brush(canvas))

    def _backdrop_of(self, scene: Scene) -> Target:
        canvas, view, look = self._canvas, self._stage.view, self._look(scene)
        if self._backdrop is None or self._backdrop.content != look:
            window = Rect((0, 0), view.size)
            half = (round(view.width / 2), round(view.height / 2))
            with canvas.drawing_on(covered := canvas.gl.target("covered", half), window):
                self._draw_stack([scene])
            self._backdrop = blurred(canvas, covered, _BACKDROP_TINT, _BACKDROP_HAZE)
            self._backdrop.content = look
            canvas.gl.discard("covered")
        return self._backdrop
