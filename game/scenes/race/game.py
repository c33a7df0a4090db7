"""Race to 21: input, events and animation. `hud.py` has its controls."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.ai.bots.levels import RACE_LEVELS, Level
from game.input.actions import Action, Input, Phase, Pointer, Press
from game.language.i18n import _
from game.match.match import Match, Refused
from game.match.seats import Person, RaceBot
from game.modes.race.debrief import RaceDebrief
from game.render.arena import SAFE, SLIP
from game.rules.commands import Add
from game.rules.events import Added, Event
from game.rules.race.round import AI, LOSING_TOTAL, RACE_RULES, YOU, Race, is_safe
from game.scenes.hub.race_modes import RaceModesCard
from game.scenes.race import hud
from game.scenes.race.base import ArenaScene, described, racer_names
from game.scenes.race.hud import Message
from game.scenes.settings.pause import PauseCard
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import Play
from game.store.account import Account
from game.system.worker import Worker
from game.text.refusals import refusal
from game.ui.metrics import Viewport
from game.ui.node import Node, Telling


class RaceScene(ArenaScene):
    name = "race"
    default_focus = "+1"

    def __init__(
        self,
        stage: Stage,
        account: Callable[[], Account],
        rng: Random,
        worker: Worker,
        to_gauntlet: bool,
    ) -> None:
        super().__init__(stage)
        self._account, self._rng, self._worker = account, rng, worker
        self.level = Level(stage.settings.race_level)
        self.first = AI if stage.settings.race_ai_starts else YOU
        self._to_gauntlet = to_gauntlet
        self.has_had_input = False
        self._has_explained = False
        self.restart()

    @property
    def pending(self) -> bool:
        replaying = self.debrief is not None and self.debrief.playing
        return self.match.pending or self.arena.pending or replaying

    @property
    def shown_total(self) -> int:
        return (self.debrief.shown if self.debrief else self.match.state).total

    @property
    def moving(self) -> bool:
        return super().moving or self.message.moving

    def enter(self) -> None:
        if self._to_gauntlet:
            self.open_modes().open_gauntlet()

    def restart(self) -> None:
        seats = {YOU: Person(), AI: RaceBot(self.level, self._rng)}
        self.match = Match(RACE_RULES, Race(self.first), seats)
        self.match.listeners.append(self._show)
        self.message = self._standing()
        self.offers_a_chance = False
        self.debrief: RaceDebrief | None = None
        self.picture.tints = {}
        self.screen.focus = None
        self._show_race()

    def show_why(self) -> None:
        self.debrief, self.screen.focus = RaceDebrief(self.match.state), "restart"
        self.picture.tints = {total: SAFE for total in range(1, LOSING_TOTAL) if is_safe(total)}
        if self.debrief.slip:
            self.picture.tints[self.debrief.slip[1]] = SLIP
        self._show_race()

    def add(self, step: int) -> None:
        self.match.play(Add(step))

    def next_level(self) -> None:
        self.level = RACE_LEVELS[(RACE_LEVELS.index(self.level) + 1) % len(RACE_LEVELS)]
        self._restart_in_place()

    def swap_first(self) -> None:
        self.first = self.first.other
        self._restart_in_place()

    def open_modes(self) -> RaceModesCard:
        self.stage.push(card := RaceModesCard(self.stage, self._account, self._rng, self._worker))
        return card

    def _restart_in_place(self) -> None:
        self.stage.change_settings(race_level=self.level.value, race_ai_starts=self.first is AI)
        focus = self.screen.focus
        self.restart()
        self.screen.focus = focus

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.stage.push(PauseCard(self.stage))
        return action is Action.MENU

    def receive(self, given: Input) -> None:
        pressed = isinstance(given, Pointer) and given.phase is Phase.DOWN
        self.has_had_input |= pressed or isinstance(given, Press)
        super().receive(given)

    def update(self, dt: float) -> None:
        self.match.update(dt)
        self.message.age += dt
        self.arena.preview(self.match.state if self.match.awaits_input else None)
        if self.debrief:
            self.debrief.age += dt
            self._show_race()
        super().update(dt)

    def build(self, view: Viewport) -> Node:
        return hud.build(self, view)

    def describe(self) -> dict[str, Any]:
        return described(self.match.state)

    def on_language(self) -> None:
        self.message = self._standing()
        self._show_race()

    def _standing(self) -> Message:
        return {
            None: Message(_("Don’t hit 21 — whoever lands on 21 loses.")),
            YOU: Message(_("AI loses — it hit 21. You win."), "good", stays=True),
            AI: Message(_("You lose — you hit 21."), "bad", stays=True),
        }[self.match.state.winner]

    def in_play(self) -> Play:
        return Play(self.match, self.match.awaits_input, racer_names())

    def _show_race(self) -> None:
        race = self.match.state
        self.arena.dimmed = race.winner is AI
        if self.debrief:
            self.arena.show(self.debrief.shown)
            self.picture.preview = self.debrief.slip and self.debrief.slip[1]
        else:
            result = {YOU: _("You win"), AI: _("You lose"), None: ""}[race.winner]
            self.arena.show(race, result, cheers=race.winner is YOU)

    def _show(self, event: Event) -> None:
        self.stage.invalidate()
        if isinstance(event, Added):
            self._show_step(event)
        elif isinstance(event, Refused):
            self.stage.mixer.play("too_high")
            self.message = Message(refusal(event.error), "bad")

    def _show_step(self, event: Added) -> None:
        mixer, race, winner = self.stage.mixer, self.match.state, self.match.state.winner
        self._show_race()
        self.stage.rumble(0.35 if winner else 0.15, 0.3 if winner else 0.06)
        if winner:
            self.message = self._standing()
            self._account().rounds.save_race(race, self.level)
        if winner is YOU:
            mixer.play("race_win")
            self.picture.tints = {LOSING_TOTAL: SAFE}
        elif winner is AI:
            mixer.play("race_lose")
            hopeless = self.level is Level.PERFECT and self.first is YOU
            self.offers_a_chance = hopeless and not self._has_explained
            self._has_explained |= hopeless
            self.screen.focus = "why"
        else:
            mixer.play(f"blip_{race.total}")
            if event.side is AI:
                words = _("AI plays +{step}").format(step=event.step)
                self.message = Message(words, telling=Telling.NEVER)
