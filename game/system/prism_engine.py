"""Speaks on Windows and macOS through Prism: a screen reader if one runs, or the system's voice."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# With these a new text replaces the one that is being said. The others keep a queue.
_WITHOUT_A_QUEUE = ("OneCore", "VoiceOver (macOS)")
_LULL_SECONDS = 0.2  # OneCore also reports silence while it opens a sound.
_LETTERS_A_SECOND = 15  # A guess at VoiceOver's rate, since it never tells when it has finished.


def _as_one(phrases: list[str]) -> str:
    """A semicolon makes a pause. A full stop would make a number an ordinal in German."""
    *first, last = phrases
    return " ".join([*(f"{words};" if words[-1].isalnum() else words for words in first), last])


class PrismEngine:
    """Prism is not thread-safe, so the thread that makes this must be the only one to use it."""

    def __init__(self) -> None:
        try:
            import prism
        except ImportError as error:
            raise OSError("Prism cannot be loaded") from error
        self._errors = (prism.PrismError, ValueError, RuntimeError)
        with self._as_os_error():
            self._context = prism.Context()
            self._backend = self._context.create_best()
            self._features = self._backend.features
        # With no voice installed Prism takes UI Automation, even when no screen reader listens.
        if self._backend.name == "UIA" and not self._features.is_supported_at_runtime:
            self.close()
            raise OSError("there is neither a voice nor a screen reader")
        if self._backend.name == "AVSpeech":
            self._backend.volume = 1.0  # Prism starts it at half of the system's volume.
        self._has_queue = self._backend.name not in _WITHOUT_A_QUEUE
        self._language, self._busy_until = "", 0.0

    def say(self, phrases: list[str], language: str) -> None:
        if language != self._language:
            self._language = language
            with suppress(*self._errors):  # A screen reader keeps the voice that its user chose.
                self._choose_voice(language.lower())
        with self._as_os_error():
            # `output` also reaches a braille display.
            say = self._backend.output if self._features.supports_output else self._backend.speak
            if self._has_queue:
                for words in phrases:
                    say(words, interrupt=False)
                return
            say(words := _as_one(phrases), interrupt=True)
        guess = 0 if self._features.supports_is_speaking else len(words) / _LETTERS_A_SECOND
        self._busy_until = time.monotonic() + guess + _LULL_SECONDS

    def is_busy(self) -> bool:
        if self._has_queue:
            return False
        with self._as_os_error():
            if self._features.supports_is_speaking and self._backend.speaking:
                self._busy_until = time.monotonic() + _LULL_SECONDS
        return time.monotonic() < self._busy_until

    def stop(self) -> None:
        with suppress(*self._errors):  # Some refuse when they are silent already.
            if self._features.supports_stop:
                self._backend.stop()
            elif self.is_busy():
                self._backend.output(" ", interrupt=True)  # Only a new text stops VoiceOver.
        self._busy_until = 0.0

    def close(self) -> None:
        del self._backend  # Before its context.

    def _choose_voice(self, language: str) -> None:
        """The system's own choice stays, if it speaks the language."""
        backend = self._backend
        tags = map(backend.get_voice_language, range(backend.voices_count))
        spoken = [tag.lower().replace("_", "-") for tag in tags]
        for wanted in (language, language.partition("-")[0]):
            if able := [index for index, tag in enumerate(spoken) if tag.startswith(wanted)]:
                if backend.voice not in able:
                    backend.voice = able[0]
                return

    @contextmanager
    def _as_os_error(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            raise OSError(str(error)) from error
