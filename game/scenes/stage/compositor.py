"""Draws the scene stack: cards over a blurred backdrop, and cross-fades between stacks."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from pygame import Rect

from game.language.i18n import language
from game.modes.collection import SetGroup, set_data, set_in
from game.render import fonts
from game.render.batches import free_released
from game.render.bloom import blurred
from game.render.canvas import Canvas
from game.render.colour import WHITE
from game.render.easing import ease_out, smooth
from game.render.gl import Target
from game.render.looks import look_of
from game.render.rehearsal import SPOT
from game.render.room import other_rooms_shaders
from game.render.strokes import Pen
from game.scenes.stage.scene import Scene
from game.scenes.stage.stack import SceneStack
from game.system import opengl
from game.ui.skin import load_skin

_BACKDROP_TINT = (0.24, 0.29, 0.4, 1.0)
_NIGHTFALL_TINT = (0.05, 0.055, 0.11, 1.0)  # A neon card needs the dark, even over a light theme.
_BACKDROP_HAZE = (0.01, 0.025, 0.08, 0.0)
_CARD_RISE = 22
_MOST_REHEARSALS = 20  # A scene that moves may have something new to make at every one.
_ARENA_SHADERS = ("floor", "headline", "markings", "reflection", "tile", "torus")
_FADE_HELD_AT = 0.1  # While the old picture stays. So little of the new would not show.


def _pens(set_ids: Iterable[str]) -> list[Pen]:
    return [pen for look in map(look_of, set_ids) for pen in (look.plate, look.disc)]


def _beneath_the_cards(scenes: list[Scene]) -> Scene:
    return next(scene for scene in reversed(scenes) if not scene.is_card)


class Compositor:
    def __init__(self, stage: SceneStack, canvas: Canvas) -> None:
        self._stage = stage
        self._canvas = canvas
        self._outgoing: Target | None = None
        self._backdrop: Target | None = None
        self._preparation: Iterator[bool] = iter(())
        self._arriving = False
        self.is_waiting = False  # The old picture stays, so the window has nothing new to show.

    def draw(self, may_wait: bool = False) -> Target:
        """If it `may_wait`, the old picture stays a few frames while a new scene is prepared."""
        stage, canvas = self._stage, self._canvas
        size = stage.view.size
        outgoing, stage.outgoing = stage.outgoing, []
        self._arriving |= bool(outgoing)
        opacity = 1 - smooth(stage.transition)
        if stage.transition >= 1:
            self._outgoing, self._preparation = None, iter(())  # It holds the closed scenes.
        elif outgoing and may_wait and self.is_waiting:  # They never came into view.
            self._preparation = self._prepare(shown=[])
        elif outgoing:
            if not (may_wait and canvas.gl.target("frame", size).content):
                with canvas.frame(size):  # A script may never have drawn it.
                    self._draw_stack(outgoing)
            self._outgoing = canvas.gl.set_aside("frame", "outgoing")
            self._preparation = self._prepare(shown=outgoing)
        if outgoing and _beneath_the_cards(stage.scenes) not in outgoing:
            canvas.atlas.make_room()
            canvas.gl.begin_scene()
        may_wait &= not stage.toast.text  # It has to stay on top of both pictures.
        self.is_waiting = may_wait and bool(self._outgoing) and next(self._preparation, False)
        if self.is_waiting and self._outgoing:
            stage.transition = min(stage.transition, _FADE_HELD_AT)
            return self._outgoing
        with canvas.frame(size) as frame:
            rise = 0 if stage.settings.reduced_motion else 1 - ease_out(stage.transition)
            self._draw_stack(stage.scenes, stage.view.px(_CARD_RISE) * rise)
            if self._outgoing:
                canvas.picture(self._outgoing, Rect((0, 0), size), opacity)
            if stage.toast.text:
                stage.toast.lay_out()
                stage.toast.screen.paint(stage.toast.brush(canvas))
        canvas.gl.trim(keep="outgoing")
        if stage.transition >= 1 and self._arriving:
            self._arriving = False
            self._release_other_sets()
        return frame

    def fade_from(self, picture: Target) -> None:
        self._outgoing, self._stage.transition = picture, 0.0

    def tidy(self) -> None:
        """Lets go of what only a change of scene needs, and is soon made again."""
        if not self._outgoing:
            self._canvas.gl.discard("outgoing")
            self._canvas.gl.discard_left_over()
        self._release_scenery()
        fonts.close_all()
        free_released(self._canvas)
        opengl.release_compiler()

    def warm_up(self) -> Iterator[None]:
        """Compile the shaders that home does not use, one at a time, before a new scene must."""
        canvas = self._canvas
        for skin in map(load_skin, ("light", "dark")):
            with canvas.drawing_on(canvas.gl.target("warm 1", SPOT.size)):
                canvas.sky(SPOT, skin["sky"], skin["sky_rim"])
            yield
        with canvas.drawing_on(canvas.gl.target("warm 1", SPOT.size)):
            canvas.picture(canvas.gl.target("warm 0", SPOT.size), SPOT, opacity=0.5)
        yield

    def rehearse_boards(self) -> Iterator[None]:
        """The same for the sets in use, and for a Duel's marks, one shader at a time."""
        for pen in dict.fromkeys([*self._pens_in_use(), Pen("chip"), Pen("ice")]):
            target = self._canvas.gl.target("warm 1", SPOT.size)
            self._canvas.cover(target, pen, WHITE, WHITE, blends=True)
            yield

    def _pens_in_use(self) -> list[Pen]:
        return _pens(set_in(place, self._stage.choices) for place in SetGroup)

    def _release_other_sets(self) -> None:
        """The Collection shows every set, and no other screen needs their shaders."""
        others = set(_pens(set_data())) - set(self._pens_in_use())
        self._canvas.gl.release_unused((pen.program, pen.constants) for pen in others)

    def _release_scenery(self) -> None:
        """Only a change of scene can bring it back, and that is made in slices."""
        gl = self._canvas.gl
        if gl.is_software:  # Mesa has them again in a few milliseconds, from its cache on disk.
            arena = {key for key in gl.unused_programs() if key[0] in _ARENA_SHADERS}
            gl.release_unused(arena | other_rooms_shaders())

    def _prepare(self, shown: list[Scene]) -> Iterator[bool]:
        """A scene's first drawing is too much for one frame, after the one that built it."""
        stage = self._stage
        yield True
        if stage.top.is_card:
            beneath = _beneath_the_cards(stage.scenes)
            if beneath not in shown:
                yield from self._rehearse(lambda: self._draw_stack([beneath]))
            self._backdrop_of(stage.scenes)
            yield True
        yield from self._rehearse(lambda: self._draw_stack(stage.scenes))

    def _rehearse(self, draw: Callable[[], None]) -> Iterator[bool]:
        for _ in range(_MOST_REHEARSALS):
            is_ready = self._canvas.rehearse(self._stage.view.size, draw)
            yield True
            if is_ready:
                return

    def _look(self, scene: Scene) -> Hashable:
        """Changes whenever a covered scene would look different, even through a blur."""
        stage = self._stage
        shared = (stage.view, stage.device, language())
        return (id(scene), scene.time, scene.skin, *shared, str(scene.describe()))

    def _draw_stack(self, scenes: list[Scene], card_offset: float = 0.0) -> None:
        canvas, top = self._canvas, scenes[-1]
        is_closed = top not in self._stage.scenes  # What it showed may have gone with it.
        if top is not self._stage.top and not (is_closed and top.screen.placed):
            top.lay_out()
        if not top.is_card:
            top.draw(canvas)
            return
        backdrop = self._backdrop_of(scenes)
        with canvas.replacing():
            canvas.picture(backdrop, Rect((0, 0), self._stage.view.size))
        with canvas.shifted(card_offset):
            top.screen.paint(top.brush(canvas))

    def _backdrop_of(self, scenes: list[Scene]) -> Target:
        scene = _beneath_the_cards(scenes)
        is_day = scene.skin.name == "light" and scenes[-1].skin.is_neon
        tint = _NIGHTFALL_TINT if is_day else _BACKDROP_TINT
        canvas, view, look = self._canvas, self._stage.view, (self._look(scene), tint)
        if self._backdrop is None or self._backdrop.content != look:
            window = Rect((0, 0), view.size)
            half = (round(view.width / 2), round(view.height / 2))
            with canvas.drawing_on(covered := canvas.gl.target("covered", half), window):
                self._draw_stack([scene])
            self._backdrop = blurred(canvas, covered, tint, _BACKDROP_HAZE)
            self._backdrop.content = look
            canvas.gl.discard("covered")
        return self._backdrop
