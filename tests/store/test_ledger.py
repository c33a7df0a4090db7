"""Random play against the real store."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.ai.bots.levels import Level
from game.match.payouts import Rewarded
from game.match.record import record_of
from game.rules.events import Bought, Refunded
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.powers import PRICES, Power
from game.store.store import Store
from tests.match.sitting import Sitting

OPENINGS = ("4467452455615466", "44445253556746", "4734443433255113")


class Ledger(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.expected = 10
        self.sit(OPENINGS[0], tokens=10)

    def sit(self, *moves, **options):
        self.store = Store(self.folder)
        self.seat = Sitting(self.store, *moves, **options)
        self.seat.table.listeners.append(self.count)
        self.seat.claims.on_paid = self.count

    def count(self, event):
        if isinstance(event, Rewarded):
            self.expected += event.amount
        elif isinstance(event, Bought | Refunded):
            self.expected += PRICES[event.power] * (-1 if isinstance(event, Bought) else 1)

    @rule(column=st.integers(1, 7), seconds=st.sampled_from([0, 0.6, 5]))
    def pick(self, column, seconds):
        self.seat.pick(column)
        self.wait(seconds)

    @rule(power=st.sampled_from(Power))
    def press(self, power):
        self.seat.press(power)

    @rule()
    def cancel(self):
        self.seat.table.shop.cancel_last()

    @rule(seconds=st.sampled_from([0.1, 0.6, 5]))
    def wait(self, seconds):
        self.seat.wait(seconds)

    @rule(opening=st.sampled_from(OPENINGS), level=st.sampled_from([None, Level.EASY]))
    def reset(self, opening, level):
        self.seat.table.start(record_of(parse_line(opening), level))

    @rule()
    def reload(self):
        self.seat.table.close()
        record, was_saved = self.seat.table.record, self.seat.table.has_round
        self.store.close()
        self.sit()
        assert not was_saved or record.state.outcome or self.seat.table.record == record

    @invariant()
    def the_balance_is_the_sum_of_its_changes(self):
        (total,) = self.store.database.read("SELECT sum(amount) FROM token_changes")[0]
        assert self.seat.tokens == total == self.expected >= 0

    @invariant()
    def what_is_saved_is_what_is_played(self):
        table = self.seat.table
        is_open = table.has_round and not table.state.outcome
        assert self.seat.account.rounds.in_progress() == (table.record if is_open else None)

    def teardown(self):
        self.store.close()
        shutil.rmtree(self.folder)


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=30, stateful_step_count=30)
