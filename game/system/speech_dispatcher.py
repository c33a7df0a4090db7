"""Speaks on Linux through the system's Speech Dispatcher, as Orca does."""

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_void_p
from itertools import count, takewhile

_LIBRARY = "libspeechd.so.2"  # Named apart from the call, or PyInstaller would bundle a copy.
_WITHOUT_CALLBACKS = 0
_MESSAGE = 2  # The priority at which one text waits for another.
_NO_VOICE = {b"dummy"}  # The module that is loaded when there is no other.


class SpeechDispatcher:
    def __init__(self) -> None:
        self._library = library = ctypes.CDLL(_LIBRARY)
        library.spd_open.restype = c_void_p
        library.spd_list_modules.restype = POINTER(c_char_p)
        opened = library.spd_open(b"neon-parlor", b"main", None, c_int(_WITHOUT_CALLBACKS))
        if not opened:
            raise OSError("Speech Dispatcher does not answer")
        self._connection, self._language = c_void_p(opened), ""
        if self._modules() <= _NO_VOICE:
            self.close()
            raise OSError("Speech Dispatcher has no voice")

    def say(self, phrases: list[str], language: str) -> None:
        if language != self._language:
            _check(self._library.spd_set_language(self._connection, language.encode()))
            self._language = language
        for phrase in phrases:
            _check(self._library.spd_say(self._connection, c_int(_MESSAGE), phrase.encode()))

    def is_busy(self) -> bool:
        return False

    def stop(self) -> None:
        _check(self._library.spd_cancel(self._connection))

    def close(self) -> None:
        self._library.spd_close(self._connection)

    def _modules(self) -> set[bytes]:
        names = self._library.spd_list_modules(self._connection)
        return set(takewhile(bool, (names[index] for index in count()))) if names else set()


def _check(status: int) -> None:
    if status < 0:
        raise OSError("Speech Dispatcher has gone")
