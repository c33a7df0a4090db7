"""Real speech, through a Speech Dispatcher and a sound server that belong to the test."""

from contextlib import contextmanager

import pytest

from tests.desktop import needs
from tools.harness.dispatcher import PROGRAMS, private_dispatcher
from tools.harness.xvfb import wait_for

_AUDIBLE = 2000  # Of 32767.


@contextmanager
def dispatcher(monkeypatch, has_voice=True):
    needs(*PROGRAMS)
    with private_dispatcher(has_voice) as heard:
        for variable in heard.environment.items():
            monkeypatch.setenv(*variable)
        yield heard


def test_a_round_is_heard_and_only_the_player_cuts_words_off(versus, monkeypatch):
    versus.app.stage.speech.aloud = True
    with dispatcher(monkeypatch) as heard:
        assert heard.loudest() == 0
        versus.do("key f2")
        wait_for(lambda: "The board is empty." in heard.commands())
        wait_for(lambda: heard.loudest() > _AUDIBLE)
        versus.do("key 1; settle")
        wait_for(lambda: heard.commands().count("Your turn") == 2)
        said = heard.commands()
        own = said.index("Red, column 1, row 1.")
        assert said[own - 1] == "CANCEL"
        assert "CANCEL" not in said[own:]
        assert any(words.startswith("Yellow, column") for words in said[own:])

        versus.app.stage.choose_language("de")
        versus.do("key c")
        wait_for(lambda: any(words.startswith("Spalte 1") for words in heard.commands()))
        assert "SET SELF LANGUAGE de" in heard.commands()
        assert versus.state()["spoken"] == []


@pytest.mark.parametrize("lacks", ["library", "voice"])
def test_with_no_voice_the_screen_says_what_to_install(launch, monkeypatch, lacks):
    game = launch()
    game.app.stage.speech.aloud = True
    with dispatcher(monkeypatch, has_voice=False):
        if lacks == "library":
            monkeypatch.setattr("game.system.speech_dispatcher._LIBRARY", "libspeechd.so.0.absent")
        game.do("key f2")
        wait_for(lambda: game.do("wait 0") or game.says("Install speech-dispatcher and espeak-ng"))
