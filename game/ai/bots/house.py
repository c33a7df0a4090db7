"""How strong the house is at each table and stake of After Hours, from data/house.json."""

from functools import cache

from msgspec.structs import replace

from game.ai.engine.rule_tables import OTHER_SHAPES
from game.ai.engine.style import Style
from game.rules.fourdrop.shapes import DIRECTIONS
from game.system.data import Record, load

# Chips come easily with charms, so it values them less than Duel's bots do, and spends.
CHARMED = Style(sight=3, selective=False, glances=True, chip=60, variety=30, struggles=True)


class Strength(Record, frozen=True):
    """A stake adds its charms and its sight to a table's, and multiplies its lapses."""

    charms: int
    sight: int
    lapses: float  # The share of turns on which it sees no threat.


class _House(Record, frozen=True):
    tables: tuple[Strength, ...]
    stakes: tuple[Strength, ...]


@cache
def house() -> _House:
    return load("house.json", _House)


def strength(stake: int, table: int) -> Strength:
    """Both count from 1."""
    base, extra = house().tables[table - 1], house().stakes[stake - 1]
    return Strength(
        base.charms + extra.charms, base.sight + extra.sight, base.lapses * extra.lapses
    )


def lapsing(sight: int, lapses: float) -> Style:
    return replace(CHARMED, sight=sight, lapses=lapses, overlooks=(*DIRECTIONS, OTHER_SHAPES))


def house_skill(stake: int, table: int) -> str:
    return f"house {stake} {table}"


@cache
def house_styles() -> dict[str, Style]:
    """By their skills."""
    stakes, tables = (range(1, len(each) + 1) for each in (house().stakes, house().tables))
    every = {house_skill(s, t): strength(s, t) for s in stakes for t in tables}
    return {skill: lapsing(each.sight, each.lapses) for skill, each in every.items()}
