"""One profile's seat at Four Drop: its round, with the shop, hints and rewards around it."""

import zlib
from collections.abc import Callable
from random import Random

from game.ai.adviser import Advice
from game.ai.jobs import Thinker, Ticket
from game.ai.perfect import playable
from game.i18n import _
from game.play.counsel import AUTO_HINT_SECONDS, Counsel
from game.play.events import Event, Hinted, Moved, Refused, Rewarded, Rewound
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.rewards import Reward, reward_for
from game.play.round import Bot, Lock, Round
from game.play.shop import Shop
from game.rules.moves import Kind, Line, Move, touched_row
from game.rules.notation import write_line


class Table:
    round: Round
    shop: Shop
    counsel: Counsel
    classic: bool
    _used_undo: bool
    _undone: tuple[Move, ...]

    def __init__(
        self, record: RoundRecord, thinker: Thinker, rng: Random, balance: Callable[[], int]
    ) -> None:
        self.auto_hints = False
        self._thinker, self._rng, self._balance = thinker, rng, balance
        # Drops that will pay if the adviser, still thinking when they were made, agrees.
        self._undecided: list[tuple[Ticket[Advice], Rewarded]] = []
        self._load(record)

    @property
    def record(self) -> RoundRecord:
        round_ = self.round
        return RoundRecord(
            round_.line,
            round_.bot.level if round_.bot else None,
            self._id,
            round_.lowest_level,
            dict(self.shop.armed),
            dict(round_.frozen),
            self.counsel.wanted,
            self._used_hints,
            dict(self.shop.held),
            self.classic,
            self._used_undo,
            self._undone,
            frozenset(self.counsel.shown_columns),
        )

    @property
    def pending(self) -> bool:
        return self.round.pending or bool(self._undecided)

    @property
    def wares(self) -> list[Power]:
        return [Power.HINT] if self.classic else list(Power)

    @property
    def can_undo(self) -> bool:
        return self.classic and bool(self._human_turns(self.round.line)[:-1])

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> list[Event]:
        """Back to the last position in which a human was to move."""
        turns = self._human_turns(self.round.line)
        return self._jump(turns[-2]) if self.can_undo else []

    def redo(self) -> list[Event]:
        later = [
            turn
            for turn in self._human_turns(self._whole_line)
            if turn > len(self.round.line.moves)
        ]
        return self._jump(later[0]) if later else []

    def start(self, record: RoundRecord) -> list[Event]:
        """Abandon the round for another."""
        refunds = self.shop.refund_all()
        self.restore(record)
        return refunds

    def restore(self, record: RoundRecord) -> None:
        self.round.stop_thinking()
        self.counsel.stop()
        self._load(record)

    def close(self) -> list[Event]:
        """Returns the rewards that were decided while the table stood still."""
        self.round.stop_thinking()
        self.counsel.stop()
        rewards = self._late_rewards()
        self._forget_undecided()
        return rewards

    def cancel_all(self) -> list[Event]:
        self.counsel.wanted &= Power.HINT not in self.shop.armed
        return self.shop.refund_all()

    def objection(self, power: Power) -> str | None:
        """Why pressing the power's button would do nothing just now."""
        if power not in self.wares:
            return _("Classic rules have no powers")
        if self.round.lock is Lock.OVER:
            return _("The round is over")
        if power is not Power.HINT and power in self.shop.armed:
            return None
        if self.round.lock:
            return _("The shop opens on your turn")
        if power is Power.FREEZE and self.round.position.turn.other in self.round.frozen:
            return _("A Freeze is already waiting for your opponent")
        if power is Power.HINT and self.counsel.wanted:
            return _("The hint is already showing")
        return self.shop.objection(power, self.round.position, self._balance())

    def looks_open(self, power: Power) -> bool:
        """With two players a falling disc is passed over, or the shop would blink at every drop."""
        if self.round.moving and not self.round.bot:
            return not self.shop.objection(power, self.round.position, self._balance())
        return not self.objection(power)

    def press(self, power: Power) -> list[Event]:
        """Buy the power, or cancel it if it is armed."""
        if reason := self.objection(power):
            return [Refused(reason)]
        events = self.shop.refund(power) or [
            self.shop.buy(power, self.round.position, self._balance())
        ]
        self.counsel.wanted |= Power.HINT in self.shop.armed
        return events + self._advise()

    def cancel(self) -> list[Event]:
        """Cancel the power that was armed last."""
        armed = [power for power in self.shop.armed if power is not Power.HINT]
        return self.shop.refund(*armed[-1:]) + self._advise()

    def pick(self, column: int) -> list[Event]:
        events = self._advise() + self.round.play(self.shop.move_in(column))
        for moved in [event for event in events if isinstance(event, Moved)]:
            self._undone = ()
            events += [] if self._used_undo else self._pay_for(moved)
            self.shop.use_up(moved.move)
            # A hint that had not arrived yet is refunded, as is all that a finished round leaves.
            events += self.shop.refund_all() if moved.after.result else self.shop.refund(Power.HINT)
            if not self.round.bot and moved.after.turn is not moved.before.turn:
                self.shop.change_hands(moved.after.turn)
            self.counsel.stop()
            self.counsel = Counsel(self._thinker)
        return events

    def update(self, dt: float) -> list[Event]:
        if self.auto_hints and not self.round.lock:
            self.counsel.waited += dt
            self.counsel.wanted |= self.counsel.waited >= AUTO_HINT_SECONDS
        events = self.round.update(dt)
        if events:
            self._undone = ()
        if events and self.round.position.result:
            events += self.shop.refund_all()
        return events + self._advise() + self._late_rewards()

    @property
    def _whole_line(self) -> Line:
        return Line(self.round.line.start, self.round.line.moves + self._undone)

    def _human_turns(self, line: Line) -> list[int]:
        """How many moves precede each turn of a human, and then the line's end."""
        bots_side = self.round.bot and self.round.bot.side
        return [i for i, p in enumerate(line.positions[:-1]) if p.turn is not bots_side] + [
            len(line.moves)
        ]

    def _jump(self, moves: int) -> list[Event]:
        whole = self._whole_line
        self._forget_undecided()
        self.round.rewind(whole.first(moves))
        self._undone, self._used_undo = whole.moves[moves:], True
        self.counsel.stop()
        self.counsel = Counsel(self._thinker)
        return [Rewound(), *self.shop.refund(Power.HINT)]

    def _load(self, record: RoundRecord) -> None:
        self._id, self._used_hints = record.id, record.used_hints
        self.classic, self._used_undo, self._undone = (
            record.classic,
            record.used_undo,
            record.undone,
        )
        bot = Bot(playable(record.level)) if record.level else None
        self.round = Round(record.line, bot, self._thinker, self._rng)
        self.round.lowest_level, self.round.frozen = record.lowest_level, dict(record.frozen)
        self.shop = Shop(record.armed, record.held)
        self.counsel = Counsel(self._thinker, record.hint_wanted)
        self.counsel.shown_columns = set(record.hinted_columns)

    def _advise(self) -> list[Event]:
        if self.round.bots_turn or self.round.lock is Lock.OVER:
            return []
        self.counsel.consider(self.round.position, Power.EXTRA_TURN in self.shop.armed)
        if not self.counsel.reveal():
            return []
        self.shop.armed.pop(Power.HINT, None)
        self._used_hints = True
        return [Hinted()]

    def _pay_for(self, moved: Moved) -> list[Event]:
        move, counsel = moved.move, self.counsel
        if move.kind in (Kind.POP, Kind.STEAL) or move.column in counsel.shown_columns:
            return []
        reward = reward_for(
            moved.before, move.column, counsel.advice.best if counsel.advice else ()
        )
        # Two windows may play one saved round: the same move, or a second win, pays once.
        moves = zlib.crc32(write_line(self.round.line).encode())
        key = f"{self._id} win" if reward is Reward.WIN else f"{self._id} {moves:08x}"
        paid = reward or Reward.BEST
        event = Rewarded(key, paid.tokens, paid, (move.column, touched_row(moved.before, move)))
        if not reward and counsel.ticket and not counsel.advice:
            self._undecided.append((counsel.ticket, event))
            counsel.ticket = None
        return [event] if reward else []

    def _forget_undecided(self) -> None:
        while self._undecided:
            self._thinker.cancel(self._undecided.pop()[0])

    def _late_rewards(self) -> list[Event]:
        decided = [(ticket.answer, event) for ticket, event in self._undecided if ticket.answer]
        self._undecided = [waiting for waiting in self._undecided if not waiting[0].answer]
        return [event for advice, event in decided if event.cell[0] in advice.best]
