"""A move that takes no search, for a bot whose search has not answered in time."""

from game.rules.commands import Buy, Cancel, Command, Pick
from game.rules.fourdrop.moves import Move, legal_moves, play
from game.rules.fourdrop.round import Round


def reflex(state: Round) -> list[Command]:
    """It wins if it can, and else leaves no winning drop. It prefers a drop, and the centre."""
    position, side = state.position, state.turn

    def rank(move: Move) -> tuple[int, ...]:
        after = play(position, move)
        winner = after.result and after.result.winner
        return (
            winner is not side,
            winner is side.other,
            bool(after.winning_columns(side.other)),
            len(move.specs),
            position.grid.centre_first.index(move.column),
        )

    move = min(legal_moves(position), key=rank)
    return [*map(Cancel, state.powers(side)), *map(Buy, move.powers), Pick(move.column)]
