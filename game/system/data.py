"""Reads the content in data/, and says where a mistake in it lies."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from game.system.paths import DATA

T = TypeVar("T")


class DataError(Exception):
    """For whoever edits the file, so it is not translated."""


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A plain value. Where one is read from a file, a misspelt field is a mistake."""


@contextmanager
def reading(file: str, entry: object = None) -> Iterator[None]:
    """Blames `file`, and the entry if there is one, for a wrong value or name in the block."""
    place = f"data/{file}" if entry is None else f"data/{file}, {entry}"
    try:
        yield
    except KeyError as error:
        raise DataError(f"{place}: {error} is missing") from error
    except ValueError as error:
        raise DataError(f"{place}: {error}") from error


def load(file: str, kind: type[T]) -> T:
    with reading(file):
        return msgspec.json.decode((DATA / file).read_bytes(), type=kind)


def entries(file: str, kind: type[T], key_field: str = "") -> dict[str, T]:
    """A file of named entries, whose names msgspec's own messages would leave out."""
    found = {}
    for key, fields in load(file, dict[str, dict[str, Any]]).items():
        with reading(file, key):
            found[key] = msgspec.convert(fields | {key_field: key} if key_field else fields, kind)
    return found
