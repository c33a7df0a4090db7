"""The powers of a Duel or of Pop Out: their buttons, and what each would do, shown on the board."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.input.actions import Action
from game.language.i18n import _
from game.match.shop import Shop
from game.match.table import Table
from game.render.board import BoardPicture
from game.render.board_marks import column_mark, ring_mark
from game.render.colour import fade
from game.render.power_marks import barred_mark, gain_mark
from game.rules.fourdrop.moves import income, objection, play, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Effect, PowerSpec, Then, Whose
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.scenes.board.pop_drag import PopDrag
from game.scenes.board.power_pictures import (
    considered_power,
    power_button,
    ring_targets,
    show_move_kind,
    show_outcome,
)
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text import matches as text
from game.text import rule_notes
from game.text.refusals import refusal
from game.ui.controls import Button
from game.ui.metrics import SMALL_BOLD
from game.ui.node import Brush

# A column that looks open is marked where one of these shuts it.
_BARS = (Illegal.POWER_MAKES_FOUR, Illegal.POWER_HELPS_THEM, Illegal.GLUED, Illegal.A_STONE)


class DuelPowers(View):
    def __init__(self, scene: Scene, board: BoardView, table: Table[Round]) -> None:
        self._scene, self._board, self.table = scene, board, table
        scene.views.append(self)
        PopDrag(scene, board)
        board.decorators.append(self._decorate)

    @property
    def armed(self) -> PowerSpec | None:
        """By either side. What tokens have bought is the token shop's to show."""
        return next((spec for _, spec in self.table.state.armed if spec in self._sold), None)

    @property
    def considered(self) -> Power | None:
        return considered_power(self._scene)

    @property
    def explanation(self) -> str:
        """Of the power that a person is considering, or has armed."""
        armed = self.armed if self._board.accepts() else None
        after, aimed = self._aimed_position(), self._board.aimed_column
        state = self.table.state
        if self._board.accepts() and aimed is not None and not self.considered:
            reason = objection(state.position, state.move(aimed))
            if reason and reason in _BARS:
                return refusal(RefusedError(reason, number=aimed + 1))
        if armed and armed.ices and aimed is not None and after:
            fails = aimed not in after.ice and not after.result
            return text.no_ice(aimed) if fails else self._effect(armed)
        if armed and armed.effect is Effect.PULL and armed.target is Whose.OWN:
            return rule_notes.pop_armed()
        if self._must_pop:
            return refusal(RefusedError(Illegal.MUST_POP))
        spec = next((spec for spec in self._sold if spec.power is self.considered), armed)
        return self._effect(spec) if spec else ""

    @property
    def moving(self) -> bool:
        pulses = self.armed is not None and not self.armed.effect.fills
        return pulses and not self._scene.stage.settings.reduced_motion

    def buttons(self, compact: bool = False, shows_locks: bool = True) -> list[Button]:
        shop, position = Shop(self.table), self.table.state.position
        buttons = [
            power_button(
                structs.replace(spec, price=position.price(spec, self.table.player)),
                partial(self._press, spec),
                # Translators: spoken. The price of a power in a Duel.
                lambda count: _("{count} from the purse").format(count=count),
                armed=spec == self.armed,
                enabled=spec == self.armed or shop.is_open(spec),
            )
            for spec in self._sold
        ]
        if position.turns_until_shop and shows_locks:
            buttons = [replace(button, icon="lock") for button in buttons]
        if first := next((button for button in buttons if button.enabled), None):
            first.reached_by = None if self.considered else Action.SHOP
        small = partial(replace, icon=None, style=SMALL_BOLD, pad=5, grow=1)
        return [small(button) for button in buttons] if compact else buttons

    def cancel(self) -> bool:
        """Says whether a person had a move held, or else a power armed."""
        if self._board.let_go():
            return True
        return bool(self.armed) and self._board.accepts() and Shop(self.table).cancel_last()

    def on_action(self, action: Action) -> bool:
        if action is Action.SHOP and self.considered:
            self._board.focus()
        elif action is Action.SHOP and (buttons := self.buttons()):
            self._scene.screen.focus = next((b for b in buttons if b.enabled), buttons[0]).id
        return action is Action.SHOP or (action is Action.BACK and self.cancel())

    @property
    def _sold(self) -> list[PowerSpec]:
        state = self.table.state
        specs = state.for_sale(self.table.player) if state.line.variant.has_powers else []
        return [spec for spec in specs if spec.power is not Power.HINT]

    @property
    def _must_pop(self) -> bool:
        return self._board.accepts() and not self.table.state.position.open_columns

    def _effect(self, spec: PowerSpec) -> str:
        words, is_charmed = text.power_effect(spec), self.table.state.line.variant.is_charmed
        return " ".join([words, _("It may win.")]) if is_charmed and spec.adds_wins else words

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        state, position = self.table.state, self.table.state.position
        if not position.variant.has_powers or not self._board.accepts():
            return
        moves = [state.move(column) for column in range(position.grid.columns)]
        for move in moves:
            if objection(position, move) in _BARS:
                picture.overlays.append(barred_mark(move.column, touched_row(position, move)))
        aimed, after = self._board.aimed_column, self._aimed_position()
        if aimed is not None and after:
            if moves[aimed].drops:
                ring = brush.skin[state.turn.name.lower()]
                picture.overlays.append(
                    ring_mark((aimed, position.height(aimed)), ring, 0.35, 0.03)
                )
            if moves[aimed] != self._board.held_move:
                show_outcome(picture, position, moves[aimed])
            if gain := income(position, moves[aimed]):
                picture.labels.append(gain_mark((aimed, position.height(aimed) + 0.48), gain))
            frost = fade(brush.skin.vivid("freeze"), 0.2)
            for iced in after.ice if moves[aimed].ices else ():
                picture.bands.append((iced, column_mark(iced, frost, border=0.9)))
        elif moves[0].drops and moves[0].then is Then.NOTHING:
            picture.preview = [
                replace(disc, opacity=disc.opacity * 0.35) for disc in picture.preview
            ]
        show_move_kind(picture, brush, position, moves[0], self._scene.sway_time)
        if self._must_pop and not self.armed:
            picture.preview = []
            ring_targets(picture, brush, position, tuple(self._sold), 0)

    def _aimed_position(self) -> Position | None:
        """What picking the aimed column would lead to, if that is legal."""
        state, aimed = self.table.state, self._board.aimed_column
        if aimed is None:
            return None
        move = state.move(aimed)
        return None if objection(state.position, move) else play(state.position, move)

    def _press(self, spec: PowerSpec) -> None:
        if self._board.accepts():
            Shop(self.table).press(spec)
