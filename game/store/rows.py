"""How the stored text of rounds, races and matches becomes checked values."""

import json
from dataclasses import replace

from game.ai.bots.levels import Level
from game.match.lengths import LENGTHS
from game.match.log import parse_log, replay
from game.match.record import RoundRecord, opening
from game.match.series import RANKS, Player, Series, SeriesRound, Terms
from game.modes.tour.cast import cast
from game.rules.commands import Add
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.round import CLASSIC_RULES, POWER_RULES, Round
from game.rules.outcome import Ending, Outcome
from game.rules.race.round import AI, RACE_RULES, RACERS, YOU, Race
from game.store.snapshots import from_snapshot

_RULE_SETS = {rules.name: rules for rules in (POWER_RULES, CLASSIC_RULES)}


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
