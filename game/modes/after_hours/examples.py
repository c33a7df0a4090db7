"""Each charm's example, from data/charm_examples.json, as the rules play it."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fourdrop.charm_acts import acts_in
from game.rules.fourdrop.charms import Bend, Charm, TableRule, charmed
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Move, Moved, move_with, objection, play
from game.rules.fourdrop.notation import marked_holes
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Variant, variants
from game.rules.power import Power
from game.rules.side import Side
from game.system.data import Record, entries

_OPENING_ROWS = 4


class Script(Record, frozen=True):
    """It is written for Red as the holder."""

    moves: tuple[str, ...]  # Such as `4` or `freeze 4`.
    # Rows of `.`, `R`, `Y` and `C` for a chip. With none, it shows how a round opens.
    board: str = ""
    first: Side = Side.RED
    purses: tuple[int, ...] | None = None  # With none, they are not shown. An opening has its own.
    threats: bool = False  # Whether straight threats are marked too.
    still: int | None = None  # The beat that tells most, if not the last in which the charm acts.


class Beat(NamedTuple):
    """A move, a move that is refused, or with no move the opening without and with the charm."""

    before: Position
    after: Position
    move: Move | None
    plain: Position  # As `before`, under the rules without the charm.

    @property
    def is_refused(self) -> bool:
        return self.before == self.after

    @property
    def moved(self) -> Moved | None:
        return (
            Moved(self.move, self.before, self.after) if self.move and not self.is_refused else None
        )

    @property
    def prices(self) -> tuple[int, int] | None:
        """Of the power that it buys: without the charm, and with it."""
        if not self.move or not self.move.specs:
            return None
        spec = self.move.specs[0]
        usual = self.plain.rules.spec(spec.power) or spec
        return self.plain.price(usual), self.before.price(spec)

    def gain(self, side: Side) -> int:
        """What it pays the side, before any price."""
        if moved := self.moved:
            return sum(pay.amount for pay in moved.pays if pay.side is side)
        return self.after.purse(side) - self.before.purse(side)

    def shows(self, bend: Bend) -> bool:
        """Whether the charm or the rule acts in it."""
        if not (moved := self.moved):
            return True
        if isinstance(bend, Charm):
            return any(act.charm is bend for act in acts_in(moved))
        return bool(moved.pays) or len(set(self.prices or ())) > 1


@cache
def scripts() -> dict[str, Script]:
    return entries("charm_examples.json", Script)


def _variants(bend: Bend, holder: Side, rows: list[str]) -> tuple[Variant, Variant]:
    """Without the charm, and with it."""

    def small(word: str) -> Variant:
        whole = variants()[word]
        grid = Grid(len(rows[0]), len(rows)) if rows else Grid(whole.grid.columns, _OPENING_ROWS)
        return replace(whole, grid=grid, chips=0)

    plain = charmed((), (), "", small("duel"))
    if isinstance(bend, TableRule):
        return plain, charmed((), (), bend.id, small(bend.word))
    red, yellow = ((bend.id,) * (side is holder) for side in Side)
    return plain, charmed(red, yellow, "", small("duel"))


@cache
def beats(bend: Bend, holder: Side = Side.RED) -> tuple[Beat, ...]:
    script = scripts()[bend.id]
    rows = script.board.split("/") if script.board else []
    plain, bent = _variants(bend, holder, rows)
    if rows:
        red, yellow, chips = (marked_holes("".join(rows), mark, bent.grid) for mark in "RYC")
        own, theirs = script.purses or (0, 0)
        now, found = Position(red, yellow, script.first, bent, chips, (own, theirs)), []
        if holder is Side.YELLOW:
            now = Position(yellow, red, script.first.other, bent, chips, (theirs, own))
    else:
        bare, now = Position.opening(plain, holder), Position.opening(bent, holder)
        found = [Beat(bare, now, None, bare)]
    for words in script.moves:
        *powers, column = words.split()
        move = move_with(now, [Power(each) for each in powers], int(column) - 1)
        after = now if objection(now, move) else play(now, move)
        found.append(Beat(now, after, move, replace(now, variant=plain)))
        now = after
    return tuple(found)


def telling_beat(bend: Bend) -> int:
    """The one to show as a still picture."""
    still = scripts()[bend.id].still
    acting = [index for index, beat in enumerate(beats(bend)) if beat.shows(bend)]
    return acting[-1] if still is None else still
