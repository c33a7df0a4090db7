"""Games of a casual player against a bot, and careless ones, for checking the coach."""

from random import Random

from game.ai.bots import choose_column
from game.ai.levels import Level
from game.rules.board import Position, Side
from game.rules.duel import duel_start, legal_moves, random_chips
from game.rules.moves import Kind, Line, Move, legal_columns
from game.rules.powers import powers_in

_LIKING = (1, 2, 3, 5, 3, 2, 1)
_POWER_RATE = 0.2


def casual_column(position: Position, rng: Random, attention: float) -> int:
    """On that share of its moves it looks one move ahead. It likes the centre."""
    columns = position.open_columns
    if rng.random() < attention:
        columns = position.winning_columns(position.turn) or position.safe_columns or columns
    return rng.choices(columns, [_LIKING[column] for column in columns])[0]


def casual_game(seed: int, level: Level, attention: float) -> Line:
    """The casual player is Red, and starts every other game."""
    rng, line = Random(seed), Line(Position(turn=Side.YELLOW if seed % 2 else Side.RED))
    while not (position := line.end).result:
        if position.turn is Side.RED:
            line = line.then(Move(casual_column(position, rng, attention)))
        else:
            line = line.then(Move(choose_column(position, level, rng.getrandbits(32))))
    return line


def careless_game(seed: int, powers: bool) -> Line:
    rng, line = Random(seed), Line()
    attention = rng.random()
    while not (position := line.end).result:
        kind = rng.choice([Kind.POP, Kind.STEAL, Kind.EXTRA])
        if powers and rng.random() < _POWER_RATE and (targets := legal_columns(position, kind)):
            line = line.then(Move(rng.choice(targets), kind))
        else:
            line = line.then(Move(casual_column(position, rng, attention)))
    return line


def careless_duel(seed: int) -> Line:
    rng = Random(seed)
    line, attention = Line(duel_start(Side.RED, random_chips(rng))), rng.random()
    while not (position := line.end).result:
        moves, drop = legal_moves(position), Move(casual_column(position, rng, attention))
        bought = [move for move in moves if powers_in(move)]
        if bought and rng.random() < _POWER_RATE:
            line = line.then(rng.choice(bought))
        else:
            line = line.then(drop if drop in moves else rng.choice(moves))
    return line
