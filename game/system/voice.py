"""The system's voice, on a thread of its own: opening one can take seconds."""

import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

# An engine raises an OSError if its voice has gone. One with no queue of its own may be busy.
if sys.platform == "linux":
    from game.system.speech_dispatcher import SpeechDispatcher as Engine
else:
    from game.system.prism_engine import PrismEngine as Engine

_FAREWELL_SECONDS = 0.3
_SECONDS_BETWEEN_ASKINGS = 0.02


class _Utterance(NamedTuple):
    phrases: list[str]
    language: str
    interrupt: bool


class Voice:
    def __init__(self) -> None:
        self.is_missing = False
        self._waiting: SimpleQueue[_Utterance | None] = SimpleQueue()
        self._unsaid: list[_Utterance] = []  # Only the thread uses it.
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, phrases: list[str], language: str, interrupt: bool) -> None:
        """`language` is a code such as `pt_BR`."""
        # A name may hold what neither C nor UTF-8 can carry.
        safe = [p.replace("\0", " ").encode(errors="replace").decode() for p in phrases if p]
        self._waiting.put(_Utterance(safe, language.replace("_", "-"), interrupt))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_FAREWELL_SECONDS)

    def _run(self) -> None:
        try:
            engine = Engine()
            while self._receive():
                try:
                    self._speak(engine)
                except OSError:  # A screen reader that was restarted needs a new connection.
                    engine.close()
                    self._speak(engine := Engine())
        except OSError:
            self.is_missing = True
            return
        with suppress(OSError):
            engine.stop()
        engine.close()

    def _receive(self) -> bool:
        """Take all that is waiting, but for what a later one cuts off. False once it is closed."""
        patience = _SECONDS_BETWEEN_ASKINGS if self._unsaid else None
        with suppress(Empty):
            while utterance := self._waiting.get(timeout=patience):
                self._unsaid = [utterance] if utterance.interrupt else [*self._unsaid, utterance]
                patience = 0
            return False
        return True

    def _speak(self, engine: Engine) -> None:
        while self._unsaid:
            phrases, language, interrupt = self._unsaid[0]
            if interrupt:
                engine.stop()
            elif engine.is_busy():
                return
            if phrases:
                engine.say(phrases, language)
            del self._unsaid[0]
