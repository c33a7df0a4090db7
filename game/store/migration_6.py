"""Moves what formats 1 to 5 kept in five ways into open matches and their commands.

A row that cannot be read becomes a match with its old text for a setup. So it is kept, and is set
aside like any damaged match when it is first read.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from hashlib import sha256
from random import Random
from typing import Any, Literal

from msgspec import Raw, Struct, json, structs

from game.ai.bots.levels import Level
from game.match.log import Begin, Entry, Ready, SeatBot, Waited, parse_command
from game.match.match import Match
from game.match.mode import Mode
from game.match.rewards import new_id
from game.match.setup import Length, Player, Setup, Wins
from game.modes.duel import DUEL
from game.modes.gauntlet.mode import parse_stage, stage_match
from game.modes.gauntlet.stages import stage_of
from game.modes.network import NETWORK, commands_of
from game.modes.quick.mode import quick_setup
from game.modes.race.mode import two_player_setup
from game.modes.tour.mode import BOUT
from game.rules.commands import Buy, Concede, Pick, Rewind, ShowHint, TimeUp
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line, parse_moves, parse_variant, write_line
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import CLASSIC
from game.rules.outcome import Ending
from game.rules.power import Power
from game.rules.race.course import PLAIN, YOU
from game.rules.side import Side
from game.store.match_rows import write_match
from game.store.names import GUEST, shown_name
from game.store.results import round_id

# A friend's name stood for the level, and the steps followed the side and the ending: `Y,left,31`.
_RACES = (
    """INSERT OR IGNORE INTO races SELECT id, profile, finished, steps,
        CASE first WHEN 'You' THEN 'R' ELSE 'Y' END, level,
        CASE winner WHEN 'You' THEN 'R' WHEN 'AI' THEN 'Y' ELSE '' END, 'R', NULL, 'last tile'
        FROM old_races ORDER BY rowid""",
    """UPDATE races SET rival = level, level = NULL, side = substr(steps, 1, 1),
        ending = rtrim(substr(steps, 3), ',123'),
        steps = substr(steps, 3 + instr(substr(steps, 3), ','))
        WHERE level GLOB 'friend *'""",
    """UPDATE races SET first = iif(first = 'R', 'Y', 'R'), result = iif(result = 'R', 'Y', 'R')
        WHERE side = 'Y'""",
)
# The order of the commands now tells which match was played last.
_PLAYED_LAST = """UPDATE commands SET rowid = rowid + ?
    WHERE match IN (SELECT value FROM choices WHERE name = 'last played')"""
_SLOTS = "name IN ('race for two', 'room', 'race room', 'room line') OR name GLOB 'gauntlet *'"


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


class _Terms(Struct):
    red: str
    yellow: str
    best_of: Length
    first: Side
    bout: bool = False


class _Rivalry(Struct):
    profiles: tuple[str | None, str | None]
    wins: tuple[Wins, Wins]
    log: str


class _Attempt(Struct):
    losses: Wins
    first: Side | None
    log: str


class _Options(Struct):
    game: str
    best_of: Length


class _Charter(Struct):
    options: _Options
    seed: str
    looks: tuple[dict[Literal["name", "face"], str], dict[Literal["name", "face"], str]]
    keys: tuple[str, str]


class _Place(Struct):
    address: str
    route: str
    secret: str
    charter: Raw
    round: int
    log: list[str]
    pending: list[str]
    earlier: list[tuple[int, list[str]]]
    seen: float


def move_all(connection: sqlite3.Connection) -> None:
    def rows(columns: str, source: str) -> list[list[str]]:
        """Damage may have left any bytes in a column, or a value of another type."""
        texts = ", ".join(f"CAST(ifnull({name}, '-') AS BLOB)" for name in columns.split())
        found = connection.execute(f"SELECT {texts} FROM {source} ORDER BY rowid")
        return [[value.decode(errors="replace") for value in row] for row in found]

    def move(read: Callable[..., Match[Any] | None], profile: str, key: str, *row: str) -> None:
        try:
            if match := read(Player(profile=profile), key, *row):
                undated = tuple(replace(entry, time=0.0) for entry in match.log)
                write_match(connection, profile, replace(match, log=undated), 0)
        except (ValueError, sqlite3.IntegrityError):
            unread = (new_id(), profile, "\n".join((key, *row)))
            connection.execute("INSERT INTO open_matches VALUES (?, ?, '', ?)", unread)

    for statement in _RACES:
        connection.execute(statement)
    for profile, name, value in rows("profile name value", f"choices WHERE {_SLOTS}"):
        if name == "race for two":
            move(_race_for_two, profile, name, value)
        elif name.startswith("gauntlet"):
            move(partial(_gauntlet_try, connection), profile, name, value)
        elif name != "room line":
            move(partial(_room, connection), profile, name, value)
    connection.execute(f"DELETE FROM choices WHERE {_SLOTS}")
    for row in rows("profile id terms rounds", "old_matches"):
        move(_two_player_match, *row)
    for row in rows("profile id moves state log", "open_rounds"):
        move(quick_round, *row)
    connection.execute(_PLAYED_LAST, connection.execute("SELECT count(*) FROM commands").fetchone())


def _played(match: Match[Any], log: Iterable[Entry]) -> Match[Any]:
    if not (match := match.replayed(log)).is_kept:
        raise ValueError(match.id)
    return match


def _two_player_match(_owner: Player, key: str, terms_text: str, rounds_text: str) -> Match[Any]:
    terms, log, rules = json.decode(terms_text, type=_Terms), [], CLASSIC
    for code, logged in json.decode(rounds_text, type=list[tuple[str, str]]):
        line = parse_line(code)
        rules, chips = line.variant, tuple(line.start.grid.names(line.start.chips))
        begin = Begin(chips, tuple(move.column for move in line.moves))
        log += [Entry(line.start.turn, begin), *parse_log(logged)]
    red, yellow = Player.parse(terms.red), Player.parse(terms.yellow)
    mode = BOUT if terms.bout else DUEL
    setup = Setup(mode, rules, red, yellow, terms.first, best_of=terms.best_of)
    return _played(Match(setup, key), log)


def _race_for_two(_owner: Player, _name: str, text: str) -> Match[Any]:
    saved = json.decode(text, type=_Rivalry)
    setup = two_player_setup(*(Player(profile=profile) for profile in saved.profiles))
    begin = Entry(Side.YELLOW if sum(saved.wins) % 2 else Side.RED, Begin())
    return _played(Match(structs.replace(setup, score=saved.wins)), [begin, *parse_log(saved.log)])


def _gauntlet_try(
    connection: sqlite3.Connection, owner: Player, name: str, text: str
) -> Match[Any] | None:
    saved = json.decode(text, type=_Attempt)
    won = "SELECT 1 FROM awards WHERE profile = ? AND award GLOB ? || ' stars *'"
    if not saved.first and (
        not saved.losses or connection.execute(won, (owner.profile, name)).fetchone()
    ):
        return None  # Nothing is at stake.
    match = stage_match(owner, stage_of(parse_stage(name.removeprefix("gauntlet "))))
    if saved.first:
        losses, log = saved.losses, [Entry(saved.first, Begin()), *parse_log(saved.log)]
    else:  # An open match has a round, so the last lost try stands in it as one that was given up.
        losses, log = saved.losses - 1, [Entry(YOU, Begin()), Entry(YOU, Concede())]
    return _played(replace(match, setup=structs.replace(match.setup, score=(0, losses))), log)


def _entries_of(worded: str, is_race: bool) -> list[Entry]:
    """Such as `R F4`."""
    side, word = Side(worded[:1]), worded[2:]
    if word == "claim":
        return [Entry(side.other, Concede(Ending.LEFT))]
    if word in ("next", "resign"):
        return [Entry(side, Ready() if word == "next" else Concede())]
    if not re.fullmatch("[FEPS]?[1-9]", word):
        raise ValueError(word)
    return [Entry(side, command) for command in commands_of(word, is_race)]


def _room(connection: sqlite3.Connection, owner: Player, _name: str, text: str) -> Match[Any]:
    place = json.decode(text, type=_Place)
    charter = json.decode(place.charter, type=_Charter)
    key, options = sha256(place.secret.encode()).hexdigest(), charter.options
    own = charter.keys.index(key[:32])
    friend = Player(friend=shown_name(charter.looks[1 - own].get("name", ""), bool) or GUEST)
    red, yellow = (friend, owner) if own else (owner, friend)
    rounds = [*place.earlier, (place.round, place.log + place.pending)]
    rules = PLAIN if options.game == "race" else parse_variant(options.game)
    setup = Setup(NETWORK, rules, red, yellow, best_of=options.best_of)
    table = "races" if setup.is_race else "rounds"
    match = Match[Any](setup, f"{key[:16]} {rounds[0][0]}")
    for number, words in rounds:
        entries = (entry for word in words for entry in _entries_of(word, setup.is_race))
        chips = Mode(Random(f"{charter.seed} {number}")).random_chips(match)
        match = match.replayed([Entry(list(Side)[number % 2], Begin(chips)), *entries])
        ids = (round_id(match, list(Side)[own]), f"{key[:16]} {number}")
        connection.execute(f"UPDATE {table} SET id = ? WHERE id = ?", ids)
    seat = (match.id, place.address, place.route, place.secret, bytes(place.charter).decode())
    row = (*seat, place.round, len(place.pending), place.seen)
    connection.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    return match
