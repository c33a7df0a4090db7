import itertools

import pytest
from pixels import brightness

from game.render.camera import frame_arena

INSTRUCTION = "Don’t hit 21 — whoever lands on 21 loses."


def play_to_20(race):
    race.do("key 1; settle;" * 5)
    assert race.game["total"] == 20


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


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (800, 600), (1280, 720), (3440, 1440)])
def test_no_tile_hides_another_and_every_label_is_readable(launch, size):
    framing = frame_arena(*launch("race", size).app.stage.top.screen.rect_of("arena"))
    camera = framing.camera
    for one, other in itertools.combinations(framing.tiles, 2):
        (x0, y0), (x1, y1) = camera.to_pixels(one), camera.to_pixels(other)
        reach = framing.tile_size * (camera.pixels_per_unit(one) + camera.pixels_per_unit(other))
        assert max(abs(x1 - x0), abs(y1 - y0)) > reach
    assert framing.label_size * framing.smallest_tile >= 12
