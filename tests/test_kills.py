import sys
from random import Random

import pytest
from msgspec.structs import replace

from game.store.profiles import STARTING_TOKENS
from game.store.store import Store
from tools.soak import kills, run_kills
from tools.soak.audit import Fact, check_kept, check_paid_once
from tools.soak.run_victim import AIMS
from tools.soak.victim import MOMENTS, WAYS_IN


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_killed_game_loses_nothing_and_pays_nothing_twice(window):
    tally = kills.run(len(WAYS_IN), seed=5, alone=True)  # Each life is long enough for a move.
    assert tally[kills.WHOLE] + tally[kills.TORN] == len(WAYS_IN) > tally[kills.TORN]
    assert {*WAYS_IN, *MOMENTS, "shown: moves", "shown: try", "shown: log"} <= tally.keys()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_killed_run_keeps_its_hearts_charms_and_offer(window):
    tally = run_kills.run(len(AIMS), seed=5)
    assert {*AIMS, *MOMENTS, "shown: run", "shown: moves"} <= tally.keys()


@pytest.mark.parametrize(
    "change", [{"hearts": 2}, {"offer": ("anvil",)}, {"offer": None, "hand": ("dice",)}]
)
def test_the_audit_notices_a_run_that_has_changed(tmp_path, change):
    with Store(tmp_path) as store:
        ada = store.player()
        run = ada.runs.start(1, Random(1))
        run_kills.check_runs(ada, set())
        ada.runs.save(run, replace(run, **change))
        with pytest.raises(AssertionError, match="should be"):
            run_kills.check_runs(ada, set())


@pytest.mark.parametrize("kind", ["moves", "ended", "log", "try", "match", "award"])
def test_the_audit_notices_what_was_shown_and_not_saved(tmp_path, kind):
    with Store(tmp_path) as store, pytest.raises(AssertionError, match="lost"):
        check_kept(store, store.account(store.profiles.named("Ada")), [Fact(kind, "key", "4")])


def test_the_audit_notices_a_payment_with_nothing_to_show_for_it(tmp_path):
    with Store(tmp_path) as store:
        ada = store.account(store.profiles.named("Ada"))
        check_paid_once(store, ada, STARTING_TOKENS)
        ada.awards.buy("no such set", 3)
        with pytest.raises(AssertionError, match="7 tokens, and not 10"):
            check_paid_once(store, ada, STARTING_TOKENS)
