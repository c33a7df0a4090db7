"""Race to 21: input, events and animation. `hud.py` has its controls."""

import math
from collections.abc import Callable
from random import Random
from typing import Any

from pygame import Rect

from game.ai.levels import Level
from game.ai.race_bot import LEVELS
from game.i18n import _
from game.input.actions import Action, Context, Input, Phase, Pointer, Press
from game.match.match import Match, Refused
from game.match.race_lesson import RaceLesson
from game.match.seats import Person, RaceBot
from game.render.arena import BURST_SECONDS, ArenaPicture, draw_arena
from game.render.canvas import Canvas
from game.render.colour import hex_colour
from game.render.easing import approach
from game.rules.commands import Add
from game.rules.events import Added, Event
from game.rules.race import AI, LOSING_TOTAL, RACE_RULES, RACERS, STEPS, YOU, Race, is_safe
from game.scenes.pause import PauseCard, pause_for_lost_pad
from game.scenes.race import hud
from game.scenes.race.hud import Message
from game.scenes.scene import Scene, Stage
from game.text.refusals import refusal
from game.ui.metrics import Viewport
from game.ui.node import Node
from game.ui.skin import Skin, load_skin

_TILES_PER_SECOND = 9.0
_REWIND_TILES_PER_SECOND = 60.0
_DIMMED_RING = 0.28
_SAFE, _SLIP = hex_colour("#0fa35c"), hex_colour("#e07800")


class RaceScene(Scene):
    name = "race"
    context = Context.RACE
    default_focus = "+1"

    def __init__(self, stage: Stage, save: Callable[[Race, Level], None], rng: Random) -> None:
        super().__init__(stage)
        self._save, self._rng = save, rng
        self.level = Level.PERFECT
        self.first = YOU
        self.picture = ArenaPicture()
        self.has_had_input = False
        self._has_explained = False
        self.restart()

    @property
    def skin(self) -> Skin:
        return load_skin("neon")

    @property
    def pending(self) -> bool:
        replaying = self.lesson is not None and self.lesson.playing
        return self.match.pending or self.picture.lit != self.shown_total or replaying

    @property
    def shown_total(self) -> int:
        return self.lesson.total if self.lesson else self.match.state.total

    @property
    def moving(self) -> bool:
        fading = self.message.moving or self.picture.ring not in (1, _DIMMED_RING)
        return not self.stage.settings.reduced_motion or self.pending or fading

    def restart(self) -> None:
        seats = {YOU: Person(), AI: RaceBot(self.level, self._rng)}
        self.match = Match(RACE_RULES, Race(self.first), seats)
        self.match.listeners.append(self._show)
        self.message = Message(_("Don’t hit 21 — whoever lands on 21 loses."))
        self.offers_a_chance = False
        self.lesson: RaceLesson | None = None
        self.picture.tints = {}
        self.picture.since_win = BURST_SECONDS
        self.screen.focus = None

    def show_why(self) -> None:
        self.lesson, self.screen.focus = RaceLesson(self.match.state), "restart"
        self.picture.tints = {total: _SAFE for total in range(1, LOSING_TOTAL) if is_safe(total)}
        if self.lesson.slip:
            self.picture.tints[self.lesson.slip[1]] = _SLIP

    def add(self, step: int) -> None:
        self.match.play(Add(step))

    def next_level(self) -> None:
        self.level = LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)]
        self._restart_in_place()

    def swap_first(self) -> None:
        self.first = self.first.other
        self._restart_in_place()

    def _restart_in_place(self) -> None:
        focus = self.screen.focus
        self.restart()
        self.screen.focus = focus

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.stage.push(PauseCard(self.stage))
        return action is Action.MENU

    def on_pad_lost(self) -> None:
        pause_for_lost_pad(self.stage)

    def receive(self, given: Input) -> None:
        pressed = isinstance(given, Pointer) and given.phase is Phase.DOWN
        self.has_had_input |= pressed or isinstance(given, Press)
        super().receive(given)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.match.update(dt)
        self.message.age += dt
        picture, race = self.picture, self.match.state
        if self.lesson:
            self.lesson.age += dt
        picture.time = self.sway_time
        picture.since_move += dt
        picture.since_win += dt
        picture.since_headline += dt
        picture.ring = approach(picture.ring, _DIMMED_RING if race.winner is AI else 1, dt, 4)
        self._move_glow(dt)

    @property
    def _just_now(self) -> float:
        """The age at which to start an effect. With reduced motion it is over at once."""
        return math.inf if self.stage.settings.reduced_motion else 0.0

    def _move_glow(self, dt: float) -> None:
        picture, total = self.picture, self.shown_total
        if picture.lit >= total:
            picture.lit = max(picture.lit - _REWIND_TILES_PER_SECOND * dt, total)
            return
        picture.lit = min(picture.lit + _TILES_PER_SECOND * dt, total)
        if picture.lit == total:
            picture.land(self._just_now)
            if total == LOSING_TOTAL:
                picture.since_headline = self._just_now
            if self.match.state.winner is YOU:
                picture.since_win = self._just_now

    def _result(self) -> str:
        """It waits until the glow has reached the last tile."""
        winner = self.match.state.winner
        if not winner or self.lesson or self.picture.lit < LOSING_TOTAL:
            return ""
        return _("You win") if winner is YOU else _("You lose")

    def build(self, view: Viewport) -> Node:
        return hud.build(self, view)

    def describe(self) -> dict[str, Any]:
        race = self.match.state
        result = RACERS[race.winner] if race.winner else None
        return {"total": race.total, "turn": RACERS[race.turn], "result": result}

    def draw_background(self, canvas: Canvas) -> None:
        self.picture.preview = self._previewed_total()
        self.picture.total, self.picture.result = self.shown_total, self._result()
        window = Rect((0, 0), self.stage.view.size)
        arena = self.screen.rect_of("arena") or window
        draw_arena(canvas, self.picture, arena, window, self.draw_sky)

    def _previewed_total(self) -> int | None:
        if self.lesson and self.lesson.slip:
            return self.lesson.slip[1]
        for step in STEPS if self.match.awaits_input else ():
            highlight = self.screen.widgets[f"+{step}"].highlight
            if max(highlight.hover, highlight.focus) > 0.5:
                return self.match.state.total + step
        return None

    def _show(self, event: Event) -> None:
        self.stage.invalidate()
        if isinstance(event, Added):
            self._show_step(event)
        elif isinstance(event, Refused):
            self.stage.mixer.play("too_high")
            self.message = Message(refusal(event.error), "bad")

    def _show_step(self, event: Added) -> None:
        mixer, race, winner = self.stage.mixer, self.match.state, self.match.state.winner
        self.picture.since_headline = self._just_now
        self.stage.rumble(0.35 if winner else 0.15, 0.3 if winner else 0.06)
        if winner:
            self._save(race, self.level)
        if winner is YOU:
            mixer.play("race_win")
            self.message = Message(_("AI loses — it hit 21. You win."), "good", stays=True)
            self.picture.tints = {LOSING_TOTAL: _SAFE}
        elif winner is AI:
            mixer.play("race_lose")
            self.message = Message(_("You lose — you hit 21."), "bad", stays=True)
            hopeless = self.level is Level.PERFECT and self.first is YOU
            self.offers_a_chance = hopeless and not self._has_explained
            self._has_explained |= hopeless
            self.screen.focus = "why"
        else:
            mixer.play(f"blip_{race.total}")
            if event.side is AI:
                self.message = Message(_("AI plays +{step}").format(step=event.step))
