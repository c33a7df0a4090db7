"""What clients are told of a room."""

import math
from collections.abc import Iterator
from typing import Any

from game.match.log import write_entry
from game.match.match import Match
from game.net.protocol import messages as m
from game.net.protocol.limits import COMMANDS_A_MESSAGE
from game.net.server.room import Room, Seat
from game.rules.fourdrop.moves import Moved, legal_moves
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.race.round import Race
from game.rules.side import Side


def _milliseconds(seconds: float) -> int:
    return max(math.ceil(1000 * seconds), 0)


def _sitter(seat: Seat) -> m.Sitter:
    return m.Sitter(seat.look, bool(seat.server), seat.has_left)


def room_state(room: Room, you: Side | None, claim_in: float) -> m.RoomState:
    """A guest who is only asking gets no link to watch by."""
    data = room.data
    return m.RoomState(
        you=you,
        code=room.code if you else None,
        watch=None if you is Side.YELLOW and not data.yellow else data.watch,
        options=data.options,
        red=_sitter(data.red),
        yellow=_sitter(data.yellow) if data.yellow else None,
        knock=m.Knock(data.knocks, data.asking.look) if data.asking and you else None,
        draw_offer=data.draw_offer,
        claim_in=None if claim_in == math.inf else _milliseconds(claim_in),
    )


def _board(position: Position) -> m.BoardView:
    variant, grid = position.variant, position.grid
    powers = {
        side: [
            m.PowerView(s.power, s.power.letter, position.price(s, side))
            for s in variant.in_reach(side)
        ]
        for side in Side
    }
    return m.BoardView(
        size=(grid.columns, grid.rows),
        line=position.rules.line,
        cells=position.cells,
        chips=grid.names(position.chips),
        ice=[column + 1 for column in position.ice],
        purses={side: position.purse(side) for side in Side} if variant.has_purses else None,
        powers=powers,
        second_drop=bool(position.second_drop),
    )


def _last_move(state: Round | Race) -> m.MoveView | None:
    if isinstance(state, Race):
        return next((m.MoveView(s.turn, str(step), "add") for s, step in state.moves[-1:]), None)
    if not state.line.moves:
        return None
    moved = Moved.of(state.line, len(state.line.moves) - 1)
    move, before = moved.move, moved.before
    (hole,) = before.grid.names(before.grid.bit(*moved.cell))
    return m.MoveView(
        before.turn, str(move), move.effect.value, hole, next(iter(move.powers), None), moved.gain
    )


def _result(state: Round | Race) -> m.ResultView | None:
    if not (outcome := state.outcome):
        return None
    if isinstance(state, Race) or not outcome.winner:
        return m.ResultView(outcome.winner, outcome.reason, [])
    end = state.position
    holes = {hole for shape in end.shapes_of(outcome.winner) for hole in end.grid.names(shape)}
    return m.ResultView(outcome.winner, outcome.reason, sorted(holes))


def _clocks(room: Room, now: float) -> m.ClocksView | None:
    if not (clocks := room.match.clocks):
        return None
    run = now - room.data.runs_from
    clocks = clocks.after(int(1000 * max(run, 0)))
    return m.ClocksView(clocks.red, clocks.yellow, clocks.running, _milliseconds(-run))


def _move_count(match: Match[Any]) -> int:
    return len(match.state.steps if match.setup.is_race else match.state.line.moves)


def _events(before: Room, room: Room) -> list[Any]:
    was, match = before.match, room.match
    if before.round != room.round:
        return ["began"]
    events = ["moved"] if _move_count(was) != _move_count(match) else []
    if not match.is_live:
        events += ["ended"] * was.is_live + ["decided"] * (match.is_over and not was.is_over)
    return events


def view(room: Room, before: Room | None, now: float) -> m.View:
    """`before` is the room as the client last saw it. With none, nothing counts as an event."""
    match, state = room.match, room.match.state
    is_race = isinstance(state, Race)
    moves = () if state.outcome else state.legal_steps if is_race else legal_moves(state.position)
    return m.View(
        number=room.number,
        round=room.round,
        turn=None if state.outcome else state.turn,
        moves=[*map(str, moves)],
        board=None if is_race else _board(state.position),
        race=m.RaceView(state.total, state.course.target, [*state.steps]) if is_race else None,
        clocks=_clocks(room, now),
        last=_last_move(state),
        events=_events(before, room) if before else [],
        result=_result(state),
        wins={side: match.wins(side) for side in Side},
        winner=match.winner if state.outcome else None,
        walked_out=match.walked_out,
        ready=room.ready if state.outcome else [],
    )


def commands(room: Room, before: Room | None) -> Iterator[m.Commands]:
    log = room.match.log
    known = len(before.match.log) if before and before.has_match_of(room.data) else 0
    for start in range(known, len(log), COMMANDS_A_MESSAGE):
        entries = [(e.side, write_entry(e)) for e in log[start : start + COMMANDS_A_MESSAGE]]
        yield m.Commands(room.data.matches, None if start else room.match.setup, start, entries)
