"""`neon-parlor analyze`: the verdict of every move. It imports no pygame."""

import sys
import threading
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.ai.bots import classic, plans
from game.ai.bots.levels import Level, level_of
from game.ai.engine import jobs
from game.ai.engine.deepening import TurnSearcher
from game.ai.engine.style import Style
from game.ai.exact import solver
from game.ai.exact.solver import UNLIMITED, Solver, Verdict
from game.cli.typed_input import TypedInput
from game.language.i18n import _
from game.rules.fourdrop.asked_rules import AskedRules
from game.rules.fourdrop.moves import Move, legal_moves
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_files import positions_in
from game.rules.fourdrop.typed_rounds import read_position, typed_words
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.refusal import RefusedError
from game.system.jobs import STOP, StoppedError
from game.system.streams import complain, say
from game.text.house_rules import rules_name
from game.text.names import side_name
from game.text.refusals import refusal


def verdicts(exact: Solver, position: Position, stop: bytearray = STOP) -> dict[Move, str]:
    """One for each legal move. What is still open when the search is stopped stays `?`."""
    found = dict.fromkeys(legal_moves(position), Verdict())
    if position.variant.is_solved:
        columns = solver.column_bounds(position)
        with suppress(StoppedError):
            exact.begin().prove(columns.values(), solver.exact)
        found = {Move(column): value.verdict for column, value in columns.items()}
    else:
        deepening = jobs.ratings_by_depth(position, TurnSearcher(stop), Style(nodes=UNLIMITED))
        with suppress(StoppedError):
            for ratings in deepening:
                found |= {move: rating.verdict for move, rating in ratings.items()}
    return {move: str(verdict) for move, verdict in found.items()}


def by_column(
    position: Position, answers: dict[Move, str], blank: str = "-", drops: bool = True
) -> list[str]:
    found = {move.column: answer for move, answer in answers.items() if move.drops == drops}
    return [found.get(column, blank) for column in range(position.grid.columns)]


def _fields(position: Position, answers: dict[Move, str]) -> str:
    """The drops, one for each column. Pops come in a field of their own, and only in Pop Out."""
    drops = ",".join(by_column(position, answers))
    pops = ",".join(f"{move}:{answer}" for move, answer in answers.items() if not move.drops)
    return f"{drops} {pops or '-'}" if position.rules.pops_out else drops


def _drawn(position: Position, answers: dict[Move, str], blank: str) -> str:
    width, cells = position.grid.columns, position.cells
    rows = [list(cells[start : start + width]) for start in range(0, len(cells), width)]
    rows = [[str(number + 1) for number in range(width)], *rows]
    rows.append(by_column(position, answers, blank))
    if any(not move.drops for move in answers):
        pops = by_column(position, answers, "", drops=False)
        rows.append([pop and f"P{pop}" for pop in pops])
    table = "\n".join("".join(cell.center(4) for cell in row).rstrip() for row in rows)
    heading = _("{side} to move").format(side=side_name(position.turn))
    return f"{heading}\n{table}\n"


def bots_by_name() -> dict[str, str]:
    """The levels, and then the ids of the Tour's opponents."""
    opponents = {f"tour-{number}": each for number, each in enumerate(plans.tour_styles(), 1)}
    return {**{level.value: level.value for level in Level}, **opponents}


def _bots_move(position: Position, bot: str, seed: int, engine: Solver) -> Move:
    if level := level_of(bot, position.variant):
        return Move(classic.choose_column(position, level, seed, engine=engine))
    return jobs.choose_turn(position, plans.style_of(bot, position.variant), seed)[0]


def analyze(
    positions: list[str],
    asked: AskedRules,
    use_book: bool,
    seconds: float,
    bot: str | None,
    seed: int | None,
) -> int:
    stop, rng, status = bytearray(1), Random(seed), 0
    engine = Solver(use_book, stop)
    lines = TypedInput()
    entries = enumerate(positions, 1) if positions else positions_in(lines, asked, lines.has_paused)
    for number, text in entries:
        try:
            if not positions and not typed_words(text):
                continue
            position = read_position(text, asked)
        except RefusedError as error:
            complain(f"line {number}: {refusal(error)}")
            status = 1
            if number == 1 and not positions and error.reason is Unreadable.ENCODING:
                break  # Every other line would only say the same.
            continue
        if (variant := position.variant).has_purses:
            note = f"this is a {rules_name(variant)}, judged without its chips, ice and powers"
            complain(f"line {number}: {note}")
            position = replace(position, variant=variant.selling(()), ice=(), second_drop=None)
        position = position.as_analysed
        if bot:
            move = _bots_move(position, bot, rng.getrandbits(32), engine)
            answers, fields = {move: "^"}, str(move)
        else:
            alarm = threading.Timer(seconds, stop.__setitem__, (0, 1))
            alarm.daemon = True
            alarm.start()
            answers = verdicts(engine, position, stop)
            alarm.cancel()
            alarm.join()
            stop[0], fields = 0, _fields(position, answers)
        blank = "" if bot else "-"
        say(_drawn(position, answers, blank) if sys.stdout.isatty() else f"{position} {fields}")
    return status
