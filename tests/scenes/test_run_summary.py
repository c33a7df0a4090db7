"""The summary at the end of a run, and the rooms and sounds of After Hours."""

import math
import shutil
from contextlib import closing
from random import Random

import pytest
from PIL import Image, ImageStat

from game.audio.cues import Sound
from game.audio.music import songbook
from game.modes.after_hours.seeds import read_code
from game.render.room import room_picture, rooms
from game.rules.fourdrop.charms import Kind, charms
from game.scenes.after_hours import ambience
from game.store.store import Store
from game.system.data import entries
from game.ui.clipboard import read_clipboard
from tools.harness.driver import DAY
from tools.harness.finished_run import finish_run


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    folders = {}
    for name, player in (("cleared", "strong"), ("lost", "beginner")):
        folders[name] = tmp_path_factory.mktemp(name)
        with closing(Store(folders[name])) as store:
            account = store.player()
            daily = account.runs.start_daily(DAY) if name == "lost" else None
            for seed in range(1, 6):  # So that retuning the house leaves a run of each kind.
                if finish_run(account, player, seed, daily).is_cleared or daily:
                    break
    return folders


@pytest.fixture
def summary(launch, saves, tmp_path):
    def summary(name, settled=True):
        shutil.copytree(saves[name], tmp_path, dirs_exist_ok=True)
        game = launch()
        game.do("click After Hours; click Last run")
        if settled:
            game.skip()
        return game, game.account.runs.last_finished()

    return summary


def press(game, control):
    game.app.stage.refresh()
    game.app.stage.top.screen.widgets[control].control.on_press()


def test_a_cleared_run_shows_its_pay_hand_and_unlocks_and_copies_its_seed(summary):
    game, run = summary("cleared")
    assert {"Run cleared!", "Unlocked", "Best moment", f"+{run.pay}"} <= set(game.texts)
    assert game.says("Stake 2")
    assert {charms()[each].name for each in run.hand} <= set(game.controls)
    game.do("click Copy")
    assert game.says(f"Seed {read_clipboard()}")
    assert read_code(read_clipboard()) == (run.seed, run.stake, run.pool)


def test_every_round_of_a_lost_daily_run_can_be_reviewed(summary):
    game, run = summary("lost")
    assert game.says("Closing time") and game.says("Daily run · 2027-03-01")
    rounds, reviewed = game.account.runs.rounds_of(run), []
    for table in range(1, run.table + 1):
        tries = sum(attempt.table == table for attempt in run.attempts)
        press(game, f"tries {table}" if tries > 1 else f"table {table}")
        for number in range(1, tries + 1):
            if tries > 1:
                press(game, f"try {number}")
            reviewed.append(game.app.stage.top.review.line)
            game.app.stage.pop()
        if tries > 1:
            game.app.stage.pop()
    assert reviewed == [past.line for past in rounds]
    game.do("wait 0")
    assert not game.app.stage.top.screen.widgets["table 9"].control.enabled


def test_the_first_confirm_only_hurries_it_and_the_second_begins_a_run(summary):
    game, run = summary("cleared", settled=False)
    assert game.app.stage.top.pending and f"+{run.pay}" not in game.texts
    game.do("key return")
    assert not game.app.stage.top.pending and f"+{run.pay}" in game.texts
    game.do("key return")
    assert "run-summary" not in game.scenes
    assert game.account.runs.current().offer


@pytest.mark.parametrize(("label", "scene"), [("Back", "after-hours"), ("Home", "home")])
def test_a_run_given_up_before_any_table_has_a_summary_with_ways_out(launch, label, scene):
    game = launch(size=(360, 640))
    game.account.runs.give_up(game.account.runs.start(1, Random(1)))
    game.do("click After Hours; click Last run; settle")
    assert game.says("Table 1 of 9") and not game.says("Best moment")
    game.do(f"click {label}")
    assert game.scenes[-1] == scene


def test_each_floor_is_known_from_a_thumbnail_and_dark_enough_for_words(launch):
    canvas, colours = launch().app.canvas, {}
    for name in rooms():
        target = room_picture(canvas, "test", (320, 180), 0.25, 150, [], name)
        picture = Image.frombytes("RGB", target.size, target.framebuffer.read())
        colours[name] = ImageStat.Stat(picture).mean
    for floor in ambience.ROOMS:
        assert max(colours[floor]) < 64
        assert min(math.dist(colours[floor], colours[n]) for n in colours if n != floor) > 10, (
            colours
        )


def test_every_floor_has_its_music_and_every_kind_of_charm_its_cue():
    assert {*ambience.TRACKS, ambience.BOSS_MUSIC} <= set(songbook().tracks)
    assert {f"charm_{kind.value}" for kind in Kind} <= set(entries("cues.json", Sound))
