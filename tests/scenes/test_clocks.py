"""Clocks on the plates, by eye and by ear."""

from itertools import product

import pytest

from game.render.gl import Gl
from tests.speech.listener import Listener
from tests.ui.lettering import Recorder, text_faults


@pytest.fixture
def card(launch):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Duel; settle; click Two players")
    return game


@pytest.fixture
def timed(card):
    """A first Duel at 1+1, in which Red's clock has just begun to run."""
    card.do("click Clock; click Start; settle; key 4; settle; key 4; settle")
    card.do(f"wait {card.game['clocks']['R'] - 59_000}")
    return card


def test_a_match_without_clocks_has_none_in_its_state(card):
    card.do("click Start; settle")
    assert card.game["clocks"] is None


def test_clocks_follow_game_time_and_stop_behind_a_card_and_the_steps(timed):
    timed.do("wait 1500")
    assert timed.game["clocks"] == {"R": 57_500, "Y": 60_000}
    assert {"0:58", "1:00"} <= set(timed.texts)
    timed.do("click Menu; wait 3000; click How to play; wait 3000")
    timed.do("click Next; click Next; click Got it; wait 500")
    assert timed.game["clocks"]["R"] == 57_000


def test_nobody_plays_on_with_the_clocks_stopped_by_the_steps(timed):
    timed.do("click Menu; click How to play; settle; key 1; settle; wait 5000")
    assert timed.game["clocks"]["Y"] <= 55_000
    assert not timed.says("1 of 3 ·")


def test_the_last_seconds_tick_and_are_warned_of_and_the_loss_is_told(timed, monkeypatch):
    cues, listener = [], Listener(timed)
    monkeypatch.setattr(timed.app.stage.mixer, "play", lambda cue, *_: cues.append(cue))
    listener.press("f2")
    assert listener.press("t")[:2] == ["Ada has 59 seconds left.", "Guest has 1 minute left."]
    assert listener.do("wait 58900") == ["Ada has 30 seconds left.", "Ada has 10 seconds left."]
    assert cues.count("tick") == 10
    listener.do("wait 100")
    assert listener.has_heard("Ada ran out of time.")
    assert (timed.game["result"], timed.game["clocks"]["R"]) == ("Y", 0)
    timed.do("wait 1500; click Leave; settle; click History; settle")
    assert timed.says("time ran out")


def test_a_running_clock_asks_for_one_frame_a_second(timed):
    stage, frames = timed.app.stage, 0
    stage.change_settings(reduced_motion=True)
    timed.do("wait 3500")
    for _ in range(300):
        stage.needs_frame = False
        timed.app.advance(1 / 60)
        frames += stage.needs_frame
    assert frames == 5


def test_both_clocks_are_shown_whole_in_every_arrangement(timed):
    recorder = Recorder(Gl(timed.window.context))
    for size, larger in product(["1280x720", "360x640", "640x360"], [False, True]):
        timed.app.stage.change_settings(larger_text=larger)
        timed.do(f"resize {size}; wait 0")
        assert not list(text_faults(timed.app.stage.top, recorder, lambda _: False))
        assert [drawn.text for drawn in recorder.drawn].count(":") == 2
    recorder.release()
