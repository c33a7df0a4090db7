"""Reads a quick round of formats 1 to 5, for the migration. Before 4 it was saved as a snapshot."""

from dataclasses import replace
from typing import Any

from msgspec import Struct, json

from game.ai.bots.levels import Level
from game.match.log import Entry, SeatBot, Waited, parse_command
from game.match.match import Match
from game.match.mode import Mode
from game.match.setup import Player
from game.modes.quick.mode import quick_setup
from game.rules.commands import Buy, Pick, Rewind, ShowHint, TimeUp
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line, parse_moves, write_line
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.rules.side import Side


class _Saved(Struct):
    level: Level | None
    lowest_level: Level | None
    rules: str = ""
    waited: float = 0.0
    # The rest is a snapshot's.
    classic: bool = False
    undone: list[str] = []
    used_hints: bool = False
    used_undo: bool = False
    armed: dict[Power, str] = {}  # With their receipts.
    frozen: dict[Side, float] = {}
    held: dict[Side, str] = {}
    hinted_columns: list[int] = []
    hint_wanted: bool = False


def parse_log(text: str) -> list[Entry]:
    """Such as `R buy pop,R pick 4,Y pick 3`."""
    entries = (entry.partition(" ") for entry in text.split(",") if text)
    return [Entry(Side(side), parse_command(command)) for side, _, command in entries]


def quick_round(owner: Player, key: str, moves: str, text: str, logged: str) -> Match[Any]:
    """`logged` is a dash if the round has no log."""
    saved, line = json.decode(text, type=_Saved), parse_line(moves)
    weakest, turn = saved.lowest_level or saved.level, line.end.turn
    is_classic = saved.classic or saved.rules == "classic"
    setup = quick_setup(owner, weakest and weakest.value, is_classic, line.start.turn)
    match = Mode().new_match(setup)
    whole = parse_moves(moves + "".join(saved.undone), setup.variant)
    log = _snapshots_log(match, whole, saved) if logged == "-" else parse_log(logged)
    match = replace(match, id=key).replayed(log)
    if saved.level and saved.level is not weakest:
        match = match.replayed([Entry(Side.YELLOW, SeatBot(saved.level.value))])
    waited = match.state.countdown - saved.frozen[turn] if turn in saved.frozen else saved.waited
    if waited:
        match = match.replayed([Entry(turn, Waited(waited))])
    if match.is_over or write_line(match.state.line) != write_line(line):
        raise ValueError(text)
    return match


def log_of(line: Line) -> list[Entry]:
    """The shortest log that plays these moves."""
    log: list[Entry] = []
    frozen: set[Side] = set()
    for position, move in zip(line.positions, line.moves, strict=False):
        side = position.turn
        log += [Entry(side, TimeUp())] * (side in frozen)
        log += [*(Entry(side, Buy(power)) for power in move.powers), Entry(side, Pick(move.column))]
        frozen = frozen - {side} | ({side.other} if move.freezes else set())
    return log


def _bought_earlier(log: list[Entry], side: Side) -> None:
    """An Extra Turn that is waiting for its buyer was bought before the buyer's last move."""
    picks = [i for i, e in enumerate(log) if e.side is side and isinstance(e.command, Pick)]
    log.insert(max(picks), Entry(side, Buy(Power.EXTRA_TURN)))


def _snapshots_log(opened: Match[Round], whole: Line, saved: _Saved) -> list[Entry]:
    played = whole.first(len(whole.moves) - len(saved.undone))
    log, turn, armed = log_of(whole), played.end.turn, list(saved.armed)
    if saved.used_hints:  # The first move or the rewind clears it again.
        log.insert(0, Entry(whole.start.turn, ShowHint(None)))
    if saved.used_undo:
        log.append(Entry(turn, Rewind(len(played.moves))))
    owner = Side.RED if saved.level else turn
    if Power.EXTRA_TURN in armed and (owner is not turn or turn in saved.frozen):
        armed.remove(Power.EXTRA_TURN)
        _bought_earlier(log, owner)
    for side in saved.held:
        _bought_earlier(log, side)
    if opened.replayed(log).state.countdown and turn not in saved.frozen:
        log.append(Entry(turn, TimeUp()))
    log += [Entry(owner, Buy(power)) for power in armed]
    log += [Entry(turn, ShowHint(column)) for column in saved.hinted_columns]
    if saved.hint_wanted and Power.HINT not in armed:
        log.append(Entry(turn, ShowHint(None)))
    return log
