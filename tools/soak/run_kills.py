"""Kills the game in runs of After Hours, and audits each save: `uv run -m tools.soak.run_kills`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.modes.after_hours.run import Run, new_run
from game.rules.outcome import Result
from game.store.account import Account
from game.store.profiles import STARTING_TOKENS
from game.store.store import Store
from tools.soak import run_victim
from tools.soak.audit import Fact, check_kept
from tools.soak.kills import copied, life
from tools.soak.run_victim import AIMS, choice_in, standing
from tools.soak.victim import MOMENTS


def _replayed(account: Account, saved: Run) -> Iterator[Run]:
    """Each state up to the saved one, from the seed, the victim's choices and History alone."""
    yield (run := new_run(saved.id, saved.seed, saved.stake, saved.pool))
    while True:
        past = account.history.round(run.match_id)
        if run.offer and (past or not saved.offer):
            index = choice_in(run)
            yield (
                run := run.skip() if index is None else run.take(run.offer[index], *run.hand[:1])
            )
        if not past:
            return
        assert past.line.start == run.opening, "a table had other chips or charms"
        yield (run := run.after(Result(past.winner.value) if past.winner else Result.DRAW))


def check_runs(account: Account, facts: set[Fact]) -> None:
    passed, due, runs = set[Fact](), STARTING_TOKENS, account.runs.newest()
    for saved in runs:
        *_, last = states = list(_replayed(account, saved))
        assert standing(saved) == standing(last), f"{saved} should be {last}"
        passed.update(Fact("run", saved.id, standing(state)) for state in states)
        due += sum((table + 2) // 3 for table in range(1, last.table))
        due += 10 * last.stake * last.is_cleared
    assert not (lost := facts - passed), f"shown, and then changed: {lost}"
    assert account.profile.tokens == due, f"{account.profile.tokens} tokens, and not {due}"
    assert account.history.count() == sum(len(run.attempts) for run in runs), "a stray round"
    assert sum(bool(run.day and run.counts) for run in runs) <= 1, "a second daily run counts"


def _audit(folder: Path, facts: set[Fact]) -> list[Run]:
    with TemporaryDirectory() as scratch, Store(copied(folder, "*", Path(scratch))) as store:
        account, standings = store.player(), {fact for fact in facts if fact.kind == "run"}
        account.runs.current()  # As at a launch, which would tell of a lost table.
        check_runs(account, standings)
        check_kept(store, account, facts - standings)
        assert not store.database.notices, store.database.notices
        return account.runs.newest()


def run(kills: int, seed: int) -> Counter[str]:
    """Counts the kills by aim and by moment, the facts by kind, and what was played."""
    rng, tally, facts, runs = Random(seed), Counter[str](), set[Fact](), list[Run]()
    with TemporaryDirectory() as name:
        with Store(folder := Path(name)) as store:
            store.profiles.sign_in("Ada")
            store.change_settings(fast_drops=True, reduced_motion=True, music=False)
        for number, aim, moment in zip(range(kills), cycle(AIMS), cycle(MOMENTS)):
            facts.update(life(run_victim, folder, aim, moment, rng.getrandbits(30)))
            runs = _audit(folder, facts)
            tally.update((aim, moment))
            print(f"{number + 1} kills, {len(runs)} runs", flush=True)
    tally.update(f"shown: {fact.kind}" for fact in facts)
    tally.update(runs=len(runs), cleared=sum(each.is_cleared for each in runs))
    tally.update(tables=sum(len(each.attempts) for each in runs))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(dict(run(given.kills, given.seed)))
    print("No heart, charm or offer changed, and nothing was paid twice.")


if __name__ == "__main__":
    main()
