"""The cards that choose who takes a seat."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.match.setup import Player
from game.rules.side import Side
from game.scenes.profile.name_card import NameCard, name_buttons
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Scene, Stage
from game.store.account import Account
from game.text.matches import person_name
from game.text.names import side_name
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node

TakeSeat = Callable[[Player], None]


class SeatCard(ListCard):
    name = "seat"

    def __init__(self, stage: Stage, account: Account, side: Side, seat: TakeSeat) -> None:
        super().__init__(stage)
        self._account, self._side, self._seat = account, side, seat
        self._names = list(dict.fromkeys([account.profile.name, *account.profiles.known_names()]))

    def title(self) -> str:
        return _("Who plays {side}?").format(side=side_name(self._side))

    def rows(self) -> list[Node]:
        return name_buttons(self._names, self._seat_named)

    def footer(self, view: Viewport) -> list[Node]:
        button = partial(Button, style=view.bold, pad=GAP, grow=1)
        return [
            button(_("A guest"), partial(self._seat, Player()), id="guest"),
            button(_("New player"), self.opens(NewPlayerCard, self._seat_named), id="new player"),
        ]

    def _seat_named(self, name: str) -> None:
        self._seat(Player(profile=self._account.profiles.named(name)))


class NewPlayerCard(NameCard):
    name = "new-player"

    def title(self) -> str:
        return _("New player")

    def content(self, view: Viewport) -> Node:
        sit = Button(_("Take the seat"), self.submit, id="submit", tone="primary", grow=1)
        return Column([self.entry(_("Their results are kept under this name.")), Row([sit])], WIDE)


class SeatChoices:
    """The two options of a card that say who plays each side."""

    def __init__(self, card: Scene, account: Account, people: dict[Side, Player]) -> None:
        self._card, self._account, self.people = card, account, people

    def choices(self) -> list[Choice]:
        return [
            Choice(
                side_name(side),
                self._card.opens(SeatCard, self._account, side, partial(self._seat, side)),
                id=f"seat {side.value}",
                value=person_name(player, self._account.profiles.name_of),
            )
            for side, player in self.people.items()
        ]

    def _seat(self, side: Side, player: Player) -> None:
        """A profile that sits on the other side changes places."""
        if player.profile and self.people[side.other] == player:
            self.people[side.other] = self.people[side]
        self.people[side] = player
        self._card.stage.pop_to(self._card)
