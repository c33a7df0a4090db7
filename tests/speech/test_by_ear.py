"""The games, played from what is spoken."""

import re
from contextlib import closing

import pytest

from game.ai.engine.jobs import LEVELS, choose_turn
from game.modes.gauntlet.stages import mapped_stages
from game.rules.fourdrop.grid import Grid
from game.store.store import Store
from tools.harness.friend import Friend, until
from tools.harness.puzzle_tries import WEAK_THEME, save_tries

ROW_TWO = sum(Grid().bit(column, 1) for column in range(7)) | Grid().bit(6, 2)
POWER_KEYS = {"freeze": "f", "extra_turn": "e", "pop": "p", "steal": "s"}


def take_turn(listener):
    """The thinking is an engine's, which is told only what was heard."""
    for move in choose_turn(listener.position(), LEVELS["hard"], seed=1):
        listener.press(*(POWER_KEYS[power.value] for power in move.powers), move.column + 1)


def play_until(listener, words):
    for _ in range(30):
        take_turn(listener)
        if listener.has_heard(words):
            return
    raise AssertionError(listener.heard[-20:])


@pytest.fixture
def guest(launch, listen):
    game = launch("four-drop")
    game.do("click Play as Guest; settle")
    return listen(game)


def test_signing_in_winning_a_duel_round_and_solving_a_puzzle(launch, listen):
    listener = listen(launch())
    assert listener.heard[-2:] == [
        "Neon Parlor",
        "Play the Tour, button, Pip is waiting, The Lobby",
    ]
    assert listener.choose("Four Drop")[-1] == "Player name, text field, blank"
    assert listener.do("type A", "type d", "type x", "key backspace", "type a") == [
        "capital A", "d", "x", "Deleted: x", "a",
    ]  # fmt: skip
    listener.press("return")
    listener.choose("Duel")
    listener.choose("Bot")
    listener.press("return", "return", "return")
    assert listener.heard[-1] == "Easy"
    assert "Ada plays Red, and Easy AI plays Yellow." in listener.choose("Start")
    play_until(listener, "wins the round!")
    assert listener.has_heard("Ada wins the round!")
    assert listener.heard[-1] == "Next round, button, R"
    assert listener.press("t")[1] == "Rounds won: Ada 1, Easy AI 0"

    for name in ("Leave", "Puzzles", "First ideas", "1"):
        listener.choose(name)
    assert listener.has_heard("win in 2")
    play_until(listener, "Solved!")
    assert listener.heard[-1] == "Next puzzle, button"


def test_a_round_has_its_moves_rewards_powers_hints_and_refusals_spoken(local, listen):
    listener = listen(local)
    assert listener.press("l") == ["No move has been made yet."]
    assert listener.press(4)[0] == "Red, column 4, row 1."
    assert listener.has_heard(" +1")
    assert listener.heard[-1] == "Yellow to move"
    listener.press(*"44444")
    assert listener.press(4) == listener.press(4) == ["Column 4 is full"]
    assert listener.press("c") == ["Column 4: Red, Yellow, Red, Yellow, Red, Yellow, full"]
    assert listener.press("w") == ["Row 1: empty, empty, empty, Red, empty, empty, empty"]
    assert listener.press("w")[0].startswith("Row 2: empty, empty, empty, Yellow")
    assert listener.press("l", "l") == ["Yellow, column 4, row 6.", "Red, column 4, row 5."]
    assert listener.press("t") == [f"{local.game['tokens']} tokens"]
    assert listener.press("p")[0] == "Red buys Pop for 4"
    assert listener.press(4)[0] == "Red pops column 4, row 6."
    assert re.fullmatch(r"The hint marks column \d\.", listener.press("h")[-1])


def test_ice_chips_and_a_characters_lines_are_spoken(guest, monkeypatch):
    monkeypatch.setattr("game.match.mode.random_chips", lambda v, rng: ROW_TWO if v.chips else 0)
    guest.choose("Duel")
    guest.choose("Two players")
    guest.choose("Start")
    assert guest.press("f") == ["Your purse is short: Freeze needs 1 more"]
    guest.press(1, "f")
    assert "Column 2 is iced." in guest.press(2)
    assert guest.press("c") == ["Column 2: Yellow, chip in row 2, iced"]
    assert guest.press(1)[:2] == ["Red, column 1, row 2.", "Red takes a chip. Purse: 5."]
    guest.press("f1")
    for name in ("Leave", "Tour"):
        guest.choose(name)
    assert any(phrase.startswith("Pip: “") for phrase in guest.press("return"))


def test_a_race_is_won_from_its_totals(race, listen):
    listener = listen(race)
    listener.choose("Level: Perfect")
    listener.choose("Let the AI start")
    for _ in range(11):
        total = int(re.fullmatch(r"Total: (\d+) of 21", listener.press("t")[0])[1])
        if total < 21:
            step = -total % 4 or 1
            assert listener.press(step)[0] == f"You: +{step}, total {total + step}."
    assert listener.has_heard("AI loses, it hit 21. You win.")
    assert re.fullmatch(r"AI: \+1, total 21\.", listener.press("l")[0])


def test_a_gauntlet_stage_tells_its_rule_portals_and_broken_tiles(launch, listen, tmp_path):
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
        for stage in mapped_stages()[:-1]:
            store.account(store.profiles.signed_in).awards.grant(stage.award(3))
    listener = listen(launch("race"))
    listener.choose("Modes")
    listener.choose("Gauntlet")
    assert "Who starts?" in listener.press("return")
    listener.choose("I start")
    rule = listener.press("w")
    assert {"Broken tiles: 8, 26.", "Land on a portal to jump: 9 to 13, 20 to 25."} <= {*rule}
    for _ in range(3):  # No more are needed to come within reach of the first two.
        steps = listener.press("c")
        if listener.has_heard("portal from 9 to 13"):
            break
        listener.press(next(step[1] for step in steps[1:] if "unavailable" not in step))
    assert listener.has_heard("portal from 9 to 13")


def test_a_lesson_says_what_its_rings_point_at(guest):
    guest.choose("Lessons")
    assert "Red threatens column 3, row 1." in guest.press("return")
    assert "You can make four right now. Where?" in guest.press("return", "return")
    wrong = guest.press(1)
    assert "Taken back." in wrong
    (column,) = re.findall(r"Red threatens column (\d)", " ".join(wrong))
    assert any(phrase.startswith("Four from") for phrase in guest.press(column))
    assert guest.heard[-1] == "Next, button"


def test_review_tells_each_move_its_error_and_each_columns_verdict(local, listen):
    local.drop("1213141")
    listener = listen(local)
    opening = listener.choose("Review")
    assert any("Missed block" in phrase for phrase in opening)
    assert "Played: Yellow, column 4, row 1." in opening
    assert re.fullmatch(r"Column 1: Red, Red, Red\. \w+ ?\d*", listener.press("c")[0])
    assert "Played: Red, column 1, row 3." in listener.press("left")


def test_a_network_round_is_hosted_and_followed(guest, monkeypatch, tmp_path):
    monkeypatch.setattr("game.net.client.home_server.PORT", 0)
    guest.choose("Network")
    guest.choose("Host")
    address = next(phrase for phrase in guest.heard if phrase.startswith("http://127."))
    with closing(Friend(tmp_path / "friend")) as friend:

        def hear(words):
            until(lambda: guest.has_heard(words), lambda: (session.poll(), guest.do("wait 0")))

        session = friend.join(address)
        hear("Bo asks to play.")
        assert guest.heard[-1] == "Accept, button"
        guest.press("return")
        hear("You are Red.")
        guest.press(4)
        until(
            lambda: session.match and len(session.match.log) == 2 and not session.awaits_answer,
            session.poll,
        )
        assert guest.has_heard(f"Room code: {', '.join(session.code)}")
        session.emote("hello")
        hear("Bo: “Hello!”")
        guest.press("f1")
        session.play("1")
        hear("Yellow, column 1, row 1.")  # Although the menu is open.
        assert "Your turn" in guest.press("escape")
        session.act("draw")
        hear("Bo offers a draw.")
        guest.choose("Decline")
    until(lambda: guest.has_heard("Waiting for Bo to come back…"), lambda: guest.do("wait 0"))


def test_the_puzzles_screen_says_the_rating_and_each_themes_strength(launch, listen):
    game = launch()
    save_tries(game.account, 80)
    listener, strength = listen(game), game.account.tries.strength(WEAK_THEME.value).points
    assert listener.choose("Puzzles")[-3:] == [
        "Puzzles",
        f"Your rating has gone from 1000 to {game.account.tries.rating().points} in 80 puzzles.",
        "Next puzzle, button, Chosen for your rating",
    ]
    assert listener.choose("The 7")[-1] == "Next puzzle, button"
    assert listener.has_heard(f"The 7, button, Strength {strength}, Weakest")
