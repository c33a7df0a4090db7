"""Seeds, and the code that gives a friend the very same run.

A code is the seed, the stake, which of the charms that can be locked are open (unless all are),
and a check. Its letters are Crockford's base 32, in which no two look alike.
"""

import re
from datetime import date
from enum import Enum, auto
from random import Random
from textwrap import wrap
from typing import NamedTuple

from game.language.writing import plain_code
from game.modes.after_hours.run import Hand, Run
from game.modes.after_hours.unlocks import deeds, stakes
from game.rules.fourdrop.charms import charms
from game.rules.refusal import RefusedError

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_TEXT = 200
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_AMONG_WORDS = re.compile(r"(?<![\w-])\w{4}(-\w{4})+(?![\w-])", re.ASCII)
_SEED, _CHECK, _GROUP, _BITS = 5, 2, 4, 5
_PRIME = 1021  # The largest that two letters hold. It shows any wrong letter, and any swap.


class BadCode(Enum):
    LENGTH = auto()
    LETTER = auto()
    TYPO = auto()


class Deal(NamedTuple):
    """All that decides a run."""

    seed: str
    stake: int
    pool: Hand


def random_seed(rng: Random) -> str:
    return "".join(rng.choices(LETTERS, k=_SEED))


def is_seed(text: str) -> bool:
    return len(text) == _SEED and set(text) <= set(LETTERS)


def daily_deal(day: date) -> Deal:
    return Deal(random_seed(Random(f"daily run {day}")), 1, tuple(charms()))


def write_code(run: Run | Deal) -> str:
    """Such as `7KQ2-M1XD`."""
    body = f"{run.seed}{run.stake}"
    if not set(run.pool).issuperset(deeds()):
        opened = sum(1 << place for place, charm in enumerate(deeds()) if charm in run.pool)
        body += _written(opened, _pool_letters())
    return "-".join(wrap(body + _check(body), _GROUP))


def read_code(text: str) -> Deal:
    """With its dashes it may stand among words, as in `Seed 7KQ2-M1XD`."""
    plain = plain_code(text[:LONGEST_TEXT]).upper()
    try:
        return _read(plain)
    except RefusedError:
        if found := _AMONG_WORDS.search(plain):
            return _read(found[0])
        raise


def _read(plain: str) -> Deal:
    """Spaces, punctuation and letters that look like digits make no difference."""
    code = "".join(filter(str.isalnum, plain)).translate(_LOOK_ALIKES)
    if strange := next((letter for letter in code if letter not in LETTERS), None):
        raise RefusedError(BadCode.LETTER, letter=strange)
    short = _SEED + 1 + _CHECK
    if len(code) not in (short, long := short + _pool_letters()):
        raise RefusedError(BadCode.LENGTH, short=short, long=long, count=len(code))
    body, stake = code[:-_CHECK], LETTERS.index(code[_SEED])
    if code != body + _check(body) or stake not in stakes():
        raise RefusedError(BadCode.TYPO)
    opened = _number(body[_SEED + 1 :]) if len(code) == long else -1
    locked = {charm for place, charm in enumerate(deeds()) if not opened >> place & 1}
    return Deal(body[:_SEED], stake, tuple(each for each in charms() if each not in locked))


def _pool_letters() -> int:
    return -(-len(deeds()) // _BITS)


def _check(body: str) -> str:
    """It makes the whole code a multiple of the prime."""
    return _written(-_number(body + "0" * _CHECK) % _PRIME, _CHECK)


def _number(letters: str) -> int:
    return sum(LETTERS.index(each) << _BITS * place for place, each in enumerate(letters[::-1]))


def _written(number: int, length: int) -> str:
    return "".join(LETTERS[(number >> _BITS * place) % 32] for place in reversed(range(length)))
