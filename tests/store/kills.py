"""Kills a player in mid-play a hundred times, and checks the save after each kill."""

import json
import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from game.match.record import RoundRecord
from game.rules.fourdrop.powers import Power
from game.store.store import Store
from tests.match.sitting import Sitting


def summary(record, tokens):
    return [None if record.state.outcome else [record.id, len(record.log)], tokens]


def play(folder, rng, report):
    """Reports each state just before its commit, so the save must equal one of the last two."""
    seat = Sitting(Store(folder))
    save = seat.account.rounds.save

    def report_and_save(record, replaces, changes, claim):
        tokens = seat.tokens + sum(change.amount for change in changes)
        os.write(report, json.dumps(summary(record, tokens)).encode() + b"\n")
        save(record, replaces, changes, claim)

    seat.account.rounds.save = report_and_save
    while True:
        for _ in range(2):
            seat.table.update(5, auto_hints=False)
        if seat.state.outcome:
            seat.table.start(RoundRecord())
        elif rng.random() < 0.1:
            seat.press(rng.choice(list(Power)))
        else:
            seat.pick(rng.randint(1, 7))


def main(folder):
    rng = Random(1)
    for kill in range(1, 101):
        reading, writing = os.pipe()
        if not (player := os.fork()):
            play(folder, Random(kill), writing)
        os.close(writing)
        with os.fdopen(reading) as reports:
            lines = [reports.readline(), reports.readline()]
            time.sleep(rng.random() * 0.02)
            os.kill(player, signal.SIGKILL)
            os.waitpid(player, 0)
            lines += reports.readlines()
        with closing(Store(folder)) as store:
            profile = store.profiles.get(store.profiles.named("Ada"))
            record = store.account(profile.id).rounds.in_progress()
            found = summary(record, profile.tokens) if record else [None, profile.tokens]
            assert not store.database.notices
            assert found in [json.loads(line) for line in lines[-2:]]
            rounds = store.account(profile.id).history.count()
    print(json.dumps({"kills": kill, "rounds": rounds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
