"""The system's voice, on a thread of its own: opening one can take seconds."""

import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple, Protocol

_FAREWELL_SECONDS = 0.3


class Engine(Protocol):
    """Each method raises an OSError if the voice has gone."""

    def say(self, words: str, language: str) -> None:
        """After whatever it is still saying."""

    def stop(self) -> None: ...
    def close(self) -> None: ...


class _Utterance(NamedTuple):
    phrases: list[str]
    language: str
    interrupt: bool


def _open_engine() -> Engine:
    if sys.platform == "linux":
        from game.system.speech_dispatcher import SpeechDispatcher

        return SpeechDispatcher()
    else:  # noqa: RET505 - mypy tells the systems apart by the branches
        from game.system.prism_engine import PrismEngine

        return PrismEngine()


class Voice:
    def __init__(self) -> None:
        self.is_missing = False
        self._waiting: SimpleQueue[_Utterance | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, phrases: list[str], language: str, interrupt: bool) -> None:
        """`language` is a code such as `pt_BR`."""
        self._waiting.put(_Utterance(phrases, language.replace("_", "-"), interrupt))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_FAREWELL_SECONDS)

    def _run(self) -> None:
        try:
            engine = _open_engine()
            while utterances := self._next():
                try:
                    _speak(engine, utterances)
                except OSError:  # A screen reader that was restarted needs a new connection.
                    engine.close()
                    _speak(engine := _open_engine(), utterances)
        except OSError:
            self.is_missing = True
            return
        with suppress(OSError):
            engine.stop()
        engine.close()

    def _next(self) -> list[_Utterance]:
        """All that is waiting, but for what a later one cuts off. Empty once it is closed."""
        utterances: list[_Utterance] = []
        while not utterances or not self._waiting.empty():
            if (utterance := self._waiting.get()) is None:
                return []
            utterances = [utterance] if utterance.interrupt else [*utterances, utterance]
        return utterances


def _speak(engine: Engine, utterances: list[_Utterance]) -> None:
    for phrases, language, interrupt in utterances:
        if interrupt:
            engine.stop()
        for phrase in phrases:
            # A name may hold what neither C nor UTF-8 can carry.
            engine.say(phrase.replace("\0", " ").encode(errors="replace").decode(), language)
