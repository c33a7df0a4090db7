"""Turning speech on and off, its keys, and what cuts its words off."""

import json
import shutil
import sys

import pytest

from tests.support import run_game
from tools.harness.xvfb import running, wait_for


def test_a_script_lists_what_was_said_since_the_last_state(window):
    script = "state\nstate\nkey tab\nkey tab\nstate\nkey f2\nkey tab\nstate\n"
    lines = run_game("--speech", "--script", "-", text=script).stdout.splitlines()
    first, *later = (json.loads(line)["spoken"] for line in lines)
    assert first[-2:] == ["Neon Parlor", "Play the Tour, button, Pip is waiting, The Lobby"]
    assert later == [[], ["Four Drop, button", "Race to 21, button"], []]


def test_the_key_works_in_a_text_field_and_the_choice_is_kept(launch, listen):
    game = launch("four-drop")
    game.do("type Ada; key c; key f3")
    assert game.state()["spoken"] == []
    listener = listen(game)
    assert listener.heard[-1] == "Player name, text field, Ada"
    assert listener.do("key c", "type c") == ["c"]
    assert listener.press("left") == listener.press("f4") == ["c"]
    assert "Sign In, button" in listener.press("f3")
    assert launch().state()["spoken"][0] == "Speech on"


def test_settings_has_a_switch_and_controls_say_their_states(launch):
    game = launch()
    game.do("click Settings; settle; click Speech")
    assert game.state()["spoken"][-1] == "Auto hints, switch, off"
    game.do("key return; key right; key down; key left; key left")
    assert game.state()["spoken"] == [
        "on", "Background music, switch, on", "Music volume, slider, 7 of 10", "6 of 10", "5 of 10",
    ]  # fmt: skip
    game.do("key m; key m; click Speech")
    assert not game.app.stage.speaks


def test_a_reading_is_rebound_and_the_speech_key_still_works_meanwhile(versus, listen):
    versus.do("click Settings; settle; click Controls; settle; click Previous page")
    versus.do("click Read the last move; settle")
    listener = listen(versus)
    assert "Press the new key, or wait to keep the old one." in listener.heard
    listener.press("j", "escape", "escape")
    assert listener.press("j") == ["No move has been made yet."]
    assert listener.press("l") == []


def test_a_key_that_an_old_save_gave_to_another_action_stays_with_it(versus, listen):
    versus.app.stage.change_settings(bindings={"keyboard.column_1": "c"})
    assert listen(versus).press("c")[0] == "Red, column 1, row 1."


def test_a_pad_reads_and_types(launch, listen):
    listener = listen(launch("four-drop"))
    assert listener.do("pad left", "pad up", "pad a")[-1] == "capital Q, button"
    assert listener.do("pad a") == ["capital Q"]
    listener.do("pad start", "pad a", "pad a", "pad a")
    readings = [listener.do(f"pad rs {way}")[0] for way in ("up", "right", "down", "left")]
    assert [words.split()[0] for words in readings[:3]] == ["Column", "Row", "Yellow,"]
    assert listener.do("pad rt") == readings[3:]
    assert "Column 7: empty" in listener.do("pad lt")


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for Orca")
@pytest.mark.parametrize(("setting", "speaks"), [("auto", True), ("off", False)])
def test_it_starts_on_where_a_screen_reader_runs(launch, monkeypatch, tmp_path, setting, speaks):
    # Under its real name it would make the games of other tests speak.
    monkeypatch.setattr("game.system.screen_reader._ORCA", "mock-orca")
    reader, game = shutil.copy(shutil.which("sleep"), tmp_path / "mock-orca"), launch()
    game.app.stage.change_settings(speech=setting)
    with running(str(reader), "60"):
        game.app.stage.speech.look_for_screen_reader()
        wait_for(lambda: game.do("wait 0") or not game.app.stage.speech._detection)
    assert game.app.stage.speaks is speaks
