"""Searches for presses that beat an opponent whatever it does. The player is Red.

A press is a whole turn, and one that the rules refuse is skipped.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.engine.deepening import Turn, shared_engine, turns_of
from game.ai.engine.jobs import LEVELS, choose_turn
from game.ai.engine.style import Style
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.notation import parse_move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC
from game.rules.refusal import RefusedError
from game.rules.side import Side

Press = tuple[Move, ...]
Presses = tuple[Press, ...]

_DROPS = [(Move(column),) for column in range(CLASSIC.grid.columns)]
_LONGEST = 24
_JUDGE = Style(sight=4, nodes=2_000)


@dataclass(frozen=True)
class Attempt:
    """Where some presses lead: how many sampled rounds are won, and where the rest stand."""

    presses: Presses
    won: int
    rounds: Counter[Position]


def written(presses: Presses) -> str:
    return " ".join("+".join(map(str, press)) for press in presses)


def read(text: str, start: Position) -> Presses:
    presses = (press.split("+") for press in text.split())
    return tuple(tuple(parse_move(move, start) for move in press) for press in presses)


def _pressed(position: Position, press: Press) -> Position | None:
    """None if it is refused, or is only half of an Extra Turn here."""
    try:
        for move in press:
            if position.turn is Side.RED and not position.result:
                position = play(position, move)
    except RefusedError:
        return None
    return position if position.turn is Side.YELLOW else None


@lru_cache(maxsize=200_000)
def _answered(position: Position, style: Style, seed: int, last: Move | None) -> Position:
    if position.turn is Side.YELLOW:
        for move in choose_turn(position, style, seed, last):
            position = play(position, move)
    return position


def win_share(presses: Presses, style: Style, start: Position, seeds: range) -> float:
    wins = 0
    for seed in seeds:
        position = _answered(start, style, seed, None)
        for press in presses:
            if not (after := _pressed(position, press)):
                continue
            if after.result:
                wins += after.result.winner is Side.RED
                break
            position = _answered(after, style, seed, press[-1])
            if position.result:
                break
    return wins / len(seeds)


def experts_win(style: Style, start: Position, seed: int) -> Presses:
    """Perfect's presses in one round, or in a Duel Master's. None, if it did not win."""
    position, presses = _answered(start, style, seed, None), []
    while not position.result:
        if not position.variant.is_solved:
            presses.append(choose_turn(position, LEVELS["master"], seed))
        else:
            presses.append((Move(classic.choose_column(position, Level.PERFECT, seed)),))
        for move in presses[-1]:
            position = play(position, move)
        if not position.result:
            position = _answered(position, style, seed, presses[-1][-1])
    return tuple(presses) if position.result.winner is Side.RED else ()


@lru_cache(maxsize=200_000)
def _prospect(position: Position) -> float:
    """A guess at the player's chances, from 0 to 1."""
    engine = shared_engine().begin(replace(position, turn=position.turn.other), _JUDGE)
    score = -engine.deepen([Turn((), position, None)], _JUDGE.sight).score
    return 1 / (1 + math.exp(-max(score, -1_000) / 200))


def _promise(attempt: Attempt) -> float:
    # One likely round is easier to steer than several unlikely ones, hence the power.
    hopes = (math.pow(count, 1.3) * _prospect(p) for p, count in attempt.rounds.items())
    return math.pow(attempt.won, 1.3) + sum(hopes)


def _extended(attempt: Attempt, press: Press, style: Style) -> Attempt:
    won, rounds = attempt.won, Counter[Position]()
    for position, count in attempt.rounds.items():
        if not (after := _pressed(position, press)):
            rounds[position] += count
        elif after.result:
            won += count * (after.result.winner is Side.RED)
        else:
            answers = (_answered(after, style, seed, press[-1]) for seed in range(count))
            rounds.update(answer for answer in answers if not answer.result)
    return Attempt((*attempt.presses, press), won, rounds)


def _candidates(attempt: Attempt) -> Iterable[Press]:
    """Each turn that the likeliest round allows, and in a Duel only the few that look best."""
    [(likeliest, _)] = attempt.rounds.most_common(1)
    if not likeliest.variant.has_purses:
        return [press for press in _DROPS if any(_pressed(p, press) for p in attempt.rounds)]
    engine = shared_engine().begin(likeliest, _JUDGE)
    turns = {turn.after: turn for turn in reversed(list(turns_of(likeliest)))}.values()
    ranked = sorted(turns, key=lambda turn: -engine.deepen([turn], 2).score)
    return dict.fromkeys([*_DROPS, *(turn.moves for turn in ranked[:4])])


def beam_search(style: Style, start: Position, width: int, samples: int) -> Presses:
    """The best line found by keeping the `width` most promising at each press."""
    opened = Counter(_answered(start, style, seed, None) for seed in range(samples))
    beam: Sequence[Attempt] = [best := Attempt((), 0, opened)]
    for _ in range(_LONGEST):
        tried = [_extended(each, press, style) for each in beam for press in _candidates(each)]
        best = max([best, *tried], key=lambda attempt: attempt.won)
        hopeful = (each for each in tried if each.won + each.rounds.total() > best.won)
        beam = sorted(hopeful, key=_promise, reverse=True)[:width]
    return best.presses


def climb(presses: Presses, style: Style, start: Position, seeds: range, steps: int) -> Presses:
    """Change a press or two at random, and keep each change that wins no fewer rounds."""
    rng, share = Random(written(presses)), win_share(presses, style, start, seeds)
    for _ in range(steps):
        changed, at = list(presses), rng.randrange(len(presses) + 1)
        if rng.random() < 0.3:
            changed[at : at + 2] = reversed(changed[at : at + 2])
        else:
            changed[at : at + rng.randrange(2)] = rng.choices(_DROPS, k=rng.randrange(3))
        tried = tuple(changed[:_LONGEST])
        if (tried_share := win_share(tried, style, start, seeds)) >= share:
            presses, share = tried, tried_share
    return presses


def best_line(style: Style, start: Position, effort: int) -> Presses:
    """The best of two beams' lines and of an expert's wins, after climbing from it."""
    lines = [
        beam_search(style, start, width=effort, samples=80),
        beam_search(style, start, width=4 * effort, samples=16),
        *filter(None, (experts_win(style, start, seed) for seed in range(effort))),
    ]
    seeds = range(100, 160)
    best = max(lines, key=lambda line: win_share(line, style, start, seeds))
    return climb(best, style, start, seeds, steps=8 * effort)
