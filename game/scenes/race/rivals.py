"""Races between two people. Their table comes from outside, and either may sit elsewhere."""

from dataclasses import replace
from typing import Any

from game.input.actions import Action
from game.language.i18n import _
from game.match.match import Refused
from game.match.race_table import RaceTable
from game.render.colour import hex_colour
from game.render.faces import Mood
from game.rules.commands import Concede
from game.rules.events import Added, Ended, Event, Rewound
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import Character
from game.scenes.race import parts
from game.scenes.race.base import ArenaScene
from game.scenes.race.plate import RacerPlate
from game.scenes.shared_pads import is_out_of_turn
from game.scenes.stage.actor import SignActor
from game.scenes.stage.confirm import ConfirmCard, resigning
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import Play
from game.text.names import headline_name
from game.text.race import rivals_status
from game.text.refusals import refusal
from game.text.series import other_pad
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Layers, Row, Spacer
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, Viewport
from game.ui.node import Node, Telling

COLOURS = {Side.RED: hex_colour("#f5233c"), Side.YELLOW: hex_colour("#f0b000")}
_LAST_TILE = hex_colour("#a64dff")  # Its usual pink would pass for Red's.
_LAST_SAFE_TILE = 20


class RivalsScene(ArenaScene):
    """A subclass gives it a `name`, and may add to `menu_choices` and `status`."""

    default_focus = "+1"

    def __init__(self, stage: Stage, table: RaceTable, cast: dict[Side, Character]) -> None:
        super().__init__(stage)
        self.table, self.cast = table, cast
        self._signs = {
            side: SignActor(self, cast[side].face, f"racer {side.value}") for side in Side
        }
        self._refusal = ""
        self.show_table()
        self.arena.catch_up()

    @property
    def pending(self) -> bool:
        """A seat that is elsewhere may take as long as it likes, so it is not waited for."""
        return self.arena.pending

    def enter(self) -> None:
        self.table.listeners.append(self._on_event)

    def leave(self) -> None:
        self.table.listeners.remove(self._on_event)

    @property
    def names(self) -> dict[Side, str]:
        return {side: each.name for side, each in self.cast.items()}

    def status(self) -> str:
        return self._refusal or rivals_status(self.table.match.state, self.names)

    def title(self) -> str:
        return _("Race to 21")

    def in_play(self) -> Play:
        match, wins = self.table.match, {side: self.table.wins(side) for side in Side}
        return Play(match, match.awaits_input, self.names, wins)

    def menu_note(self) -> str:
        return _("Don’t hit 21 — whoever lands on 21 loses.")

    def menu_choices(self) -> list[Button]:
        playing = not self.table.match.state.outcome
        return [
            Button(_("Resign"), self._ask_to_resign, id="resign", tone="danger", enabled=playing)
        ]

    def chrome(self, view: Viewport) -> Node:
        return parts.menu_button(self.open_menu, view)

    def open_menu(self) -> None:
        self.stage.push(parts.RaceMenuCard(self.stage, self.menu_note, self.menu_choices))

    def on_language(self) -> None:
        self._refusal = ""
        self.show_table()

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.open_menu()
        return action is Action.MENU

    def act(self, action: Action) -> None:
        match = self.table.match
        if is_out_of_turn(self.stage, match, action):
            self._refusal = other_pad(self.cast[match.state.turn].name)
        else:
            super().act(action)

    def update(self, dt: float) -> None:
        match = self.table.match
        match.update(dt)
        self.arena.preview(match.state if match.awaits_input else None)
        super().update(dt)

    def describe(self) -> dict[str, Any]:
        race = self.table.match.state
        return {
            "total": race.total,
            "turn": race.turn.value,
            "result": race.winner and race.winner.value,
            "score": {side.value: self.table.wins(side) for side in Side},
        }

    def build(self, view: Viewport) -> Node:
        red, yellow = (self._plate(side) for side in Side)
        colour, style = "bad" if self._refusal else "ink", view.bold if view.small else STRONG
        status = Text(self.status(), style, colour, 0.5, wrap=True, lines=1 + view.small)
        race = self.table.match.state
        if race.steps and not race.outcome and status.text == rivals_status(race, self.names):
            status.telling = Telling.NEVER  # The move has been said already.
        arena, menu = Picture(id="arena", grow=1), self.chrome(view)
        controls = self._controls(view)
        if view.narrow:
            plates = Row([replace(red, grow=1), replace(yellow, grow=1)])
            words = Row([replace(status, grow=1), menu])
            return Box(Column([plates, arena, words, Row(controls)]), (GAP, GAP))
        if view.short:
            words = Row([replace(status, grow=1, lines=3), menu], TIGHT)
            side = Column([red, yellow, Spacer(), words, Spacer(), Row(controls, 6)])
            return Box(Row([arena, Box(side, width=210)], align=None), (GAP, GAP))
        head = Row([Box(red, width=260), Spacer(), Box(yellow, width=260)])
        ends = (Box(Row(controls, 12), width=300), Box(Row([menu], justify=1), width=300))
        foot = Row([ends[0], replace(status, grow=1), ends[1]], 12)
        if view.width < 1000:
            foot = Row([*controls, Spacer(), menu], 12)
            return Box(Column([head, arena, status, foot]), (LOOSE, LOOSE))
        between = Column([Picture(size=(0, 50)), arena, Picture(size=(0, 88))], 0)
        return Box(Layers([between, Column([head, Spacer(), foot])]), (LOOSE, LOOSE))

    def show_table(self) -> None:
        """Bring the tiles and the faces up to date with the table and the cast."""
        race = self.table.match.state
        taken = {
            spot.total + tile: COLOURS[spot.turn]
            for spot, step in race.moves
            for tile in range(1, step + 1)
        }
        self.picture.colours = {race.course.target: _LAST_TILE} | taken
        name = race.winner and headline_name(self.cast[race.winner].name, race.winner)
        won = name and _("{name} wins").format(name=name)
        cheers = bool(race.winner and self.table.match.seats[race.winner].takes_input)
        self.arena.show(race, won or "", cheers)
        self.picture.result_colour = race.winner and COLOURS[race.winner]
        for side, sign in self._signs.items():
            sign.face_id, sign.gaze = self.cast[side].face, 1 if side is Side.RED else -1
            if race.winner:
                sign.mood = Mood.CHEER if side is race.winner else Mood.SULK
            elif side is race.turn:
                sign.mood = Mood.WORRY if race.total == _LAST_SAFE_TILE else Mood.THINK
            else:
                sign.mood = Mood.CALM
        self.stage.invalidate()

    def _plate(self, side: Side) -> RacerPlate:
        race = self.table.match.state
        lit = side is (race.winner or race.turn)
        return RacerPlate(
            name=self.cast[side].name,
            note=(_("Winner") if race.winner else _("To move")) if lit else "",
            score=self.table.wins(side),
            lit=lit,
            colour=COLOURS[side],
            ink=side.name.lower(),
            sign=self._signs[side],
        )

    def _controls(self, view: Viewport) -> list[Node]:
        match = self.table.match
        if not match.state.outcome:
            return parts.step_buttons(match, match.player, view)
        size = (100 if view.small else 300, parts.control_height(view))
        again = Button(_("Next round"), self.table.next_round, id="next", action=Action.RESTART)
        return [replace(again, tone="primary", style=STRONG, size=size, grow=view.small)]

    def _ask_to_resign(self) -> None:
        match = self.table.match
        side = match.player

        def resign() -> None:
            match.submit(side, Concede())

        self.stage.push(ConfirmCard(self.stage, lambda: resigning(self.cast[side].name), resign))

    def _on_event(self, event: Event) -> None:
        match, mixer = self.table.match, self.stage.mixer
        self._refusal = refusal(event.error) if isinstance(event, Refused) else ""
        self.show_table()
        if isinstance(event, Refused):
            mixer.play("too_high")
        elif isinstance(event, Added) and not match.state.outcome:
            mixer.play(f"blip_{match.state.total}")
            self.stage.rumble(0.15, 0.06)
        elif isinstance(event, Ended) and event.outcome.winner:
            mixer.play("race_win" if match.seats[event.outcome.winner].takes_input else "race_lose")
            self.stage.rumble(0.35, 0.3)
            self.screen.focus = "next"
        elif isinstance(event, Rewound):
            self.screen.focus = None
