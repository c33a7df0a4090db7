"""A match of Duel or Classic against a friend on another machine."""

from dataclasses import replace

from game.net.client.client import Desk
from game.net.client.table import NetworkTable
from game.rules.events import Event, Rewound
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import Character
from game.scenes.board.plates import Plate, Shape
from game.scenes.match import layout
from game.scenes.match.game import TAILS, MatchScene
from game.scenes.match.layout import Arrangement
from game.scenes.match.menu import Choices
from game.scenes.match.talk import bubble
from game.scenes.network.cards import NetworkMenuCard
from game.scenes.network.company import Company, characters
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.series import standing
from game.text.speech import quoted
from game.ui.controls import Button
from game.ui.layout import Row
from game.ui.metrics import GAP, TIGHT, Viewport

_RED_TAILS = {Arrangement.WIDE: (0.5, 1), Arrangement.UPRIGHT: (0.1, 0), Arrangement.LOW: (0.2, 1)}


class NetworkMatchScene(MatchScene):
    name = "network-match"
    runs_beneath = True
    table: NetworkTable

    def __init__(self, stage: Stage, account: Account, study: Study, desk: Desk) -> None:
        assert desk.session
        table = NetworkTable(desk.session, account.player)
        super().__init__(stage, account, study, table.series, table)
        self._desk = desk
        self.company = Company(self, desk, table, self.players.signs)

    def characters(self) -> dict[Side, Character]:
        return characters(self.table)

    @property
    def pending(self) -> bool:
        """The opponent's turn may last for ever, so nothing waits for it."""
        return self.table.match.playing_out or any(view.pending for view in self.views)

    @property
    def room(self) -> str:
        return self.table.place.charter.code

    @property
    def awaits_answer(self) -> bool:
        return self.table.session.awaits_answer

    @property
    def record(self) -> tuple[int, int]:
        rival = self.table.session.book.rival(self.table.place)
        won, lost = self._account.series.head_to_head(self._account.player, rival)
        return (won, lost) if self.table.side is Side.RED else (lost, won)

    def enter(self) -> None:
        """Continue does not lead here, since it would connect without being asked to."""

    def leave(self) -> None:
        self._desk.close()

    def on_pad_lost(self) -> None:
        self.company.on_pad_lost()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.company.leave_if_ended(super()._leave)

    def parts(self, view: Viewport) -> layout.Parts:
        parts, company, shape = super().parts(view), self.company, layout.arrangement(view)
        wide = shape is Arrangement.WIDE
        chrome = [parts.menu, company.emote_button(), company.lamp(worded=wide)]
        parts.menu = Row(chrome, GAP if wide else TIGHT + 2, justify=0)
        if company.offers_claim:
            parts.buttons = company.claim_buttons()
        if company.trouble and not self._is_over:
            parts.note = None
        if red := company.words_of(Side.RED):
            parts.note = bubble(red, view, _RED_TAILS[shape])
        if yellow := company.words_of(Side.YELLOW):
            parts.speech = bubble(yellow, view, TAILS[shape])
        return parts

    def pointed_out(self) -> list[str]:
        said = {side: self.company.words_of(side) for side in Side}
        return [quoted(self._names[side], words) for side, words in said.items() if words]

    def next_steps(self) -> list[Button]:
        again, review, leave = super().next_steps()
        again.enabled, leave.on_press = self.company.may_go_on, self._leave
        return [again, review, leave]

    def _plate(self, side: Side, shape: Shape) -> Plate:
        plate = super()._plate(side, shape)
        return replace(plate, note=self.company.plate_note(side, plate.note))

    def _message(self) -> tuple[str, str]:
        words, colour = super()._message()
        if self._is_over and (news := self.company.trouble or self.company.readiness):
            return f"{news} {standing(self.table.series, self._names)}", "yellow"
        if self.company.trouble and not self._refusal:
            return self.company.trouble, "yellow"
        return words, colour

    def _open_menu(self) -> None:
        resign = None if self.table.match.state.outcome else self.table.resigner()
        explain = self._intro.begin if self.table.series.terms.duel else None
        choices = Choices(resign=resign, explain=explain, leave=self._leave)
        self.opens(NetworkMenuCard, lambda: self._names[self.table.side], choices, list)()

    def _leave(self) -> None:
        self.company.give_up_place()
        super()._leave()

    def _on_event(self, event: Event) -> None:
        super()._on_event(event)
        if isinstance(event, Rewound):
            self.board.celebrate(cheer=False)
            # A review that was open must not hide a new round, or judge one that goes on after all.
            self.stage.pop_to(self)
