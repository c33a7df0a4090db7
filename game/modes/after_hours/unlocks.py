"""Which charms and stakes a profile has opened, and how near it is to the others."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from game.ai.bots.house import house
from game.modes.after_hours.run import Hand, Run
from game.modes.tour.cast import cast
from game.rules.fourdrop.charms import charms
from game.system.data import Record, entries

STARS = "stars"  # The one feat that is done on the Tour. `feats.py` counts the others.
_DAY_WON = "daily run won "


class Deed(Record, frozen=True):
    charm: str  # That it opens.
    text: str
    feat: str
    count: int = 1
    within: Literal["table", "run", "all"] = "all"

    @property
    def award(self) -> str:
        return f"charm {self.charm}"


@cache
def deeds() -> dict[str, Deed]:
    """By their charms. A charm that has none is open from the start."""
    return entries("unlocks.json", Deed, "charm")


def stakes() -> range:
    return range(1, len(house().stakes) + 1)


def stake_award(stake: int) -> str:
    return f"stake {stake}"


def day_award(day: date) -> str:
    """For a table won in that day's run, which keeps the streak."""
    return f"{_DAY_WON}{day}"


def days_won(awards: frozenset[str]) -> list[date]:
    days = []
    for award in sorted(each for each in awards if each.startswith(_DAY_WON)):
        with suppress(ValueError):
            days.append(date.fromisoformat(award.removeprefix(_DAY_WON)))
    return days


def charms_opened_in(run: Run) -> Hand:
    return tuple(charm for charm, deed in deeds().items() if deed.award in run.awards)


def stake_opened_in(run: Run) -> int | None:
    return next((stake for stake in stakes() if stake_award(stake) in run.awards), None)


class Unlocks(NamedTuple):
    awards: frozenset[str]
    runs: Sequence[Run] = ()  # All of the profile's, which only `progress` and `best` need.

    @property
    def pool(self) -> Hand:
        """The open charms."""
        return tuple(filter(self.is_open, charms()))

    @property
    def top_stake(self) -> int:
        return max(each for each in stakes() if each == 1 or stake_award(each) in self.awards)

    def is_open(self, charm: str) -> bool:
        deed = deeds().get(charm)
        return not deed or self.progress(deed) == deed.count

    def progress(self, deed: Deed) -> int:
        """From 0 to the deed's count."""
        return deed.count if deed.award in self.awards else min(self._done(deed), deed.count)

    def best(self, stake: int | None = None) -> Run | None:
        """The run that came furthest: at this stake, or else at the highest that was played."""
        runs = (run for run in self.runs if run.counts and stake in (None, run.stake))
        return max(runs, key=lambda run: (run.stake, run.table, run.hearts), default=None)

    def earned(self) -> list[str]:
        """The awards that the runs have earned, and that are not held yet."""
        met = [d.award for d in deeds().values() if d.feat != STARS and self.is_open(d.charm)]
        cleared = {run.stake for run in self.runs if run.counts and run.is_cleared}
        met += [stake_award(stake) for stake in stakes() if stake - 1 in cleared]
        return [award for award in met if award not in self.awards]

    def _done(self, deed: Deed) -> int:
        if deed.feat == STARS:
            return sum(star in self.awards for each in cast().values() for star in each.stars)
        counted = (run.attempts for run in self.runs if run.counts)
        runs = [[dict(each.feats).get(deed.feat, 0) for each in attempts] for attempts in counted]
        if deed.within == "table":
            return max((count for tables in runs for count in tables), default=0)
        return max(map(sum, runs), default=0) if deed.within == "run" else sum(map(sum, runs))
