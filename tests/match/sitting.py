"""A profile at a quick round's table, with a real save and a worker that runs when told to."""

from random import Random

from game.match.log import Entry
from game.match.match import Match, Step
from game.match.rewards import Rewards, TokenChange, new_id
from game.match.seats import seating
from game.match.shop import Shop
from game.match.table import Refused, Table
from game.modes.quick.claims import Claims
from game.modes.quick.hints import Hints
from game.modes.quick.mode import QUICK, QuickMode, quick_setup, undo_and_redo
from game.rules.commands import Pick, Rewind
from game.rules.fourdrop.notation import parse_line, write_line
from game.rules.fourdrop.round import HINT
from game.rules.fourdrop.variant import variants
from game.rules.side import Side
from game.store.migration_6 import log_of
from game.text.refusals import refusal
from tests.support import HandThinker

SPECS = {spec.power: spec for spec in (HINT, *variants()["powers"].of(Side.RED).powers)}


def quick_match(player, moves="", level=None, classic=False):
    """A quick round in which these moves have been played."""
    line = parse_line(moves)
    setup = quick_setup(player, level and level.value, classic, line.start.turn)
    return QuickMode().new_match(setup).replayed(log_of(line))


def keep(account, match, *tokens):
    """Save a match that is new to the account, with these changes of its balance."""
    changes = tuple(TokenChange(new_id(), amount) for amount in tokens)
    account.matches.append(Step(Match(match.setup, match.id), match, []), Rewards(changes))
    return match


def play(account, match, side, command, mode=None):
    """Save one more command, as a table would."""
    step = Step(match, *match.after(Entry(side, command)))
    account.matches.append(step, mode.rewards(step) if mode else Rewards())
    return step.after


class Sitting:
    def __init__(self, store, moves=None, tokens=20, level=None, classic=False, name="Ada"):
        """With no `moves`, it takes up the newest round in the save, as a second window would."""
        self.store, self.thinker, self.events, self.auto_hints = store, HandThinker(), [], False
        self.account = account = store.account(store.profiles.named(name))
        match = quick_match(account.player, moves or "", level, classic)
        if moves is None:
            match = next(iter(account.matches.in_progress(QUICK)), match)
        else:
            keep(account, match, tokens - self.tokens)
        self.claims, mode = Claims(store.claims, self.thinker), QuickMode()
        self.claims.judge_open()
        self.table = Table(match, seating(self.thinker, Random(1)), mode, account.matches)
        self.shop, self.hints = (
            Shop(self.table, lambda: self.tokens),
            Hints(self.table, self.thinker),
        )
        mode.known_hint = lambda: self.hints.known
        self.table.listeners += [self.events.append, lambda _: self.claims.judge_open()]

    def wait(self, seconds, think=True):
        for _ in range(round(seconds * 50)):
            self.table.update(0.02)
            self.hints.update(0.02, self.auto_hints)
            if think:
                self.thinker.finish()
            self.claims.update()

    def pick(self, number):
        self.events.clear()
        self.table.play(Pick(number - 1))
        return list(self.events)

    def press(self, *powers):
        self.events.clear()
        for power in powers:
            self.shop.press(SPECS[power])
        return list(self.events)

    def reset(self):
        self.table.discard()
        self.table.start(self.table.match.setup)

    def rewind(self, redo=False):
        """Says whether there was anything to undo or to redo."""
        moves = undo_and_redo(self.table)[redo]
        return moves is not None and self.table.submit(self.table.player, Rewind(moves))

    def close(self):
        self.table.close()
        self.hints.close()

    def resumed(self):
        self.close()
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
        return write_line(self.state.line).removeprefix("powers-")

    @property
    def turn(self):
        return self.state.turn
