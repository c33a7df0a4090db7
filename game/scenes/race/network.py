"""A match of Race to 21 against a friend on another machine."""

from dataclasses import replace

from game.input.actions import Action
from game.language.i18n import _
from game.net.client.client import Desk
from game.net.client.table import NetworkTable
from game.rules.events import Event, Rewound
from game.rules.fourdrop.position import Side
from game.scenes.network.cards import away_note
from game.scenes.network.company import Company, characters
from game.scenes.race import parts
from game.scenes.race.plate import RacerPlate
from game.scenes.race.rivals import RivalsScene
from game.scenes.stage.confirm import ConfirmCard, resigning
from game.scenes.stage.scene import Stage
from game.scenes.study.races import RaceReviewCard
from game.store.account import Account
from game.text.network import options_text
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, TIGHT, Viewport
from game.ui.node import Node


class NetworkRaceMenuCard(parts.RaceMenuCard):
    def title(self) -> str:
        return _("Menu")


class NetworkRaceScene(RivalsScene):
    name = "network-race"
    runs_beneath = True
    table: NetworkTable

    def __init__(self, stage: Stage, account: Account, desk: Desk) -> None:
        assert desk.session
        table = NetworkTable(desk.session, account.player)
        super().__init__(stage, table, characters(table))
        self._desk = desk
        self.company = Company(self, desk, table, self._signs)

    @property
    def room(self) -> str:
        return self.table.place.charter.code

    @property
    def awaits_answer(self) -> bool:
        return self.table.session.awaits_answer

    def leave(self) -> None:
        super().leave()
        self._desk.close()

    def on_pad_lost(self) -> None:
        self.company.on_pad_lost()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.company.leave_if_ended(self._close)

    def status(self) -> str:
        company, winner = self.company, self.table.place.winner
        if speaker := next(filter(company.words_of, (company.rival, self.table.side)), None):
            words = _("{name}: “{words}”")
            return words.format(name=self.cast[speaker].name, words=company.words_of(speaker))
        if not self.table.match.state.outcome:
            return company.trouble or super().status()
        won = winner and _("{name} wins the match!").format(name=self.cast[winner].name)
        said = filter(None, (company.trouble or company.readiness, won or super().status()))
        # The ring shows the result too, so a small window can do without.
        return next(said) if self.screen.view.small else " ".join(reversed(list(said)))

    def chrome(self, view: Viewport) -> Node:
        company = self.company
        all_three = [company.lamp(not view.small), company.emote_button(), super().chrome(view)]
        return Column(all_three, TIGHT, 0.5) if view.short else Row(all_three, GAP)

    def open_menu(self) -> None:
        self.stage.push(NetworkRaceMenuCard(self.stage, self.menu_note, self.menu_choices))

    def menu_note(self) -> str:
        return f"{options_text(self.table.place.charter.options)} · {away_note()}"

    def menu_choices(self) -> list[Button]:
        return [*super().menu_choices(), Button(_("Leave"), self._leave, id="leave", icon="left")]

    def on_language(self) -> None:
        self.cast = characters(self.table)
        super().on_language()

    def _plate(self, side: Side) -> RacerPlate:
        plate = super()._plate(side)
        if side is self.table.side and self.table.match.awaits_input:
            return replace(plate, note=_("Your turn"))
        return replace(plate, note=self.company.plate_note(side, plate.note))

    def _controls(self, view: Viewport) -> list[Node]:
        match, company = self.table.match, self.company
        if company.offers_claim:
            buttons = company.claim_buttons()[::-1]  # The first takes the steps' focus.
        elif match.state.outcome:
            label = _("Rematch") if self.table.place.winner else _("Next round")
            again = Button(label, self.table.next_round, id="next", action=Action.RESTART)
            review = Button(
                _("Review"), self.opens(RaceReviewCard, match.state, self.names), id="review"
            )
            buttons = [replace(again, tone="primary", enabled=company.may_go_on), review]
        else:
            return super()._controls(view)
        size = (44 if view.small else 140, parts.control_height(view))
        return [replace(b, size=size, style=view.bold, pad=6, grow=view.small) for b in buttons]

    def _ask_to_resign(self) -> None:
        side = self.table.side
        self.opens(ConfirmCard, lambda: resigning(self.cast[side].name), self.table.resigner())()

    def _leave(self) -> None:
        self.company.give_up_place()
        self._close()

    def _close(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()

    def _on_event(self, event: Event) -> None:
        super()._on_event(event)
        if isinstance(event, Rewound):  # A card must not hide that a new round has begun.
            self.stage.pop_to(self)
