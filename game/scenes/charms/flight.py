"""The flight of a charm that has been taken."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.render.canvas import square
from game.render.charm_signs import colour_of, picture_of
from game.render.colour import WHITE, light, mix
from game.render.easing import bump, clamp, smooth
from game.render.sign import Pose, draw_sign
from game.rules.fourdrop.charms import Charm
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.node import Brush

_FLIGHT, _FLARE = 0.6, 0.6
_SPARKS = 9


class Taken(NamedTuple):
    charm: Charm
    card: Rect  # Where it was.


class Flight(View):
    """A charm flies from its card to the control or picture whose id is `slot`."""

    def __init__(self, scene: Scene, taken: Taken, slot: str) -> None:
        self._scene, self._taken, self._slot = scene, taken, slot
        self._age = _FLIGHT if scene.stage.settings.reduced_motion else 0.0
        scene.views.append(self)
        scene.stage.mixer.play("charm_take")

    @property
    def pending(self) -> bool:
        return self._age < _FLIGHT + _FLARE

    def update(self, dt: float) -> None:
        if self.pending:
            self._age += dt
            self._scene.stage.invalidate()

    def holds_back(self, charm: Charm) -> bool:
        return charm is self._taken.charm and self._age < _FLIGHT

    def flare_of(self, charm: Charm) -> float:
        return clamp(1 - (self._age - _FLIGHT) / _FLARE) * (charm is self._taken.charm)

    def draw_over(self, brush: Brush) -> None:
        slot, (charm, card) = self._scene.screen.rect_of(self._slot), self._taken
        if not slot or self._age >= _FLIGHT:
            return
        start, end = Vector2(card.center), Vector2(slot.center)

        def at(progress: float) -> Vector2:
            return start.lerp(end, smooth(progress)) - (0, brush.view.px(70) * bump(progress))

        progress, colour = self._age / _FLIGHT, colour_of(charm)
        largest = min(*card.size, brush.view.px(116))
        radius = (largest + (slot.width * 0.72 - largest) * smooth(progress)) / 2
        for spark in range(_SPARKS):
            left = 1 - spark / _SPARKS
            place = square(at(clamp(progress - 0.035 * spark)), radius * 1.5 * left)
            brush.canvas.pool(place, light(mix(colour, WHITE, 0.2), 0.5 * left))
        draw_sign(brush.canvas, picture_of(charm, 2), square(at(progress), radius), Pose(), "taken")
