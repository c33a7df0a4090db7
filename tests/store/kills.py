"""Kills a player in mid-play a hundred times, and checks the save after each kill."""

import json
import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from game.store.store import Store
from tests.match.sitting import SPECS, Sitting


def summary(match, tokens):
    return [[match.id, len(match.log)] if match.is_kept else None, tokens]


def play(folder, rng, report):
    """Reports each state just before its commit, so the save must equal one of the last two."""
    seat = Sitting(Store(folder))
    append = seat.account.matches.append

    def report_and_append(step, rewards):
        tokens = seat.tokens + sum(change.amount for change in rewards.tokens)
        os.write(report, json.dumps(summary(step.after, tokens)).encode() + b"\n")
        append(step, rewards)

    seat.account.matches.append = report_and_append
    for _ in range(10_000):
        for _ in range(2):
            seat.table.update(5)
        if seat.state.outcome:
            seat.reset()
        elif rng.random() < 0.1:
            seat.press(rng.choice(list(SPECS)))
        else:
            seat.pick(rng.randint(1, 7))


def main(folder):
    rng = Random(1)
    for kill in range(1, 101):
        reading, writing = os.pipe()
        if not (player := os.fork()):
            play(folder, Random(kill), writing)
            os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as reports:
            lines = [reports.readline(), reports.readline()]
            time.sleep(rng.random() * 0.02)
            os.kill(player, signal.SIGKILL)
            os.waitpid(player, 0)
            lines += reports.readlines()
        with closing(Store(folder)) as store:
            profile = store.profiles.get(store.profiles.named("Ada"))
            kept = store.account(profile.id).matches.in_progress()
            (found,) = [summary(match, profile.tokens) for match in kept] or [
                [None, profile.tokens]
            ]
            assert not store.database.notices
            assert found in [json.loads(line) for line in lines[-2:]]
            rounds = store.account(profile.id).history.count()
    print(json.dumps({"kills": kill, "rounds": rounds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
