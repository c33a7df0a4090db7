"""Checks the coach's reasons over many games, and what a casual player's review opens on."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import islice

from game.ai.bots.levels import Level
from game.ai.coach import grading
from game.ai.coach.adviser import advise
from game.ai.coach.good_moves import good_move_of
from game.ai.coach.mistakes import Mistake, mistake_in
from game.ai.exact.solver import LOSS
from game.modes.study.moments import Moments
from game.modes.study.review import Review
from game.rules.fourdrop.moves import Line
from game.rules.outcome import Result
from game.rules.side import Side
from game.system.worker import Worker
from game.text.mistakes import error_name
from tools.bots.casual import bot_game, careless_duel, careless_game
from tools.bots.plausible import plausible_game
from tools.checkers.reason_checker import check_good_move, check_mistake

LOSSES = 200
_lead_at = cache(grading.lead_at)


def games() -> Iterator[Line]:
    adviser = cache(advise)
    yield from (careless_game(seed, powers=seed % 2 == 1) for seed in range(1400))
    yield from (plausible_game(seed, adviser, powers=seed % 2 == 1) for seed in range(400))
    yield from (careless_duel(seed) for seed in range(200))


def mistake_at(line: Line, index: int) -> Mistake | None:
    """As a review finds it, but with the solver only where it could lead to a name."""
    position, after = line.positions[index : index + 2]
    move, side = line.moves[index], position.turn
    if (mistake := mistake_in(position, move)) or after.result:
        return mistake
    if grading.may_be_about_rows(position, side) or grading.may_be_about_rows(after, side.other):
        swing = grading.judge(line, index, _lead_at(position), _lead_at(after))
        if swing.cost and swing.proven:
            return grading.deep_mistake(position, move, missed=swing.after != LOSS)
    return None


def check_reasons() -> None:
    names: Counter[str] = Counter()
    for line in games():
        names["games"] += 1
        for index, (position, move) in enumerate(zip(line.positions, line.moves, strict=False)):
            check_mistake(position, move, mistake := mistake_at(line, index))
            names["moves"] += 1
            names[error_name(mistake.name) if mistake else "no error"] += 1
            if good_move := good_move_of(position, move):
                check_good_move(position, move, good_move)
                names["good moves"] += 1
    print("Confirmed:", ", ".join(f"{count} {name}" for name, count in names.most_common()))


def opening_error(line: Line, worker: Worker) -> Mistake | None:
    review = Review(line, worker)
    moments = Moments(review, Side.RED)
    while not (found := moments.opening())[0]:
        time.sleep(0.005)
        worker.poll()
    index = found[1]
    mistake = None if index is None else review.mistake(index)
    review.close()
    return mistake if index is not None and line.positions[index].turn is Side.RED else None


def check_openings() -> None:
    with closing(Worker()) as worker:
        for careful in (False, True):
            for level in (Level.NORMAL, Level.HARD):
                played = (bot_game(seed, level, careful) for seed in range(10 * LOSSES))
                lost = (line for line in played if line.end.result is Result.YELLOW)
                mistakes = [opening_error(line, worker) for line in islice(lost, LOSSES)]
                pictures = [
                    mistake.pictured for mistake in mistakes if mistake and mistake.pictured
                ]
                short = [picture for picture in pictures if len(picture.moves) <= 5]
                fours = sum(bool(picture.end.result) for picture in short)
                print(
                    f"{'Careful' if careful else 'Casual'} against {level.value}: {len(short)} of "
                    f"{len(mistakes)} open on a short picture, and {fours} of those hold the four"
                )


def main() -> None:
    check_reasons()
    check_openings()
