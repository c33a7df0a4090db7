"""Programs that play like beginners, and their games."""

from random import Random

from game.ai.bots.classic import choose_column
from game.ai.bots.levels import Level
from game.rules.fourdrop.moves import Line, Move, legal_columns, legal_moves, move_with, play
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import variants
from game.rules.power import Power
from game.rules.side import Side

_LIKING = (1, 2, 3, 5, 3, 2, 1)
_POWER_RATE = 0.2
WITH_TOKENS = Position(variant=variants()["powers"])


def casual_turn(position: Position, seed: int) -> tuple[Move, ...]:
    """A beginner, who takes a win, blocks one, and otherwise leans to the centre.

    It never buys, and pops out only to win or when the board is full.
    """
    rng, side = Random(f"{seed} {position}"), position.turn
    pops = [Move(c, position.rules.powers) for c in position.grid.columns_of(position.poppable)]
    harmless = [pop for pop in pops if not play(position, pop).shapes_of(side.other)]
    if winning := [pop for pop in pops if play(position, pop).shapes_of(side)]:
        return (winning[0],)
    if not (columns := legal_columns(position)):
        return (rng.choice(harmless or pops),)
    columns = position.winning_columns(side) or position.winning_columns(side.other) or columns
    weights = [min(column + 1, position.grid.columns - column) for column in columns]
    return (Move(rng.choices(columns, weights)[0]),)


def wary_column(position: Position, rng: Random, attention: float) -> int:
    """On that share of its moves it takes a win, or else gives none away. It likes the centre."""
    columns = position.open_columns
    if rng.random() < attention:
        columns = position.winning_columns(position.turn) or position.safe_columns or columns
    return rng.choices(columns, [_LIKING[column] for column in columns])[0]


def bot_game(seed: int, level: Level, careful: bool) -> Line:
    """Red starts every other game. It is the casual player, or one that is wary on every move."""
    rng, line = Random(seed), Line(Position(turn=Side.YELLOW if seed % 2 else Side.RED))
    while not (position := line.end).result:
        if position.turn is Side.YELLOW:
            line = line.then(Move(choose_column(position, level, rng.getrandbits(32))))
        elif careful:
            line = line.then(Move(wary_column(position, rng, attention=1)))
        else:
            line = line.then(*casual_turn(position, seed))
    return line


def careless_game(seed: int, powers: bool) -> Line:
    rng, line = Random(seed), Line(WITH_TOKENS)
    attention = rng.random()
    while not (position := line.end).result:
        bought = random_power(position, rng, _POWER_RATE if powers else 0)
        line = line.then(bought or Move(wary_column(position, rng, attention)))
    return line


def random_power(position: Position, rng: Random, rate: float) -> Move | None:
    """At that rate, a move with one of the powers that tokens buy and that change the discs."""
    specs = move_with(position, [rng.choice([Power.POP, Power.STEAL, Power.EXTRA_TURN])], 0).specs
    if rate and rng.random() < rate and (targets := legal_columns(position, specs)):
        return Move(rng.choice(targets), specs)
    return None


def careless_duel(seed: int) -> Line:
    rng = Random(seed)
    duel = variants()["duel"]
    line, attention = Line(Position.opening(duel, Side.RED, random_chips(duel, rng))), rng.random()
    while not (position := line.end).result:
        moves, drop = legal_moves(position), Move(wary_column(position, rng, attention))
        bought = [move for move in moves if move.specs]
        if bought and rng.random() < _POWER_RATE:
            line = line.then(rng.choice(bought))
        else:
            line = line.then(drop if drop in moves else rng.choice(moves))
    return line
