"""The race against the AI. `race_layout.py` has its words and controls."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.bots.levels import RACE_LEVELS, Level
from game.language.i18n import _
from game.match.table import Refused
from game.modes.race.debrief import Debrief
from game.modes.race.mode import race_setup
from game.render.arena import SAFE, SLIP
from game.render.easing import clamp, ease_out
from game.rules.events import Added, Ended, Event
from game.rules.race.course import AI, LOSING_TOTAL, YOU
from game.rules.race.round import is_safe
from game.rules.side import Side
from game.scenes.play.ring import RingLayout
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.pause import PauseMenu, home_button
from game.store.account import Account
from game.ui.controls import Callback
from game.ui.fields import following
from game.ui.node import Telling

_FADE = 0.25  # The seconds that a message takes to come or go.


@dataclass
class FadingText:
    """It slides and fades in and, unless it stays, out again."""

    words: str
    colour: str = "ink"
    stays: bool = False
    age: float = 0.0
    telling: Telling = Telling.ALWAYS

    @property
    def _seconds_left(self) -> float:
        return _FADE if self.stays else 1.6 + len(self.words) / 16 - self.age

    @property
    def text(self) -> str:
        return self.words if self._seconds_left > 0 else ""

    def motion(self, slide: float) -> tuple[float, float]:
        arrival = ease_out(self.age / _FADE)
        return (arrival * clamp(self._seconds_left / _FADE), slide * (arrival - 1))

    @property
    def moving(self) -> bool:
        return self.age < _FADE or (not self.stays and bool(self.text))


class RacePlay(RingLayout):
    def __init__(
        self, scene: TableScene, account: Callable[[], Account], open_modes: Callback
    ) -> None:
        super().__init__(scene)
        self._account, self.open_modes = account, open_modes
        self.has_had_input = self.offers_a_chance = self._has_explained = False
        self.message = self._standing()

    @property
    def moving(self) -> bool:
        return self.pending or self.message.moving

    @property
    def level(self) -> Level:
        return Level(self.table.match.setup.yellow.bot)

    def restart(self, level: Level | None = None, first: Side | None = None) -> None:
        """As whoever is signed in by now."""
        account, first = self._account(), first or self.table.state.first
        self.table.store = account.matches
        self.table.start(race_setup(account.player, level or self.level, first))

    def next_level(self) -> None:
        self._change(following(self.level, RACE_LEVELS), self.table.state.first)

    def swap_first(self) -> None:
        self._change(self.level, self.table.state.first.other)

    def show_why(self) -> None:
        self.debrief, self.scene.screen.focus = Debrief(self.table.state, whole=True), "restart"
        self.picture.tints = {total: SAFE for total in range(1, LOSING_TOTAL) if is_safe(total)}
        self.picture.tints |= {self.debrief.slip_tile: SLIP} if self.debrief.slip_tile else {}
        self.show_race()

    def enter(self) -> None:
        self.message, self.offers_a_chance, self.picture.tints = self._standing(), False, {}
        super().enter()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.message.age += dt
        self.arena.dimmed = self.scene.winner is AI
        if self.debrief:
            self.picture.preview = self.debrief.slip_tile

    def on_press(self) -> None:
        self.has_had_input = True

    def on_language(self) -> None:
        super().on_language()
        self.message = self._standing()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Refused):
            self.message = FadingText(self.scene.message, "bad")
        elif isinstance(event, Added) and event.side is AI:
            words = _("AI plays +{step}").format(step=event.step)
            self.message = FadingText(words, telling=Telling.NEVER)
        elif isinstance(event, Ended):
            self._end()

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.choices.append(home_button(self.stage))

    def _change(self, level: Level, first: Side) -> None:
        self.stage.change_settings(race_level=level.value, race_ai_starts=first is AI)
        focus = self.scene.screen.focus
        self.restart(level, first)
        self.scene.screen.focus = focus

    def _end(self) -> None:
        self.message = self._standing()
        if self.scene.winner is YOU:
            self.picture.tints = {LOSING_TOTAL: SAFE}
            return
        hopeless = self.level is Level.PERFECT and self.table.state.first is YOU
        self.offers_a_chance = hopeless and not self._has_explained
        self._has_explained |= hopeless
        self.scene.screen.focus = "why"

    def _standing(self) -> FadingText:
        return {
            None: FadingText(_("Don’t hit 21 — whoever lands on 21 loses.")),
            YOU: FadingText(_("AI loses — it hit 21. You win."), "good", stays=True),
            AI: FadingText(_("You lose — you hit 21."), "bad", stays=True),
        }[self.scene.winner]
