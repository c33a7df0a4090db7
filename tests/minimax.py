"""A plain minimax that shares nothing with the solver, to check it against."""

from functools import cache

from game.rules.fourdrop.moves import Move, play


@cache
def value(position):
    """(outcome, plies) for the side to move."""
    if result := position.result:
        return (0 if not result.winner else 1 if result.winner is position.turn else -1), 0
    return max((after(position, Move(c)) for c in position.open_columns), key=preference)


def after(position, move):
    following = play(position, move)
    outcome, plies = value(following)
    return (outcome if following.turn is position.turn else -outcome), plies + 1


def preference(verdict):
    return verdict[0] * (100 - verdict[1])


def written(verdict):
    return ("D", f"W{verdict[1]}", f"L{verdict[1]}")[verdict[0]]


@cache
def wins_within(position, moves):
    """Whether the side to move can force a four in so many moves of its own."""
    if position.result or moves < 1:
        return False
    if position.winning_columns(position.turn):
        return True
    return moves > 1 and any(
        loses_within(play(position, Move(c)), moves - 1) for c in position.safe_columns
    )


def loses_within(position, moves):
    if position.result:
        return position.result.winner is position.turn.other
    if position.winning_columns(position.turn):
        return False
    replies = position.safe_columns or position.open_columns
    return all(wins_within(play(position, Move(column)), moves) for column in replies)
