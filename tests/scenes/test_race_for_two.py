import json

import pytest

from game.match.match import Match
from game.match.seats import Person
from game.rules.commands import Add
from game.rules.fourdrop.position import Side
from game.rules.race.round import RACE_RULES, Race
from game.scenes.board.characters import Character
from game.scenes.race.rivals import COLOURS, RivalsScene
from game.store.store import Store
from tests.support import Script


def for_two(game):
    game.do("click Modes; settle; click Two players; settle")
    return game


def test_two_players_take_turns_in_their_colours_and_keep_a_score(race):
    for_two(race).do("key 3; key 2; settle")
    picture = race.app.stage.top.picture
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
        slot = other.account(other.profiles.named("Guest")).slot("race for two")
        slot.write(slot.read().replace("R add 1", "R add 1,Y add 3"), slot.read())
    race.do("key 2")
    assert (race.game["total"], race.says("another window")) == (4, True)


@pytest.mark.parametrize("profile", [[], {}, 0, False, "zz", ["a"]])
def test_a_saved_seat_that_is_no_profile_starts_the_score_afresh(race, profile):
    store = race.app.stage.store
    slot = store.account(store.profiles.named("Guest")).slot("race for two")
    slot.write(json.dumps({"profiles": [None, profile], "wins": [2, 1], "log": ""}), "")
    assert for_two(race).game["score"] == {"R": 0, "Y": 0}


def test_a_seat_that_is_elsewhere_takes_no_input_from_here(race):
    class Table:
        def __init__(self):
            seats = {Side.RED: Person(), Side.YELLOW: Script([Add(3)])}
            self.match = Match(RACE_RULES, Race(), seats)
            self.listeners = self.match.listeners

        def wins(self, side):
            return 0

    scene = RivalsScene(race.app.stage, Table(), dict.fromkeys(Side, Character("Bo", "cat")))
    scene.name = "elsewhere"
    race.app.stage.push(scene)
    race.do("settle; key 1; settle; key 1; key 2; wait 100")
    assert scene.table.match.state.steps == (1, 3, 1)
    assert not race.controls["+1"]["enabled"]


def test_race_remembers_its_level_and_who_starts(launch):
    launch("race").do("click Level; click Let the AI start")
    game = launch("race")
    assert {"Level: Normal", "Let me start"} <= set(game.controls)
    assert game.game == {"total": 0, "turn": "AI", "result": None}
