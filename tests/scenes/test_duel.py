import pytest

from game.ai.engine import jobs
from game.render.gl import Gl
from game.rules.fourdrop.moves import income, legal_moves
from game.rules.fourdrop.notation import parse_chips, write_line
from game.ui.clipboard import read_clipboard
from tests.input.devices import Hands
from tests.support import DUEL
from tests.ui.lettering import Recorder, text_faults

ROW_TWO = parse_chips("a2b2c2d2e2f2g2g3", DUEL)


@pytest.fixture
def menu(launch, monkeypatch):
    monkeypatch.setattr("game.match.mode.random_chips", lambda rules, _: rules.chips and ROW_TWO)
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Duel; settle")
    return game


@pytest.fixture
def pair(menu):
    menu.do("click Two players; click Start; settle")
    return menu


def keys(game, names):
    for name in names:
        game.do(f"key {name}")
        game.skip()


def test_state_shows_the_purses_the_chips_and_the_ice(pair):
    chips = ["a2", "b2", "c2", "d2", "e2", "f2", "g2", "g3"]
    assert pair.game["duel"] == {"purses": {"R": 2, "Y": 3}, "chips": chips, "ice": None}
    keys(pair, "4f4")
    chips.remove("d2")
    assert pair.game["duel"] == {"purses": {"R": 2, "Y": 3}, "chips": chips, "ice": 4}
    assert (pair.game["tokens"], pair.says("Guest iced column 4")) == (10, True)
    keys(pair, "4")
    assert (pair.game["turn"], pair.says("Column 4 is iced over")) == ("R", True)


def test_a_power_explains_itself_and_can_be_put_back(pair):
    pair.do("hover Steal")
    assert pair.says("Steal: turn a top disc into yours")
    pair.do("click Steal")
    assert pair.says("Your purse is short: Steal needs 4 more")
    for cancel in ("key escape", "key f", "pad b"):
        keys(pair, "1" if pair.game["turn"] == "R" else "")
        pair.do(f"key f; {cancel}")
        assert (pair.scenes[-1], pair.table.state.armed) == ("match", ())


def test_a_hole_that_a_power_may_not_take_is_marked(pair):
    keys(pair, "17273711")
    keys(pair, "26")
    pair.do("click Extra Turn; click Column 6; settle; hover -1,-1; wait 500")
    board = pair.layout.board.geometry
    red, green, _ = pair.picture().getpixel(tuple(map(round, board.centre(3, 0))))
    assert red > 200 > green
    keys(pair, "4")
    assert (pair.game["result"], pair.says("This power may not win")) == (None, True)


def test_a_first_duel_explains_itself_once(pair):
    for title, label in (("Take the chips", "Next"), ("Buy a power", "Next"), ("Mind", "Got it")):
        assert pair.says(title)
        pair.do(f"click {label}")
    pair.do("click Menu; click Leave; settle; click Duel; click Start; settle")
    assert not pair.says("Take the chips")
    pair.do("click Menu; click How to play; settle")
    assert pair.says("Take the chips")


def test_a_match_between_two_profiles_from_the_seats_to_the_rematch(menu):
    menu.do("click Two players; click Yellow; click New player; type Bo; key return; settle")
    menu.do("click Start; settle")
    keys(menu, "1212121")
    assert menu.says("Ada wins the round!")
    assert menu.controls["Next round"]["focused"]
    menu.do("click Next round; settle")
    assert (menu.game["turn"], menu.says("round 2 of 3")) == ("Y", True)
    menu.do("click Menu; click Resign; click Yes, resign; settle")
    assert menu.game["result"] == "R"
    assert menu.says("Ada wins the match!") and menu.says("Matches: Ada 1, Bo 0")
    menu.do("click Rematch; settle")
    assert (menu.game["result"], menu.says("round 1 of 3")) == (None, True)
    menu.do("click Menu; click Leave; settle; click History; settle")
    assert "Won against Bo" in menu.controls
    menu.do("click Won against Bo; settle")  # A round with no moves.
    assert menu.scenes[-1] == "review"


def test_a_match_is_resumed_after_a_quit(pair, launch):
    keys(pair, "4f4")
    before = pair.game
    game = launch("four-drop")
    game.do("settle; click Duel; click Resume match; settle")
    assert game.game == before


def test_a_classic_match_has_no_chips_and_no_powers(menu):
    menu.do("click Rules; click Start; settle; key f; key h; key 4; settle")
    assert "duel" not in menu.game
    assert menu.game["board"].count(".") == 40
    assert not [label for label in menu.controls if "—" in label]


def test_two_pads_take_a_seat_each(pair, plug_in):
    red, yellow = plug_in(pair), plug_in(pair)
    for pad in (yellow, red, red, yellow):
        pad.press("a")
        pair.skip()
    assert pair.game["board"].count(".") == 40


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad"])
def test_each_device_beats_a_bot_with_powers_and_is_paid(menu, plug_in, device):
    pad = plug_in(menu) if device == "pad" else None
    hands, bought = Hands(menu, device, pad), []
    hands.choose("Best of", "Best of", "Start")
    while not menu.game["result"]:
        position = menu.table.state.position
        move = jobs.choose_turn(position, jobs.LEVELS["master"], seed=1)[0]
        if not bought:  # Easy falls without a power, so the player saves for one first.
            move = max(legal_moves(position), key=lambda m: (m.ices, income(position, m)))
        for power in move.powers:
            bought.append(power)
            hands.choose(menu.app.stage.top.screen.widgets[power.value].control.label)
        hands.choose(f"Column {move.column + 1}")
    assert (menu.game["result"], menu.game["tokens"], bool(bought)) == ("R", 12, True)


def test_the_player_is_told_what_a_bot_buys(menu):
    menu.do("click Bot; click Start; settle")
    told = set()
    for column in "12345671234567":
        menu.do(f"key {column}")
        while menu.app.stage.pending:
            menu.do("wait 300")
            told |= {text for text in menu.texts if text.startswith("Normal AI buys ")}
    assert told


def test_a_duel_is_reviewed_shared_and_retried(pair):
    keys(pair, "1212121")
    line = pair.table.state.line
    pair.do("click Review; settle; click Copy code")
    assert read_clipboard() == write_line(line) == "duel-a2b2c2d2e2f2g2g3-1212121"
    assert pair.says("Turning point: Missed block") and pair.says("Accuracy (estimate)")
    better = pair.app.stage.top.review.better_moves(pair.app.stage.top.index)[0]
    pair.do("click Retry; settle")
    keys(pair, [*(power.name[0].lower() for power in better.powers), better.column + 1])
    assert pair.says("play on against the bot") or pair.says("Play on against the bot")
    pair.do("key escape; settle" + "; key z" * 7 + "; settle")
    assert pair.says("(estimate)") and pair.says("Looks ")
    assert pair.game["duel"]["purses"] == {"R": 2, "Y": 3}
    pair.do("click Try moves; settle")
    keys(pair, "4f4")
    assert pair.game["duel"]["ice"] == 4


@pytest.mark.parametrize("column", range(1, 8))
def test_what_a_drop_would_collect_hides_no_verdict(pair, column):
    keys(pair, "1212121")
    pair.do("click Review; settle" + "; key z" * 7 + "; click Try moves; settle")
    keys(pair, [column])
    pair.do(f"hover Column {column}; wait 500")
    recorder = Recorder(Gl(pair.window.context))
    faults = list(text_faults(pair.app.stage.top, recorder, lambda _: False))
    recorder.release()
    assert "+3" in recorder.texts and not faults


def test_a_duel_that_is_still_being_played_gets_no_verdicts(pair):
    keys(pair, "445")
    pair.do("click Menu; click Leave; settle; click History; click Paste code")
    pair.do("type duel-a2b2c2d2e2f2g2g3-445; key return; settle; key end; settle")
    assert (pair.scenes[-1], pair.says("Your unfinished round")) == ("review", True)


def test_a_round_that_is_resumed_at_its_result_offers_the_next(pair, launch):
    keys(pair, "1213e5")  # Red resigns between the two drops of an Extra Turn.
    pair.do("click Menu; click Resign; click Yes, resign")
    game = launch()
    game.do("click Continue; settle; pad a; settle")
    assert (game.game["result"], game.says("round 2 of 3")) == (None, True)


def test_the_first_duels_steps_end_with_a_whole_match_even_if_they_were_ignored(pair):
    keys(pair, "1212121")
    pair.do("wait 1000; click Next round; settle")
    assert pair.says("Buy a power")
    keys(pair, "71212121")
    pair.do("wait 1000; click Rematch; settle")
    assert "Next" not in pair.controls


@pytest.mark.parametrize("size", ["360x640", "640x360", "1280x720"])
def test_the_first_duels_steps_hide_no_answer_to_a_press(pair, size):
    pair.do(f"resize {size}; tap Steal; settle")
    assert pair.says("Steal needs 4 more") and pair.says("Take the chips")
    pair.do("tap Column 4; settle; tap Freeze; settle")
    assert pair.says("ice that column")


def test_a_pad_is_shown_its_way_to_the_powers_that_it_can_afford(pair):
    def badges():
        recorder = Recorder(Gl(pair.window.context))
        recorder.record(pair.app.stage.top)
        recorder.release()
        return [drawn.text for drawn in recorder.drawn if drawn.text in ("Y", "F")]

    pair.do("pad left")
    assert badges() == []
    pair.do("pad a; settle")
    assert badges() == ["Y"]
    pair.do("key left")
    assert badges() == ["F"]


def test_the_first_duels_steps_stay_off_a_finished_board(pair):
    pair.do("click Next; click Next")
    board = pair.layout.board

    def labels():
        board.decorate(picture := board.animator.picture(), pair.app.stage.top.brush(None))
        return picture.labels

    assert labels()
    pair.do("click Menu; click Resign; click Yes, resign; wait 0")
    assert not labels()
    pair.do("click Menu")
    assert not pair.controls["How to play"]["enabled"]


def test_a_pad_resigns_for_its_own_side_only(pair, plug_in):
    _red, yellow = plug_in(pair), plug_in(pair)
    yellow.press("start")
    pair.do("click Resign; click Yes, resign")
    assert (pair.game["turn"], pair.game["result"]) == ("R", "R")


def test_a_medal_is_not_announced_again_when_its_round_is_resumed(menu, launch):
    menu.do("click Bot; click Rules; click Start; settle")
    menu.play_both_sides("1212121")
    assert menu.says("Medal: Normal")
    game = launch()
    game.do("click Continue; settle")
    assert game.says("Ada wins the round!") and not game.says("Medal")
