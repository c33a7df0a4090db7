"""Random play against the real store."""

import shutil
import tempfile
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.ai.levels import Level
from game.play.events import TokenChange
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.table import Table
from game.rules.notation import parse_line
from game.store.store import Store
from tests.support import HandThinker

OPENINGS = ("4467452455615466", "44445253556746", "4734443433255113")


class Ledger(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.store = Store(self.folder)
        self.profile = self.store.profiles.named("Ada")
        self.expected = 10
        self.seat(RoundRecord(parse_line(OPENINGS[0]), None))
        self.commit([])

    def seat(self, record):
        self.thinker = HandThinker()
        self.table = Table(record, self.thinker, Random(1), self.balance)

    def balance(self):
        return self.store.profiles.get(self.profile).tokens

    def commit(self, events, abandoned=None):
        changes = [event for event in events if isinstance(event, TokenChange)]
        assert self.store.rounds.save(self.profile, self.table.record, changes, abandoned)
        self.expected += sum(change.amount for change in changes)

    @rule(column=st.integers(0, 6), seconds=st.sampled_from([0, 0.6, 5]))
    def pick(self, column, seconds):
        self.commit(self.table.pick(column))
        self.wait(seconds)

    @rule(power=st.sampled_from(Power))
    def press(self, power):
        self.commit(self.table.press(power))

    @rule()
    def cancel(self):
        self.commit(self.table.cancel())

    @rule(seconds=st.sampled_from([0.1, 0.6, 5]))
    def wait(self, seconds):
        for _ in range(3):
            self.commit(self.table.update(seconds))
            self.thinker.finish()

    @rule(opening=st.sampled_from(OPENINGS), level=st.sampled_from([None, Level.EASY]))
    def reset(self, opening, level):
        abandoned = self.table.record.id
        self.commit(self.table.start(RoundRecord(parse_line(opening), level)), abandoned)

    @rule()
    def reload(self):
        record = self.table.record
        self.store.close()
        self.store = Store(self.folder)
        self.seat(self.store.rounds.in_progress(self.profile) or record)
        assert self.table.record == record

    @invariant()
    def the_balance_is_the_sum_of_its_changes(self):
        (total,) = self.store.database.read("SELECT sum(amount) FROM token_changes")[0]
        assert self.balance() == total == self.expected >= 0

    @invariant()
    def what_is_saved_is_what_is_played(self):
        over = self.table.round.position.result
        assert self.store.rounds.in_progress(self.profile) == (None if over else self.table.record)

    def teardown(self):
        self.store.close()
        shutil.rmtree(self.folder)


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=30, stateful_step_count=30)
