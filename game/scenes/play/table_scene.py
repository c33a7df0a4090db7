"""What the panels of a play scene share: the table, the players, the result and the message."""

from dataclasses import replace
from typing import Any, Protocol

from game.input.actions import Context
from game.language.i18n import _
from game.match.table import Table
from game.rules.side import Side
from game.scenes.board.characters import Character, faces_in
from game.scenes.board.result import ResultView
from game.scenes.settings.pause import pause_for_lost_pad
from game.scenes.stage.scene import Scene, Stage
from game.store.account import Account
from game.text.matches import names_in
from game.ui.controls import Button

MESSAGE_SECONDS = 3.0


class Connection(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def awaits_answer(self) -> bool: ...


class TableScene(Scene):
    def __init__(self, stage: Stage, name: str, account: Account, table: Table[Any]) -> None:
        super().__init__(stage)
        self.name, self.account, self.table = name, account, table
        self.context = Context.RACE if table.match.setup.is_race else Context.FOUR_DROP
        self.result = ResultView(self)
        self.faces: dict[Side, str] = {}  # In place of the players' own.
        self.connection: Connection | None = None
        self.recast()
        self.message, self.is_refusal, self._message_until = "", False, 0.0

    @property
    def names(self) -> dict[Side, str]:
        return {side: each.name for side, each in self.cast.items()}

    @property
    def is_over(self) -> bool:
        """Whether the round has ended, and its last move has been shown."""
        return bool(self.table.state.outcome) and not self.table.playing_out

    @property
    def winner(self) -> Side | None:
        outcome = self.table.state.outcome
        return (self.table.match.winner or outcome.winner) if outcome else None

    @property
    def pending(self) -> bool:
        return super().pending or self.table.pending

    @property
    def has_live_round(self) -> bool:
        """Four Drop's menu lies on an empty board, which must not hold up `My mistakes`."""
        match = self.table.match
        return match.is_live and (match.is_touched or not self.stage.top.lists_mistakes)

    @property
    def room(self) -> str | None:
        return self.connection.code if self.connection else None

    @property
    def awaits_answer(self) -> bool:
        return bool(self.connection and self.connection.awaits_answer)

    def recast(self) -> None:
        names = names_in(self.table.match, self.account.profiles.name_of)
        faces = faces_in(self.table.match.players, self.account) | self.faces
        self.cast = {side: Character(names[side], faces[side]) for side in Side}

    def say(self, message: str, is_refusal: bool = False) -> None:
        self.message, self.is_refusal = message, is_refusal
        self._message_until = self.time + MESSAGE_SECONDS
        self.stage.invalidate()

    def resumed_by(self, button: Button) -> Button:
        """The button, made to close the cards over this scene before it acts."""

        def press() -> None:
            self.stage.pop_to(self)
            if button.on_press:
                button.on_press()

        return replace(button, on_press=press)

    def close(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()

    def on_pad_lost(self) -> None:
        if self.connection:
            self.stage.notify(_("The gamepad was disconnected. The round goes on."))
        else:
            pause_for_lost_pad(self.stage)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.message and self.time > self._message_until:
            self.say("")
