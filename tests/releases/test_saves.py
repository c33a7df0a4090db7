"""A save that release 2.0 wrote, with something open in every mode, opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def game(launch, tmp_path):
    script = (Path(__file__).parent / "save-2.0.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "saves.db")) as save:
        save.executescript(script)
    return launch()


def press(game, *labels):
    for label in labels:
        game.do(f"click {label}")
        game.skip()
    return game.game


def test_the_quick_round_has_its_tokens_and_its_armed_power(game):
    before = press(game, "Four Drop", "Resume Game")
    assert (before["board"][-14:], before["turn"]) == ("...YY..R..RR.R", "Y")
    assert (before["tokens"], before["player"]) == (13, "Robin")
    assert press(game, "Column 7")["board"][-7:] == "R..RR.."


def test_the_bout_is_in_its_second_round(game):
    assert press(game, "Four Drop", "Tour", "Resume")["board"][-7:] == "..RY..Y"
    assert game.says("round 2 of 3")


def test_the_duel_has_its_players_chips_and_purses(game):
    duel = press(game, "Four Drop", "Duel", "Resume match")
    assert (duel["board"][-7:], duel["turn"]) == ("RR....Y", "Y")
    assert duel["duel"] == {
        "purses": {"R": 2, "Y": 0},
        "chips": ["a4", "a5", "c2", "d4", "d5", "f4", "g2", "g3"],
        "ice": None,
    }
    assert {"Robin", "Sam"} <= set(game.texts)


def test_continue_leads_to_the_gauntlets_second_try(game):
    stage = press(game, "Continue", "Resume")
    assert (stage["total"], stage["turn"]) == (4, "You")
    assert stage["gauntlet"] == {"stage": 1, "losses": 1, "stars": None}


def test_the_race_for_two_has_its_players_and_its_score(game):
    race = press(game, "Race to 21", "Modes", "Two players")
    assert race == {"total": 5, "turn": "Y", "result": None, "score": {"R": 1, "Y": 0}}
    assert {"Robin", "Sam"} <= set(game.texts)


def test_the_network_duel_is_reviewed_as_unfinished(game):
    press(game, "Four Drop")
    assert "Rejoin" not in game.controls
    press(game, "History", "Unfinished against Kit")
    game.do("key end")
    assert (game.scenes[-1], game.game["board"][-7:]) == ("review", "YR.....")


def test_the_network_race_is_reviewed_as_unfinished(game):
    press(game, "Race to 21", "Modes", "Network", "History", "Unfinished against Kit")
    assert game.scenes[-1] == "race-review"
    assert game.account.history.races_with_friends()[0].race.total == 5


def test_the_histories_hold_every_finished_round(game):
    press(game, "Four Drop", "History")
    assert [word for word in ("Kit", "2P", "Pip") if word not in " ".join(game.controls)] == []
    press(game, "Close", "Home", "Race to 21", "Modes", "Network", "History")
    assert "Won against Kit" in game.controls
