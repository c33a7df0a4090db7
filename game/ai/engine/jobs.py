"""The engine's bots, and its ratings for a review. Each function is a job for the worker."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.ai.engine.deepening import ScoredTurn, Turn, TurnSearcher, shared_engine, turns_of
from game.ai.engine.habits import blocks_first, liking
from game.ai.engine.style import Style
from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.rules.commands import Buy, Cancel, Command, Pick
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.system.data import Record, load

LEVELS_BY_RULE_SET = load("level_styles.json", dict[str, dict[str, Style]])
LEVELS = LEVELS_BY_RULE_SET["duel"]  # They also serve rules that belong to no rule set.

_REVIEWER = Style(nodes=1_000_000)
_CLEAR_LEAD = 200  # An unproven score beyond this is guessed to win.
LINE_MOVES = 7
_OPENING_DISCS = 10


class Rating(Record, frozen=True):
    """A move's worth to its mover."""

    verdict: Verdict  # Its plies are both sides' turns, this one counted.
    score: int


def choose_turn(
    position: Position, style: Style, seed: int, last: Move | None = None
) -> tuple[Move, ...]:
    """One move, or the two of an Extra Turn. The round must not be over."""
    rng = Random(f"{seed} {position}")
    if style.glances and not position.second_drop:
        unseen = style.overlooks if rng.random() < style.lapses else ()
        bias = partial(rng.randrange, style.variety + 1)
        if moves := shared_engine().glance(position, style, unseen, bias):
            return moves
    turns = [t for t in _useful_turns(position) if not t.power or t.power.value in style.buys]
    is_opening = position.taken.bit_count() < _OPENING_DISCS
    variety = style.variety + style.opening_variety * is_opening
    for turn in turns:
        taste = style.likes.get(turn.power.value, 0) if turn.power else 0
        turn.bias = taste + rng.randint(0, variety)
    if not (style.restraint and rng.random() < style.restraint):
        for turn in turns:
            turn.bias += liking(position, style, turn, last)
    if len(turns) == 1:
        return turns[0].moves
    overlooks = style.overlooks if rng.random() < style.lapses else ()
    overlooks = [*overlooks, *(way for way, share in style.slips.items() if rng.random() < share)]
    if style.struggles:
        turns = blocks_first(position, turns)
    return shared_engine().begin(position, style, overlooks).deepen(turns, style.sight).turn.moves


def plan(state: Round, style: Style, seed: int) -> list[Command]:
    """The commands that play the turn, whatever is armed already."""
    moves = choose_turn(state.position, style, seed, *state.line.moves[-1:])
    armed, wanted = state.powers(state.turn), moves[0].powers
    return [
        *(Cancel(power) for power in armed if power not in wanted),
        *(Buy(power) for power in wanted if power not in armed),
        *(Pick(move.column) for move in moves),
    ]


def rate_moves(position: Position) -> dict[Move, Rating]:
    """Every legal move, at one depth. An Extra Turn counts with its best second drop."""
    *_, deepest = ratings_by_depth(position, shared_engine(), _REVIEWER)
    return deepest


def ratings_by_depth(
    position: Position, engine: TurnSearcher, style: Style
) -> Iterator[dict[Move, Rating]]:
    turns: dict[Move, list[Turn]] = {}
    for turn in turns_of(position):
        turns.setdefault(turn.moves[0], []).append(turn)
    engine.begin(position, style, thorough=True)
    ratings: dict[Move, Rating] = {}
    for depth in range(1, style.sight + 1):
        for move, ways in list(turns.items()):
            choice, finished = engine.compare(ways, depth)
            if not choice or not finished:
                return
            ways.insert(0, ways.pop(ways.index(choice.turn)))
            ratings[move] = _rating(choice, depth)
            if ratings[move].verdict.exact:
                del turns[move]
        yield dict(ratings)


def best_line(position: Position, moves: int = LINE_MOVES) -> Line:
    """How a proven win goes on against the longest defence. Without one, the line is empty."""
    line = Line(position)
    while len(line.moves) < moves and not (now := line.end).result:
        engine = shared_engine().begin(now, _REVIEWER, thorough=True)
        choice = engine.deepen(_useful_turns(now), _REVIEWER.sight)
        if now.turn is position.turn and not (choice.plies and choice.score > 0):
            break
        for move in choice.turn.moves:
            line = line.then(move)
    return line.first(moves)


def _useful_turns(position: Position) -> list[Turn]:
    """One turn for each position that can follow, and no power that only makes a plain drop."""
    turns: dict[Position, Turn] = {}
    for turn in turns_of(position):
        lone_drop = len(turn.moves) == 1 and turn.moves[0].drops and not turn.after.ice
        if not (turn.power and lone_drop):
            turns.setdefault(turn.after, turn)
    return list(turns.values())


def _rating(choice: ScoredTurn, depth: int) -> Rating:
    score, plies = choice.score, choice.plies
    if plies:
        # Every win within depth + 1 turns was seen, so no quicker end can hide behind this one.
        shortest = choice.exact or plies <= depth + 2
        return Rating(Verdict(WIN if score > 0 else LOSS, plies if shortest else None), score)
    outcome = WIN if score > _CLEAR_LEAD else LOSS if score < -_CLEAR_LEAD else DRAW
    return Rating(Verdict(outcome) if choice.exact else Verdict(guess=outcome), score)
