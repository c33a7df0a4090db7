"""Starting a match never ends another. Only the player does that."""

import pytest

from game.modes.quick.mode import QUICK


@pytest.fixture
def menu(launch):
    game = launch("four-drop")
    game.do("type Ada; key return")
    return game


def listed(game):
    """Each row's label and caption, the one played last first."""
    rows = game.app.stage.top.screen.widgets.items()
    return [(row.control.label, row.control.caption) for id_, row in rows if "match" in id_]


def choose(game, id_):
    game.do("click {},{}".format(*game.app.stage.top.screen.widgets[id_].rect.center))
    game.skip()


@pytest.mark.parametrize(
    ("start", "leave", "row"),
    [
        ("click Play vs AI", "click Menu", ("A quick round", "Normal AI · 2 moves")),
        ("click 2 Player Local", "click Menu", ("A quick round", "Guest · 1 move")),
        ("click Duel; click Two players; click Start", "click Menu; click Leave", None),
    ],
)
def test_a_second_start_leaves_the_first_match_to_be_resumed(menu, launch, start, leave, row):
    menu.do(start)
    menu.drop("1")
    first = menu.game
    menu.do(f"{leave}; {start}")
    menu.drop("7")
    game = launch("four-drop")
    game.do("click Open matches")
    assert listed(game) == [row or ("Duel · 0–0", "Guest · 1 move")] * 2
    choose(game, "match 1")
    assert (game.game["board"], game.game["turn"]) == (first["board"], first["turn"])
    assert len(game.account.matches.in_progress()) == 2


def test_a_bout_with_another_opponent_leaves_the_first_open(menu):
    menu.account.awards.grant("beaten chick")
    menu.do("click Tour; click Play; settle; key 4; settle")
    board = menu.game["board"]
    menu.do("click Menu; click Leave; click Pip; click Play; settle; click Menu; click Leave")
    menu.do("click Back; click Open matches")
    assert [caption.split()[0] for _, caption in listed(menu)] == ["Pip", "Puddle"]
    choose(menu, "match 1")
    assert (menu.scenes[-2:], menu.game["board"]) == (["tour", "bout"], board)


def test_new_racers_leave_the_old_ones_their_score(race):
    race.do("click Modes; click Two players; key 3; click Menu; click Resign; click Yes")
    race.do("click Menu; click Players; click Start; key 1; click Menu; click Modes")
    race.do("click Open matches")
    assert [label for label, _ in listed(race)] == ["Race to 21 · 0–0", "Race to 21 · 1–0"]
    choose(race, "match 1")
    assert (race.game["total"], race.game["score"]) == (3, {"R": 1, "Y": 0})


@pytest.mark.parametrize("is_on_the_board", [False, True])
def test_discarding_asks_first_and_refunds_what_is_armed(menu, is_on_the_board):
    menu.do("click Duel; click Start; click Menu; click Leave; click 2 Player Local")
    menu.do("key 1; settle; click Freeze; click Menu")
    if not is_on_the_board:
        menu.do("click Play vs AI; click Menu")
    menu.do("click Open matches; click Discard; click Cancel")
    assert [label for label, _ in listed(menu)] == ["A quick round", "Duel · 0–0"]
    menu.do("click Discard; click Yes, discard")
    assert (len(listed(menu)), menu.game["tokens"]) == (1, 10)
    menu.do("click Discard; click Yes, discard")
    assert menu.says("No match is open.")
    menu.do("key escape")
    assert "Open matches" not in menu.controls


@pytest.mark.parametrize("button", ["Reset", "2P: Local"])
def test_reset_and_the_mode_button_end_the_round_at_once(local, button):
    local.drop("4")
    local.do(f"click {button}")
    assert not any(match.is_touched for match in local.account.matches.in_progress(QUICK))
    local.do("click Bring the round back")
    assert local.game["board"].count("R") == 1


def test_continue_leads_to_the_match_that_was_resumed_last(menu, launch):
    menu.do("click Duel; click Two players; click Start; key 1; settle; click Menu; click Leave")
    menu.do("click 2 Player Local; key 4; settle; click Menu; click Open matches; click Duel")
    game = launch()
    game.do("click Continue")
    assert game.scenes[-1] == "match"


def test_a_bot_chosen_for_the_next_round_does_not_take_over_a_resumed_one(menu):
    menu.do("click Play vs AI; key 4; settle; click Menu; click Play vs AI")
    menu.play_both_sides("1212121")
    menu.do("click Bot; click Menu; click Resume Game")
    assert (menu.says("Normal AI"), menu.game["board"].count("R")) == (True, 1)
