"""Speech on Windows and macOS. Prism is not installed on Linux, so its answers are given."""

import sys
from contextlib import ExitStack, closing
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.system.prism_engine import PrismEngine
from game.system.voice import Voice
from tools.harness.xvfb import wait_for


def offer(monkeypatch, name, is_supported=True, backend=None):
    backend = backend or Mock(voices_count=0, features=Mock(is_supported_at_runtime=is_supported))
    backend.name = name
    context = SimpleNamespace(create_best=lambda: backend)
    prism = SimpleNamespace(Context=lambda: context, PrismError=LookupError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return backend


def test_ui_automation_is_no_voice_while_nothing_listens(monkeypatch):
    offer(monkeypatch, "UIA", is_supported=False)
    with pytest.raises(OSError, match="neither a voice nor a screen reader"):
        PrismEngine()


def test_ui_automation_speaks_to_a_screen_reader_that_listens(monkeypatch):
    backend = offer(monkeypatch, "UIA", is_supported=True)
    PrismEngine().say(["Your turn"], "en")
    backend.output.assert_called_once_with("Your turn", interrupt=False)


class OneTextAtATime:
    """As Prism's OneCore and VoiceOver are: a new text replaces the one that is being said."""

    voices_count, get_voice_language = 0, None

    def __init__(self, name):
        self.name, self.said, self.cut_off, self._is_saying = name, [], [], False
        can_tell = name == "OneCore"
        self.features = Mock(supports_is_speaking=can_tell, supports_stop=can_tell)
        self.asked = 0

    def output(self, text, interrupt):
        self.cut_off += self.said[-1:] * self._is_saying
        self.said.append(text)
        self._is_saying, self.asked = True, 0

    @property
    def speaking(self):
        """OneCore says no for a moment, while its player opens the sound."""
        self.asked += 1
        return self._is_saying and self.asked != 2

    def stop(self):
        if not self.features.supports_stop:
            raise LookupError
        self.finish()

    def finish(self):
        self._is_saying = False


@pytest.fixture
def speak_through(monkeypatch):
    clock = SimpleNamespace(monotonic=count(step=0.01).__next__)  # A busy machine cannot rush it.
    monkeypatch.setattr("game.system.prism_engine.time", clock)
    with ExitStack() as stack:

        def speak_through(name):
            backend = offer(monkeypatch, name, backend=OneTextAtATime(name))
            monkeypatch.setattr("game.system.voice.Engine", PrismEngine)
            return stack.enter_context(closing(Voice())), backend

        yield speak_through


def test_onecore_finishes_a_phrase_before_the_next(speak_through):
    voice, onecore = speak_through("OneCore")
    voice.say(["Red, column 1, row 1.", "Thinking"], "en", interrupt=True)
    wait_for(lambda: onecore.said)
    voice.say(["Yellow, column 4", "Your turn"], "en", interrupt=False)
    wait_for(lambda: onecore.asked > 20 or onecore.cut_off)
    assert onecore.said == ["Red, column 1, row 1. Thinking"]
    onecore.finish()
    wait_for(lambda: len(onecore.said) > 1)
    assert (onecore.said[1:], onecore.cut_off) == (["Yellow, column 4; Your turn"], [])


@pytest.mark.parametrize("name", ["OneCore", "VoiceOver (macOS)"])
def test_a_press_cuts_off_what_is_said_and_what_waits(speak_through, name):
    voice, backend = speak_through(name)
    voice.say(["A long text. " * 200], "en", interrupt=False)
    wait_for(lambda: backend.said)
    voice.say(["It waits"], "en", interrupt=False)
    voice.say(["Column 2"], "en", interrupt=True)
    wait_for(lambda: "Column 2" in backend.said)
    assert "It waits" not in backend.said


def test_voiceover_is_given_time_for_a_text_and_is_stopped_by_a_blank(monkeypatch):
    voiceover = offer(monkeypatch, "VoiceOver (macOS)", backend=OneTextAtATime("VoiceOver"))
    engine = PrismEngine()
    engine.say(["A long text. " * 200, "Its end"], "en")
    assert engine.is_busy()
    engine.stop()
    assert not engine.is_busy()
    assert (len(voiceover.said), voiceover.said[-1]) == (2, " ")


def test_the_voice_of_macos_is_not_left_at_half_volume(monkeypatch):
    backend = offer(monkeypatch, "AVSpeech")
    PrismEngine()
    assert backend.volume == 1


def test_an_empty_phrase_is_not_passed_on_since_prism_refuses_it(speak_through):
    voice, nvda = speak_through("NVDA")
    voice.say(["", "Your turn"], "en", interrupt=False)
    assert wait_for(lambda: nvda.said) == ["Your turn"]
