"""Speaks on Windows and macOS through Prism: a screen reader if one runs, or the system's voice."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress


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
        self._language = ""

    def say(self, words: str, language: str) -> None:
        if language != self._language:
            self._language = language
            with suppress(*self._errors):  # A screen reader keeps the voice that its user chose.
                self._choose_voice(language.lower())
        with self._as_os_error():
            # `output` also reaches a braille display.
            say = self._backend.output if self._features.supports_output else self._backend.speak
            say(words, interrupt=False)

    def stop(self) -> None:
        with suppress(*self._errors):  # Some refuse when they are silent already.
            self._backend.stop()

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
