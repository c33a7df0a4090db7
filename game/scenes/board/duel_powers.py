"""A Duel's powers: their buttons, and what each would do, shown on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.input.actions import Action
from game.match.match import Match
from game.render.board import BoardPicture
from game.render.board_marks import ColumnMark, RingMark
from game.render.colour import fade
from game.render.duel_marks import BarredMark, GainMark
from game.rules.commands import Buy, Cancel
from game.ai.exact.bitboard import COLUMNS, cells_of
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Kind, objection, play, touched_row
from game.rules.fourdrop.powers import Power, move_with
from game.rules.fourdrop.round import Round
from game.rules.refusal import Illegal, RefusedError
from game.scenes.board.power_button import power_button
from game.scenes.board.power_pictures import considered_power, show_move_kind
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text import series as text
from game.text import speech
from game.ui.controls import Button
from game.ui.metrics import SMALL_BOLD
from game.ui.node import Brush

_ORDER = (Power.FREEZE, Power.EXTRA_TURN, Power.POP, Power.STEAL)  # As in the shop.


class DuelPowers(View):
    def __init__(self, scene: Scene, board: BoardView, match: Callable[[], Match[Round]]) -> None:
        self._scene, self._board, self._match = scene, board, match
        scene.views.append(self)
        board.decorators.append(self._decorate)

    @property
    def armed(self) -> Power | None:
        return next((power for _, power in self._match().state.armed), None)

    @property
    def considered(self) -> Power | None:
        return considered_power(self._scene)

    @property
    def explanation(self) -> str:
        """Of the power that a person is considering, or has armed."""
        armed = self.armed if self._board.accepts() else None
        after, aimed = self._aimed_position(), self._board.aimed_column
        if armed in (Power.FREEZE, Power.POP) and aimed is not None and after:
            if after.ice != aimed and not after.result:
                return text.no_ice(aimed)
            return text.power_effect(armed)
        power = self.considered or armed
        return text.power_effect(power) if power else ""

    @property
    def moving(self) -> bool:
        pulses = self.armed in (Power.POP, Power.STEAL)
        return pulses and not self._scene.stage.settings.reduced_motion

    def buttons(self, compact: bool = False) -> list[Button]:
        position = self._match().state.position
        wares = position.wares if isinstance(position, DuelPosition) else ()
        buttons = [
            power_button(
                power,
                partial(self._press, power),
                speech.from_purse,
                armed=power is self.armed,
                enabled=self._is_open(power),
            )
            for power in _ORDER
            if power in wares
        ]
        if first := next((button for button in buttons if button.enabled), None):
            first.reached_by = None if self.considered else Action.SHOP
        small = partial(replace, icon=None, style=SMALL_BOLD, pad=5, grow=1)
        return [small(button) for button in buttons] if compact else buttons

    def cancel(self) -> bool:
        """Says whether a person had a power armed."""
        if not self.armed or not self._board.accepts():
            return False
        self._match().play(Cancel(self.armed))
        return True

    def on_action(self, action: Action) -> bool:
        if action is Action.SHOP and self.considered:
            self._board.focus()
        elif action is Action.SHOP and (buttons := self.buttons()):
            self._scene.screen.focus = next((b for b in buttons if b.enabled), buttons[0]).id
        return action is Action.SHOP or (action is Action.BACK and self.cancel())

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        state = self._match().state
        position, armed = state.position, state.powers(state.turn)
        if not isinstance(position, DuelPosition) or not self._board.accepts():
            return
        moves = [move_with(armed, column) for column in range(COLUMNS)]
        for move in moves:
            if objection(position, move) is Illegal.POWER_MAKES_FOUR:
                picture.overlays.append(BarredMark(move.column, touched_row(position, move)))
        aimed, after = self._board.aimed_column, self._aimed_position()
        if aimed is not None and after:
            if state.kind.drops:
                ring = brush.skin[state.turn.name.lower()]
                picture.overlays.append(RingMark(aimed, position.height(aimed), ring, 0.35, 0.03))
            for column, row in cells_of(position.chips ^ after.chips):
                picture.labels.append(GainMark(column, row + 0.48))
            if after.ice == aimed:
                frost = fade(brush.skin.vivid("freeze"), 0.2)
                picture.bands.append((aimed, ColumnMark(aimed, frost, border=0.9)))
        elif state.kind is Kind.DROP:
            picture.preview = [
                replace(disc, opacity=disc.opacity * 0.35) for disc in picture.preview
            ]
        freezes = Power.FREEZE in armed
        show_move_kind(picture, brush, position, state.kind, freezes, self._scene.sway_time)

    def _aimed_position(self) -> DuelPosition | None:
        """What picking the aimed column would lead to, if that is legal."""
        state, aimed = self._match().state, self._board.aimed_column
        if aimed is None:
            return None
        move = move_with(state.powers(state.turn), aimed)
        after = None if objection(state.position, move) else play(state.position, move)
        return after if isinstance(after, DuelPosition) else None

    def _is_open(self, power: Power) -> bool:
        match = self._match()
        try:
            match.rules.apply(match.state, match.state.turn, Buy(power))
        except RefusedError:
            return False
        return match.seat.takes_input or power is self.armed

    def _press(self, power: Power) -> None:
        if self._board.accepts():
            self._match().play(Cancel(power) if power is self.armed else Buy(power))
