"""The layout of races between two people, here or on the network."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import Rect

from game.language.i18n import _
from game.match.table import Table
from game.modes.race.mode import two_player_setup
from game.render import fonts
from game.render.colour import hex_colour
from game.render.faces import Mood
from game.render.typefaces import Family
from game.rules.race.round import Race
from game.rules.side import Side
from game.scenes.board.plates import Plate, PlateShape
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.ring import RingLayout, control_height
from game.scenes.profile.seats import SeatChoices
from game.scenes.settings.pause import PauseMenu
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text.names import headline_name
from game.text.race import rivals_status
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Layers, Row, Spacer
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Size, Telling

COLOURS = {Side.RED: hex_colour("#f5233c"), Side.YELLOW: hex_colour("#f0b000")}
_LAST_TILE = hex_colour("#a64dff")  # Its usual pink would pass for Red's.
_SIZES = {False: (22, 44), True: (16, 26)}  # Of the name and the score, by whether it is small.


@dataclass(kw_only=True)
class RacerPlate(Plate):
    """A racer's plate. Races may go on for ever, so it shows the rounds won as a number."""

    def measure(self, view: Viewport, room: Size) -> Size:
        return super().measure(view, room) if view.small else (view.px(230), view.px(84))

    def texts(self) -> list[str]:
        return [self.name, str(self.wins), *filter(None, [self.note])]

    def _paint_words(self, brush: Brush, rect: Rect) -> None:
        canvas, view, ink = brush.canvas, brush.view, brush.skin[self.side.name.lower()]
        usual, big = (view.font(Type(Family.ROUND, size)) for size in _SIZES[view.small])
        canvas.text(str(self.wins), big, rect.midright, ink, 1)
        room = rect.width - fonts.width(str(self.wins), big) - view.px(GAP)
        upper, lower = (rect.top + rect.height * y for y in (0.35 if self.note else 0.5, 0.69))
        name, font = fonts.fit(self.name, usual, room, view.px(13))
        canvas.text(name, font, (rect.left, upper), brush.skin["ink"], 0)
        note, font = fonts.fit(self.note, view.font(SMALL_BOLD), room, view.px(12))
        canvas.text(note, font, (rect.left, lower), ink, 0)


class RivalsLayout(RingLayout):
    def title(self) -> str:
        return _("Race to 21")

    def headline(self) -> str:
        winner = self.table.match.winner or self.table.state.winner
        return _("{name} wins").format(name=headline_name(self.name_of(winner), winner))

    def show_race(self) -> None:
        super().show_race()
        race = self.table.state
        taken = {
            spot.total + tile: COLOURS[spot.turn]
            for spot, step in race.moves
            for tile in range(1, step + 1)
        }
        self.picture.colours = {race.course.target: _LAST_TILE} | taken
        self.picture.result_colour = COLOURS.get(race.winner)
        if not race.winner and race.total == race.course.target - 1:
            self.signs[race.turn].mood = Mood.WORRY

    def on_result(self) -> None:
        self.scene.screen.focus = "next"

    def describe(self) -> dict[str, Any]:
        race, score = self.table.state, {side.value: self.table.match.wins(side) for side in Side}
        result = race.winner and race.winner.value
        return {"total": race.total, "turn": race.turn.value, "result": result, "score": score}

    def fill(self, parts: Parts, view: Viewport) -> None:
        super().fill(parts, view)
        race, winner = self.table.state, self.table.match.winner
        parts.message = rivals_status(race, self.scene.names)
        if winner:
            parts.message = _("{name} wins the match!").format(name=self.name_of(winner))
        if race.outcome:
            again = replace(self.next_round_button("next"), tone="primary", style=STRONG)
            size = (100 if view.small else 300, control_height(view))
            parts.controls = [replace(again, size=size, grow=view.small)]
        elif race.steps:
            parts.telling = Telling.NEVER  # The move has been said already.

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.name = "race-menu"
        menu.choices.append(self.scene.resumed_by(self.resign_button()))

    def arrange(self, parts: Parts, view: Viewport) -> Node:
        red, yellow = (self._plate(parts, side) for side in Side)
        style, controls = view.bold if view.small else STRONG, parts.controls
        status = parts.status(style, 1 + view.small)
        arena, chrome = Picture(id="arena", grow=1), parts.chrome[::-1]
        menu = Column(chrome, TIGHT, 0.5) if view.short else Row(chrome, GAP)
        if view.narrow:
            plates = Row([replace(red, grow=1), replace(yellow, grow=1)])
            words = Row([replace(status, grow=1), menu])
            return Box(Column([plates, arena, words, Row(controls)]), (GAP, GAP))
        if view.short:
            words = Row([replace(status, grow=1, lines=3), menu], TIGHT)
            side = Column([red, yellow, Spacer(), words, Spacer(), Row(controls, 6)])
            return Box(Row([arena, Box(side, width=210)], align=None), (GAP, GAP))
        head = Row([Box(red, width=260), Spacer(), Box(yellow, width=260)])
        if view.width < 1000:
            foot = Row([*controls, Spacer(), menu], 12)
            return Box(Column([head, arena, status, foot]), (LOOSE, LOOSE))
        ends = (Box(Row(controls, 12), width=300), Box(Row([menu], justify=1), width=300))
        foot = Row([ends[0], replace(status, grow=1), ends[1]], 12)
        between = Column([Picture(size=(0, 50)), arena, Picture(size=(0, 88))], 0)
        return Box(Layers([between, Column([head, Spacer(), foot])]), (LOOSE, LOOSE))

    def _plate(self, parts: Parts, side: Side) -> RacerPlate:
        race, table = self.table.state, self.table
        lit = side is (race.winner or race.turn)
        plays_alone = table.seats[side.other].is_remote
        usual = _("Winner") if race.winner else _("Your turn") if plays_alone else _("To move")
        note, wins = parts.note(side, usual if lit else ""), table.match.wins(side)
        plate = partial(
            RacerPlate, shape=PlateShape.STRIP, look=self.scene.look, symbols=False, lit=lit
        )
        name, face = self.name_of(side), self.signs[side].draw
        return plate(side=side, name=name, face=face, note=note, wins=wins)


class RacersPanel(PlayPanel):
    """Both racers sit at this device, and choose who they are."""

    def fill_pause(self, menu: PauseMenu) -> None:
        scene = self.scene
        seat = scene.opens(RacersCard, scene.account, self.table)
        players = scene.resumed_by(Button(_("Players"), seat, id="players", icon="person"))
        modes = Button(_("Modes"), scene.close, id="modes", icon="left")
        menu.choices = [players, *menu.choices, modes]
        menu.note = _("Every move is saved, so you can leave and come back.")


class RacersCard(Card):
    name = "racers"
    default_focus = "seat Y"

    def __init__(self, stage: Stage, account: Account, table: Table[Race]) -> None:
        super().__init__(stage)
        self._table, self._seats = table, SeatChoices(self, account, table.match.players)

    def title(self) -> str:
        return _("Players")

    def content(self, view: Viewport) -> Node:
        note = Text(_("A new series starts at 0–0."), view.body, "muted", wrap=True)
        start = Button(_("Start"), self._start, id="start", tone="primary", grow=1)
        return Column([Column([*self._seats.choices(), note]), Row([start])], WIDE)

    def _start(self) -> None:
        self.close()
        if not self._table.match.is_touched:
            self._table.discard()
        self._table.start(two_player_setup(*self._seats.people.values()))
