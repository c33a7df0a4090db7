"""What the player has finished with is let go."""

import gc
import sys
import threading
from random import Random

import pytest

from game.language.languages import ENGLISH
from game.match.log import Entry
from game.match.match import Step
from game.match.rewards import Rewards
from game.net.background import Background
from game.render import fonts
from game.rules.commands import Pick
from game.rules.fourdrop.charms import charmed, charms
from game.rules.side import Side
from game.store.store import Store
from tools.harness.rounds import save_round
from tools.soak.checks import check_scenes_freed


def blocks_kept(act, times):
    """For each call, after as many calls have filled whatever is bounded."""
    counts = []
    for half in (range(times), range(times, 2 * times)):
        for number in half:
            act(number)
        gc.collect()
        counts.append(sys.getallocatedblocks())
    return (counts[1] - counts[0]) / times


@pytest.fixture
def account(tmp_path):
    with Store(tmp_path) as store:
        yield store.player()


def test_a_match_is_held_once_however_often_it_is_read_and_not_after_it_is_closed(account):
    def play_and_discard(_):
        match = save_round(account, "44")
        step = Step(match, *match.after(Entry(Side.RED, Pick(0))))
        account.matches.append(step, Rewards())
        assert account.matches.load(match.id) is account.matches.in_progress()[0]
        account.matches.discard(step.after)
        assert not account.matches.in_progress()

    assert blocks_kept(play_and_discard, 30) < 10


def test_runs_that_are_over_are_not_held(account):
    def give_up(number):
        account.runs.give_up(account.runs.start(1, Random(number)))

    assert blocks_kept(give_up, 30) < 10


def test_rules_that_were_played_once_keep_nothing_of_their_positions():
    def play(_):
        shapes = next(unplayed).shapes(Side.RED)
        for _ in range(300):
            shapes.is_among(discs := rng.getrandbits(42))
            shapes.completions(discs)

    rng = Random(1)
    by_shapes = {(rules := charmed((each,), ())).shapes(Side.RED): rules for each in charms()}
    unplayed = iter(by_shapes.values())
    assert blocks_kept(play, 2) < 100


def test_the_rules_of_past_tables_are_not_held():
    charmed.cache_clear()
    hands = iter([(first, second) for first in charms() for second in charms()])
    assert blocks_kept(lambda _: charmed(*((each,) for each in next(hands))), 20) < 10


def test_a_closed_connection_leaves_no_thread():
    async def job(stop):
        await stop.wait()

    def connect(_):
        before = set(threading.enumerate())
        link = Background(job)
        (thread,) = set(threading.enumerate()) - before
        link.close()
        thread.join()

    assert blocks_kept(connect, 30) < 5


def test_a_scene_that_a_click_has_closed_is_freed(launch):
    game = launch()
    game.do("click Settings; settle; click Close; wait 600")
    game.app.draw()
    assert game.scenes == ["home"]
    check_scenes_freed(game)


def test_the_text_of_a_language_goes_with_it(launch):
    game = launch()
    stage, canvas = game.app.stage, game.app.canvas

    def read_in_japanese(number):
        stage.choose_language("ja")
        for line in range(40):
            text = "あいうえおかきくけこ" + str(100 * number + line)
            fonts.words(text)
            canvas.text_sprite(text, stage.view.font(stage.view.body))
        stage.choose_language(ENGLISH)
        game.app.draw()

    assert blocks_kept(read_in_japanese, 3) < 150


def test_the_text_of_past_scenes_does_not_make_the_atlas_grow(launch):
    game = launch("home")
    app, atlas = game.app, game.app.canvas.atlas
    app.draw()
    height, font = atlas.texture.height, app.stage.view.font(app.stage.view.body)
    for scene in range(12):
        app.stage.open("home")
        game.do("wait 300")
        app.draw()
        for line in range(60):
            app.canvas.text_sprite(f"A line that only scene {scene} has, number {line}", font)
    assert atlas.texture.height == height
