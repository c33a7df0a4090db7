"""Seeded rounds between two styles."""

from collections.abc import Iterable, Iterator
from random import Random

from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.modes.tour.cast import Opponent
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import Variant, variants
from game.rules.side import Side
from tools.bots.casual import casual_turn

Openings = Iterable[tuple[int, Line]]  # Each with the seed of its round.


def _starter(seed: int) -> Side:
    return Side.YELLOW if seed % 2 else Side.RED


def plain(seeds: range) -> Openings:
    return [(seed, Line(Position(turn=_starter(seed)))) for seed in seeds]


def _opening(variant: Variant, seed: int, chips: int = 0) -> Position:
    """Each side starts once on each random layout."""
    chips = chips or random_chips(variant, Random(seed // 2))
    return Position.opening(variant, _starter(seed), chips)


def duels(opponent: Opponent, seeds: range) -> Openings:
    """With the opponent's powers on sale, or with all if its bouts have none."""
    variant = opponent.rules if opponent.rules.has_purses else variants()["duel"]
    return [(seed, Line(_opening(variant, seed))) for seed in seeds]


def at_home(opponent: Opponent, seeds: range) -> Openings:
    """As the Tour deals them."""
    chips, placed = opponent.rules.grid.named(opponent.chips), tuple(map(Move, opponent.placed))
    return [(seed, Line(_opening(opponent.rules, seed, chips), placed)) for seed in seeds]


def play_rounds(red: Style | None, yellow: Style, openings: Openings) -> Iterator[Line]:
    """None is the casual player."""
    for seed, opening in openings:
        line = opening
        while not (now := line.end).result:
            style = red if now.turn is Side.RED else yellow
            last = line.moves[-1] if line.moves else None
            for move in choose_turn(now, style, seed, last) if style else casual_turn(now, seed):
                line = line.then(move)
        yield line


def winner(line: Line) -> Side | None:
    return line.end.result.winner if line.end.result else None


def reds_score(lines: Iterable[Line]) -> float:
    """A draw scores a half."""
    scores = [{Side.RED: 1.0, None: 0.5, Side.YELLOW: 0.0}[winner(line)] for line in lines]
    return sum(scores) / len(scores)
