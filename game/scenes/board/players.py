"""The two players beside a board: their plates, and signs that follow the play.

A sign answers only what has already happened, so that it never gives a move away.
"""

from collections.abc import Callable
from typing import Any

from game.language.i18n import _
from game.match.table import Table
from game.render.faces import PLAYER_FACES, Mood
from game.rules.events import Event
from game.rules.fourdrop.moves import Moved
from game.rules.outcome import Outcome
from game.rules.side import Side
from game.scenes.board.characters import Character, unlike
from game.scenes.board.clock_face import ClockFace
from game.scenes.board.plates import Plate, PlateShape
from game.scenes.board.view import BoardView
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View

_REACTION_SECONDS = 1.7
_PANS = {Side.RED: -0.5, Side.YELLOW: 0.5}


class Players(View):
    def __init__(
        self,
        scene: Scene,
        board: BoardView,
        table: Table[Any],
        has_stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        """`has_stopped` says that nobody will move again, though the round has no result."""
        self._scene, self._board, self.table, self._has_stopped = scene, board, table, has_stopped
        self.names = dict.fromkeys(Side, "")
        self._clocks = self._clock_faces()
        scene.views.append(self)
        self.signs = {side: SignActor(scene, "ghost", side.name) for side in Side}

    @property
    def outcome(self) -> Outcome | None:
        """Once the last disc has landed."""
        return None if self._board.until_landing else self.table.state.outcome

    def seat(self, red: Character, yellow: Character) -> None:
        if yellow.face in PLAYER_FACES:  # A bot keeps its sign, even from a player who borrows it.
            yellow = yellow._replace(face=unlike(yellow.face, red.face))
        for side, character in zip(Side, (red, yellow), strict=True):
            self.names[side], self.signs[side].face_id = character

    def plate(self, side: Side, shape: PlateShape) -> Plate:
        table, outcome = self.table, self.outcome
        positions = table.state.line.positions
        shown = positions[-2:][0] if self._board.until_landing else positions[-1]
        turn = _("Your turn") if table.seats[side].takes_input else _("Thinking…")
        to_move = shown.turn is side and not outcome and not self._has_stopped()
        return Plate(
            side=side,
            name=self.names[side],
            face=self.signs[side].draw,
            look=self._scene.look,
            symbols=self._scene.stage.settings.disc_symbols,
            shape=shape,
            note=(_("Frozen") if table.countdown else turn) if to_move else "",
            lit=outcome.winner is side if outcome else to_move,
            purse=shown.purse(side) if shown.variant.has_purses else None,
            clock=self._clock_faces().get(side),
        )

    def speak(self, side: Side, tone: str = "say") -> None:
        self.signs[side].talk(0.9)
        self._scene.stage.mixer.play(f"voice_{self.signs[side].face_id}_{tone}", 0.9, _PANS[side])

    def show(self, event: Event) -> None:
        if not isinstance(event, Moved) or event.after.result:
            return
        mover, rival = self.signs[event.before.turn], self.signs[event.before.turn.other]
        if any(spec.price for spec in event.move.specs):
            mover.react(Mood.GLOAT, _REACTION_SECONDS)
            rival.react(Mood.WORRY, _REACTION_SECONDS)
        elif event.blocks:
            mover.react(Mood.CHEER, _REACTION_SECONDS)
            rival.react(Mood.SULK, _REACTION_SECONDS)
        elif event.takes_chip:
            mover.react(Mood.GLOAT, _REACTION_SECONDS)

    def update(self, dt: float) -> None:
        self._follow_clocks()
        table, outcome = self.table, self.outcome
        column = self._board.aimed_column if self._board.accepts() else self._board.animator.column
        edges = {Side.RED: 0, Side.YELLOW: self._board.grid.columns - 1}
        for side, sign in self.signs.items():
            was = sign.mood
            sign.mood = self._mood(table, side)
            # Red's sign hangs to the left of the board, and Yellow's to the right.
            is_near = column is None or outcome or abs(column - edges[side]) < 2
            sign.gaze = 0 if is_near else 1 if side is Side.RED else -1
            if outcome and sign.mood is not was:
                sign.react(sign.mood, 0)
                if not table.seats[side].takes_input:
                    self.speak(side, "cheer" if outcome.winner is side else "sulk")

    def _clock_faces(self) -> dict[Side, ClockFace]:
        table = self.table
        if not (clocks := table.clocks):
            return {}
        running = None if table.playing_out else clocks.running
        return {side: ClockFace.of(clocks.seconds(side), side is running) for side in Side}

    def _follow_clocks(self) -> None:
        """A clock asks for a frame only when its face changes. A player's own ticks at the end."""
        before, self._clocks = self._clocks, self._clock_faces()
        if (clocks := self.table.clocks) and clocks.running:
            self._scene.stage.expect_change(clocks.left(clocks.running) % 1000 / 1000)
        for side, face in self._clocks.items():
            if face != before.get(side):
                self._scene.stage.invalidate()
                if face.is_low and face.is_running and self.table.seats[side].takes_input:
                    self._scene.stage.mixer.play("tick", 1.0, _PANS[side])

    def _mood(self, table: Table[Any], side: Side) -> Mood:
        if outcome := self.outcome:
            return {side: Mood.CHEER, side.other: Mood.SULK, None: Mood.CALM}[outcome.winner]
        if table.state.turn is not side or table.playing_out or self._has_stopped():
            return Mood.CALM
        clock = self._clocks.get(side)
        if table.countdown or (clock and clock.is_low):
            return Mood.WORRY
        return Mood.CALM if table.seat.takes_input else Mood.THINK
