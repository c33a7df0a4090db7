"""A run of After Hours on screen: its drafts, its tables, its results and its tips."""

from itertools import product

import pytest

from game.modes.after_hours.run import HouseTable
from game.modes.duel import SEEN_DUEL
from game.modes.tour.cast import cast
from game.rules.commands import Concede
from game.rules.fourdrop.charms import charms, table_rules
from game.rules.side import Side
from game.scenes.after_hours.summary import SummaryScene
from game.scenes.after_hours.tips import Tip
from game.text.names import power_name
from tests.input.devices import Hands
from tools.after_hours.players import PLAYERS
from tools.harness.charmed import play
from tools.harness.run_under_way import FULL_HAND, draft_at, fullest_draft

OFFER = ("frostbite", "window", "wages")
PILLAR = (HouseTable("fox", (), "pillar"),) * 9


def run_of(game):
    return game.state()["run"]


def press(game, *labels):
    Hands(game, "mouse").choose(*labels)


def end_table(game, loser):
    game.table.submit(loser, Concede())
    game.skip()


def sentence_of(name):
    return next(charm.text for charm in charms().values() if charm.name == name)


def play_turn(game, hands, player):
    for move in PLAYERS[player](game.table.state.position, 1):
        for power in map(power_name, move.powers):
            hands.choose(next(label for label in game.controls if label.startswith(power)))
        hands.choose(f"Column {move.column + 1}")


def play_run(game, hands, player):
    """To its summary. Gives the names of the screens on the way."""
    seen = []
    hands.choose("New run")
    while (screen := game.scenes[-1]) != SummaryScene.name:
        seen.append(screen)
        run = run_of(game)
        if screen == "draft":
            assert all(sentence_of(name) in game.texts for name in run["offer"])
            hands.choose(run["offer"][1])
        elif screen == "replace-charm":
            hands.choose(run["charms"]["R"][-1])
        elif screen == "next-table":
            hands.choose("Play")
        else:
            while game.table.is_live:
                play_turn(game, hands, player)
            hands.choose("Next")
    return seen


def test_a_run_is_cleared_with_a_pad(launch, plug_in):
    game = launch("after-hours")
    game.app.stage.change_settings(fast_drops=True)
    seen = play_run(game, Hands(game, "pad", plug_in(game)), "strong")
    assert game.account.runs.last_finished().is_cleared
    assert (seen.count("draft"), game.scenes) == (9, ["home", "after-hours", SummaryScene.name])
    assert "replace-charm" in seen


def test_a_run_is_played_to_its_end_by_touch_on_a_phone(launch):
    game = launch("after-hours", size=(360, 640))
    game.app.stage.change_settings(fast_drops=True)
    seen = play_run(game, Hands(game, "touch"), "casual")
    run = game.account.runs.last_finished()
    assert (run.is_cleared or not run.hearts) and len(run.attempts) == seen.count("table")
    assert run.hand


def test_one_click_takes_a_charm_though_the_house_holds_it_too(launch):
    game = draft_at(launch(), 9)
    theirs = game.account.runs.current().ahead.charms[0]
    press(draft_at(game, 9, offer=(theirs, "skates", "glue")), charms()[theirs].name)
    assert run_of(game)["charms"]["R"] == [charms()[theirs].name]
    assert run_of(game)["offer"] is None


@pytest.mark.parametrize(("size", "larger"), [*product([(360, 640), (640, 360)], [False, True])])
def test_a_finger_can_see_each_example_without_taking_its_charm(launch, size, larger):
    game = launch(size=size)
    game.app.stage.change_settings(larger_text=larger)
    offer = run_of(fullest_draft(game))["offer"]
    for index, name in enumerate(offer):
        card = game.app.stage.top.screen.widgets[f"offer {index}"].control
        if not any(getattr(node, "draw", None) for node, _ in card._parts):
            Hands(game, "touch").choose(f"Example of {name}")
            assert game.scenes[-1] == "charm" and name in game.texts
            Hands(game, "touch").choose("Close")
    assert run_of(game)["offer"] == offer
    assert game.says("Goes with your Cold Snap")


def test_skip_says_when_it_gives_a_heart_back(launch):
    game = draft_at(launch(), 2)
    assert not game.says("heart")
    assert draft_at(game, 2, hearts=1).says("Get a heart back")
    press(game, "Skip")
    assert (run_of(game)["hearts"], run_of(game)["charms"]["R"]) == (2, [])


def test_a_sixth_charm_asks_which_to_replace_and_can_be_put_back(launch):
    game = draft_at(launch(), 7, hand=FULL_HAND, offer=OFFER)
    before = run_of(game)
    press(game, "Frostbite", "Cancel")
    assert (game.scenes[-1], run_of(game)) == ("draft", before)
    press(game, "Wages", "Bouncer")
    assert run_of(game)["charms"]["R"] == ["Cold Snap", "Wages", "Nest Egg", "Anvil", "Dice"]
    assert game.scenes == ["home", "after-hours", "next-table"]


def test_a_double_press_acts_on_one_screen_only(launch):
    game = draft_at(launch(), 1)
    game.do("pad a; wait 120; pad a; settle")
    assert game.scenes[-1] == "next-table"
    game.do("pad a; wait 120; pad a; settle")
    assert (game.scenes[-1], len(game.table.match.log)) == ("table", 1)
    end_table(game, Side.YELLOW)
    game.do("pad a; wait 120; pad a; wait 30")
    assert run_of(game)["offer"]
    game.do("pad right; pad a")  # A press that was aimed is never lost.
    assert len(run_of(game)["charms"]["R"]) == 2


def test_each_screen_resumes_after_a_quit(launch):
    def resumed():
        press(again := launch("after-hours"), "Resume run")
        return again

    game = draft_at(launch(), 3)
    for screen, way_on in (("draft", "Skip"), ("next-table", "Play"), ("table", "Column 4")):
        before, game = (run_of(game), game.game), resumed()
        assert (game.scenes[-1], run_of(game), game.game) == (screen, *before)
        press(game, way_on)
    board = game.game
    press(game, "Menu", "Leave", "Resume run")
    assert game.game == board
    end_table(game, Side.YELLOW)
    game = resumed()
    assert (game.scenes[-1], run_of(game)["table"]) == ("draft", 4)
    assert game.says("Floor 2")


def test_a_draft_that_another_window_has_made_is_not_made_again(launch):
    game = draft_at(launch(), 2, offer=OFFER)
    runs = game.account.runs
    runs.save(runs.current(), runs.current().take("wages"))
    press(game, "Window")
    assert (game.scenes[-1], run_of(game)["charms"]["R"]) == ("next-table", ["Wages"])
    assert game.says("another window")


def test_resigning_says_what_it_costs_and_the_last_heart_ends_the_run(launch):
    game = draft_at(launch(), 1, hearts=2, offer=OFFER)
    press(game, "Wages", "Play", "Menu", "Resign")
    assert game.says("costs a heart")
    press(game, "Yes, resign")
    assert game.says("You lose a heart, and have 1 left.")
    press(game, "Next", "Play", "Menu", "Resign")
    assert game.says("ends the run")
    press(game, "Yes, resign", "Next")
    assert game.scenes[-1] == SummaryScene.name
    press(game, "New run")
    assert (game.scenes[2:], run_of(game)["hearts"]) == (["draft"], 3)


def test_a_draw_is_replayed_for_free_with_new_chips(launch):
    press(game := draft_at(launch(), 1), "Skip", "Play")
    chips = game.table.state.position.chips
    game.play_both_sides("121212212121343434434343565656656565777777")
    assert game.says("A draw costs no heart")
    press(game, "Next", "Play")
    assert (run_of(game)["table"], run_of(game)["hearts"]) == (1, 3)
    assert game.table.state.position.chips != chips


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_a_boss_rule_is_in_words_at_its_table(launch, size):
    game = launch(size=size)
    game.account.awards.grant(SEEN_DUEL)
    press(draft_at(game, 6, tables=PILLAR), "Skip", "Play")
    assert game.says(table_rules()["pillar"].text)


def test_each_tip_comes_at_its_moment_and_never_again(launch):
    def tips_on_the_way(game):
        def note():
            game.skip()
            seen.append([tip for tip in Tip if game.says(tip.words)])

        seen = []
        draft_at(game, 6, tables=PILLAR, hand=("cold_snap",), offer=OFFER)
        for label in ("Window", "Play"):
            note()
            press(game, label)
        note()
        for moves in ("1 7 7 1", "1 7 6 1 2 6", "F3 6", "2 7"):
            game.do("wait 3100")
            play(game, moves)
            note()
        end_table(game, Side.RED)
        note()
        draft_at(game, 8, hand=FULL_HAND, offer=OFFER)
        note()
        press(game, "Skip")
        draft_at(game, 2, hand=("wages",), offer=OFFER)
        note()
        press(game, "Skip")
        return seen

    game = launch()
    order = "DRAFT BOSS CHIPS - POWERS PRICE SHAPE HEART FULL_HAND SLOW_START"
    assert tips_on_the_way(game) == [[Tip[n]] if n != "-" else [] for n in order.split()]
    assert not any(tips_on_the_way(launch()))


def test_a_slow_start_is_told_before_the_table_and_counted_down_at_it(launch):
    game = launch()
    game.account.awards.grant(SEEN_DUEL)
    press(draft_at(game, 2, hand=("wages", "glue")), "Skip")
    assert game.says("Powers go on sale at each side’s sixth turn.")
    press(game, "Play")
    seen = []
    for columns in ("12", "12", "34", "34", "67", "67"):
        news = [words for words in game.texts if words.startswith("Powers ")]
        seen.append((*news, game.play_scene.screen.widgets["freeze"].control.icon == "lock"))
        game.play_both_sides(columns)
    assert seen == [
        *((f"Powers go on sale in {count} turns", True) for count in (5, 4, 3, 2)),
        ("Powers go on sale after this turn", True),
        ("Powers are on sale now", False),
    ]
    assert not game.says("on sale")


def test_the_charms_of_the_house_say_whose_they_are(launch):
    tables = (HouseTable("fox", ("glue", "wallflower")),) * 9
    press(game := draft_at(launch(), 2, tables=tables), "Skip")
    assert game.says("Here “you” means Vesper.") and game.says("It works for Vesper alone.")
    press(game, "Play", "Charms of Vesper")
    assert game.says("Here “you” means Vesper.")


def test_an_opponent_says_only_what_is_true_in_a_run(launch):
    lines = cast()["fox"].lines
    press(game := draft_at(launch(), 1, tables=PILLAR), "Skip", "Play")
    assert game.says(lines["hello_away"][0])
    end_table(game, Side.RED)
    press(game, "Next", "Play")
    assert game.says(lines["again"][0])
    end_table(game, Side.YELLOW)
    assert game.says(lines["lost"][0])


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_remark_does_not_hide_how_far_the_run_has_come(launch, size):
    press(game := draft_at(launch(size=size), 1, tables=PILLAR), "Skip")
    game.account.awards.grant(SEEN_DUEL)
    press(game, "Play")
    assert game.says(cast()["fox"].lines["hello_away"][0]) and "1/9" in game.texts
