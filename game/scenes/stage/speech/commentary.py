"""Follows a scene's game: puts its events into words, and reads it out on request."""

from typing import Any

from game.input.actions import ADD_STEP, Action
from game.language.i18n import _
from game.match.rewards import Rewarded
from game.match.table import Refused, Table
from game.rules.events import Added, Bought, Ended, Event, Refunded, Rewound
from game.rules.fourdrop.charm_acts import opening_acts
from game.rules.fourdrop.moves import Line, Moved
from game.rules.race.round import Race
from game.rules.side import Side
from game.scenes.stage.scene import Scene
from game.scenes.stage.spoken_game import COLUMN_IDS, SpokenGame
from game.text import charms_in_play as charms
from game.text import race as track
from game.text import spoken_board as board
from game.text.matches import purchase
from game.text.names import side_name
from game.text.refusals import refusal
from game.text.results import paid
from game.ui.controls import Control

_STEP_OF = {action: step for step, action in ADD_STEP.items()}
_WARNING_SECONDS = (30, 10)


class Commentary:
    """A scene with no game gets one too, which has nothing to say."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._play = scene, SpokenGame(None)
        self._events: list[str] = []
        self._round: object = None  # It changes when another round is begun or taken up.
        self._moves = 0  # How many had been made at the last event.
        self._is_top = True
        self._is_new = True
        self._seats_said: list[str] = []
        self._warned: set[object] = set()

    @property
    def _race(self) -> Race | None:
        table = self._play.table
        return table.state if table and isinstance(table.state, Race) else None

    @property
    def _line(self) -> Line | None:
        table = self._play.table
        return table.state.line if table and not self._race else self._play.line

    @property
    def _round_now(self) -> object:
        table = self._play.table
        return table and (table.match.id, len(table.match.rounds), table.is_choosing)

    @property
    def _names(self) -> dict[Side, str]:
        return self._play.names or {side: side_name(side) for side in Side}

    def follow(self, is_top: bool) -> list[str]:
        """What has happened since the last call."""
        play, self._is_top = self._scene.in_play() or SpokenGame(None), is_top
        is_another = play.table is not self._play.table
        if is_another:
            self.close()
        self._play = play
        if is_another and play.table:
            play.table.listeners.append(self._hear)
            self._moves, self._is_new = len(self._line.moves) if self._line else 0, True
            self._round = self._round_now
        events, self._events = self._events, []
        return [*events, *self._warning()]

    def close(self) -> None:
        if self._play.table:
            self._play.table.listeners.remove(self._hear)

    def opening(self) -> list[str]:
        """How a round stands that has just begun or been taken up. It is said once."""
        is_new, table, self._is_new = self._is_new, self._play.table, False
        if not is_new or not table:
            return []
        if race := self._race:
            return [track.total(race)]
        position = table.state.position
        seats = [*self._seats(table), *board.rules(position), *charms.hands(position.variant)]
        seats, self._seats_said = [] if seats == self._seats_said else seats, seats
        acts = [] if table.state.line.moves else charms.acts(opening_acts(position))
        discs = [board.disc_count(position), *charms.marks(position)]
        return [*seats, *acts, *discs, *board.purses(position), *self._clocks()]

    def turn(self) -> list[str]:
        table = self._play.table
        if not table or not self._play.accepts:
            return []
        is_shared = all(seat.takes_input for seat in table.seats.values())
        return [board.turn(self._names[table.state.turn] if is_shared else None)]

    def keys(self, column: str, row: str, move: str, score: str) -> list[str]:
        if self._race:
            return [track.keys(column, row, move, score)]
        return [board.keys(column, row, move, score)] if self._line else []

    def about(self, control: Control) -> str:
        """What a column holds, or where a step would land."""
        if control.id in COLUMN_IDS and self._line:
            return self._column(self._line, COLUMN_IDS.index(control.id))
        race = self._race
        if race and control.action in _STEP_OF and self._play.accepts:
            return track.landing(race, _STEP_OF[control.action])
        return ""

    def read(self, asked: Action, times_before: int) -> list[str]:
        """Asking again at once goes on to the next column or row, or to the move before."""
        race, line = self._race, self._line
        if asked is Action.READ_SCORE:
            return self._score()
        if asked is Action.READ_MOVE:
            return self._past_move(times_before)
        if race and asked is Action.READ_COLUMN:
            return [track.total(race), *([] if race.outcome else track.steps(race))]
        if race:
            return track.rule(race, self._names)
        if line and asked is Action.READ_COLUMN:
            focus = self._scene.screen.focus
            first = COLUMN_IDS.index(focus) if focus in COLUMN_IDS else 0
            return [self._column(line, (first + times_before) % line.end.grid.columns)]
        return [board.row(line.end, times_before % line.end.grid.rows)] if line else []

    def whole(self) -> list[str]:
        line, table = self._line, self._play.table
        if not line:
            return [*self._score(), *self.turn()]
        columns = [self._column(line, index) for index in range(line.end.grid.columns)]
        seats = self._seats(table) if table else []
        rules = [*board.rules(line.end), *charms.hands(line.variant, in_full=True)]
        return [*seats, *rules, *self._score(), *self.turn(), *columns]

    def _seats(self, table: Table[Any]) -> list[str]:
        said = [board.players(self._play.names)] if self._play.names else []
        far = (side for side, seat in table.seats.items() if seat.is_remote)
        own_side = {Side.RED: _("You are Red."), Side.YELLOW: _("You are Yellow.")}
        return [*said, *(own_side[side.other] for side in far)]

    def _column(self, line: Line, index: int) -> str:
        verdict = self._play.verdicts.get(index)
        marks = " ".join(charms.marks(line.end, index))
        return ". ".join(filter(None, [board.column(line.end, index), verdict, marks]))

    def _score(self) -> list[str]:
        race, line, wins = self._race, self._line, self._play.wins
        standing = [track.total(race)] if race else board.purses(line.end) if line else []
        won = [board.rounds_won(self._names, wins)] if wins else []
        return [*self._clocks(), *standing, *won, *(charms.standing(line.end) if line else [])]

    def _clocks(self) -> list[str]:
        clocks = self._play.table and self._play.table.clocks
        return [board.time_left(self._names[side], clocks, side) for side in Side] if clocks else []

    def _warning(self) -> list[str]:
        """Each comes once a round, though a move may take the clock back above its mark."""
        table = self._play.table
        if not table or not (clocks := table.clocks) or not (side := clocks.running):
            return []
        due = {(self._round, side, at) for at in _WARNING_SECONDS if clocks.seconds(side) <= at}
        if due <= self._warned or not table.seats[side].takes_input:
            return []
        self._warned |= due
        return [board.time_left(self._names[side], clocks, side)]

    def _past_move(self, back: int) -> list[str]:
        race, line = self._race, self._line
        if race and race.steps:
            return [track.move(race, -1 - back % len(race.steps), self._names)]
        if line and (count := len(line.moves)):
            moved = Moved.of(line, count - 1 - back % count)
            return [*board.move(moved), *charms.move(moved)]
        return [_("No move has been made yet.")] if race or line else []

    def _hear(self, event: Event) -> None:
        is_new = self._round != self._round_now
        self._events += [] if is_new and isinstance(event, Rewound) else self._words(event)
        self._round, self._is_new = self._round_now, self._is_new or is_new
        self._moves = len(self._line.moves) if self._line else 0
        self._scene.stage.invalidate()

    def _words(self, event: Event) -> list[str]:
        race, line = self._race, self._line
        match event:
            case Moved():
                return [*board.move(event), *charms.move(event)]
            case Added() if race:
                return [track.move(race, -1, self._names)]
            case Bought(price=price) if line and price:
                return [purchase(self._names[line.end.turn], event)]
            # The token shop has a line of its own for a refund.
            case Refunded(power) if line and line.variant.has_powers:
                return [board.cancelled(power)]
            case Rewarded():
                return [str(paid(event))]
            case Refused(error):
                return [refusal(error)]
            case Rewound() if line and len(line.moves) > self._moves:
                redone = range(self._moves, len(line.moves))
                return [words for index in redone for words in board.move(Moved.of(line, index))]
            case Rewound() if line:
                # Translators: spoken when moves are undone.
                return [_("Taken back.")]
            case Ended(outcome) if outcome.winner and not self._is_top:  # Its banner is hidden.
                return [board.wins(self._names[outcome.winner])]
        return []
