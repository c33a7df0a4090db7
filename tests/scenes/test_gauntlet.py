import itertools

import pytest

from game.ai.race.solver import Solution
from game.modes.gauntlet.stages import Progress, daily, mapped_stages, numbered
from game.render.camera import frame_arena
from game.rules.race.course import YOU
from tests.support import assert_tiles_are_readable

PAD = {1: "x", 2: "y", 3: "rb", 4: "lb", 5: "r3"}
HANDS = (
    lambda step: f"key {step}",
    lambda step: f"click +{step}",
    lambda step: f"tap +{step}",
    lambda step: f"pad {PAD[step]}",
)


def press(game, *commands):
    for command in commands:
        game.do(command)
        game.skip()
    return game


def on_the_map(game):
    return press(game, "click Modes", "click Gauntlet")


def win(game, hand=HANDS[0]):
    table = game.table
    solution = Solution(table.state.course)
    press(game, "click I start" if solution.right_starters == [YOU] else "click AI starts")
    while not table.state.outcome:
        press(game, hand(solution.best_steps(table.state.spot)[0]))
    assert game.game["result"] == "You"


def test_all_24_stages_are_won_through_real_input_and_then_it_goes_on(race):
    press(on_the_map(race), "click Stage 2")
    assert not race.controls["Play"]["enabled"]
    press(race, "click Stage 1", "click Play")
    for stage, hand in zip(mapped_stages(), itertools.cycle(HANDS)):
        win(race, hand)
        assert race.game["gauntlet"] == {"stage": stage.number, "losses": 0, "stars": 3}
        press(race, "key return")
    assert race.says("Stage 25")
    win(race)
    press(race, "click Menu", "click Map")
    assert (race.says("72 of 72 stars"), race.says("Stage 26")) == (True, True)
    assert race.account.profile.tokens == 10 + sum(numbered(n).pay for n in range(1, 26))


def test_a_try_resumes_and_quitting_wins_none_back(launch):
    game = press(on_the_map(launch("race")), "click Play", "click I start", "key 3")
    game = press(on_the_map(launch("race")), "click Resume")
    assert (game.game["total"], game.game["turn"]) == (4, "You")
    press(game, *["key 1"] * 4)
    assert game.game["result"] == "AI"
    press(game, "click Show me why")
    assert game.says("let the AI go first")
    assert not game.says("You hit 17")
    assert sorted(game.layout.picture.marks) == [4, 8, 12, 16]
    game = press(on_the_map(launch("race")), "click Play")
    assert game.says("Try 2, for 2 stars")
    press(game, "click AI starts", "key r", "click Yes", "key r")
    win(game)
    assert (game.game["gauntlet"]["stars"], game.says("First win +2")) == (1, True)
    press(game, "click Menu", "click Map", "click Stage 1", "click Play")
    win(game)
    assert (game.game["gauntlet"]["stars"], game.account.profile.tokens) == (1, 12)


def test_the_usual_steps_are_shown_until_the_first_is_taken(race):
    picture = press(on_the_map(race), "click Play").layout.picture
    assert [mark.text for _, marks in picture.racks for mark in marks] == ["+1", "+2", "+3"]
    press(race, "click AI starts")
    assert not picture.racks


def test_progress_is_a_profiles_own_and_the_map_says_whose(race):
    win(press(on_the_map(race), "click Play"))
    press(race, "click Menu", "click Map")
    assert race.says("3 of 72 stars")
    press(race, "click Guest", "click New player", "type Bo", "key return")
    assert ("Bo" in race.controls, race.says("0 of 72 stars")) == (True, True)


def test_a_daily_stage_under_way_outlasts_midnight_and_pays_once(race):
    race.do("date 2027-03-01")
    press(on_the_map(race), "click Daily", "click Play", "click I start", "click Menu", "click Map")
    press(race, "date 2027-03-02", "click Daily", "click Resume", "key r", "click Yes", "key r")
    win(race)
    assert race.game["gauntlet"] == {"stage": "2027-03-01", "losses": 1, "stars": 2}
    press(race, "click Map", "click Daily")
    assert (race.says("2027-03-02"), race.account.profile.tokens) == (True, 15)


@pytest.mark.parametrize("command", ["add 9", "pick 1", "7", ""])
def test_a_damaged_try_is_set_aside_and_the_stage_can_be_played(race, command):
    press(on_the_map(race), "click Play", "click I start", "key 1", "click Menu", "click Map")
    damage = "UPDATE commands SET command = ? WHERE number = 1"
    race.app.stage.store.database.write(lambda save: save.execute(damage, (command,)))
    press(race, "click Back", "click Gauntlet", "click Play")
    win(race)


def test_seeded_stages_are_made_by_the_worker_and_not_in_a_frame(race):
    for stage in mapped_stages():
        race.account.awards.grant(stage.award(1))
    daily.cache_clear()
    numbered.cache_clear()
    race.do("click Modes; settle; click Gauntlet; settle; click Daily; settle; click Endless")
    race.do("settle; click Play; settle")
    win(race)
    race.do("key return; settle")
    assert race.says("Stage 26")
    assert (daily.cache_info().misses, numbered.cache_info().misses) == (0, 0)


@pytest.mark.parametrize(
    "size", [(360, 640), (640, 360), (800, 600), (960, 540), (1280, 720), (3840, 2160)]
)
def test_31_tiles_stay_apart_and_readable(race, size):
    for stage in mapped_stages()[:-1]:
        race.account.awards.grant(stage.award(1))
    press(on_the_map(race), "click Play", "resize {}x{}".format(*size))
    framing = frame_arena(*race.app.stage.top.screen.rect_of("arena"), 31)
    assert_tiles_are_readable(framing)


def test_every_line_of_the_last_stages_tally_has_its_picture(race):
    for stage in mapped_stages()[:-1]:
        race.account.awards.grant(stage.award(1))
    win(press(on_the_map(race), "click Play"))
    placed = race.app.stage.top.screen.placed
    lines, rect = next((n.texts(), r) for n, r in placed if "Endless opens" in n.texts())
    pictures = race.picture().convert("L").crop((rect.x + 8, rect.y, rect.x + 40, rect.bottom))
    step = pictures.height // len(lines)
    for top in range(0, step * len(lines), step):
        assert pictures.crop((0, top + 8, 32, top + step - 8)).getextrema()[1] > 150


def test_the_map_looks_at_each_won_stage_only_a_few_times(race, monkeypatch):
    won, store, looks, stars = 5000, race.app.stage.store, [], Progress.stars
    rows = [(race.account.profile.id, f"gauntlet {n} stars 3") for n in range(1, won + 1)]
    store.database.write(lambda c: c.executemany("INSERT INTO awards VALUES (?, ?)", rows))
    monkeypatch.setattr(Progress, "stars", lambda *asked: looks.append(1) or stars(*asked))
    on_the_map(race)
    assert race.says(f"Stage {won + 1}") and len(looks) < 4 * won
