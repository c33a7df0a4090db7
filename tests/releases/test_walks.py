"""A script that was written against a release keeps working."""

import json
from pathlib import Path

from tests.support import run_game

HERE = Path(__file__).parent


def walk(release):
    result = run_game("--seed", 1, "--script", HERE / f"walk-{release}.txt")
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_walk_of_release_1_0_ends_well(window):
    assert walk("1.0") == []


def test_the_walk_of_release_2_0_passes_through_every_mode(window):
    states = walk("2.0")
    assert [state["scenes"][-1] for state in states] == [
        *("four-drop", "four-drop", "bout", "match", "match", "review", "four-drop"),
        *("race-for-two",) * 3,
        *("gauntlet-stage",) * 2,
    ]
    _, won, bout, duel, classic, _, resumed, _, second_race, _, _, stage = (
        state["game"] for state in states
    )
    assert (won["result"], bout["result"], classic["result"]) == ("R", "Y", "Y")
    assert (duel["duel"]["purses"], duel["duel"]["ice"]) == ({"R": 2, "Y": 0}, 7)
    assert (resumed["board"][-7:], resumed["player"]) == ("..R....", "Robin")
    assert second_race == {"total": 1, "turn": "R", "result": None, "score": {"R": 0, "Y": 1}}
    assert stage["gauntlet"] == {"stage": 1, "losses": 1, "stars": None}


def test_the_walk_of_release_3_0_passes_through_every_new_mode(window):
    states = walk("3.0")
    assert [state["scenes"][-1] for state in states] == [
        *("puzzle", "puzzle", "match", "match", "editor"),
        *("draft", "table", "run-summary", "draft", "table", "match", "host", "profile"),
    ]
    unsolved, given_up, pop_out, five, editor, *runs, drafted, host, _ = states
    assert given_up["puzzle"]["player"] < unsolved["puzzle"]["player"] == 1000
    assert given_up["puzzle"]["rating"] == unsolved["puzzle"]["rating"]
    assert [(each["game"]["rules"], each["game"]["size"]) for each in (pop_out, five, drafted)] == [
        ("pop-out", [6, 5]),
        ("five", [9, 6]),
        ("duel", [6, 5]),
    ]
    assert pop_out["game"]["board"] == "." * 24 + "Y....."
    assert pop_out["game"]["clocks"]["R"] < pop_out["game"]["clocks"]["Y"] <= 61_000
    assert (editor["game"]["board"][-18:], editor["game"]["turn"]) == ("R..Y....YYY.R....R", "Y")
    start = {"table": 1, "hearts": 3, "stake": 1, "charms": {"R": [], "Y": []}, "offer": None}
    seated = start | {"charms": {"R": ["Trapdoor"], "Y": []}}
    assert [state["run"] for state in runs] == [
        start | {"offer": ["Trapdoor", "Happy Hour", "Wages"]},
        seated,
        seated | {"hearts": 0},
        start | {"offer": ["Blizzard", "Happy Hour", "Dice"]},
        start,
    ]
    assert host["link"].endswith(f"/room/{host['room']}")
