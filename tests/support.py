"""Helpers that need no display."""

import itertools
import os
import subprocess
import sys
from pathlib import Path
from random import Random

from game.ai.coach.mistakes import is_safe
from game.match.seats import Seat
from game.rules.fourdrop.moves import Line, Move, legal_columns, legal_moves, move_with
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import CLASSIC, variants
from game.rules.power import Power
from game.rules.side import Side
from game.system.jobs import Ticket

ROOT = Path(__file__).resolve().parent.parent
GAME = [sys.executable, str(ROOT / "main.py")]
POWERS, DUEL = variants()["powers"], variants()["duel"]
MIDDLE_GAME = "4467452455615"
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


def line_of(columns, variant=CLASSIC):
    return Line(Position.opening(variant), tuple(Move(int(column) - 1) for column in columns))


def position_of(columns, variant=CLASSIC):
    return line_of(columns, variant).end


def random_line(rng, powers=0.0, length=200):
    """Random legal moves until the round ends or has `length` of them."""
    line = Line(Position(variant=POWERS if powers else CLASSIC))
    while not line.end.result and len(line.moves) < length:
        kinds = [None, Power.EXTRA_TURN, Power.POP, Power.STEAL]
        power = rng.choice(kinds) if rng.random() < powers else None
        if columns := legal_columns(line.end, move_with(line.end, [power], 0).specs):
            column = rng.choice(columns)
            freeze = Power.FREEZE if rng.random() < powers / 3 else None
            line = line.then(move_with(line.end, [power, freeze], column))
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
    line = Line(Position.opening(DUEL, rng.choice(list(Side)), random_chips(DUEL, rng)))
    while not line.end.result and len(line.moves) < length:
        moves = legal_moves(line.end)
        plain = [move for move in moves if not move.specs]
        pool = moves if rng.random() < powers else plain
        tries = (line.then(rng.choice(pool)) for _ in range(3))
        line = min(tries, key=lambda longer: longer.end.result is not None)
    return line


def careless_line(variant, seed, length=120):
    """Random moves of every kind. The seed also says how often a loss at once is avoided."""
    rng = Random(seed)
    line = Line(Position.opening(variant, rng.choice(list(Side)), random_chips(variant, rng)))
    care = rng.uniform(0.5, 1)
    while not line.end.result and len(line.moves) < length:
        moves = legal_moves(line.end)
        if rng.random() < care:
            moves = [move for move in moves if is_safe(line.end, move)] or moves
        line = line.then(rng.choices(moves, [1 if move.specs else 3 for move in moves])[0])
    return line


def assert_tiles_are_readable(framing):
    """None of the arena's tiles hides another, and no label is too small."""
    camera = framing.camera
    for one, other in itertools.combinations(framing.tiles, 2):
        (x0, y0), (x1, y1) = camera.to_pixels(one), camera.to_pixels(other)
        reach = framing.tile_size * (camera.pixels_per_unit(one) + camera.pixels_per_unit(other))
        assert max(abs(x1 - x0), abs(y1 - y0)) > reach
    assert framing.label_size * framing.smallest_tile >= 12
