"""Helpers that need no display."""

import os
import subprocess
import sys
from pathlib import Path

from game.match.seats import Seat
from game.rules.fourdrop.duel import duel_start, legal_moves, random_chips
from game.rules.fourdrop.moves import Kind, Line, Move, legal_columns
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import powers_in
from game.system.jobs import Ticket

ROOT = Path(__file__).resolve().parent.parent
GAME = [sys.executable, str(ROOT / "main.py")]
DRAWN_ROUND = "173564115476121556127235226536644727733344"


class HandThinker:
    """Runs the real jobs in this process, when a test says so."""

    def __init__(self):
        self.waiting = []

    def submit(self, job, *, urgent=False):
        self.waiting.append(Ticket(job, urgent))
        return self.waiting[-1]

    def cancel(self, ticket):
        self.waiting = [waiting for waiting in self.waiting if waiting is not ticket]

    def finish(self):
        while self.waiting:
            ticket = self.waiting.pop(0)
            ticket.answer = ticket.job()


class Script(Seat):
    """A seat that gives these commands, one at each chance."""

    def __init__(self, commands):
        self._commands = iter(list(commands))

    def command(self, state, dt):
        return next(self._commands, None)


def line_of(columns):
    return Line(moves=tuple(Move(int(column) - 1) for column in columns))


def position_of(columns):
    return line_of(columns).end


def random_line(rng, powers=0.0, length=200):
    """Random legal moves until the round ends or has `length` of them."""
    line = Line(Position())
    while not line.end.result and len(line.moves) < length:
        kind = rng.choice(list(Kind)) if rng.random() < powers else Kind.DROP
        if columns := legal_columns(line.end, kind):
            line = line.then(Move(rng.choice(columns), kind, rng.random() < powers / 3))
    return line


def run_game(*arguments, text="", command=GAME, **variables):
    """The command in a process of its own, with no display."""
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    environment.pop("SDL_VIDEODRIVER", None)
    return subprocess.run(
        [*command, *map(str, arguments)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env={**environment, **variables},
        timeout=300,
    )


def random_duel(rng, powers=0.5, length=200):
    """Random legal moves that put off a four, so that rounds reach a full board too."""
    line = Line(duel_start(rng.choice(list(Side)), random_chips(rng)))
    while not line.end.result and len(line.moves) < length:
        moves = legal_moves(line.end)
        plain = [move for move in moves if not powers_in(move)]
        pool = moves if rng.random() < powers else plain
        tries = (line.then(rng.choice(pool)) for _ in range(3))
        line = min(tries, key=lambda longer: longer.end.result is not None)
    return line
