"""Wins that are short enough for a person to see, proven by trying every defence."""

from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.ai.engine.deepening import moves_in_order, shared_engine
from game.ai.exact import solver
from game.rules.fourdrop.moves import Line, Move, objection, play
from game.rules.fourdrop.position import Position
from game.rules.side import Side

choices = moves_in_order


def horizon(position: Position) -> int:
    """In turns of the winner. With powers to buy, a person sees less far."""
    return 2 if position.variant.has_purses else 3


def danger_horizon(position: Position) -> int:
    """A turn further: the picture of such a loss can stop at its trap, five plies on."""
    return horizon(position) + (not position.variant.has_purses)


def winning_drops(position: Position) -> list[int]:
    """The columns in which the side to move may win with a plain drop."""
    wins = position.winning_columns(position.turn)
    return [column for column in wins if not objection(position, Move(column))]


def winning_moves(position: Position) -> list[Move]:
    """The single moves that win, drops first."""
    moves = list(map(Move, winning_drops(position)))
    if any(spec.adds_wins for spec in position.variant.in_reach(position.turn)):
        changes = (move for move in choices(position) if not move.drops)
        moves += [move for move in changes if winner_of(play(position, move)) is position.turn]
    return moves


def winner_of(position: Position) -> Side | None:
    return result.winner if (result := position.result) else None


def passed(position: Position) -> Position:
    """As it would be if the other side could move again. It shows what that side threatens."""
    return replace(position, turn=position.turn.other, ice=(), second_drop=None, earlier=())


def wins_at_once(position: Position) -> bool:
    side = position.turn
    by_power = any(spec.adds_wins for spec in position.variant.in_reach(side))
    return wins_within(position, side, 1) if by_power else bool(winning_drops(position))


@lru_cache(maxsize=4096)
def wins_within(position: Position, side: Side, turns: int) -> bool:
    """Whether `side` can force a win in so many turns of its own, whoever is to move."""
    if result := position.result:
        return result.winner is side
    if turns < 1:
        return False
    if winning_drops(position):
        return position.turn is side
    if position.second_drop:  # The engine knows only whole turns.
        afters = (play(position, move) for move in choices(position))
        if position.turn is side:
            return any(wins_within(after, side, turns - 1) for after in afters)
        return all(wins_within(after, side, turns) for after in afters)
    plies = 2 * turns - (position.turn is side)
    if not position.variant.is_solved:
        return shared_engine().is_won_within(position, plies)
    value = solver.Bounds(position, flipped=position.turn is not side)
    holes_left = position.grid.size - position.taken.bit_count() - plies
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
    """How many turns its winner takes. A pop that hands the win over stands for the last one."""
    winner, sides = winner_of(line.end), [position.turn for position in line.positions]
    taken = sum(side is winner and then is not side for side, then in pairwise(sides[:-1]))
    return taken + 1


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
