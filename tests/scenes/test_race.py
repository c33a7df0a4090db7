import itertools

import pytest

from game.render.arena import PULSE_SECONDS
from game.render.camera import frame_arena
from tests.support import assert_tiles_are_readable
from tools.harness.pixels import brightness

INSTRUCTION = "Don’t hit 21 — whoever lands on 21 loses."


def play_to_20(race):
    race.do("key 1; settle;" * 5)
    assert race.game["total"] == 20


def play_to_a_win(race):
    """Stops on the frame in which the AI hits 21."""
    race.do("click Let the AI start; settle")
    while race.game["total"] < 20:
        step = 4 - race.game["total"] % 4
        race.do(f"key {step}" if race.game["total"] + step == 20 else f"key {step}; settle")
    while not race.game["result"]:
        race.do("wait 16")


def test_it_opens_ready_to_play(race):
    assert race.game == {"total": 0, "turn": "You", "result": None}
    assert set(race.texts) == {
        "RACE TO 21",
        "Press 1/2/3 (or click) — R to restart",
        "Total: 0 / 21",
        "Turn: You",
        INSTRUCTION,
        "Tip: first click enables audio.",
    }


def test_the_ai_answers_after_its_delay_and_input_meanwhile_is_dropped(race):
    race.do("click +2; key 1; click +3; wait 470")
    assert race.game == {"total": 2, "turn": "AI", "result": None}
    assert not race.controls["+1"]["enabled"]
    race.do("wait 450")
    assert {"AI plays +2", "Total: 4 / 21", "Turn: You", "Tip: M mutes the sound."} <= set(
        race.texts
    )


def test_too_high_keeps_the_turn_and_the_loss_stays_until_the_restart(race):
    play_to_20(race)
    race.do("key 2")
    assert (race.says("Too high — pick a smaller move."), race.game["turn"]) == (True, "You")
    race.do("key 1; wait 20000; key 1")
    assert race.says("You lose — you hit 21.")
    assert race.game["result"] == "AI"
    race.do("key r")
    assert (race.game["total"], race.says(INSTRUCTION)) == (0, True)


def test_the_first_hopeless_loss_offers_a_game_that_can_be_won(race):
    play_to_20(race)
    race.do("key 1; settle")
    assert race.says("cannot be beaten")
    assert race.controls["Show me why"]["focused"]
    assert "Try an easier level" in race.controls
    race.do("click Let the AI start; settle")
    while not race.game["result"]:
        race.do(f"key {4 - race.game['total'] % 4}; settle")
    assert race.says("AI loses — it hit 21. You win.")


def test_a_restart_on_any_frame_cancels_the_ai_move(race):
    for frames in range(0, 55, 3):
        race.do(f"key 1; wait {frames * 16}; key r; wait 1000")
        assert race.game["total"] == 0


def test_dim_passed_and_current_tiles_differ_in_greyscale(race):
    race.do("key 1; settle; key 1; settle; hover 5,5; wait 1500")
    picture = race.picture()
    framing = frame_arena(*race.app.stage.top.screen.rect_of("arena"))
    passed, current, dim = (
        brightness(picture, framing.camera.to_pixels(framing.tiles[n - 1]), 17) for n in (7, 8, 9)
    )
    assert dim * 1.3 < passed < current / 1.5


@pytest.mark.parametrize(
    "size", [(360, 640), (640, 360), (800, 600), (1280, 720), (3440, 1440), (3840, 2160)]
)
def test_no_tile_hides_another_and_every_label_is_readable(launch, size):
    framing = frame_arena(*launch("race", size).app.stage.top.screen.rect_of("arena"))
    assert_tiles_are_readable(framing)


def test_the_large_number_and_the_pill_agree_on_every_frame(race):
    picture, seen = race.layout.picture, set()
    for key in ("3", "2", "r"):
        race.do(f"key {key}")
        for _ in range(12):
            race.app.draw()
            assert f"Total: {picture.headline} / 21" in race.texts
            assert picture.headline == str(race.game["total"])
            seen.add(picture.headline)
            race.do("wait 90")
    assert seen == {"0", "3", "4", "6", "8"}


def test_a_move_visits_each_tile_and_then_the_ring_answers(race):
    picture, brightest = race.layout.picture, []
    race.do("key 3")
    while picture.lit < 3:
        assert picture.since_move > PULSE_SECONDS
        race.do("wait 16")
        brightest.append(max(range(1, 22), key=picture.glow))
    assert [tile for tile, _ in itertools.groupby(brightest)] == [1, 2, 3]
    race.do("settle")
    (reply, _), (move, age) = picture.pulses
    assert (move, reply) == (3, 4)
    assert 0 < age < PULSE_SECONDS  # The reply has not cut the first pulse short.


def test_the_result_stands_in_the_ring_until_the_debrief_or_a_restart(race):
    picture = race.layout.picture
    stand = frame_arena(*race.app.stage.top.screen.rect_of("arena")).stand

    def headline():
        left, top, width, height = stand
        band = race.picture().getchannel("R").crop((left, top, left + width, top + height))
        ink = band.point(lambda red: 255 * (red > 200)).getbbox()
        return picture.headline, ink[2] - ink[0] > 0.8 * width

    play_to_20(race)
    race.do("key 1; wait 50")
    assert headline() == ("21", False)
    race.do("wait 1000")
    assert headline() == ("You lose", True)
    race.do("click Show me why; settle")
    assert headline() == ("21", False)
    play_to_a_win(race)
    race.do("wait 4000")
    assert headline() == ("You win", True)
    race.do("key r")
    assert headline() == ("0", False)


def test_with_reduced_motion_a_win_is_a_still_picture(race):
    race.app.stage.change_settings(reduced_motion=True)
    play_to_a_win(race)
    race.do("settle; wait 300")
    before = race.picture()
    race.do("wait 300")
    assert race.layout.picture.headline == "You win"
    assert race.picture() == before
