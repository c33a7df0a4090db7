"""A profile at a table, with a real save and a worker that runs when a test says so."""

from random import Random

from game.match.match import Refused
from game.match.payouts import TokenChange
from game.match.record import record_of
from game.match.table import Table
from game.modes.quick.claims import Claims
from game.rules.commands import Pick
from game.rules.fourdrop.notation import parse_line, write_line
from game.rules.fourdrop.round import POWER_RULES
from game.text.refusals import refusal
from tests.support import HandThinker


class Sitting:
    def __init__(self, store, moves=None, tokens=20, level=None, rules=POWER_RULES, name="Ada"):
        """With no `moves`, it takes up what the save holds, as a second window would."""
        self.store, self.thinker, self.events, self.auto_hints = store, HandThinker(), [], False
        self.account = store.account(store.profiles.named(name))
        record = record_of(parse_line(moves or ""), level, rules)
        if moves is not None:
            gift = TokenChange(record.id, tokens - self.tokens)
            self.account.rounds.save(record, self.account.rounds.in_progress(), [gift])
        self.claims = Claims(store.claims, self.thinker)
        self.claims.judge_open()
        self.table = Table(self.account.rounds, record, self.thinker, self.claims, Random(1))
        self.table.listeners.append(self.events.append)

    def wait(self, seconds, think=True):
        for _ in range(round(seconds * 50)):
            self.table.update(0.02, self.auto_hints)
            if think:
                self.thinker.finish()
            self.claims.update()

    def pick(self, number):
        self.events.clear()
        self.table.match.play(Pick(number - 1))
        return list(self.events)

    def press(self, *powers):
        self.events.clear()
        for power in powers:
            self.table.shop.press(power)
        return list(self.events)

    def resumed(self):
        self.table.close()
        return Sitting(self.store)

    @property
    def refusal(self):
        return " ".join(refusal(event.error) for event in self.events if isinstance(event, Refused))

    @property
    def tokens(self):
        return self.account.profile.tokens

    @property
    def state(self):
        return self.table.state

    @property
    def moves(self):
        return write_line(self.state.line)

    @property
    def turn(self):
        return self.state.turn
