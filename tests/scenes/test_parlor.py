from datetime import date

import pytest
from PIL import ImageChops

from game.language.languages import languages
from game.modes.collection import GameSet
from game.modes.puzzles import library
from game.render.faces import Mood
from game.render.gl import Gl
from game.rules.side import Side
from tests.ui.lettering import Recorder, text_faults
from tools.harness.rounds import give_tokens, save_round


def one_move_from_beating_easy(game):
    game.layout.turn_to(save_round(game.account, "171717", "easy"))
    game.do("click Column 1; settle")


def moods(game):
    return [sign.pose.mood for sign in game.layout.players.signs.values()]


@pytest.fixture
def menu(launch):
    game = launch("four-drop")
    game.do("type Ada; key return; settle")
    return game


@pytest.mark.parametrize("size", ["1280x720", "360x640"])
def test_a_result_is_counted_up_line_by_line(local, size):
    local.do(f"resize {size}")
    local.drop("414141")
    local.do("click Column 4; wait 700")
    assert local.texts.count("Red wins!") == 2
    result = local.play_scene.result
    lines = []
    while result.pending:
        local.do("wait 100")
        lines.append(result.summary)
    assert list(dict.fromkeys(filter(None, lines))) == [
        "3 good moves +3",
        "3 good moves +3 · Win +5",
    ]
    assert (local.game["tokens"], local.says("Win +5")) == (18, True)


def test_any_input_hurries_a_result(local):
    local.drop("414141")
    local.do("click Column 4; wait 600; key left")
    assert local.play_scene.result.summary.endswith("Win +5")


def test_a_medal_is_warned_of_announced_once_and_then_left_alone(versus):
    versus.do("click Bot; click Bot; click Bot; hover Steal")
    assert versus.says("forfeits this round’s medal")
    versus.do("hover Column 1")
    assert versus.says("Pick a column")
    versus.do("key 4; settle")
    assert versus.says("A purchase forfeits the Easy medal")
    one_move_from_beating_easy(versus)
    assert versus.says("Medal: Easy")
    versus.do("click Play Again; settle")
    assert not versus.says("medal")
    one_move_from_beating_easy(versus)
    assert (versus.says("Medal"), versus.says("2 wins in a row")) == (False, True)


def test_a_finished_pack_and_a_streak_are_announced(menu):
    daily = library.daily_puzzle(date(2027, 3, 1))
    for puzzle in library.packs()[daily.pack]:
        if puzzle != daily:
            menu.account.puzzles.note_solved(puzzle.id, None, date(2027, 2, 28))
    menu.do("date 2027-03-01; click Home; click Daily puzzle; settle")
    goal = menu.app.stage.top.goal
    while not menu.says("Solved!"):
        menu.do("click Nudge")
        menu.drop(str(goal.nudged.column + 1))
    assert menu.says("Pack finished") and menu.says("A streak of 2 days")


def test_signs_answer_what_has_happened_and_not_what_could(menu):
    menu.do("click Duel; click Two players; click Rules; click Start; settle")
    menu.drop("12121")
    assert moods(menu) == [Mood.CALM, Mood.CALM], "a threat that stands shows on no face"
    menu.drop("1")
    assert moods(menu) == [Mood.SULK, Mood.CHEER]
    menu.drop("7272")
    assert moods(menu) == [Mood.SULK, Mood.CHEER] and menu.game["result"] == "Y"
    menu.do("click Next round; settle; wait 2000")
    assert moods(menu) == [Mood.CALM, Mood.CALM]


def test_a_parlor_at_rest_is_seldom_drawn(menu):
    menu.do("click Duel; click Start; settle; wait 3000")
    stage, frames = menu.app.stage, 0
    for _ in range(600):
        stage.needs_frame = False
        menu.app.advance(1 / 60)
        frames += stage.needs_frame
    assert 0 < frames < 20


def test_a_set_is_bought_through_the_ledger_and_used_where_it_is_chosen(menu, launch):
    menu.do("click Collection; click Arcade; click Buy")
    assert menu.says("You need 20 more tokens") and menu.game["tokens"] == 10
    give_tokens(menu.app.stage.store, 25)
    menu.do("wait 0; click Buy; click Use in Duel")  # It is on everywhere, until it is taken off.
    assert menu.game["tokens"] == 5
    assert menu.account.awards.buy("set arcade", 30) and menu.game["tokens"] == 5
    game = launch("four-drop")
    assert not game.app.stage.store.database.notices
    assert game.app.stage.scenes[0].look.material == "pixel"
    game.do("settle; click Duel; click Start")
    assert game.app.stage.top.look.material == "glass"


def test_a_set_of_the_tour_cannot_be_bought_but_can_be_seen(menu):
    menu.do("click Collection; settle")
    before = menu.picture()
    menu.do("click Ember")
    assert menu.says("Beat all of floor 2") and not [
        c for c in menu.controls if "Use" in c or "Buy" in c
    ]
    assert ImageChops.difference(before, menu.picture()).getbbox()[2] > 1200, "the room is relit"


def test_a_profile_wears_its_own_face_or_one_that_it_has_beaten(menu):
    menu.account.awards.grant("beaten frog")
    menu.do("click Profile; click Face; click Frog; click Dragon; key escape; key escape")
    menu.do("click Duel; click Two players; click Start")
    assert menu.layout.players.signs[Side.RED].face_id == "frog"
    menu.do("click Menu; click Leave; click Profile; click Sign Out; click Play as Guest")
    assert menu.app.stage.choices == {}


def test_continue_leads_to_what_was_played_last(menu, launch):
    assert "Continue" not in launch().controls
    game = launch("four-drop")
    game.do("settle; click 2 Player Local; key 4; settle; click Home; click Continue; settle")
    assert (game.scenes, game.game["board"].count("R")) == (["four-drop"], 1)
    for way, scene in (("Duel; click Start", "match"), ("Tour; click Play", "bout")):
        game.do(f"click Home; click Four Drop; click {way}; settle")
        game = launch()
        game.do("click Continue; settle")
        assert game.scenes[-1] == scene
        game = launch("four-drop")


def test_a_saved_choice_of_something_not_owned_is_passed_over(menu, launch):
    for name, value in (("face", "dragon"), ("set in four drop", "arcade")):
        menu.account.awards.choose(name, value)
    game = launch("four-drop")
    assert game.app.stage.choices == {}
    for award in ("beaten dragon", "set arcade"):
        game.account.awards.grant(award)
    assert len(launch("four-drop").app.stage.choices) == 2


def test_two_people_who_chose_one_sign_are_told_apart(menu):
    store = menu.app.stage.store
    for name in ("Bo", "Ada"):
        awards = store.account(store.profiles.named(name)).awards
        awards.grant("beaten frog")
        awards.choose("face", "frog")
    menu.do("click Duel; click Two players; click Yellow; click Bo; click Start")
    red, yellow = (sign.face_id for sign in menu.layout.players.signs.values())
    assert red == "frog" != yellow


def test_continue_prefers_an_open_match_to_an_empty_board(menu):
    menu.do("click Duel; click Start; click Menu; click Leave; click 2 Player Local")
    menu.do("key 4; settle; click Reset; click Home; click Continue")
    assert menu.scenes[-1] == "match"


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_every_sets_name_is_whole_on_a_phones_shelf(launch, monkeypatch, size):
    monkeypatch.setattr(GameSet, "is_owned", lambda *_: True)
    game = launch("four-drop", size)
    game.do("click Play as Guest; click Collection; settle")
    stage, recorder, faults = game.app.stage, Recorder(Gl(game.window.context)), []
    for code in languages():
        stage.choose_language(code)
        faults += text_faults(stage.top, recorder, lambda _: False)
    recorder.release()
    assert not faults


def test_the_collections_shaders_are_let_go_after_it(launch):
    def visit(commands):
        for command in commands.split(";"):
            game.do(command)
            game.picture()
            game.do("settle")
            game.picture()
        return len(game.app.canvas.gl._programs)

    game = launch("four-drop")
    before = visit("click Play as Guest; click Lessons; click Back")
    inside = visit("click Collection")
    after = visit("click Back; click Lessons")
    assert after <= before + 2 < inside - 8
