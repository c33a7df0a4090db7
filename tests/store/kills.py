"""Kills a player in mid-play a hundred times, and checks the save after each kill."""

import json
import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from game.play.events import TokenChange
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.table import Table
from game.rules.moves import Line
from game.store.history import History
from game.store.store import Store
from tests.support import HandThinker


def summary(record, tokens):
    return [None if record.line.end.result else [record.id, len(record.line.moves)], tokens]


def play(folder, rng, report):
    """Reports each state just before its commit, so the save must equal one of the last two."""
    store = Store(folder)
    profile = store.profiles.named("Ada")
    record = store.rounds.in_progress(profile) or RoundRecord(Line(), None)
    table = Table(record, HandThinker(), rng, lambda: store.profiles.get(profile).tokens)
    while True:
        events = table.update(5) + table.update(5)
        if table.round.position.result:
            events += table.start(RoundRecord(Line(), None))
        elif rng.random() < 0.1:
            events += table.press(rng.choice(list(Power)))
        else:
            events += table.pick(rng.randrange(7))
        changes = [event for event in events if isinstance(event, TokenChange)]
        tokens = store.profiles.get(profile).tokens + sum(change.amount for change in changes)
        os.write(report, json.dumps(summary(table.record, tokens)).encode() + b"\n")
        assert store.rounds.save(profile, table.record, changes)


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
            record = store.rounds.in_progress(profile.id)
            found = summary(record, profile.tokens) if record else [None, profile.tokens]
            assert not store.database.notices
            assert found in [json.loads(line) for line in lines[-2:]]
            rounds = History(store.database, profile.id).count()
    print(json.dumps({"kills": kill, "rounds": rounds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
