import json

import pytest

from game.match.mode import MatchStore, Mode
from game.match.seats import Person
from game.match.setup import Player
from game.match.table import Table
from game.modes.race.mode import RACE_FOR_TWO, two_player_setup
from game.rules.commands import Add
from game.rules.side import Side
from game.scenes.play.rivals import COLOURS, RivalsLayout
from game.scenes.play.scene import PlayScene
from game.store.store import Store
from tests.support import Script


def for_two(game):
    game.do("click Modes; settle; click Two players; settle")
    return game


def test_two_players_take_turns_in_their_colours_and_keep_a_score(race):
    for_two(race).do("key 3; key 2; settle")
    picture = race.layout.picture
    assert [picture.tint(n) for n in (3, 4)] == [COLOURS[Side.RED], COLOURS[Side.YELLOW]]
    race.do("key 3;" * 5 + "key 2")
    assert race.says("Too high")
    race.do("key 1; settle")
    assert race.game == {"total": 21, "turn": "R", "result": "R", "score": {"R": 1, "Y": 0}}
    assert picture.headline == "Red wins"
    race.do("pad a; settle")
    assert race.game == {"total": 0, "turn": "Y", "result": None, "score": {"R": 1, "Y": 0}}


def test_the_names_the_score_and_the_round_outlast_a_quit(launch):
    game = for_two(launch("race"))
    game.do("click Menu; settle; click Players; settle; click Yellow; settle; click New player")
    game.do("settle; type Bo; key return; settle; click Start; settle; key 1")
    game.do("click Menu; settle; click Resign; settle; click Yes; settle")
    assert game.says("Bo resigned. Guest wins.")
    game.do("key r; key 2")
    game = launch("race")
    assert game.game["total"] == 0
    assert for_two(game).game == {
        "total": 2,
        "turn": "R",
        "result": None,
        "score": {"R": 1, "Y": 0},
    }
    assert game.says("Bo plays +2")


def test_a_window_that_is_behind_catches_up_and_overwrites_nothing(race, tmp_path):
    for_two(race).do("key 1")
    with Store(tmp_path) as other:
        matches = other.account(other.profiles.named("Guest")).matches
        (match,) = matches.in_progress(RACE_FOR_TWO)
        Table(match, lambda *_: Person(), Mode(), matches).play(Add(3))
    race.do("key 2")
    assert (race.game["total"], race.says("another window")) == (4, True)


@pytest.mark.parametrize(("profile", "wins"), [([], 0), ({}, 0), (0, 0), (["a"], 0), ("zz", 1)])
def test_a_saved_seat_that_is_no_profile_stops_no_race(race, profile, wins):
    for_two(race).do("key 1; click Menu; click Resign; click Yes; click Menu; click Modes")
    damage = "UPDATE open_matches SET setup = json_set(setup, '$.yellow', json(?))"
    seat = json.dumps({"profile": profile})
    race.app.stage.store.database.write(lambda save: save.execute(damage, (seat,)))
    race.do("key escape")
    assert for_two(race).game["score"] == {"R": wins, "Y": 0}
    race.do("key r; click Menu; click Resign; click Yes")
    assert race.game["score"] == {"R": 2 * wins, "Y": 1 - wins}


def test_a_seat_that_is_elsewhere_takes_no_input_from_here(race):
    seats = {Side.RED: Person(), Side.YELLOW: Script([Add(3)])}
    match = Mode().new_match(two_player_setup(Player(), Player(friend="Bo")))
    table = Table(match, lambda _match, side: seats[side], Mode(), MatchStore())
    RivalsLayout(scene := PlayScene(race.app.stage, "elsewhere", race.account, table))
    race.app.stage.push(scene)
    race.do("settle; key 1; settle; key 1; key 2; wait 100")
    assert scene.table.state.steps == (1, 3, 1)
    assert not race.controls["+1"]["enabled"]


def test_race_remembers_its_level_and_who_starts(launch):
    launch("race").do("click Level; click Let the AI start")
    game = launch("race")
    assert {"Level: Normal", "Let me start"} <= set(game.controls)
    assert game.game == {"total": 0, "turn": "AI", "result": None}
