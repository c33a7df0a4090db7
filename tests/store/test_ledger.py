"""Random play against the real store."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.ai.bots.levels import Level
from game.match.rewards import Rewarded
from game.rules.events import Bought, Refunded
from game.store.store import Store
from tests.match.sitting import SPECS, Sitting, keep, quick_match

OPENINGS = ("4467452455615466", "44445253556746", "4734443433255113")


class Ledger(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.expected = 10
        self.sit(OPENINGS[0], tokens=10)

    def sit(self, *moves, **options):
        self.store, self.abandoned = Store(self.folder), None
        self.seat = Sitting(self.store, *moves, **options)
        self.seat.table.listeners.append(self.count)
        self.seat.claims.on_paid = self.count

    def count(self, event):
        if isinstance(event, Rewarded):
            self.expected += event.amount
        elif isinstance(event, Bought | Refunded):
            self.expected += SPECS[event.power].price * (-1 if isinstance(event, Bought) else 1)

    @rule(column=st.integers(1, 7), seconds=st.sampled_from([0, 0.6, 5]))
    def pick(self, column, seconds):
        self.seat.pick(column)
        self.wait(seconds)

    @rule(power=st.sampled_from(list(SPECS)))
    def press(self, power):
        self.seat.press(power)

    @rule()
    def cancel(self):
        self.seat.shop.cancel_last()

    @rule(seconds=st.sampled_from([0.1, 0.6, 5]))
    def wait(self, seconds):
        self.seat.wait(seconds)

    @rule(opening=st.sampled_from(OPENINGS), level=st.sampled_from([None, Level.EASY]))
    def reset(self, opening, level):
        table = self.seat.table
        table.discard()
        self.abandoned = table.match if table.is_live else None
        table.switch(keep(self.seat.account, quick_match(self.seat.account.player, opening, level)))

    @precondition(lambda self: self.abandoned)
    @rule()
    def bring_back(self):
        self.seat.table.discard()
        self.seat.table.switch(self.abandoned)
        self.abandoned = None

    @rule()
    def reload(self):
        self.seat.table.close()
        match = self.seat.table.match
        self.store.close()
        self.sit()
        assert not match.is_touched or match.is_over or self.seat.table.match == match

    @invariant()
    def the_balance_is_the_sum_of_its_changes(self):
        (total,) = self.store.database.read("SELECT sum(amount) FROM token_changes")[0]
        assert self.seat.tokens == total == self.expected >= 0

    @invariant()
    def what_is_saved_is_what_is_played(self):
        match, kept = self.seat.table.match, self.seat.account.matches.in_progress()
        assert kept == [match] * match.is_kept or (not kept and not match.is_touched)

    def teardown(self):
        self.store.close()
        shutil.rmtree(self.folder)


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=30, stateful_step_count=30)
