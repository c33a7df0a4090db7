from datetime import timedelta

import pytest

from game.input.actions import DIRECTIONS
from game.language.languages import languages
from game.modes.lessons.book import lessons
from game.modes.puzzles import library
from game.modes.puzzles.mistakes import Tally
from game.modes.puzzles.rating import Strength
from game.modes.puzzles.themes import themes
from game.render.gl import Gl
from game.rules.fourdrop.puzzle import Puzzle, Theme
from game.scenes.puzzles.errands import mistakes_caption
from game.scenes.puzzles.plot import RatingPlot, levels
from game.scenes.puzzles.themes import weakest
from tests.ui.lettering import Recorder
from tests.ui.test_every_screen import faults
from tools.harness.driver import DAY
from tools.harness.puzzle_tries import WEAK_THEME, save_tries
from tools.harness.rounds import save_round

TIERS = ("Warm-up", "Club", "Sharp", "Expert", "Master")
RELEASED_PACKS = ["First ideas", *(f"{tier} {number}" for tier in TIERS for number in range(1, 6))]


@pytest.fixture
def home(launch):
    return launch("home")


def nodes(game):
    return [node for node, _rect in game.app.stage.top.screen.placed]


def test_the_first_choice_is_the_next_puzzle_and_its_try_shows_on_the_way_back(home):
    home.do("click Puzzles")
    assert home.controls["Next puzzle"]["focused"] and home.says("Rating 1000")
    home.do("pad a; settle; click Nudge; settle; pad b; settle")
    rating = home.account.tries.rating().points
    assert rating < 1000 and {f"Rating {rating}", "1 puzzle"} <= set(home.texts)
    home.do("click Close; settle")
    assert home.scenes == ["home"] and home.says(f"Rating {rating}")


@pytest.mark.parametrize("size", ["1280x720", "360x640", "640x360"])
def test_each_released_pack_is_reached_by_its_old_label_and_steps(home, size):
    home.do(f"resize {size}; click Puzzles")
    assert {"Daily puzzle · Streak: 0", "Easy daily", "Close"} <= set(home.controls)
    assert ("Next page" in home.controls) == (size != "1280x720")
    for _turn in range(2):
        if "First ideas" not in home.controls:
            home.do("click Next page")
    assert [label for label in home.controls if label in RELEASED_PACKS] == RELEASED_PACKS
    for number in (0, 1, 13, 25):
        pack = library.pack_entries()[number]
        home.do(f"click {RELEASED_PACKS[number]}; click {len(pack)}")
        assert home.game["board"] == pack[-1].id
        home.do("key escape; key escape")


def test_every_language_has_all_the_packs_on_the_one_page(home):
    home.do("resize 1366x768; click Puzzles")
    for language in languages():
        home.app.stage.choose_language(language)
        assert {"pack 0", "pack 25"} <= set(home.app.stage.top.screen.widgets), language


@pytest.mark.parametrize("size", ["1280x720", "360x640", "640x360"])
def test_a_pad_goes_down_the_choices_and_back_and_reaches_every_control(home, size):
    home.do(f"resize {size}; click Puzzles; pad down")
    assert home.controls["My mistakes"]["focused"]
    home.do("pad up")
    assert home.controls["Next puzzle"]["focused"]
    scene, found = home.app.stage.top, ["next puzzle"]
    for start in found:
        for action in DIRECTIONS:
            scene.screen.focus = start
            scene.act(action)
            if scene.screen.focus not in found:
                found.append(scene.screen.focus)
    assert set(found) == set(scene.screen.widgets)


def test_a_pack_shows_what_was_solved_before(home):
    first, second, *_others = library.pack_entries()[2]
    home.account.puzzles.note_verdict(first.id, was_right=False)
    for entry in (first, second):
        home.account.puzzles.note_solved(entry.id, None, None)
    home.do("settle; click Puzzles")
    assert home.says("2 of 24 solved, 3 of 72 stars")
    home.do("click Warm-up 2")
    tiles = home.app.stage.top.screen.widgets
    assert [sum(tiles[f"puzzle {n}"].control.stars) for n in (1, 2, 3)] == [1, 2, 0]
    assert home.controls["3"]["focused"]


def test_each_theme_serves_its_own_puzzles_and_leads_to_its_lesson(home):
    home.do("click Puzzles")
    for theme in themes().values():
        home.do(f"click {theme.name}; click Next puzzle")
        assert home.app.stage.top.goal.puzzle.theme is theme.id
        home.do(f"key escape; click Lesson: {lessons()[theme.lesson].name}")
        assert home.scenes[-1] == "lesson" and home.says(lessons()[theme.lesson].name)
        home.do("key escape; key escape")


def test_the_weakest_theme_is_named_and_is_on_a_phones_first_page(home):
    save_tries(home.account, 80)
    home.do("resize 360x640; click Puzzles")
    marked = [node.label for node in nodes(home) if "Weakest" in node.texts()]
    assert marked == [themes()[WEAK_THEME].name]


def test_one_known_strength_or_equal_ones_have_no_weakest():
    alone = {Theme.SEVEN: Strength(900), Theme.BLOCK: Strength(tries=4)}
    assert weakest(alone) is None and weakest(alone | {Theme.BLOCK: Strength(900)}) is None


@pytest.mark.parametrize(
    ("count", "sentence"),
    [
        (0, "Your rating starts at 1000."),
        (1, "Your rating has gone from 1000 to {} in 1 puzzle."),
        (5, "Your rating has gone from 1000 to {} in 5 puzzles."),
        (30, "Your rating has gone from 1000 to {} in 30 puzzles."),
    ],
)
def test_the_plot_is_spoken_as_a_sentence(home, count, sentence):
    save_tries(home.account, count)
    home.do("click Puzzles")
    (plot,) = (node for node in nodes(home) if isinstance(node, RatingPlot))
    assert len(plot.ratings) == count + 1
    caveat = ["Provisional"] if 0 < count < 30 else []
    assert plot.words() == [sentence.format(home.account.tries.rating().points), *caveat]
    assert home.says("Provisional") == bool(caveat)


def test_the_plot_is_dated_only_once_its_first_day_is_past(home):
    save_tries(home.account, 2)
    first = home.account.tries.first_day()
    home.do("click Puzzles")
    for day, start in ((first, "First puzzle"), ("2099-01-01", str(first))):
        home.do(f"date {day}; wait 100")
        (plot,) = (node for node in nodes(home) if isinstance(node, RatingPlot))
        assert plot.ends() == [start, "Now"]


@pytest.mark.parametrize("ratings", [[1000], [1000, 1001], [950, 1050], [1000, -130, 2875]])
def test_the_plots_levels_are_round_and_hold_every_rating(ratings):
    low, middle, high = levels(ratings)
    assert low < min(ratings) and max(ratings) < high
    assert middle - low == high - middle and low % 50 == middle % 50 == 0


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        (Tally(), "None yet"),
        (Tally(searching=True), "Looking"),
        (Tally(due=3, searching=True), "3 are due"),
        (Tally(waiting=1, next_day=DAY + timedelta(3)), "All done. The next is on 2027-03-04."),
        (Tally(mastered=2), "all right"),
    ],
)
def test_my_mistakes_says_where_they_stand(tally, words):
    assert words in mistakes_caption(tally)


def test_my_mistakes_counts_a_lost_rounds_error_as_it_is_found_and_opens_it(home):
    home.do("click Puzzles; click My mistakes")
    assert home.scenes[-1] == "puzzles" and home.says("None yet")
    home.do("click Close")
    save_round(home.account, "71212121", "easy")
    home.do("click Puzzles")
    assert home.says("Looking through your rounds")
    home.do("settle; wait 100")
    assert home.says("1 is due")
    home.do("click My mistakes; settle; click Solution; settle; key escape")
    assert home.says("All done. The next is on 2027-03-02.")


def test_my_mistakes_waits_for_a_round_under_way_but_not_for_an_empty_board(local):
    save_round(local.account, "71212121", "easy")
    local.do("click Menu; click Puzzles; settle; wait 100")
    assert local.says("1 is due")
    local.do("click My mistakes; click Solution; settle; key escape; key escape; key escape")
    save_round(local.account, "17676767", "easy")
    local.drop("4")
    local.do("click Menu; click Puzzles; settle")
    assert local.says("when your round is over")


def test_opening_the_screen_and_a_pack_parses_only_the_two_dailies(home, monkeypatch):
    parsed, parse = [], Puzzle.parse
    monkeypatch.setattr(Puzzle, "parse", lambda line: parsed.append(line) or parse(line))
    home.do("click Puzzles; settle; click Club 2; settle")
    assert len(parsed) == 2


@pytest.mark.parametrize("size", ["360x640", "640x360", "800x600"])
def test_every_page_is_whole(home, window, size):
    save_tries(home.account, 60)
    recorder, stage = Recorder(Gl(window.context)), home.app.stage
    home.do(f"resize {size}; click Puzzles")
    for language, is_larger in (("en", True), ("de", False), ("ja", False)):
        stage.change_settings(larger_text=is_larger)
        stage.choose_language(language)
        for stage.top.pager.page in range(3):
            stage.refresh(force=True)
            assert not list(faults(stage, recorder, strict=True))
    recorder.release()
