"""What every layout of a race has: the arena, the steps, and the sounds of both."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.input.actions import ADD_STEP, Action
from game.language.i18n import _
from game.match.table import Refused
from game.modes.race.debrief import Debrief
from game.render.arena import BURST_SECONDS, ArenaPicture, draw_arena
from game.render.canvas import Canvas
from game.render.easing import approach
from game.render.faces import Mood
from game.rules.commands import Add
from game.rules.events import Added, Ended, Event
from game.rules.race.course import AI, LOSING_TOTAL, YOU
from game.rules.race.round import RACERS, Race
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.scenes.play.panel import Layout, Parts
from game.scenes.play.table_scene import TableScene
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Scene
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.stage.view import View
from game.ui.controls import Button
from game.ui.metrics import BOLD, GAP, STRONG, Viewport

LARGE = replace(BOLD, size=24)
_TILES_PER_SECOND = 9.0
_REWIND_TILES_PER_SECOND = 60.0
_PORTAL_SECONDS = 0.45
_DIMMED_RING = 0.28


class ArenaView(View):
    """It fills the scene's picture with the id `arena`."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.picture = ArenaPicture(total=0)
        self.dimmed = False
        self._total = 0
        self._result, self._cheers = "", False
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self.picture.lit != self._total or self.picture.result != self._result

    @property
    def moving(self) -> bool:
        fading = self.picture.ring != (_DIMMED_RING if self.dimmed else 1)
        return not self._scene.stage.settings.reduced_motion or self.pending or fading

    @property
    def _just_now(self) -> float:
        """The age at which to start an effect. With reduced motion it is over at once."""
        return math.inf if self._scene.stage.settings.reduced_motion else 0.0

    def show(self, race: Race, result: str = "", cheers: bool = False) -> None:
        """The result stands in the ring once the glow has caught up with the race."""
        picture, course = self.picture, race.course
        if race.total > self._total:
            picture.since_headline = self._just_now
        picture.result = picture.result and result
        if not result:
            picture.since_win = BURST_SECONDS
        hit = {course.tile_hit(spot, step) for spot, step in race.moves}
        picture.jumps = {entrance: exit for entrance, exit in course.portals if entrance in hit}
        picture.course, picture.total, self._total = course, race.total, race.total
        self._result, self._cheers = result, cheers

    def catch_up(self) -> None:
        """For a race that is taken up where it was left."""
        self.picture.lit, self.picture.result = self._total, self._result

    def preview(self, race: Race | None) -> None:
        """Outline the tile of the step under the pointer or the focus, if steps can be taken."""
        self.picture.preview, widgets = None, self._scene.screen.widgets
        for step in race.legal_steps if race else ():
            lit = widgets[f"+{step}"].highlight if f"+{step}" in widgets else None
            if race and lit and max(lit.hover, lit.focus) > 0.5:
                self.picture.preview = race.course.tile_hit(race.spot, step)
                return

    def update(self, dt: float) -> None:
        picture = self.picture
        picture.time = self._scene.sway_time
        picture.since_move += dt
        picture.since_win += dt
        picture.since_headline += dt
        picture.ring = approach(picture.ring, _DIMMED_RING if self.dimmed else 1, dt, 4)
        self._move_glow(dt)
        if picture.lit == self._total and picture.result != self._result:
            picture.result, picture.since_headline = self._result, self._just_now
            if self._cheers:
                picture.since_win = self._just_now

    def draw(self, canvas: Canvas) -> None:
        scene = self._scene
        window = Rect((0, 0), scene.stage.view.size)
        arena = scene.screen.rect_of("arena") or window
        draw_arena(canvas, self.picture, arena, window, scene.draw_sky)

    def _move_glow(self, dt: float) -> None:
        picture, total = self.picture, self._total
        if picture.lit >= total:
            picture.lit = max(picture.lit - _REWIND_TILES_PER_SECOND * dt, total)
            picture.flight = 0.0
            return
        if picture.lit in picture.jumps:
            picture.flight += dt / _PORTAL_SECONDS
            if picture.flight >= 1:
                picture.lit, picture.flight = picture.jumps[round(picture.lit)], 0.0
        else:
            stop = min([total, *(tile for tile in picture.jumps if tile > picture.lit)])
            picture.lit = min(picture.lit + _TILES_PER_SECOND * dt, stop)
        if picture.lit == total:
            picture.land(self._just_now)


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
