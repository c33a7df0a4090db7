"""Reads the content in data/, and says where a mistake in it lies."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from game.system.paths import DATA


class DataError(Exception):
    """For whoever edits the file, so it is not translated."""


@contextmanager
def reading(file: str, entry: object = None) -> Iterator[None]:
    """Blames `file`, and the entry if there is one, for what goes wrong in the block."""
    place = f"data/{file}" if entry is None else f"data/{file}, {entry}"
    try:
        yield
    except KeyError as error:
        raise DataError(f"{place}: {error} is missing") from error
    except (ValueError, TypeError) as error:
        raise DataError(f"{place}: {error}") from error


T = TypeVar("T")


def load(file: str, kind: type[T]) -> T:
    with reading(file):
        return msgspec.json.decode((DATA / file).read_bytes(), type=kind)


def read_json(file: str) -> Any:
    with reading(file):
        return json.loads((DATA / file).read_bytes())
