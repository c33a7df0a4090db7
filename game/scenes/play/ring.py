"""What every layout of a race has: the arena, the steps, and the sounds of both."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.input.actions import ADD_STEP, Action
from game.language.i18n import _
from game.match.table import Refused
from game.modes.race.debrief import Debrief
from game.render.canvas import Canvas
from game.render.faces import Mood
from game.rules.commands import Add
from game.rules.events import Added, Ended, Event
from game.rules.race.course import AI, LOSING_TOTAL, YOU
from game.rules.race.round import RACERS
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.scenes.play.panel import Layout, Parts
from game.scenes.play.table_scene import TableScene
from game.scenes.ring.arena_view import ArenaView
from game.scenes.stage.actor import SignActor
from game.scenes.stage.spoken_game import SpokenGame
from game.ui.controls import Button
from game.ui.metrics import BOLD, GAP, STRONG, Viewport

LARGE = replace(BOLD, size=24)


def control_height(view: Viewport) -> float:
    return 44 if view.short else 56 if view.small else 68


def ring_button(view: Viewport, width: float) -> partial[Button]:
    """Makes the large buttons under the arena. In a small window they share its width."""
    size = (44 if view.small else width, control_height(view))
    return partial(Button, size=size, style=STRONG, grow=view.small)


class RingLayout(Layout):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.arena = ArenaView(scene)
        self.picture = self.arena.picture
        self.signs = {side: SignActor(scene, "ghost", f"racer {side.value}") for side in Side}
        self.debrief: Debrief | None = None
        scene.default_focus = "+1"

    @property
    def pending(self) -> bool:
        return self.debrief is not None and self.debrief.playing

    def show_race(self) -> None:
        """Bring the tiles and the faces up to date with the table."""
        race = self.table.state
        cheers = bool(race.winner and self.table.seats[race.winner].takes_input)
        if self.debrief:
            self.arena.show(self.debrief.shown)
        elif self.table.is_choosing:
            self.arena.show(race, _("Who starts?"))
        else:
            self.arena.show(race, self.headline() if race.winner else "", cheers)
        for side, sign in self.signs.items():
            sign.face_id, sign.gaze = self.scene.cast[side].face, 1 if side is Side.RED else -1
            thinks = Mood.THINK if side is race.turn and self.table.is_live else Mood.CALM
            sign.mood = {side: Mood.CHEER, side.other: Mood.SULK, None: thinks}[race.winner]
        self.stage.invalidate()

    def enter(self) -> None:
        self.scene.screen.focus = self.debrief = None
        self.show_race()
        if not self.scene.time:  # The race is taken up where it was left.
            self.arena.catch_up()

    def headline(self) -> str:
        return _("You win") if self.scene.winner is YOU else _("You lose")

    def update(self, dt: float) -> None:
        self.arena.preview(self.table.state if self.table.awaits_input else None)
        if self.debrief and self.debrief.playing:
            self.debrief.age += dt
            self.show_race()

    def on_language(self) -> None:
        self.show_race()

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.pause()
        return action is Action.MENU

    def on_event(self, event: Event) -> None:
        race, mixer = self.table.state, self.stage.mixer
        self.show_race()
        if isinstance(event, Added) and not race.outcome:
            mixer.play(f"blip_{max(race.total * LOSING_TOTAL // race.course.target, 1)}")
            self.stage.rumble(0.15, 0.06)
        elif isinstance(event, Ended):
            mixer.play(self.ending_cue())
            self.stage.rumble(0.35, 0.3)
        elif isinstance(event, Refused):
            self.sound_refusal(event.error)

    def ending_cue(self) -> str:
        return "race_win" if self.table.seats[self.table.state.winner].takes_input else "race_lose"

    def sound_refusal(self, error: RefusedError) -> None:
        self.stage.mixer.play("too_high")

    def step_button(self, step: int, view: Viewport) -> Button:
        style, add = STRONG if view.short else LARGE, partial(self.table.play, Add(step))
        button = ring_button(view, 92)(f"+{step}", add, id=f"+{step}", action=ADD_STEP[step])
        return replace(button, style=style, pad=GAP, silent=True, enabled=self.table.awaits_input)

    def fill(self, parts: Parts, view: Viewport) -> None:
        """A step that the rules bar just now is dimmed, and says why when it is pressed."""
        menu = Button(_("Menu"), self.pause, id="menu", icon="menu", action=Action.BACK)
        parts.chrome = [replace(menu, icon_only=view.small)]
        race = self.table.state
        for step in race.course.steps_of(self.table.player):
            parts.controls.append(button := self.step_button(step, view))
            button.tone = "pop" if step == race.course.once else "plain"
            button.explains = button.enabled
            button.enabled &= step in race.legal_steps

    def draw_background(self, canvas: Canvas) -> None:
        self.arena.draw(canvas)

    def describe(self) -> dict[str, Any]:
        race = self.table.state
        return {"total": race.total, "turn": RACERS[race.turn], "result": RACERS.get(race.winner)}

    def spoken_game(self) -> SpokenGame:
        game, names = super().spoken_game(), {YOU: _("You"), AI: _("AI")}
        return replace(game, names=names) if self.table.match.level else game
