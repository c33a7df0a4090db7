"""Confirms each of the coach's reasons on a plain board. It raises where one is not true."""

from collections.abc import Sequence
from functools import lru_cache

from game.ai.coach.good_moves import GoodMove, Point
from game.ai.coach.mistakes import ONE_MOVE_FAULTS, Fault, Mistake
from game.ai.coach.shapes import Trap, TrapKind
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import Threat
from game.rules.side import Side
from tools.checkers.plain_board import OTHER, Board, Duel, Hole, Rules, Step, lines_of
from tools.checkers.plain_charms import CharmedBoard, Seat

AnyBoard = Board | CharmedBoard


class UntrueError(Exception):
    """The game has claimed something that does not hold, or left a one-move error unnamed."""


def check_mistake(position: Position, move: Move, mistake: Mistake | None) -> None:
    board, step = board_of(position), step_of(move)
    fixed = mistake.fault if mistake and mistake.fault in ONE_MOVE_FAULTS else None
    require(fixed is _one_move_fault(board, step), "the fixed name")
    if not mistake:
        return
    after = board.after(step)
    if mistake.fault is Fault.HANDED_OVER:
        _check_made(after, mistake.trap.threats[0], OTHER[board.turn], move.column)
        _check_short(board, after, mistake, [step_of(each) for each in mistake.better])
    elif mistake.fault is Fault.SPOILED:
        hole, _ = _threat(board, mistake.trap.threats[0], board.turn)
        require(hole in after.landings() and hole not in board.landings(), "it dropped under")
        require(hole[0] in after.safe_drops(), "it can be blocked")
    elif mistake.line:
        start, winner = (board, board.turn) if mistake.missed else (after, OTHER[board.turn])
        boards = _played_out(start, mistake.line, winner)
        if mistake.fault is Fault.ROWS:
            _check_rows(boards, mistake.trap.threats[0], winner)
        elif mistake.is_short:
            _check_trap(boards, mistake.trap, winner)
            _check_short(board, after, mistake, [step_of(each) for each in mistake.better])
        if mistake.fault is Fault.MISSED_BLOCK:
            require(step_of(mistake.line.moves[0]) in _unmet(board, after), "it was threatened")
    else:
        require(mistake.fault is Fault.DEEP, "it has a line")


def check_good_move(position: Position, move: Move, good_move: GoodMove) -> None:
    board, step = board_of(position), step_of(move)
    after, side, other, point = board.after(step), board.turn, OTHER[board.turn], good_move.point
    threats, pops = good_move.trap.threats, board.rules.pops_out and step[0] == "P"
    if point is Point.FORCES and good_move.line:
        _check_trap(_played_out(board, good_move.line, side), good_move.trap, side)
        require(good_move.line.moves[0] == move and forces(after, side, 2), "the win is forced")
    elif point is Point.FOUR:
        _check_made(after, threats[0], side, move.column)
        require(bool(good_move.line) == pops, "whether it is a pop")
    elif point is Point.SAVES:
        require(pops and bool(board.passed().wins_now()), "a pop under threat")
        require(board.is_safe(step), "the threat is gone")
    elif point is Point.BLOCKS:
        hole, _ = _threat(board, threats[0], other)
        require(hole in board.threatened(other) and after.at(*hole) == side, "it blocks")
    elif point is Point.STOPS:
        passed = board.passed()
        sprung = (passed.after(each) for each in passed.steps())
        require(any(_has_shape(b, good_move.trap, other) for b in sprung), "there was a trap")
        require(forces(passed, other, 2) and not forces(after, other, 2), "it is stopped")
    elif point is Point.ONLY_SAFE:
        require([s for s in board.steps() if board.is_safe(s)] == [step], "nothing else is safe")
    elif point is Point.CENTRE:
        lines, columns = lines_of(board.rules), range(board.rules.width)
        crossing = [sum(any(c == column for c, _ in line) for line in lines) for column in columns]
        require(board.rules.line == 4 and crossing[move.column] == max(crossing), "the centre")
    else:
        require(_only_drops(board), "only a drop can answer")
        hole, _ = _threat(after, threats[0], side)
        require((hole in after.landings()) == (point is Point.THREATENS), "when it bites")
        require(point is Point.THREATENS or not board.completes(hole, side), "it is new")
        require(point is not Point.OWN_ROW or falls_to(after, hole) == side, "whose row")


@lru_cache(maxsize=200_000)
def forces(board: AnyBoard, side: str, turns: int) -> bool:
    """Whether `side` wins within so many turns of its own, whatever the other does."""
    if board.result or turns < 1:
        return board.winner == side
    if board.wins_this_turn():
        return board.turn == side
    afters = (_next(board, step) for step in board.steps())
    if board.turn != side:
        return all(forces(after, side, turns) for after in afters)
    return turns > 1 and any(forces(after, side, turns - (after.turn != side)) for after in afters)


def _next(board: AnyBoard, step: Step) -> AnyBoard:
    """A quickest win passes no position twice, so the past need not grow on the way."""
    if isinstance(board, Board):
        return board.after(step)._replace(earlier=board.earlier)
    return board.after(step)


def _only_drops(board: AnyBoard) -> bool:
    return isinstance(board, Board) and not board.duel and not board.rules.pops_out


def require(holds: bool, claim: str) -> None:
    if not holds:
        raise UntrueError(claim)


def board_of(position: Position) -> AnyBoard:
    grid, own = position.grid, position.rules
    if own.markup:
        return _charmed_board(position)
    earlier = (Position(*key, position.variant) for key in position.earlier)
    past = tuple((_columns(each), each.turn.value) for each in earlier)
    rules = Rules(grid.columns, grid.rows, own.line, own.pops_out)
    board = Board(_columns(position), position.turn.value, rules=rules, earlier=past)
    if not position.variant.has_purses:
        return board
    purses = position.purse(position.turn), position.purse(position.turn.other)
    chips = frozenset(position.grid.cells_of(position.chips))
    return board._replace(
        duel=Duel(chips, *purses, next(iter(position.ice), None), bool(position.second_drop))
    )


def _charmed_board(position: Position) -> CharmedBoard:
    grid, variant, turn, second = (
        position.grid,
        position.variant,
        position.turn,
        position.second_drop,
    )

    def seat(side: Side) -> Seat:
        hand = frozenset(filter(None, [*variant.of(side).charms, variant.table_rule]))
        return Seat(hand, position.purse(side), position.purchases(side))

    return CharmedBoard(
        _columns(position),
        turn.value,
        Rules(grid.columns, grid.rows),
        seat(turn),
        seat(turn.other),
        frozenset(grid.cells_of(position.chips)),
        frozenset(position.ice),
        second.power.letter if second else "",
        position.turns,
        next((side.value for side in Side if position.shapes_of(side)), None),
    )


def _columns(position: Position) -> tuple[str, ...]:
    cells, count = position.cells, position.grid.columns
    return tuple(cells[column::count][::-1].rstrip(".") for column in range(count))


def _unmet(board: AnyBoard, after: AnyBoard) -> list[Step]:
    """The opponent's wins that were there before the move: the same pop, or the same hole."""
    return [
        (power, column)
        for power, column in board.passed().wins_now()
        if (power, column) in after.wins_now()
        and (power == "P" or len(board.columns[column]) == len(after.columns[column]))
    ]


def step_of(move: Move) -> Step:
    """A Freeze that only makes the opponent wait leaves no mark on the board."""
    return "".join(spec.power.letter for spec in move.specs if not spec.wait), move.column


def _one_move_fault(board: AnyBoard, step: Step) -> Fault | None:
    if (after := board.after(step)).winner == board.turn:
        return None
    if board.wins_now():
        return Fault.MISSED_WIN
    safe_pops = [column for column in board.pops() if board.is_safe(("P", column))]
    loses = after.winner or (after.turn != board.turn and after.wins_now())
    if not loses or not (board.safe_drops() or safe_pops):
        return None
    if after.winner:
        return Fault.HANDED_OVER
    return Fault.MISSED_BLOCK if _unmet(board, after) else Fault.SET_UP


def _check_made(board: AnyBoard, threat: Threat, winner: str, column: int) -> None:
    line = frozenset(threat.cells)
    require(board.winner == winner and threat.column == column, "that move wins")
    is_held = all(board.at(*hole) == winner for hole in line)
    require(line in board.shapes(winner) and is_held, "its line is drawn")


def _played_out(start: AnyBoard, line: Line, winner: str) -> list[AnyBoard]:
    require(board_of(line.start) == start, "where the line starts")
    boards = [start]
    for ply, move in enumerate(line.moves):
        step = step_of(move)
        bought = (
            ply == 0 and isinstance(start, Board) and not start.duel
        )  # Outside a Duel, only a move that was played.
        require(not boards[-1].winner and (bought or step in boards[-1].steps()), "a legal line")
        boards.append(boards[-1].after(step))
    require(boards[-1].winner == winner, "the line ends in its four")
    return boards


def _check_short(
    board: AnyBoard, after: AnyBoard, mistake: Mistake, better: Sequence[Step]
) -> None:
    side, other, turns = board.turn, OTHER[board.turn], mistake.depth
    require(bool(better) and all(step in board.steps() for step in better), "a better move")
    if mistake.missed:
        first = board.after(better[0])
        require(forces(first, side, turns - (first.turn != side)), "the win was forced")
        kept = forces(after, side, turns - (after.turn != side))
        require(mistake.fault is Fault.MISSED_WIN or not kept, "it was missed")
    else:
        require(forces(after, other, turns), "the win is forced")
        require(not any(forces(board.after(s), other, turns) for s in better), "it was avoidable")


def _threat(board: AnyBoard, threat: Threat, side: str) -> tuple[Hole, frozenset[Hole]]:
    hole, four = threat.cell, frozenset(threat.cells)
    require(_is_threat(board, hole, four, side), "three discs and a hole in line")
    return hole, four


def _is_threat(board: AnyBoard, hole: Hole, four: frozenset[Hole], side: str) -> bool:
    held = all(board.at(*each) == side for each in four - {hole})
    return four in board.shapes(side) and hole in four and held and not board.at(*hole)


def _check_trap(boards: Sequence[AnyBoard], trap: Trap, winner: str) -> None:
    if trap.shape is TrapKind.PLAIN:
        before, end = boards[-2:]
        (column,) = (c for c, discs in enumerate(end.columns) if discs != before.columns[c])
        _check_made(end, trap.threats[0], winner, column)
    elif trap.shape is TrapKind.SQUEEZE:
        board = boards[trap.ply]
        require(not board.threatened(winner) and not board.safe_drops(), "no safe drop")
    else:
        require(_has_shape(boards[trap.ply], trap, winner), trap.shape.name)


def _has_shape(board: AnyBoard, trap: Trap, side: str) -> bool:
    holes = [threat.cell for threat in trap.threats]
    fours = [frozenset(threat.cells) for threat in trap.threats]
    real = all(_is_threat(board, *pair, side) for pair in zip(holes, fours, strict=True))
    if not real or len(set(holes)) < 2 or board.turn == side:
        return False
    if trap.shape is TrapKind.STACKED:
        return holes[0] in board.landings() and holes[1] == (holes[0][0], holes[0][1] + 1)
    is_open_three = board.rules.line == 4 and len(fours[0] & fours[1]) == 3
    playable = set(holes) <= set(board.landings())
    return playable and (is_open_three or trap.shape is TrapKind.DOUBLE)


def falls_to(board: AnyBoard, hole: Hole) -> str:
    """Who gets the hole if every hole that is not above it is filled first, by turns."""
    rows = board.rules.height
    empty = sum(rows - len(discs) for discs in board.columns)
    return OTHER[board.turn] if (empty - (rows - hole[1])) % 2 else board.turn


def _check_rows(boards: Sequence[AnyBoard], threat: Threat, winner: str) -> None:
    require(_only_drops(boards[0]), "the board must fill up")
    hole, _ = _threat(boards[0], threat, winner)
    require(hole not in boards[0].landings() and falls_to(boards[0], hole) == winner, "its row")
    cornered = boards[-3]
    require(not cornered.threatened(winner) and not cornered.safe_drops(), "no safe drop")
    require(hole in boards[-2].landings() and boards[-1].at(*hole) == winner, "it wins there")
