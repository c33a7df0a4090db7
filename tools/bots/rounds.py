"""Seeded rounds between two styles."""

from collections.abc import Iterable, Iterator
from random import Random

from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.modes.tour.cast import Opponent
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.side import Side
from tools.bots.casual import casual_turn

Openings = Iterable[tuple[int, Line]]  # Each with the seed of its round.


def _starter(seed: int) -> Side:
    return Side.YELLOW if seed % 2 else Side.RED


def plain(seeds: range) -> Openings:
    return [(seed, Line(Position(turn=_starter(seed)))) for seed in seeds]


def duels(opponent: Opponent, seeds: range) -> Openings:
    """With the opponent's wares on sale. Each side starts once on each random layout."""
    for seed in seeds:
        yield (
            seed,
            Line(duel_start(_starter(seed), random_chips(Random(seed // 2)), opponent.wares)),
        )


def at_home(opponent: Opponent, seeds: range) -> Openings:
    """As the Tour deals them."""
    return [(seed, opponent.opening(_starter(seed), Random(seed // 2))) for seed in seeds]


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
