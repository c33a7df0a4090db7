"""When the game searches the player's rounds for mistakes."""

from datetime import date

import pygame

from game.modes.puzzles.mistake_search import search
from game.store.store import Store
from tools.harness.driver import DAY
from tools.harness.rounds import save_round

LOST, WON = "14241474", "1212121"


def save_rounds(folder, codes):
    with Store(folder) as store:
        store.profiles.sign_in("Ada")
        for code in codes:
            save_round(store.player(), code, "easy")


def left(game):
    return len(game.account.mistakes.unsearched(100))


def test_nothing_is_searched_while_the_picture_moves(launch, tmp_path):
    save_rounds(tmp_path, [LOST])
    game = launch()
    game.do("wait 3000")
    assert left(game) == 1
    game.app.stage.change_settings(reduced_motion=True)
    game.do("wait 3000")
    assert (left(game), game.account.mistakes.tally(DAY).due) == (0, 1)


def test_the_search_waits_for_a_round_to_end(launch, tmp_path):
    save_rounds(tmp_path, [LOST])
    game = launch("four-drop")
    game.app.stage.change_settings(reduced_motion=True)
    game.do("click Play vs AI; settle; wait 3000; key escape; settle; wait 3000")
    assert left(game) == 1
    game.do("key escape; settle")
    game.play_both_sides("14741424")
    game.do("wait 5000")
    assert (left(game), game.account.mistakes.tally(DAY).due) == (0, 2)


def test_the_search_goes_on_after_a_restart_where_it_left_off(launch, tmp_path):
    save_rounds(tmp_path, [LOST] * 25)
    for remaining in (15, 5):
        game = launch("puzzles")
        game.do("settle")
        assert left(game) == remaining
    game.do("wait 2000")
    assert left(game) == 0


def test_my_mistakes_opens_once_the_search_has_found_one_and_names_its_round(launch, tmp_path):
    save_rounds(tmp_path, [LOST, *[WON] * 12])
    game = launch()
    game.do("click Puzzles; click My mistakes; settle")
    day = date.fromtimestamp(game.account.history.newest(1, skip=12)[0].finished)
    assert game.scenes[-1] == "puzzle" and game.says(f"A quick round, against Easy AI · {day}")


def test_a_mistake_that_was_waited_for_is_whole_in_its_first_frame(launch, tmp_path):
    save_rounds(tmp_path, [LOST, *[WON] * 60])
    game = launch()
    game.do("click Puzzles")
    app = game.app
    app.stage.top.screen.widgets["my mistakes"].control.on_press()  # A script would wait it out.
    assert app.stage.top.awaits_mistake
    for _ in range(10):
        app.worker.finish()
        app.advance(0.01)
        assert app.stage.top.screen.widgets
    assert game.scenes[-1] == "puzzle"


def test_my_mistakes_says_so_if_the_search_ends_with_none(launch, tmp_path):
    save_rounds(tmp_path, [WON])
    game = launch()
    game.do("click Puzzles; click My mistakes; settle")
    assert game.scenes[-1] == "puzzles" and game.says("any clear mistake comes back")


def come_back_to(game):
    for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        pygame.event.post(pygame.Event(kind))
    game.do("wait 0; settle")


def test_a_round_that_another_window_has_finished_is_searched_too(launch, tmp_path):
    save_rounds(tmp_path, [])
    game = launch("puzzles")
    game.do("settle")
    save_rounds(tmp_path, [LOST])
    come_back_to(game)
    assert game.says("1 is due")


def test_my_mistakes_finds_a_round_that_came_while_the_window_kept_the_focus(launch, tmp_path):
    save_rounds(tmp_path, [])
    game = launch("puzzles")
    game.do("settle")
    save_rounds(tmp_path, [LOST])
    game.do("click My mistakes; settle")
    assert game.scenes[-1] == "puzzle"


def test_the_search_is_over_when_another_window_has_done_the_rest(launch, tmp_path):
    save_rounds(tmp_path, [LOST, *[WON] * 12])
    game = launch("puzzles")
    game.do("settle")
    assert game.says("Looking through your rounds")
    with Store(tmp_path) as other:
        mistakes = other.player().mistakes
        mistakes.note_searched(rounds := mistakes.unsearched(100), search(rounds))
    game.do("wait 2000")
    assert game.says("1 is due")
