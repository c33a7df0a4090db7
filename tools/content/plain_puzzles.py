"""Mines puzzles of plain Connect Four from seeded games between fallible players."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.ai.coach.tactics import forced_win, wins_within
from game.ai.coach.themes import theme_of_win
from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.ai.exact import solver
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.rules.fourdrop.variant import variants
from game.rules.side import Side
from tools.content.twins import Boards

GAMES = 12_000
# A theme, and the turns of the win: the solver's own, or the slowest after a wrong defence.
Shelf = tuple[Theme, int]
QUOTAS: dict[Shelf, int] = {
    (theme, turns): count
    for theme, counts in {
        Theme.FOUR: (220,),
        Theme.BLOCK: (200,),
        Theme.SET_UP: (150,),
        Theme.OPEN_THREE: (0, 110, 80, 40, 20, 10, 5),
        Theme.DOUBLE: (0, 130, 120, 80, 45, 30, 20),
        Theme.STACKED: (0, 70, 80, 55, 30, 20, 15),
        Theme.SEVEN: (0, 70, 70, 45, 25, 15, 15),
        Theme.STOP: (0, 150, 90, 70, 45, 30, 25),
        Theme.SQUEEZE: (0, 30, 50, 45, 40, 40, 35),
        Theme.ROWS: (0, 25, 45, 45, 45, 50, 50),
    }.items()
    for turns, count in enumerate(counts, 1)
    if count
}
_PLAYERS = [
    Style(
        glances=True, sight=sight, variety=variety, overlooks=("rising", "falling"), lapses=lapses
    )
    for sight, variety, lapses in (
        (1, 90, 0.3),
        (2, 70, 0.15),
        (3, 60, 0.05),
        (5, 50, 0),
        (6, 40, 0),
    )
]
_LONGEST_WIN = 7
_FEWEST_DISCS = 6
_FEWEST_CHOICES = 3
_PROOF_NODES = 200_000  # A defence that takes more to prove is passed over.


def theme_of(puzzle: Puzzle) -> Theme:
    """A win is named by the trap that ends it, and a defence by what the other drops allow."""
    position, move = puzzle.position, puzzle.first_move
    if puzzle.aim is Aim.POWER:
        return Theme.POWERS
    if puzzle.aim is Aim.WIN:
        rest = forced_win(play(position, move), Side.RED, puzzle.moves - 1)
        assert rest
        return theme_of_win(Line(position, (move, *rest.moves)))
    if position.winning_columns(Side.YELLOW):
        return Theme.BLOCK
    return Theme.SET_UP if position.safe_columns == [move.column] else Theme.STOP


def _positions(seed: str) -> Iterator[Position]:
    """Those of one game, each with the mover as Red."""
    rng, position = Random(seed), Position(variant=variants()["powers"])
    styles, dice = {side: rng.choice(_PLAYERS) for side in Side}, rng.getrandbits(32)
    while not position.result:
        if position.taken.bit_count() >= _FEWEST_DISCS:
            yield Position(position.mine, position.theirs, variant=position.variant)
        position = play(position, *choose_turn(position, styles[position.turn], dice))


def _horizon(position: Position) -> int:
    """On a board of few discs a long win is slow to prove, and has no shape to be seen."""
    return min(position.taken.bit_count() // 2 - 1, _LONGEST_WIN)


def _afters(position: Position) -> dict[Move, Position]:
    columns = sorted(position.open_columns, key=position.grid.centre_first.index)
    return {Move(column): play(position, Move(column)) for column in columns}


def _win(position: Position, turns: int) -> Puzzle | None:
    """No other move may win as fast, nor a turn later, which would be a poor thing to refuse."""
    if turns == 1:
        winners = list(map(Move, position.winning_columns(Side.RED)))
    elif len(position.safe_columns) < 2:
        return None
    else:
        afters = _afters(position).items()
        winners = list(islice((m for m, end in afters if wins_within(end, Side.RED, turns)), 2))
    return Puzzle(position, winners[0], Aim.WIN, turns) if len(winners) == 1 else None


def _defence(position: Position) -> tuple[Puzzle, int] | None:
    afters, horizon = _afters(position), _horizon(position)
    lasting = (m for m, end in afters.items() if not wins_within(end, Side.YELLOW, horizon))
    if len(answers := list(islice(lasting, 2))) != 1:
        return None
    del afters[answers[0]]
    turns = max(_turns_to_win(end, Side.YELLOW, horizon) for end in afters.values())
    return Puzzle(position, answers[0], Aim.SAVE, 1), turns


def _turns_to_win(position: Position, side: Side, horizon: int) -> int:
    """0 if the side has no win within the horizon."""
    if not wins_within(position, side, horizon):
        return 0
    return next(turns for turns in range(1, horizon + 1) if wins_within(position, side, turns))


def _candidate(position: Position) -> tuple[Puzzle, Shelf] | None:
    """A defence's answer has yet to be proven to hold for good."""
    if len(position.open_columns) < _FEWEST_CHOICES:
        return None
    if turns := _turns_to_win(position, Side.RED, _horizon(position)):
        puzzle = _win(position, turns)
    else:
        puzzle, turns = _defence(position) or (None, 0)
    if not puzzle:
        return None
    theme = theme_of(puzzle)
    return replace(puzzle, theme=theme), (theme, turns)


def _is_proven(puzzle: Puzzle) -> bool:
    if puzzle.aim is Aim.WIN:
        return True
    value = solver.Bounds.after(puzzle.position, puzzle.first_move)
    solver.shared_solver().begin(_PROOF_NODES).prove([value], solver.at_least(0))
    return value.low >= 0


def mine_plain_puzzles(seed: int, games: int, boards: Boards) -> list[Puzzle]:
    """At most one from each game, none like one of `boards`, and no more than `QUOTAS` allows."""
    room, puzzles = Counter(QUOTAS), []
    for game in range(games):
        found = filter(None, map(_candidate, _positions(f"{seed} {game}")))
        wanted = [(puzzle, shelf) for puzzle, shelf in found if room[shelf]]
        # The shelf that is least full gets the game's puzzle, so that rare ideas are not lost.
        wanted.sort(key=lambda each: -room[each[1]] / QUOTAS[each[1]])
        for puzzle, shelf in wanted:
            if _is_proven(puzzle) and boards.admit(puzzle.position):
                puzzles.append(puzzle)
                room[shelf] -= 1
                break
    return puzzles
