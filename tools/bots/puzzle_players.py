"""Model players who try puzzles much as people do.

A player's strength is the number of plies that it looks ahead on an average day: under 1 is a raw
beginner, about 4 a club player, and 10 an expert. The weaker it is, the more often it misses a
slanting line or does not look at all. Where it sees nothing decisive, threats attract it.
"""

from functools import lru_cache
from random import Random

from game.ai.coach import referee
from game.ai.engine.deepening import DECIDED, Turn, shared_engine, turns_of
from game.ai.engine.style import Style
from game.rules.fourdrop.moves import Line, Move, legal_columns, play
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.fourdrop.shapes import DIRECTIONS

_FARTHEST_SIGHT = 12  # Enough for a win in 7.
_FORM = 0.3  # How much the sight varies from try to try, as a share of itself.
_LOOK = Style(selective=False, nodes=150_000)
_SLANTS = ("rising", "falling")
# In the engine's points.
_LURE_OF_A_THREAT, _LURE_OF_THE_CENTRE = 90, 15


def solves(puzzle: Puzzle, strength: float, rng: Random) -> bool:
    """One try, which succeeds only if every move of it is right."""
    sight = min(round(strength * rng.lognormvariate(0, _FORM)), _FARTHEST_SIGHT)
    blind_spot = rng.choice(_SLANTS) if rng.random() < 1.6 / (1 + strength) ** 1.5 else ""
    slips, whim = 0.6 / (1 + strength) ** 2, 30 + 300 / (1 + strength)
    step: _Step | bool = _first_step(puzzle)
    while isinstance(step, _Step):
        scores = step.scores(0 if rng.random() < slips else sight, blind_spot)
        felt = [
            score if abs(score) > DECIDED else score + lure + rng.gauss(0, whim)
            for score, lure in zip(scores, step.lures, strict=True)
        ]
        best = max(felt)
        step = step.after(rng.choice([n for n, each in enumerate(felt) if each == best]))
    return step


@lru_cache(maxsize=64)
def _first_step(puzzle: Puzzle) -> "_Step":
    return _Step(puzzle, Line(puzzle.position))


class _Step:
    """A turn of the solver's. It keeps what it has searched, since many tries pass through it."""

    def __init__(self, puzzle: Puzzle, line: Line) -> None:
        self._puzzle, self._line = puzzle, line
        has_power = puzzle.aim is Aim.POWER and not line.moves
        self._turns = _uses_of_the_power(puzzle) if has_power else list(turns_of(line.end))
        self.lures = [_lure(turn) for turn in self._turns]
        self._scores: dict[tuple[int, str], list[int]] = {}
        self._next: dict[int, _Step | bool] = {}

    def scores(self, sight: int, blind_spot: str) -> list[int]:
        """Each turn's worth to a player who looks so many plies ahead."""
        if not sight:
            return [0] * len(self._turns)
        if (sight, blind_spot) not in self._scores:
            nearer = self.scores(sight - 1, blind_spot)
            is_clear = max(nearer) > DECIDED or sum(score > -DECIDED for score in nearer) < 2
            found = None if is_clear else self._search(sight, blind_spot)
            self._scores[sight, blind_spot] = found or nearer
        return self._scores[sight, blind_spot]

    def _search(self, sight: int, blind_spot: str) -> list[int] | None:
        """None if there is too much to look at."""
        position, scores = self._line.end, []
        engine = shared_engine().begin(position, _LOOK, [blind_spot] if blind_spot else [])
        for turn in self._turns:
            if not (scored := engine.compare([turn], sight)[0]):
                return None
            is_unseen = turn.score and blind_spot and _is_slanting(turn, blind_spot)
            scores.append(0 if is_unseen else scored.score)
        return scores

    def after(self, choice: int) -> "_Step | bool":
        """The solver's next turn, or else whether that one has solved the puzzle."""
        if choice not in self._next:
            puzzle, moves = self._puzzle, self._line.moves + self._turns[choice].moves
            line = Line(puzzle.position, moves)
            is_right = referee.is_right(puzzle, line)
            if is_right and not (referee.is_defence(puzzle) or line.end.result):
                defence = referee.reply_to(puzzle, line).moves
                self._next[choice] = _Step(puzzle, Line(puzzle.position, moves + defence))
            else:
                self._next[choice] = is_right
        return self._next[choice]


def _uses_of_the_power(puzzle: Puzzle) -> list[Turn]:
    """A power that tokens buy comes with the puzzle, and the engine knows nothing of it."""
    position, specs, turns = puzzle.position, puzzle.first_move.specs, []
    for move in (Move(column, specs) for column in legal_columns(position, specs)):
        after = play(position, move)
        if after.turn is position.turn:
            turns += [Turn((move, *each.moves), each.after, each.score) for each in turns_of(after)]
        else:
            turns.append(Turn((move,), after, None))
    return turns


def _lure(turn: Turn) -> int:
    after = turn.after
    threatens = bool(after.winning_columns(after.turn.other))
    off_centre = abs(turn.moves[0].column - after.grid.columns // 2)
    return _LURE_OF_A_THREAT * threatens - _LURE_OF_THE_CENTRE * off_centre


def _is_slanting(turn: Turn, slant: str) -> bool:
    """Whether all the fours that it makes slant that way. The engine never overlooks its own."""
    after = turn.after
    fours = (list(after.grid.cells_of(four)) for four in after.shapes_of(after.turn.other))
    return all(
        (second[0] - first[0], second[1] - first[1]) == DIRECTIONS[slant]
        for first, second, *_ in fours
    )
