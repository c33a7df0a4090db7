"""One stage of the Gauntlet: its rule, the choice of starter, the race and its result."""

from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any

from game.input.actions import Action
from game.language.i18n import _
from game.match.log import Begin
from game.modes.gauntlet.mode import GauntletMode
from game.modes.gauntlet.stages import mapped_stages, stars_for
from game.modes.race.debrief import Debrief
from game.render.arena import SAFE, SLIP
from game.render.arena_marks import ICONS, INKS, SPENT_INK, Mark, Rack
from game.render.colour import hex_colour
from game.render.easing import bump
from game.rules.events import Added, Ended, Event, Rewound
from game.rules.race.course import AI, YOU, Twist
from game.rules.race.round import Race
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.scenes.board.characters import unlike
from game.scenes.play.panel import Parts
from game.scenes.play.ring import RingLayout, ring_button
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.pause import PauseMenu
from game.scenes.stage.confirm import Question
from game.text import gauntlet as text
from game.text.race import ticked_tiles
from game.text.results import Gain
from game.ui.controls import Button, Callback
from game.ui.metrics import STRONG, WIDE, Viewport
from game.ui.node import Telling

_INTRODUCTION_SECONDS = 0.7  # For each twist, whose picture lights up as its sound plays.
_BARRED_BY: dict[Enum, Twist] = {
    Illegal.TILE_BROKEN: Twist.BROKEN,
    Illegal.STEP_ECHOED: Twist.NO_ECHO,
    Illegal.STEP_SPENT: Twist.ONCE,
}
_GOOD, _BAD = hex_colour("#5cf0a8"), hex_colour("#ffa847")
_OF_STEPS = {Twist.STEPS, Twist.UNEVEN, Twist.NO_ECHO, Twist.ONCE}


def step_marks(race: Race) -> dict[int, Mark]:
    """On each tile that the player's steps lead to."""
    course, spot, marks = race.course, race.spot, {}
    # Where several pass the target, the one that is shown is the shortest that is allowed.
    for step in sorted(course.steps_of(YOU), key=lambda step: (step in race.legal_steps, -step)):
        objection = course.objection(spot, step)
        if objection not in (Illegal.TOO_HIGH, Illegal.STEP_SPENT):
            mark = _mark(race, YOU, step)._replace(icon="")
            shut = objection is Illegal.TILE_BROKEN
            marks[course.tile_hit(spot, step)] = (
                mark._replace(ink=SPENT_INK, struck=True) if shut else mark
            )
    return marks


def racks(race: Race) -> list[Rack]:
    """The steps as they stand. The usual ones show only at the start, to choose a starter by."""
    course = race.course
    if race.steps and not _OF_STEPS.intersection(course.twists):
        return []
    owners = {YOU: _("You"), AI: _("AI")} if course.once or course.ai_steps else {race.turn: ""}
    return [
        Rack(owner, tuple(_mark(race, side, step) for step in course.steps_of(side)))
        for side, owner in owners.items()
    ]


def debrief_marks(debrief: Debrief) -> dict[int, Mark]:
    marks = {
        tile: Mark(_GOOD, f"+{step}") if step else Mark(_GOOD, icon="check")
        for tile, step in debrief.safe.items()
    }
    if debrief.slip_tile:
        marks[debrief.slip_tile] = Mark(_BAD, icon="close")
    return marks


def _mark(race: Race, side: Side, step: int) -> Mark:
    course, spot, text = race.course, race.spot, f"+{step}"
    if step == course.once and side in spot.spent:
        return Mark(SPENT_INK, text, ICONS[Twist.ONCE], struck=True)
    if step == spot.barred and side is spot.turn:
        return Mark(INKS[Twist.NO_ECHO], text, struck=True)
    if step == course.once:
        return Mark(INKS[Twist.ONCE], text, ICONS[Twist.ONCE])
    return Mark(INKS[Twist.UNEVEN if side is AI and course.ai_steps else Twist.STEPS], text)


class StagePlay(RingLayout):
    def __init__(self, scene: TableScene, mode: GauntletMode, onward: Callback) -> None:
        """`onward` takes the player on after a win."""
        super().__init__(scene)
        self._mode, self._onward, self.gauntlet_stage = mode, onward, mode.stage
        self.won, self._won_at = mode.stars_won, 0.0
        self._sounded: dict[Twist, float] = {}  # When each was last heard.
        self._to_introduce = mode.stage.course.twists if self.table.is_choosing else []
        self.picture.shows_goal = True

    @property
    def losses(self) -> int:
        return self.table.match.wins(AI)

    @property
    def stars(self) -> int:
        """Those that were won, or else those that the next win earns."""
        return stars_for(self.losses) if self.won is None else self.won

    def flash(self, twist: Twist) -> float:
        if twist not in self._sounded or self.stage.settings.reduced_motion:
            return 0.0
        return bump((self.scene.time - self._sounded[twist]) / _INTRODUCTION_SECONDS)

    def gains(self) -> list[Gain]:
        return text.gains(self.gauntlet_stage, self.table.rewards, self.stars)

    def resignation(self, side: Side) -> Question:
        return Question(_("Give up?"), _("It counts as a lost try."), _("Yes, give up"))

    def on_action(self, action: Action) -> bool:
        if action is Action.RESTART and self.table.is_live:
            self.ask_to_resign()
            return True
        return super().on_action(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        due = _INTRODUCTION_SECONDS * (len(self._sounded) + 0.4)
        if self._to_introduce and self.scene.time > due:
            self._sound(self._to_introduce.pop(0))

    def on_event(self, event: Event) -> None:
        race = self.table.state
        if isinstance(event, Rewound):
            self._to_introduce = []
        super().on_event(event)
        if isinstance(event, Ended):
            self.won, self._won_at = self._mode.stars_won, self.scene.time
            self.scene.screen.focus = "onward" if race.winner is YOU else "why"
        elif isinstance(event, Added) and not race.outcome:
            course, (spot, step) = race.course, race.moves[-1]
            if course.tile_hit(spot, step) != race.total:
                self._sound(Twist.PORTALS)
            elif step == course.once:
                self._sound(Twist.ONCE)
            elif any(spot.total < tile < race.total for tile in course.broken):
                self._sound(Twist.BROKEN)

    def ending_cue(self) -> str:
        is_finale = self.table.rewards.tokens and self.gauntlet_stage.number == len(mapped_stages())
        return "match_win" if is_finale else super().ending_cue()

    def sound_refusal(self, error: RefusedError) -> None:
        if twist := _BARRED_BY.get(error.reason):
            self._sound(twist)
        else:
            super().sound_refusal(error)

    def show_race(self) -> None:
        picture, race, debrief = self.picture, self.table.state, self.debrief
        super().show_race()
        self.signs[AI].face_id = unlike("robot", self.signs[YOU].face_id)
        self.scene.default_focus = "first" if self.table.is_choosing else f"+{race.course.steps[0]}"
        self.arena.dimmed = race.winner is AI and not debrief
        picture.tints, picture.marks = {}, step_marks(race) if self.table.awaits_input else {}
        if debrief:
            race = debrief.shown
            if not debrief.playing:
                picture.marks = debrief_marks(debrief)
                picture.tints = dict.fromkeys(debrief.safe, SAFE)
                picture.tints |= {debrief.slip_tile: SLIP} if debrief.slip_tile else {}
        picture.result_colour = SAFE if race.winner is YOU else None
        picture.racks = [] if race.outcome else racks(race)

    def fill(self, parts: Parts, view: Viewport) -> None:
        super().fill(parts, view)
        table, winner = self.table, self.scene.winner
        style, pad = view.bold if view.short else STRONG, 6 if view.small else WIDE
        button = partial(ring_button(view, 170), style=style, pad=pad)
        if table.is_choosing:
            choices = ((YOU, _("I start"), "first"), (AI, _("AI starts"), "second"))
            parts.controls = [
                button(label, partial(table.submit, side, Begin()), id=id_, tone="freeze")
                for side, label, id_ in choices
            ]
        elif winner is YOU:
            label = _("Map") if self.gauntlet_stage.day else _("Next stage")
            parts.controls = [button(label, self._onward, id="onward", tone="primary")]
        elif winner is AI:
            again = button(_("Try again"), table.next_round, id="again", action=Action.RESTART)
            why = button(_("Show me why"), self._show_why, id="why", tone="primary")
            parts.controls = [replace(again, tone="primary")] if self.debrief else [why, again]
        is_wide = view.width >= 1000 and not view.small
        if table.is_choosing:
            parts.message = "" if is_wide else text.stake(self.losses, self.won)
        elif self.scene.result.summary and view.width < 1000 and not view.short:
            parts.say(self.scene.result.summary, "yellow", Telling.NEVER)
        elif not self.debrief:  # A debrief has taken the arena back to before the ending.
            parts.message = text.news(table.state)
            parts.telling = Telling.NEVER if table.is_live else Telling.ALWAYS

    def fill_pause(self, menu: PauseMenu) -> None:
        give_up = self.scene.resumed_by(replace(self.resign_button(), label=_("Give up")))
        menu.choices = [give_up, Button(_("Map"), self.scene.close, id="map", icon="left")]
        menu.name = "race-menu"
        menu.note = _("A try is saved at every move, so you can leave and come back.")

    def describe(self) -> dict[str, Any]:
        stage = self.gauntlet_stage
        which = stage.day.isoformat() if stage.day else stage.number
        race = super().describe() | ({"turn": None} if self.table.is_choosing else {})
        return race | {"gauntlet": {"stage": which, "losses": self.losses, "stars": self.won}}

    def pointed_out(self) -> list[str]:
        if self.debrief:
            return ticked_tiles(self.debrief.safe)
        return [_("Who starts?")] if self.table.is_choosing else self.scene.result.words

    def _show_why(self) -> None:
        self.debrief, self.scene.screen.focus = Debrief(self.table.state), "again"
        self.show_race()

    def _sound(self, twist: Twist) -> None:
        self._sounded[twist] = self.scene.time
        self.stage.mixer.play(f"twist_{twist.value}")
