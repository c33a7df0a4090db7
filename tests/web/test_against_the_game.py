"""The real game hosts at home, and its guest has only a phone."""

import re

import pytest

from tests.web.players import MATCHES
from tools.harness.browser import scan
from tools.harness.friend import until


def wait(game, condition):
    until(condition, lambda: game.do("wait 0"), pause=0.02)
    game.skip()


def invite(game, visit, folder, name="Bo"):
    game.do(f"click Host; settle; shot {folder / 'room.png'}")
    link = scan(folder / "room.png")
    assert link == game.state()["link"]
    guest = visit(link)
    guest.join(name)
    wait(game, lambda: "Accept" in game.controls)
    game.do("click Accept; settle")
    return guest


def test_a_first_disc_takes_the_host_three_presses_and_the_guest_a_name_and_one(
    launch, visit, tmp_path
):
    game = launch()
    game.do("click Network; settle")
    guest = invite(game, visit, tmp_path, "<img src=x>")
    game.drop("4")
    guest.hears("Row 1: empty, empty, empty, Red")
    assert game.says("<img src=x>")


@pytest.mark.parametrize("rules", MATCHES)
def test_a_whole_match(launch, visit, tmp_path, rules):
    game, is_race = launch("network"), rules == "race"
    game.app.stage.change_settings(match_length=1, match_rules="classic" if is_race else rules)
    game.do("settle; click Game; settle" if is_race else "settle")
    guest = invite(game, visit, tmp_path)
    for number, move in enumerate(MATCHES[rules].split()):
        before = game.game
        if number % 2:
            guest.play(move, is_race)
        else:
            game.do(f"key {move}")
        wait(game, lambda before=before: game.game["turn"] != before["turn"])
    guest.sees(re.compile("Guest. wins"))
    assert game.game["result"] in ("R", "You")
    if not is_race:
        assert (game.game["rules"], game.game["board"]) == (rules, guest.board)
