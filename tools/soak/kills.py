"""Kills the game at seeded moments, and audits its save each time: `uv run -m tools.soak.kills`."""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType

from game.match.rewards import TokenChange
from game.modes.collection import all_sets
from game.store.files import SAVE_NAME, has_part
from game.store.profiles import apply_change
from game.store.store import Store
from tools import ROOT
from tools.soak import victim
from tools.soak.audit import Fact, check_kept, check_paid_once

WHOLE, TORN = "whole alone", "torn alone"
_GIFT = 2000
_LIFE_SECONDS = 300
# A save serves until its sets have all been bought.
_LIVES_A_SAVE = len(victim.WAYS_IN) * sum(bool(each.price) for each in all_sets())


def _new_save(folder: Path) -> int:
    """Returns its balance."""
    with Store(folder) as store:
        store.profiles.sign_in("Ada")
        store.change_settings(match_bot="easy", fast_drops=True)
        ada, gift = store.profiles.named("Ada"), TokenChange("gift", _GIFT)
        store.database.write(lambda connection: apply_change(connection, ada, gift))
        return store.profiles.get(ada).tokens


def life(game: ModuleType, folder: Path, activity: str, moment: str, seed: int) -> list[Fact]:
    command = [sys.executable, "-m", game.__name__, str(folder), activity, moment, str(seed)]
    ended = subprocess.run(
        command, stdout=subprocess.PIPE, cwd=ROOT, timeout=_LIFE_SECONDS, check=False
    )
    assert abs(ended.returncode) == victim.KILL, f"{command} ended with {ended.returncode}"
    lines = ended.stdout.splitlines(keepends=True)
    return [Fact(*json.loads(line)) for line in lines if line[:1] + line[-2:] == b"[]\n"]


def copied(folder: Path, pattern: str, target: Path) -> Path:
    for path in folder.glob(pattern):
        shutil.copy2(path, target)
    return target


def _audit(folder: Path, facts: set[Fact], opening_balance: int, pattern: str = "*") -> None:
    """Of a copy, so that the next game finds the save as the kill left it."""
    with TemporaryDirectory() as scratch, Store(copied(folder, pattern, Path(scratch))) as store:
        account = store.account(store.profiles.signed_in or "")
        check_kept(store, account, facts)
        check_paid_once(store, account, opening_balance)
        assert not store.database.notices, store.database.notices


def _audit_alone(folder: Path, facts: set[Fact], opening_balance: int) -> list[str]:
    """Only a kill in the middle of a write, which leaves a journal, may tear the file."""
    cut_short = has_part(folder / SAVE_NAME, "-journal")
    try:
        _audit(folder, facts, opening_balance, SAVE_NAME)
    except AssertionError:
        if not cut_short:
            raise
        return ["left a journal", TORN]
    return ["left a journal"] * cut_short + [WHOLE]


def run(kills: int, seed: int, alone: bool = False) -> Counter[str]:
    """Counts the kills by activity and by moment, and the facts that were checked by kind."""
    rng, tally = Random(seed), Counter[str]()
    lives = zip(cycle(victim.WAYS_IN), cycle(victim.MOMENTS))
    for first in range(0, kills, _LIVES_A_SAVE):
        with TemporaryDirectory() as name:
            balance, facts = _new_save(folder := Path(name)), set[Fact]()
            for _ in range(min(_LIVES_A_SAVE, kills - first)):
                activity, moment = next(lives)
                facts.update(life(victim, folder, activity, moment, rng.getrandbits(30)))
                _audit(folder, facts, balance)
                tally.update((activity, moment))
                if alone:
                    tally.update(_audit_alone(folder, facts, balance))
            tally.update(f"shown: {fact.kind}" for fact in facts)
        print(f"{min(first + _LIVES_A_SAVE, kills)} kills: {dict(tally)}", flush=True)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--alone", action="store_true", help=f"also audit {SAVE_NAME} by itself")
    given = parser.parse_args()
    if torn := run(given.kills, given.seed, given.alone)[TORN]:
        sys.exit(f"{torn} kills fell inside a commit, and the save needed its journal.")
    print("Nothing was lost, and nothing was paid twice.")


if __name__ == "__main__":
    main()
