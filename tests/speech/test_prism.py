"""The choice of a voice on Windows. Prism is not installed on Linux, so its answers are given."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.system.prism_engine import PrismEngine


def offer(monkeypatch, name, is_supported):
    backend = Mock(voices_count=0, features=Mock(is_supported_at_runtime=is_supported))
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
    PrismEngine().say("Your turn", "en")
    backend.output.assert_called_once_with("Your turn", interrupt=False)
