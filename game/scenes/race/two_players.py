"""Two players at one device, and the card that seats them."""

from functools import partial

from game.language.i18n import _
from game.match.race_table import SharedTable
from game.match.series import Player, Terms
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import Character, characters_in
from game.scenes.profile.seats import SeatCard, take_seat
from game.scenes.race.rivals import RivalsScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text.names import side_name
from game.text.series import player_name
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


def shared_table(account: Account) -> SharedTable:
    return SharedTable(account.slot("race for two"), account.player)


def cast_of(table: SharedTable, account: Account) -> dict[Side, Character]:
    return characters_in(Terms(red=table.rivalry.red, yellow=table.rivalry.yellow), account)


class TwoPlayerScene(RivalsScene):
    name = "race-for-two"

    def __init__(self, stage: Stage, account: Account) -> None:
        self._account, self._shared = account, shared_table(account)
        super().__init__(stage, self._shared, cast_of(self._shared, account))

    def show_table(self) -> None:
        self.cast = cast_of(self._shared, self._account)
        super().show_table()

    def menu_note(self) -> str:
        return _("The race and the score are saved at every move, so you can leave and come back.")

    def menu_choices(self) -> list[Button]:
        seat = self.opens(RacersCard, self._account, self._shared)
        return [
            Button(_("Players"), seat, id="players", icon="person"),
            *super().menu_choices(),
            Button(_("Modes"), self.stage.pop, id="modes", icon="left"),
        ]


class RacersCard(Card):
    name = "racers"
    default_focus = "seat Y"

    def __init__(self, stage: Stage, account: Account, table: SharedTable) -> None:
        super().__init__(stage)
        self._account, self._table, self._people = account, table, table.rivalry.players

    def title(self) -> str:
        return _("Players")

    def content(self, view: Viewport) -> Node:
        note = Text(_("A new series starts at 0–0."), view.body, "muted", wrap=True)
        start = Button(_("Start"), self._start, id="start", tone="primary", grow=1)
        return Column([Column([*map(self._seat_choice, Side), note]), Row([start])], WIDE)

    def _seat_choice(self, side: Side) -> Choice:
        name = player_name(self._people[side], False, self._account.profiles.name_of)
        pick = self.opens(SeatCard, self._account, side, partial(self._seat, side))
        return Choice(side_name(side), pick, id=f"seat {side.value}", value=name)

    def _seat(self, side: Side, player: Player) -> None:
        take_seat(self._people, side, player)
        self.stage.pop_to(self)

    def _start(self) -> None:
        self.close()
        self._table.start_over(self._people)
