"""One stage of the Gauntlet: its rule, the choice of starter, the race and its result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.input.actions import Action
from game.language.i18n import _
from game.match.gauntlet_table import GauntletTable
from game.match.match import Refused
from game.modes.gauntlet.debrief import CourseDebrief
from game.modes.gauntlet.stages import MOST_STARS, mapped_stages
from game.render.arena import SAFE, SLIP
from game.render.camera import frame_arena
from game.render.canvas import Canvas
from game.render.coin import draw_star
from game.render.easing import bump, clamp
from game.render.faces import Mood
from game.rules.commands import Concede
from game.rules.events import Added, Ended, Event, Rewound
from game.rules.race.course import Twist
from game.rules.race.round import AI, LOSING_TOTAL, YOU
from game.rules.refusal import Illegal
from game.scenes.board.characters import Character, unlike
from game.scenes.board.result import ResultView
from game.scenes.race import trial_layout
from game.scenes.race.base import ArenaScene, described, racer_names
from game.scenes.race.parts import RaceMenuCard
from game.scenes.ring import marks
from game.scenes.stage.actor import SignActor
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import Play
from game.text import gauntlet as text
from game.text import spoken_race
from game.text.refusals import refusal
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node

_INTRODUCTION_SECONDS = 0.7  # For each twist, whose picture lights up as its sound plays.
_STAR_SECONDS = 0.3
_BARRED_BY = {
    Illegal.TILE_BROKEN: Twist.BROKEN,
    Illegal.STEP_ECHOED: Twist.NO_ECHO,
    Illegal.STEP_SPENT: Twist.ONCE,
}


def _menu_note() -> str:
    return _("A try is saved at every move, so you can leave and come back.")


def _giving_up() -> Question:
    return Question(_("Give up?"), _("It counts as a lost try."), _("Yes, give up"))


class TrialScene(ArenaScene):
    name = "gauntlet-stage"

    def __init__(
        self, stage: Stage, table: GauntletTable, player: Character, onward: Callable[[], None]
    ) -> None:
        """`onward` takes the player on after a win."""
        super().__init__(stage)
        self.table, self.player, self.onward = table, player, onward
        self.result = ResultView(self)
        self.you = SignActor(self, player.face, "racer R")
        self.rival = SignActor(self, unlike("robot", player.face), "racer Y")
        self.debrief: CourseDebrief | None = None
        self.refusal = ""
        self._sounded: dict[Twist, float] = {}  # When each was last heard.
        self._to_introduce = table.stage.course.twists if table.choosing else []
        self._won_at = 0.0
        self.picture.shows_goal = True
        table.listeners.append(self._on_event)
        self._show_race()
        self.arena.catch_up()

    @property
    def pending(self) -> bool:
        replaying = self.debrief is not None and self.debrief.playing
        racing = not self.table.choosing and self.table.match.pending
        return super().pending or racing or replaying

    def flash(self, twist: Twist) -> float:
        if twist not in self._sounded or self.stage.settings.reduced_motion:
            return 0.0
        return bump((self.time - self._sounded[twist]) / _INTRODUCTION_SECONDS)

    def show_why(self) -> None:
        self.debrief, self.screen.focus = CourseDebrief(self.table.match.state), "again"
        self._show_race()

    def open_menu(self) -> None:
        self.stage.push(RaceMenuCard(self.stage, _menu_note, self._menu_choices))

    def on_language(self) -> None:
        self.refusal = ""
        if self.result.headline:
            self.result.reword(_("You win"), text.gains(self.table))
        self._show_race()

    def _menu_choices(self) -> list[Button]:
        racing = bool(self.table.attempt.first)
        return [
            Button(_("Give up"), self._ask_to_give_up, id="resign", tone="danger", enabled=racing),
            Button(_("Map"), self.stage.pop, id="map", icon="left"),
        ]

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.open_menu()
        elif action is Action.RESTART and self.table.attempt.first:
            self._ask_to_give_up()
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        match = self.table.match
        match.update(dt)
        self.arena.preview(match.state if match.awaits_input else None)
        if self.debrief and self.debrief.playing:
            self.debrief.age += dt
            self._show_race()
        if self._to_introduce and self.time > _INTRODUCTION_SECONDS * (len(self._sounded) + 0.4):
            self._sound(self._to_introduce.pop(0))
        super().update(dt)

    def build(self, view: Viewport) -> Node:
        return trial_layout.build(self, view)

    def describe(self) -> dict[str, Any]:
        table, stage = self.table, self.table.stage
        which = stage.day.isoformat() if stage.day else stage.number
        standing = {"stage": which, "losses": table.attempt.losses, "stars": table.won}
        race = described(table.match.state) | ({"turn": None} if table.choosing else {})
        return race | {"gauntlet": standing}

    def in_play(self) -> Play:
        match = self.table.match
        return Play(match, match.awaits_input and not self.table.choosing, racer_names())

    def pointed_out(self) -> list[str]:
        if self.debrief:
            return spoken_race.ticked_tiles(self.debrief.safe)
        if self.table.choosing:
            return [_("Who starts?")]
        return [_("You lose")] if self.table.match.state.winner is AI else self.result.words

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.table.match.state.winner is YOU and self.picture.result:
            self._draw_stars(self.brush(canvas))

    def _draw_stars(self, brush: Brush) -> None:
        """They light one by one under the result. Any input hurries them, as it does the tally."""
        arena = self.screen.rect_of("arena")
        assert arena
        stand = frame_arena(*arena, self.picture.course.target).stand
        radius, still = stand.width * 0.075, self.stage.settings.reduced_motion
        beats = (self.time - self._won_at) / _STAR_SECONDS
        for index in range(MOST_STARS):
            age = beats - index - 1 if self.result.pending else 1
            lit = index < self.table.stars and age > 0
            swell = 1 + 0.45 * bump(clamp(age)) * (lit and not still)
            centre = (stand.centerx + (index - 1) * radius * 2.8, stand.bottom + radius * 1.7)
            draw_star(brush.canvas, centre, round(radius * swell), lit)
        brush.canvas.end_layer()

    def _ask_to_give_up(self) -> None:
        give_up = partial(self.table.match.submit, YOU, Concede())
        self.stage.push(ConfirmCard(self.stage, _giving_up, give_up))

    def _sound(self, twist: Twist) -> None:
        self._sounded[twist] = self.time
        self.stage.mixer.play(f"twist_{twist.value}")

    def _show_race(self) -> None:
        picture, race, debrief = self.picture, self.table.match.state, self.debrief
        choosing = self.table.choosing
        self.default_focus = "first" if choosing else f"+{race.course.steps[0]}"
        self.arena.dimmed = race.winner is AI and not debrief
        picture.tints, picture.marks = {}, {}
        if debrief:
            self.arena.show(race := debrief.shown)
            if not debrief.playing:
                picture.marks = marks.debrief_marks(debrief)
                picture.tints = dict.fromkeys(debrief.safe, SAFE)
                picture.tints |= {debrief.slip_tile: SLIP} if debrief.slip_tile else {}
        else:
            result = {YOU: _("You win"), AI: _("You lose"), None: ""}[race.winner]
            self.arena.show(race, _("Who starts?") if choosing else result, race.winner is YOU)
            if self.table.match.awaits_input:
                picture.marks = marks.step_marks(race)
        picture.result_colour = SAFE if race.winner is YOU else None
        picture.racks = [] if race.outcome else marks.racks(race)
        for side, sign in ((YOU, self.you), (AI, self.rival)):
            winner = self.table.match.state.winner
            thinks = Mood.THINK if side is race.turn and not choosing else Mood.CALM
            sign.mood = (Mood.CHEER if side is winner else Mood.SULK) if winner else thinks
            sign.gaze = 1 if side is YOU else -1
        self.stage.invalidate()

    def _on_event(self, event: Event) -> None:
        self.refusal = refusal(event.error) if isinstance(event, Refused) else ""
        if isinstance(event, Rewound):
            self.debrief, self.screen.focus, self._to_introduce = None, None, []
            self.result.clear()
        elif isinstance(event, Refused) and event.error.reason in _BARRED_BY:
            self._sound(_BARRED_BY[Illegal(event.error.reason)])
        elif isinstance(event, Refused):
            self.stage.mixer.play("too_high")
        elif isinstance(event, Added):
            self._sound_step()
        elif isinstance(event, Ended):
            self._celebrate(event.outcome.winner is YOU)
        self._show_race()

    def _sound_step(self) -> None:
        race = self.table.match.state
        course, (spot, step) = race.course, race.moves[-1]
        if race.outcome:
            return
        self.stage.rumble(0.15, 0.06)
        self.stage.mixer.play(f"blip_{max(race.total * LOSING_TOTAL // course.target, 1)}")
        if course.tile_hit(spot, step) != race.total:
            self._sound(Twist.PORTALS)
        elif step == course.once:
            self._sound(Twist.ONCE)
        elif any(spot.total < tile < race.total for tile in course.broken):
            self._sound(Twist.BROKEN)

    def _celebrate(self, won: bool) -> None:
        finale = self.table.spoils.earned and self.table.stage.number == len(mapped_stages())
        self.stage.mixer.play("match_win" if finale else "race_win" if won else "race_lose")
        self.stage.rumble(0.35, 0.3)
        self.screen.focus, self._won_at = "onward" if won else "why", self.time
        if won:
            self.result.begin(_("You win"), YOU, text.gains(self.table))
