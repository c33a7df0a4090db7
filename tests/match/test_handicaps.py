"""Handicaps and house rules, from a match's setup to the profile's History and medals."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.ai.bots.levels import Level
from game.match.clock import CLOCKS
from game.match.handicap import HANDICAPS, Handicap, handicaps_for
from game.match.seats import seating
from game.match.setup import Player, Setup
from game.match.table import Table
from game.modes.duel import DUEL, DuelMode
from game.modes.network import bounded
from game.rules.commands import Concede, Pick
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import Line, legal_moves
from game.rules.fourdrop.notation import write_line, write_to_share
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.outcome import Ending, Result
from game.rules.side import Side
from game.store.store import Store
from game.text.house_rules import rules_name
from tests.support import ROOT, HandThinker

HOUSES = [(rules, board) for rules in RULE_SETS for board in boards_of(rules)]
NAMES = {"duel": "Duel", "classic": "Classic", "pop-out": "Pop Out", "five": "Five in a Row"}


def sit(account, rules="classic", board="7x6", handicap=None, **terms):
    setup = Setup(DUEL, house_variant(rules, board), account.player, **terms)
    mode = DuelMode(Random(1))
    match = mode.new_match(setup.handicapped(handicap and Handicap.parse(handicap)))
    seats = seating(HandThinker(), Random(1))
    return Table(account.matches.add(match), seats, mode, account.matches)


def starters(table, rounds):
    """Red wins each round, so the third is a rematch's."""
    mode, match, found = DuelMode(Random(1)), table.match, []
    for _ in range(rounds):
        found.append(match.state.turn.value)
        table.submit(Side.YELLOW, Concede())
        if table.match.winner:
            table.start(mode.rematch(table.match))
        else:
            opening = mode.opening(table.match)
            table.submit(opening.side, opening.command)
        match = table.match
    return "".join(found)


@pytest.mark.parametrize(
    ("handicap", "expected"),
    [(None, "RYRYR"), ("R-disc", "RYRYR"), ("R-starts", "RRRRR"), ("Y-starts", "YYYYY")],
)
def test_a_side_that_always_starts_does_so_in_rematches_too(account, handicap, expected):
    assert starters(sit(account, handicap=handicap, best_of=3), 5) == expected


@pytest.mark.parametrize(
    ("rules", "board", "bottom_row"),
    [
        ("classic", "7x6", "...Y..."),
        ("duel", "6x5", "..Y..."),
        ("pop-out", "8x7", "...Y...."),
        ("five", "9x6", "Y...Y...R"),
    ],
)
def test_a_start_disc_stands_in_the_centre_column(account, rules, board, bottom_row):
    position = sit(account, rules, board, "Y-disc").state.position
    assert position.cells.endswith(bottom_row) and position.turn is Side.RED


@pytest.mark.parametrize(
    ("handicap", "purses"), [(None, (2, 3)), ("R-purse", (5, 3)), ("Y-purse", (2, 6))]
)
def test_a_purse_opens_with_three_more(account, handicap, purses):
    assert sit(account, "duel", handicap=handicap).state.position.purses == purses


def test_only_duel_offers_a_fuller_purse():
    offered = {rules: len(handicaps_for(house_variant(rules))) for rules in RULE_SETS}
    assert offered == {"duel": len(HANDICAPS), "classic": 4, "pop-out": 4, "five": 4}


@pytest.mark.parametrize(("rules", "board"), HOUSES)
def test_every_choice_resumes_and_goes_into_history_with_a_code_that_reads_back(
    account, rules, board
):
    name = NAMES[rules] + f" {board.replace('x', '×')}" * (board != boards_of(rules)[0])
    for handicap in handicaps_for(house_variant(rules, board)):
        table = sit(account, rules, board, str(handicap), clock=CLOCKS[1])
        table.submit(table.state.turn, Pick(2))
        assert account.matches.load(table.match.id) == table.match
        table.submit(Side.RED, Concede())
        (past,) = account.history.newest(1)
        assert (past.handicap, past.clock, past.ending) == (handicap, "3+2", Ending.RESIGNED)
        assert past.line == table.state.line == read_round(write_line(past.line))
        assert rules_name(past.line.variant, handicap) == name


def test_only_an_even_classic_round_on_the_usual_board_earns_a_medal(account):
    def win(*choice):
        sit(account, *choice, yellow=Player(bot="hard")).submit(Side.YELLOW, Concede())
        records = account.history.records()
        return records.best_medal, records.count(Result.RED, Level.HARD)

    for house in HOUSES:
        assert house == ("classic", "7x6") or win(*house) == (None, 0)
    for count, handicap in enumerate(handicaps_for(house_variant("classic")), 1):
        assert win("classic", "7x6", str(handicap)) == (None, count)
    assert win("classic", "7x6") == (Level.HARD, 5)


def old_save(folder, version, statement):
    with closing(sqlite3.connect(folder / "saves.db")) as connection:
        fixture = ROOT / f"tests/store/fixtures/version-{version}.sql"
        connection.executescript(fixture.read_text("utf-8") + statement)
    return Store(folder)


@pytest.mark.parametrize("version", [5, 6])
@pytest.mark.parametrize(("stored", "rules"), [("true", "classic"), ("false", "duel")])
def test_an_older_save_keeps_its_choice_of_rules(tmp_path, version, stored, rules):
    choose = f"REPLACE INTO settings VALUES ('match_classic', '{stored}')"
    with old_save(tmp_path, version, choose) as store:
        assert store.settings.match_rules == rules


@pytest.mark.parametrize(
    ("change", "kept"), [("side = 'R'", 1), ("clock = 'soon'", 0), ("handicap = 'R-wins'", 0)]
)
def test_a_round_with_a_damaged_clock_or_handicap_is_dropped(tmp_path, change, kept):
    with old_save(tmp_path, 7, f"UPDATE rounds SET {change}") as store:
        rounds = store.account(store.profiles.signed_in).history.newest(5)
        assert [(past.clock, str(past.handicap)) for past in rounds] == [("3+2", "R-starts")] * kept


@pytest.mark.parametrize(("rules", "board"), HOUSES)
def test_a_copied_round_names_its_rules_despite_a_handicap_or_the_networks_limit(rules, board):
    house, rng = house_variant(rules, board), Random(1)
    for handicap in handicaps_for(house):
        variant = bounded(handicap.applied_to(house))
        line = Line(Position.opening(variant, handicap.side, random_chips(variant, rng)))
        while not line.end.result:
            line = line.then(rng.choice(legal_moves(line.end)))
        read = read_round(write_to_share(line))
        assert (read.variant, read.moves, read.end.result) == (house, line.moves, line.end.result)
        assert (read.end.cells, read.end.purses) == (line.end.cells, line.end.purses)
