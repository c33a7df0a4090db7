"""The plates around Four Drop's board, and the result that takes their place or joins them."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.bots.levels import Level
from game.match.table import Table
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import GUEST_FACE, Character, bot_character, chosen_face
from game.scenes.board.plates import Shape
from game.scenes.board.players import Players
from game.scenes.board.result import ResultView
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.store.account import Account
from game.text import results
from game.text.names import shown_player, side_name
from game.text.status import round_status
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, SMALL_BOLD, WIDE, Viewport
from game.ui.node import Node

_SIDE_WIDTH = 220
_BELOW = 176  # Kept free under each plate, for the tally and the buttons.


def has_room_beside(view: Viewport) -> bool:
    return not view.small and view.height >= 640 and view.width >= view.height + 340


class Sides(View):
    def __init__(
        self,
        scene: Scene,
        board: BoardView,
        table: Callable[[], Table],
        account: Callable[[], Account],
    ) -> None:
        self._stage, self._table, self._account = scene.stage, table, account
        self.players = Players(scene, board, lambda: table().match)
        self.result = ResultView(scene)
        self._medals: dict[tuple[str, Level], bool] = {}
        scene.views.append(self)

    @property
    def open_medal(self) -> Level | None:
        """The bot whose medal this round can still win."""
        record = self._table().record
        if not (level := record.credited_level) or record.assisted or record.state.outcome:
            return None
        if (record.id, level) not in self._medals:
            wins = self._account().history.records().unassisted_wins(level)
            self._medals = {(record.id, level): not wins}
        return level if self._medals[record.id, level] else None

    @property
    def is_first_move_ever(self) -> bool:
        return not self._table().state.line.moves and self._account().history.is_empty()

    def update(self, dt: float) -> None:
        table, outcome = self._table(), self.players.outcome
        if not outcome or table.match.playing_out:
            if self.result.headline:
                self.result.clear()
        elif not self.result.headline:
            self.result.begin(round_status(table.match).text, outcome.winner, self._gains())

    def on_language(self) -> None:
        if self.result.headline:
            self.result.reword(round_status(self._table().match).text, self._gains())

    def beside(self, view: Viewport, board: Node, buttons: list[Button]) -> Node:
        self._seat()
        red = self._side(Side.RED, self.result.tally())
        yellow = self._side(Side.YELLOW, Column(buttons) if buttons else None)
        middle = Box(board, width=min(view.height - 130, view.width - 2 * _SIDE_WIDTH - 70))
        return Row([red, middle, yellow], WIDE, align=None, grow=1)

    def strip(self, view: Viewport) -> Node:
        if self.result.headline:
            return self.flanking(None)
        self._seat()
        plates = [replace(self.players.plate(side, Shape.SLIM), grow=1) for side in Side]
        return Box(Row(plates), width=520, anchor=(0.5, 0))

    def under(self, status: Node) -> Node:
        """For a low window, where the tally takes the place of a status that the banner repeats."""
        lines = filter(None, self.result.summary.split(" · "))
        return Column(
            [Text(line, SMALL_BOLD, align=0.5, shorten=True, spoken="") for line in lines]
            or [status],
            0,
        )

    def flanking(self, message: Node | None) -> Node:
        """The faces alone, with the message between them until the banner takes its place."""
        self._seat()
        if self.result.headline or not message:
            message = self.result.banner(240, Shape.BADGE.value[1])
        red, yellow = (self.players.plate(side, Shape.BADGE) for side in Side)
        return Row([red, Box(message, grow=1), yellow], GAP)

    def _side(self, side: Side, under: Node | None) -> Node:
        below = Box(Column([under], justify=0), min_height=_BELOW)
        column = Column([self.players.plate(side, Shape.CARD), below], 12, justify=0.8)
        return Box(column, width=_SIDE_WIDTH)

    def _seat(self) -> None:
        level, profile = self._table().match.seats[Side.YELLOW].level, self._account().profile
        red = Character(shown_player(profile.name), chosen_face(self._stage.choices))
        yellow = bot_character(level) if level else Character(side_name(Side.YELLOW), GUEST_FACE)
        self.players.seat(red, yellow)

    def _gains(self) -> list[results.Gain]:
        record, history = self._table().record, self._account().history
        gains = results.round_earnings(history.rewards_in(record.id))
        outcome, level = record.state.outcome, record.credited_level
        if level and outcome and outcome.winner is Side.RED and not record.state.used_undo:
            records = history.records()
            first = not record.assisted and records.unassisted_wins(level) == 1
            gains += results.honours(level if first else None, records.streak)
        return gains
