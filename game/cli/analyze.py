"""`neon-parlor analyze`: the exact verdict of every column. It imports no pygame."""

import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import TextIO

from game.ai.bots import classic, tour
from game.ai.bots.levels import Level
from game.ai.exact import solver
from game.ai.exact.bitboard import CELLS, COLUMNS
from game.ai.exact.solver import Solver
from game.language.i18n import _
from game.rules.fourdrop.notation import Unreadable
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_position, typed_words
from game.rules.refusal import RefusedError
from game.system.jobs import StoppedError
from game.system.streams import StreamError, complain, say
from game.text.names import side_name
from game.text.refusals import refusal

_CELLS_ADVICE = ". Or give one line of 42 cells (., R, Y; top row first), a space, and R or Y"


def verdicts(engine: Solver, position: Position) -> list[str]:
    """One for each column. What is still open when the solver is stopped stays `?`."""
    columns = solver.column_bounds(position)
    with suppress(StoppedError):
        engine.begin().prove(columns.values(), solver.exact)
    return [str(columns[c].verdict) if c in columns else "-" for c in range(COLUMNS)]


def _lines(stream: TextIO) -> Iterator[str]:
    """An overlong line is given up as soon as it shows, and the rest of it is skipped."""
    try:
        while line := stream.readline(LONGEST_TEXT + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = stream.readline(1 << 16)
    except OSError as error:
        raise StreamError(f"cannot read standard input: {error.strerror}") from None


def _drawn(position: Position, answers: list[str]) -> str:
    rows = [list(position.cells[start : start + COLUMNS]) for start in range(0, CELLS, COLUMNS)]
    rows = [[str(number) for number in range(1, COLUMNS + 1)], *rows, answers]
    table = "\n".join("".join(cell.center(4) for cell in row).rstrip() for row in rows)
    heading = _("{side} to move").format(side=side_name(position.turn))
    return f"{heading}\n{table}\n"


def bots_by_name() -> dict[str, Level | str]:
    """The levels, and then the ids of the Tour's opponents."""
    opponents = {f"tour-{number}": each for number, each in enumerate(tour.styles(), 1)}
    return {**{level.value: level for level in Level}, **opponents}


def _column(position: Position, bot: Level | str, seed: int, engine: Solver) -> int:
    if isinstance(bot, Level):
        return classic.choose_column(position, bot, seed, engine=engine)
    return tour.plain_column(position, bot, seed)


def analyze(
    positions: list[str], use_book: bool, seconds: float, bot: Level | str | None, seed: int | None
) -> int:
    stop, rng, status = bytearray(1), Random(seed), 0
    engine = Solver(use_book, stop)
    if not positions:
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)  # type: ignore[union-attr]
    for number, text in enumerate(positions or _lines(sys.stdin), 1):
        try:
            if not positions and not typed_words(text):
                continue
            position = read_position(text)
        except RefusedError as error:
            advice = _CELLS_ADVICE if error.reason is Unreadable.PICTURE else ""
            complain(f"line {number}: {refusal(error)}{advice}")
            status = 1
            if number == 1 and not positions and error.reason is Unreadable.ENCODING:
                break  # Every other line would only say the same.
            continue
        if position.variant.has_purses:
            complain(f"line {number}: this is a Duel, judged without its chips, ice and powers")
            position = Position(position.red, position.yellow, position.turn)
        if bot:
            column = _column(position, bot, rng.getrandbits(32), engine)
            field, answers = str(column + 1), ["^" * (c == column) for c in range(COLUMNS)]
        else:
            alarm = threading.Timer(seconds, stop.__setitem__, (0, 1))
            alarm.daemon = True
            alarm.start()
            answers = verdicts(engine, position)
            alarm.cancel()
            alarm.join()
            stop[0], field = 0, ",".join(answers)
        say(_drawn(position, answers) if sys.stdout.isatty() else f"{position} {field}")
    return status
