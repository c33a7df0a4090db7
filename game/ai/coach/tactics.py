"""Wins that are short enough for a person to see, proven by trying every defence."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise

from game.ai.exact import solver
from game.ai.exact.bitboard import CELLS, CENTRE_FIRST, threats
from game.rules.fourdrop.duel import DuelPosition, legal_moves
from game.rules.fourdrop.moves import Line, Move, objection, play
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import powers_in


def horizon(position: Position) -> int:
    """In turns of the winner. A Duel has up to ten times as many turns to choose from."""
    return 2 if isinstance(position, DuelPosition) else 3


def danger_horizon(position: Position) -> int:
    """A turn further: the picture of such a loss can stop at its trap, five plies on."""
    return horizon(position) + (not isinstance(position, DuelPosition))


def choices(position: Position) -> list[Move]:
    """Plain drops first, from the centre. Only in a Duel can a side be known to afford a power."""
    if not isinstance(position, DuelPosition):
        return [Move(c) for c in sorted(position.open_columns, key=CENTRE_FIRST.index)]
    moves = legal_moves(position)
    return sorted(moves, key=lambda move: (len(powers_in(move)), CENTRE_FIRST.index(move.column)))


def is_second_drop(position: Position) -> bool:
    return isinstance(position, DuelPosition) and position.second_drop


def winning_drops(position: Position) -> list[int]:
    """The columns in which the side to move may make four. Ice never forms on one of them."""
    if position.result or is_second_drop(position):
        return []
    return position.winning_columns(position.turn)


@lru_cache(maxsize=4096)
def wins_within(position: Position, side: Side, turns: int) -> bool:
    """Whether `side` can force a four in so many turns of its own, whoever is to move."""
    if result := position.result:
        return result.winner is side
    if turns < 1:
        return False
    if winning_drops(position):
        return position.turn is side
    if isinstance(position, DuelPosition):
        return _wins_duel(position, side, turns)
    value = solver.Bounds(position, flipped=position.turn is not side)
    holes_left = CELLS - position.taken.bit_count() - 2 * turns + (position.turn is side)
    score = max(holes_left, 0) // 2 + 1  # Only a win that is this quick scores so high.
    solver.shared_solver().begin().prove([value], solver.at_least(score))
    return value.low >= score


def forced_win(position: Position, side: Side, turns: int) -> Line | None:
    """The quickest such win against the longest defence, up to its four."""
    if not wins_within(position, side, turns):
        return None
    line = Line(position)
    while not (now := line.end).result:
        turns = next(count for count in range(1, turns + 1) if wins_within(now, side, count))
        line = line.then(_attack(now, turns) if now.turn is side else _defence(now, turns))
    return line


def turns_to_win(line: Line) -> int:
    """How many turns the side that ends the line takes in it."""
    sides = [position.turn for position in line.positions]
    return sum(side is sides[-2] and then is not side for side, then in pairwise(sides))


def _attack(position: Position, turns: int) -> Move:
    if wins := winning_drops(position):
        return Move(wins[0])
    return next(move for move in choices(position) if _wins_after(position, move, turns))


def _defence(position: Position, turns: int) -> Move:
    """Of the moves that last longest, a block is the one that a person would try."""
    winner = position.turn.other
    blocks = position.winning_columns(winner)

    def merit(move: Move) -> tuple[bool, bool]:
        return not wins_within(play(position, move), winner, turns - 1), move.column in blocks

    return max(choices(position), key=merit)


def _wins_after(position: Position, move: Move, turns: int) -> bool:
    after = play(position, move)
    return wins_within(after, position.turn, turns - (after.turn is not position.turn))


def _wins_duel(position: DuelPosition, side: Side, turns: int) -> bool:
    # Drops come first and most often settle it, so the powers are listed only when needed.
    drops = (Move(column) for column in position.open_columns)
    moves = chain((move for move in drops if not objection(position, move)), _powers(position))
    if position.turn is side:
        return turns > 1 and any(_wins_after(position, move, turns) for move in moves)
    if turns == 1 and not threats(position.discs(side), position.discs(side)):
        return False  # It has no line of three, even counting the holes that a Pop could clear.
    return all(wins_within(play(position, move), side, turns) for move in moves)


def _powers(position: DuelPosition) -> Iterator[Move]:
    if not position.second_drop:
        yield from filter(powers_in, legal_moves(position))
