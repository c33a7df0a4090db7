"""A scene that takes place in the arena."""

from typing import Any

from game.input.actions import Context
from game.language.i18n import _
from game.render.canvas import Canvas
from game.rules.fourdrop.position import Side
from game.rules.race.round import AI, RACERS, YOU, Race
from game.scenes.ring.arena_view import ArenaView
from game.scenes.settings.pause import pause_for_lost_pad
from game.scenes.stage.scene import Scene, Stage
from game.ui.skin import Skin, load_skin


class ArenaScene(Scene):
    context = Context.RACE

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.arena = ArenaView(self)
        self.picture = self.arena.picture

    @property
    def skin(self) -> Skin:
        return load_skin("neon")

    def on_pad_lost(self) -> None:
        pause_for_lost_pad(self.stage)

    def draw_background(self, canvas: Canvas) -> None:
        self.arena.draw(canvas)


def racer_names() -> dict[Side, str]:
    return {YOU: _("You"), AI: _("AI")}


def described(race: Race) -> dict[str, Any]:
    """A race against the AI, for scripts."""
    result = RACERS[race.winner] if race.winner else None
    return {"total": race.total, "turn": RACERS[race.turn], "result": result}
