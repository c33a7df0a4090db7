"""Joins the room at a link and plays a few moves, in a process whose memory is not the game's."""

import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.harness.friend import Friend, until

MOVES = 2


def main(link: str) -> None:
    rng = Random(1)
    with TemporaryDirectory() as folder, closing(Friend(Path(folder))) as guest:
        session = guest.join(link)
        until(lambda: session.match, session.poll)
        for _ in range(MOVES):
            until(lambda: guest.match.state.turn is session.side, session.poll)
            guest.say(rng.choice("17"))
            guest.settle()


if __name__ == "__main__":
    main(sys.argv[1])
