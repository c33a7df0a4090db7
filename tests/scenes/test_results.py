"""What a round's end pays, and what is said of it afterwards."""

import re

import pytest

from game.rules.fourdrop.notation import parse_line
from game.system.paths import DATA
from tests.support import DRAWN_ROUND
from tools.harness.rounds import give_tokens, save_round


def play(game, steps):
    """A step is a power's label, or columns."""
    for step in steps.split(", "):
        game.drop(step) if step.isdigit() else game.do(f"click {step}")


def lose_to_the_bot(game):
    columns = iter("1717171262626353535444444" * 2)
    while not game.game["result"]:
        game.drop(next(columns))
    game.do("settle; wait 1000")


@pytest.mark.parametrize(
    ("moves", "steps", "tokens", "kept"),
    [
        ("121212", "Freeze, Extra Turn, 1", 34, "1212121"),
        ("121212", "Freeze, 1", 34, "1212121"),
        ("121212", "Extra Turn, 1", 34, "1212121"),
        ("112233", "Extra Turn, Freeze, Pop, Pop, 4", 34, "1122334"),
        ("1212", "Freeze, Extra Turn, 11", 29, "1212E11"),
        ("11223374", "Freeze, Steal, 4", 23, "11223374S4"),
        (DRAWN_ROUND[:-1], f"Freeze, Extra Turn, {DRAWN_ROUND[-1]}", 29, DRAWN_ROUND),
    ],
)
def test_a_power_that_the_end_leaves_without_effect_is_refunded(
    local, launch, moves, steps, tokens, kept
):
    save_round(local.account, moves)
    give_tokens(local.app.stage.store, 29 - local.game["tokens"])
    game = launch("four-drop")
    game.do("click Resume Game")
    play(game, steps)
    history = game.account.history
    (past,) = history.newest(1)
    good_moves = history.rewards_in(past.id)[1]
    assert (game.game["tokens"] - good_moves, past.line) == (tokens, parse_line(kept))
    assert past.assisted == (not kept.isdigit())


def test_all_that_the_end_refunds_is_named(local):
    play(local, "121212, Freeze, Extra Turn, 1")
    assert local.says("Extra Turn, Freeze not used: 8 tokens refunded")


def test_a_finished_board_keeps_its_bot_until_play_goes_on(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Rules: Powers; click Play vs AI; settle")
    lose_to_the_bot(game)
    assert "Normal AI" in game.texts
    game.do("click Bot: Normal")
    assert "Bot: Hard" in game.controls and "Normal AI" in game.texts
    game.do("click Undo; settle")
    assert "Hard AI" in game.texts


def test_resume_game_never_leads_to_a_finished_round(local):
    play(local, "1212121, Menu")
    assert "Resume Game" not in local.controls
    local.do("click Duel; click Start; settle")
    local.drop("4")
    duel = local.game
    local.do("click Menu; click Leave; settle")
    local.do("click Resume Game; settle")
    assert local.game == duel


def test_a_bout_ends_as_a_bout(launch):
    game = launch("four-drop")
    resign = "click Menu; click Resign; click Yes, resign; settle"
    game.do("click Play as Guest; click Tour; settle; click Play; settle")
    game.do(f"{resign}; click Next round; settle; {resign}")
    assert game.says("The bout ends 2–0.") and not game.says("match")


def test_the_profile_counts_and_rates_duels(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Profile")
    assert game.says("Accuracy: no rounds yet")
    game.do("click Close; click Duel; click Two players; click Start; settle")
    for wins in (1, 2):
        game.drop("4")
        if game.game["turn"] == "R":
            game.drop("1")
        game.do("click Menu; click Resign; click Yes, resign; settle")
        game.do("click Next round; settle" if wins == 1 else "click Leave; settle")
    game.do("click Profile; settle")
    assert game.says("Best streak: 2") and game.says("% lately")


def test_an_amount_in_a_purse_is_never_counted_in_chips():
    """A chip is worth 3, so a number of them must be a number of holes."""
    amount = re.compile(r"\b(\d+|three|four|five|six) (more )?chips", re.IGNORECASE)
    for name in ("tour.json", "lessons.json"):
        assert not amount.search((DATA / name).read_text(encoding="utf-8"))
