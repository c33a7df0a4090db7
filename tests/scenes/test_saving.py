"""What the player has seen has been saved, and what was not saved is not seen."""

import gettext

import pytest

from game.ai.coach import referee
from game.language import i18n
from game.rules.commands import Pick
from game.store.store import Store


def test_a_refused_save_leaves_the_scene_as_it_was(local, tmp_path, monkeypatch):
    before, shop = local.game["board"], local.app.stage.top.layout.shop.shop
    monkeypatch.setattr(shop, "_tokens", lambda: 10)  # As it was a moment before.
    with Store(tmp_path) as other:
        other.profiles.reset_tokens(other.profiles.signed_in)
    local.do("click Extra Turn")
    assert (local.says("Not enough tokens"), local.game["tokens"], shop.armed) == (True, 0, [])
    local.drop("1")
    assert (local.game["turn"], local.game["board"] != before) == ("Y", True)


def test_a_window_that_is_behind_shows_the_other_windows_round(launch, sit):
    other = sit("4")
    other.store.profiles.sign_in("Ada")
    game = launch("four-drop")
    other.pick(5)
    game.do("click Resume; key 1; settle")
    assert (game.game["board"], game.says("another window")) == (other.state.position.cells, True)
    assert game.app.stage.top.layout.board.animator.position == other.state.position


@pytest.mark.parametrize("entry", ["click First ideas; click 1", "click Daily"])
def test_a_puzzle_left_just_after_its_winning_move_is_recorded_and_paid(launch, entry):
    game = launch("four-drop")
    game.do(f"date 2027-03-01; click Play as Guest; click Puzzles; {entry}")
    goal = game.app.stage.top.goal
    while not referee.meets_aim(goal.puzzle, goal.table.state.line):
        game.skip()
        game.do(f"key {referee.next_move(goal.puzzle, goal.table.state.line).column + 1}")
    game.do("key escape" + "; key escape" * ("First" in entry))
    streak, solved = "Daily puzzle · Streak: 1" in game.controls, game.says("1 of 12 solved")
    shown = streak if "Daily" in entry else solved
    assert (game.game["tokens"], shown) == (12, True)


def test_a_best_move_is_paid_after_the_player_has_left(launch, sit):
    sit("4455").store.profiles.sign_in("Ada")
    game = launch("four-drop")
    game.do("click Resume")
    scene = game.app.stage.top
    scene.layout.shop.hints.close()  # So that the verdict is not in yet.
    scene.table.play(Pick(5))
    game.app.stage.open("home")
    assert sit().tokens == 20
    game.do("wait 100")
    assert sit().tokens == 21


def test_history_reads_only_the_page_that_it_shows(local, monkeypatch):
    store, read = local.app.stage.store, []
    insert = "INSERT INTO rounds (id, profile, finished, moves, result, used_powers, used_hints)"
    rows = [(str(number), store.profiles.signed_in) for number in range(500)]
    store.database.write(
        lambda save: save.executemany(f"{insert} VALUES (?, ?, 1e9, '1212121', 'R', 0, 0)", rows)
    )
    query = store.database.read
    monkeypatch.setattr(store.database, "read", lambda *q: read.append(query(*q)) or read[-1])
    local.do("click Menu; click History; click Next page")
    listed = [c for c in local.state()["controls"] if c["label"] == "2P: Red won"]
    assert 0 < max(map(len, read)) == len(listed) < 30


def test_controls_work_by_id_when_all_labels_are_one_word(local, monkeypatch):
    class OneWord(gettext.NullTranslations):
        def gettext(self, message):
            return "Retour"

    local.drop("1212121")
    local.do("click Review; click Try moves")
    monkeypatch.setattr(i18n, "_catalogue", OneWord())
    local.do("hover 1,1; key escape")
    assert local.scenes[-1] == "review"
    local.do("click {},{}".format(*local.app.stage.top.screen.widgets["back"].rect.center))
    assert local.scenes == ["four-drop"]
