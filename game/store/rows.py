"""What a sound row is, and how stored text becomes checked values."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Enum
from typing import Any

from game.ai.levels import Level
from game.match.log import parse_log, replay
from game.match.payouts import Claim
from game.match.record import RoundRecord, opening
from game.match.saved import UNREADABLE
from game.match.series import LENGTHS, RANKS, Player, Series, SeriesRound, Terms
from game.match.tour import cast
from game.rules.board import Result, Side
from game.rules.commands import Add
from game.rules.duel import DuelPosition
from game.rules.fourdrop import CLASSIC_RULES, POWER_RULES, Round
from game.rules.moves import Line
from game.rules.notation import parse_line, read_position
from game.rules.outcome import Ending, Outcome
from game.rules.race import AI, RACE_RULES, RACERS, YOU, Race
from game.store.names import folded
from game.store.snapshots import from_snapshot

_RULE_SETS = {rules.name: rules for rules in (POWER_RULES, CLASSIC_RULES)}


def _among(choices: Iterable[Enum | str]) -> str:
    return f"IN {tuple(getattr(choice, 'value', choice) for choice in choices)}"


# A round that could not be decoded stays in its table, under 'damaged <profile>'.
_OWNED = "replace(profile, 'damaged ', '') IN (SELECT id FROM profiles)"
_DATED = "finished BETWEEN 0 AND 3e10"  # What every system can turn into a date.

# What a table's rows must meet, besides having the types that its columns declare.
RULES = {
    "settings": """is_json(value) AND (name != 'signed_in' OR value = 'null'
        OR value IN (SELECT json_quote(id) FROM profiles))""",
    "profiles": "name != '' AND folded_name = folded(name) AND tokens >= 0 AND earned >= 0",
    "open_rounds": _OWNED,
    "rounds": f"""{_OWNED} AND {_DATED} AND result {_among(Result)}
        AND side {_among(Side)} AND (ending IS NULL OR ending {_among(Ending)})
        AND (level IS NULL OR level {_among(Level)}) AND ifnull(accuracy, 0) BETWEEN 0 AND 100""",
    "races": f"""{_OWNED} AND {_DATED} AND (level {_among(Level)} OR level GLOB 'friend ?*')
        AND winner {_among(RACERS.values())}""",
    "open_matches": _OWNED,
    "matches": f"{_OWNED} AND {_DATED} AND won IN (0, 1)",
    "awards": _OWNED,
    "choices": _OWNED,
    "claims": f"{_OWNED} AND played BETWEEN 0 AND 6",
    "puzzles": f"{_OWNED} AND solved IN (0, 1)",
    "daily_puzzles": f"{_OWNED} AND day BETWEEN 1 AND {date.max.toordinal()}",
}
# A bad row here condemns the file. In any other table, it is set aside alone.
VITAL = ("profiles", "token_changes")


def unsound(connection: sqlite3.Connection, table: str) -> str:
    """An SQL condition that picks out the table's bad rows."""
    connection.create_function("folded", 1, folded)
    connection.create_function("is_json", 1, lambda text: bool(decode_settings([("", text)])))
    connection.create_function(
        "is_utf8", 1, lambda raw: raw.decode("utf-8", "ignore").encode() == raw
    )
    types = []
    for _, name, kind, required, _, in_key in connection.execute(f"PRAGMA table_info({table})"):
        test = f"typeof({name}) = '{kind.lower()}'"
        if kind == "TEXT":
            test += f" AND ({name} NOT GLOB '*[^ -~]*' OR is_utf8(CAST({name} AS BLOB)))"
        types.append(test if required or in_key else f"({name} IS NULL OR {test})")
    return f"CASE WHEN {' AND '.join(types)} THEN {RULES.get(table, 1)} END IS NOT 1"


def decode_settings(rows: Iterable[tuple[str, str]]) -> dict[str, Any]:
    stored = {}
    for name, text in rows:
        with suppress(*UNREADABLE):
            value = json.loads(text)
            json.dumps(value, ensure_ascii=False).encode()  # Refuses half a surrogate pair.
            stored[name] = value
    return stored


def decode_finished(moves: str, conceded: bool) -> Line:
    if not (line := parse_line(moves)).end.result and not conceded:
        raise ValueError(moves)
    return line


def decode_race(steps: str, first: str, winner: str) -> tuple[Race, Side]:
    """A race with a friend, and the profile's side in it. The friend stands in for the AI."""
    side, ending, digits = steps.split(",")
    sides = {RACERS[YOU]: Side(side), RACERS[AI]: Side(side).other}
    race = Race(sides[first])
    for digit in digits:
        race, _events = RACE_RULES.apply(race, race.turn, Add(int(digit)))
    return replace(race, outcome=Outcome(sides[winner], Ending(ending))), Side(side)


def decode_player(text: str) -> Player:
    match text.partition(" "):
        case "profile", _, profile if profile:
            return Player(profile=profile)
        case "bot", _, bot if bot in RANKS or bot in cast():
            return Player(bot=bot)
        case "friend", _, name if name:
            return Player(friend=name)
        case "guest", "", "":
            return Player()
    raise ValueError(text)


def decode_series(series_id: str, terms_text: str, rounds_text: str) -> Series:
    saved = json.loads(terms_text)
    terms = Terms(
        red=decode_player(saved["red"]),
        yellow=decode_player(saved["yellow"]),
        duel=bool(saved["duel"]),
        best_of=LENGTHS[LENGTHS.index(saved["best_of"])],
        first=Side(saved["first"]),
        bout=bool(saved.get("bout")),
    )
    rounds = []
    for code, logged in json.loads(rounds_text):
        start, log = parse_line(code), parse_log(logged)
        if isinstance(start.start, DuelPosition) != terms.duel:
            raise ValueError(code)
        rounds.append(SeriesRound(start, log, replay(terms.rules, Round(start), log)))
    series = Series(terms, tuple(rounds), series_id)
    if terms.bout and not terms.opponent:
        raise ValueError(terms_text)
    if not rounds or series.winner or not all(each.state.outcome for each in rounds[:-1]):
        raise ValueError(rounds_text)
    return series


def decode_open(round_id: str, moves: str, text: str, logged: str | None) -> RoundRecord:
    saved, line = json.loads(text), parse_line(moves)
    if logged is None:
        rules, log, waited = from_snapshot(line, saved)
    else:
        rules, log, waited = _RULE_SETS[saved["rules"]], parse_log(logged), float(saved["waited"])
    state = replay(rules, opening(line.start.turn), log)
    if state.outcome or state.line != line or not 0 <= waited <= state.countdown:
        raise ValueError(text)
    level, lowest = (Level(saved[key]) if saved[key] else None for key in ("level", "lowest_level"))
    record = RoundRecord(id=round_id, rules=rules, log=log, state=state, waited=waited)
    return replace(record, level=level, lowest_level=lowest)


def decode_claim(key: str, position: str, column: int, extra_turn: int) -> Claim | None:
    with suppress(*UNREADABLE):
        return Claim(key, read_position(position), column, bool(extra_turn))
    return None
