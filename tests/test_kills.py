import sys

import pytest

from game.store.profiles import STARTING_TOKENS
from game.store.store import Store
from tools.soak import kills
from tools.soak.audit import Fact, check_kept, check_paid_once
from tools.soak.victim import MOMENTS, WAYS_IN


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_a_killed_game_loses_nothing_and_pays_nothing_twice(window):
    tally = kills.run(len(WAYS_IN), seed=5, alone=True)  # Each life is long enough for a move.
    assert tally[kills.WHOLE] + tally[kills.TORN] == len(WAYS_IN) > tally[kills.TORN]
    assert {*WAYS_IN, *MOMENTS, "shown: moves", "shown: try", "shown: log"} <= tally.keys()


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
