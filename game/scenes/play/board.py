"""What every layout of Four Drop has: the board, and the players beside it."""

from dataclasses import replace
from typing import Any

from game.language.i18n import _
from game.rules.commands import Pick, Rewind
from game.rules.events import Bought, Event, Refunded, Rewound
from game.rules.side import Side
from game.scenes.board.players import Players
from game.scenes.board.view import OFFER_ID, BoardView, describe_position
from game.scenes.play.panel import Layout, Parts
from game.scenes.play.table_scene import TableScene
from game.scenes.stage.spoken_game import COLUMN_IDS
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.text.results import Gain, honours
from game.ui.controls import Button
from game.ui.metrics import Viewport


def has_room_beside(view: Viewport) -> bool:
    return not view.small and view.height >= 640 and view.width >= view.height + 340


class BoardLayout(Layout):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        table = self.table
        self.board = BoardView(scene, lambda: table.awaits_input, lambda c: table.play(Pick(c)))
        self.board.show(table, Rewound())
        self.players = Players(scene, self.board, table)
        self.signs = self.players.signs

    def enter(self) -> None:
        self.players.seat(*self.scene.cast.values())

    def on_result(self) -> None:
        if self.scene.screen.focus in (None, *COLUMN_IDS):
            self.scene.screen.focus = OFFER_ID

    def update(self, dt: float) -> None:
        self.table.gravity = self.board.gravity

    def fill(self, parts: Parts, view: Viewport) -> None:
        self.players.seat(*self.scene.cast.values())

    def on_event(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Rewound) and not isinstance(table.match.log[-1].command, Rewind):
            self.board.animator.spill(table.state.position)
        self.board.show(table, event)
        self.players.show(event)
        if isinstance(event, Bought) and not (event.price or table.seat.takes_input):
            return  # The other side's free move is no purchase.
        if isinstance(event, Bought | Refunded):
            self.stage.mixer.play("arm" if isinstance(event, Bought) else "cancel")
        if isinstance(event, Bought) and table.seat.takes_input:
            self.board.focus()
        elif isinstance(event, Bought):
            self.players.speak(table.state.turn)

    def describe(self) -> dict[str, Any]:
        state = self.table.state
        result = state.outcome.result.value if state.outcome else None
        clocks = self.table.clocks
        left = clocks and {side.value: clocks.left(side) for side in Side}
        return describe_position(state.position) | {"result": result, "clocks": left}

    def after_round(self, first: Button, *others: Button) -> list[Button]:
        """The first takes the focus. A press that was meant for the board does not reach them."""
        buttons = [replace(first, id=OFFER_ID, tone="primary"), *others]
        return [replace(each, enabled=not self.board.guards_ending) for each in buttons]

    def review_button(self, study: Study) -> Button:
        match = self.table.match
        people = [side for side, seat in self.table.seats.items() if seat.takes_input]
        side = people[0] if len(people) == 1 else None
        line, outcome = match.state.line, match.state.outcome
        review = self.scene.opens(ReviewScene, study, line, match.credited_level, side, outcome)
        return Button(_("Review"), review, id="review", icon="star")

    def honours(self) -> list[Gain]:
        """The medal and the streak that a win against a bot with a level has brought."""
        state, level = self.table.state, self.table.match.credited_level
        if not level or self.scene.winner is not Side.RED or state.used_undo:
            return []
        records = self.scene.account.history.records()
        is_even = not (state.is_assisted or self.table.match.setup.handicap)
        is_first = is_even and records.unassisted_wins(level) == 1
        return honours(level if is_first else None, records.streak)
