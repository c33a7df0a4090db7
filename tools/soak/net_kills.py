"""Plays seeded rounds between real processes, and kills one of them at random moments.

`uv run -m tools.soak.net_kills --rounds 200`. Everything stays on loopback.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.net.protocol.limits import LONGEST_LOG
from game.net.protocol.messages import RoomOptions
from tools.harness.friend import Friend, choose, seat, until
from tools.harness.processes import ServerProcess

NAMES = ("Ada", "Bo")
_LIFE_SECONDS = 120
_THINKING_SECONDS = 0.012


def results(friend: Friend) -> list[tuple[str, ...]]:
    """Each saved round's number, moves, result and ending, in the order of their saving."""
    rows = friend.store.database.read("SELECT id, moves, result, ending FROM rounds ORDER BY rowid")
    # An id holds the number of its match's first round, and its own place in that match.
    return [(str(sum(map(int, id_.split()[1:3])) - 1), *rest) for id_, *rest in rows]


def play(folder: Path, name: str, rounds: int, seed: int) -> None:
    """Rejoins, and plays until the last round is confirmed."""
    friend, rng = Friend(folder / name, name), Random(seed)
    session, deadline = friend.client.rejoin(friend.saved, None), time.monotonic() + _LIFE_SECONDS
    while time.monotonic() < deadline and not session.has_ended:
        session.poll()
        seat = session.seat or friend.saved
        is_done = seat.round == rounds - 1 and seat.current.outcome
        if not is_done and (word := choose(seat, rng)):
            session.play(word)
        time.sleep(_THINKING_SECONDS)
    sys.exit(f"{name} stopped: {session.problem}")


def wait_until(friends: list[Friend], number: int, entries: int) -> None:
    """Until both saves have this many entries of that round confirmed, or its end."""

    def is_there(friend: Friend) -> bool:
        seat = friend.saved
        has_ended = seat.current.outcome and not seat.pending
        return (seat.round, LONGEST_LOG if has_ended else len(seat.log)) >= (number, entries)

    until(lambda: all(map(is_there, friends)), lambda: None, seconds=60, pause=0.03)


def run(rounds: int, seed: int) -> Counter[str]:
    """Returns how often each was killed. The Histories must agree, with each round in them once."""
    rng, kills = Random(seed), Counter[str]()
    with TemporaryDirectory() as scratch:
        server, friends = ServerProcess(), [Friend(Path(scratch) / name, name) for name in NAMES]

        def start(name: str) -> "subprocess.Popen[bytes]":
            given = ["--rounds", str(rounds), "--seed", str(rng.getrandbits(30))]
            return subprocess.Popen(
                [sys.executable, "-m", __spec__.name, *given, "--play", scratch, name]
            )

        seat(friends[0], friends[1], RoomOptions("duel", 3), server.url)
        for friend in friends:
            friend.client.close()
        players = {name: start(name) for name in NAMES}
        try:
            for number in range(rounds):
                wait_until(friends, number, rng.randrange(1, 24))
                kills[victim := rng.choice([*NAMES, "server"])] += 1
                if victim == "server":
                    server.close()
                    server = ServerProcess(port=server.port)
                else:
                    assert players[victim].poll() is None, f"{victim} had stopped"
                    players[victim].kill()
                    players[victim].wait()
                    players[victim] = start(victim)
            wait_until(friends, rounds - 1, LONGEST_LOG)
        finally:
            server.close()
            for player in players.values():
                player.kill()
                player.wait()
        with closing(friends[0]), closing(friends[1]):
            ours, theirs = map(results, friends)
    assert ours == theirs, "the Histories differ"
    assert [int(row[0]) for row in ours] == list(range(rounds)), "a round is missing or doubled"
    return kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.play:
        play(Path(given.play[0]), given.play[1], given.rounds, given.seed)
    kills = run(given.rounds, given.seed)
    print(f"{given.rounds} rounds are in both Histories, once each. Kills: {dict(kills)}")


if __name__ == "__main__":
    main()
