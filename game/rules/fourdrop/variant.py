"""The rules of a game of Four Drop, as a value. data/variants.json has those that ship."""

from collections.abc import Collection
from enum import Enum
from functools import cache, cached_property
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple, replace

from game.rules.fourdrop.grid import Grid, Value
from game.rules.fourdrop.shapes import WinningShapes, shapes_on
from game.rules.power import Power
from game.rules.side import Side
from game.system.data import load

Amount = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(pattern=r"^[ -~]{1,24}\Z")]
ShapeRow = Annotated[str, Meta(pattern=r"^[#.]{1,9}\Z")]
ShapeDrawing = Annotated[tuple[ShapeRow, ...], Meta(max_length=9)]


class Effect(Enum):
    """What a move does to its column."""

    DROP = "drop"
    REMOVE = "remove"  # Takes the top disc off.
    CONVERT = "convert"  # Makes the top disc the mover's.
    PULL = "pull"  # Takes the bottom disc out, so that the column falls.
    CRUSH = "crush"  # Empties the column, and lands a disc at its bottom.
    STONE = "stone"  # Drops a stone, which is nobody's.

    @cached_property
    def fills(self) -> bool:
        """Whether it acts on the column's lowest empty hole, and not on what lies there."""
        return self in (Effect.DROP, Effect.STONE)


class Whose(Enum):
    """The discs that a power may act on."""

    ANY = "any"
    OWN = "own"
    THEIRS = "theirs"


class Then(Enum):
    """What the mover does after a power's drop."""

    NOTHING = "nothing"
    DROP = "drop"  # One plain drop more.
    TURN = "turn"  # A whole new turn.


class PowerSpec(Value, frozen=True):
    power: Power
    price: Amount
    effect: Effect = Effect.DROP
    target: Whose = Whose.ANY
    then: Then = Then.NOTHING
    ices: bool = False
    spreads: bool = False  # Its ice also covers the columns on either side.
    bite: Amount = 0  # What its ice takes from the opponent's purse into the mover's.
    may_win: bool = True  # By changing a column, or by a second drop. A first drop always may.
    wait: Amount = 0  # The seconds for which it holds up the opponent's next turn.

    def __post_init__(self) -> None:
        if self.then is not Then.NOTHING and (not self.effect.fills or self.ices):
            raise ValueError("only a drop without ice can be followed by another")
        if self.effect is Effect.STONE and self.then is not Then.DROP:
            raise ValueError("a stone is followed by a drop")
        if self.effect is Effect.CRUSH and self.target is not Whose.ANY:
            raise ValueError("a column is crushed whole")
        if (self.spreads or self.bite) and not self.ices:
            raise ValueError("only ice can spread or bite")
        if self.effect is Effect.CONVERT and self.target is not Whose.THEIRS:
            raise ValueError("only the opponent's discs can be converted")
        acts = self.effect is not Effect.DROP or self.then is not Then.NOTHING or self.ices
        if self.wait and acts:  # The end of a round takes an unspent wait out of its move.
            raise ValueError("a power that makes the opponent wait does nothing else")
        if not (self.wait or acts or self.power is Power.HINT):
            raise ValueError("a power must do more than a plain drop")

    @property
    def adds_wins(self) -> bool:
        """Whether it can win in a turn in which no plain drop would."""
        changes = self.effect in (Effect.CONVERT, Effect.PULL, Effect.CRUSH)
        return self.may_win and (changes or self.then is Then.DROP)


class Incomes(Value, frozen=True):
    """What adds to a side's purse."""

    chip: Amount = 0  # For a drop that lands on a chip.
    block: Amount = 0  # For filling a hole in which the opponent would win.
    edge: Amount = 0  # For the first or the last column.
    high: Amount = 0  # For either of the top two rows.
    stack: Amount = 0  # For landing on a disc of its own.
    cover: Amount = 0  # For landing on a pile of two of the opponent's.
    threat: Amount = 0  # For each new hole in which any move of its own lets it win.
    cut: Amount = 0  # Whenever the opponent buys a power.
    wage: Amount = 0  # At the end of every fourth turn of its own.


class SideRules(Value, frozen=True):
    line: Annotated[int, Meta(ge=3, le=9)] = 4  # So many in a straight line win,
    shapes: Annotated[tuple[ShapeDrawing, ...], Meta(max_length=8)] = ()  # and so do these.
    wraps: bool = False  # Its lines may leave by one side of the board and return by the other.
    discs: tuple[str, ...] = ()  # The holes that it starts with.
    purse: Amount = 0
    incomes: Incomes = Incomes()
    powers: tuple[PowerSpec, ...] = ()
    markup: Amount = 0  # A power costs so much more for each time that the side has bought it.
    skates: bool = False  # Ice does not stop it.
    glued: bool = False  # No power of the opponent's removes, crushes or converts its discs.
    charms: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()  # They made these rules.

    def __post_init__(self) -> None:
        if any("".join(shape).count("#") < 3 for shape in self.shapes):
            raise ValueError("a winning shape has three discs or more")
        if self.wraps and self.line > 5:
            raise ValueError("only lines of up to five can wrap")
        if len({spec.power for spec in self.powers} - {Power.HINT}) < len(self.powers):
            raise ValueError("a side has each power once at most, and Hint is not one")

    def spec(self, power: Power) -> PowerSpec | None:
        return next((spec for spec in self.powers if spec.power is power), None)

    @property
    def pops_out(self) -> bool:
        """Whether it may pull a disc of its own for nothing, and so plays on at a full board."""
        return any(spec.effect is Effect.PULL and not spec.price for spec in self.powers)

    @property
    def can_go_on_for_ever(self) -> bool:
        """Whether its purse might pay for taking discs away without end."""
        earns = any(astuple(replace(self.incomes, chip=0))) or any(s.bite for s in self.powers)
        return any(not s.effect.fills and (earns or not s.price) for s in self.powers)


class Variant(Value, frozen=True, tag="four drop", tag_field="game"):
    name: Name = "Classic"
    grid: Grid = Grid()
    red: SideRules = SideRules()
    yellow: SideRules | None = None  # With none, the same as Red's.
    stones: tuple[str, ...] = ()  # The holes that hold one at the start.
    chips: Amount = 0  # How many holes hold one at the start.
    second_player_bonus: Amount = 0  # In the purse of the side that does not start.
    turn_limit: Annotated[int, Meta(ge=0, le=200)] = 0  # So many turns in all make a draw.
    shop_opens: Amount = 0  # No power is sold until so many turns in all have been played.
    repeats_draw: bool = False  # The third time that a position occurs is a draw.
    # Powers are bought with a profile's tokens and not from a purse, and can be combined.
    paid_in_tokens: bool = False
    table_rule: Name | None = None  # The boss's rule that made it so, if any.

    def __post_init__(self) -> None:
        red, yellow = self.start_discs
        taken, overlap = red | yellow | self.start_stones, (red | yellow) & self.start_stones
        if red & yellow or overlap or self.grid.floating(taken) or taken == self.grid.full:
            raise ValueError("the start discs must rest on each other, and leave a hole free")
        if any(self.shapes(s).is_among(d) for s, d in zip(Side, (red, yellow), strict=True)):
            raise ValueError("the start discs must not have won already")
        if self.chips > self.chip_holes.bit_count():
            raise ValueError("there are more chips than holes for them")
        for spec in (*self.of(Side.RED).powers, *self.of(Side.YELLOW).powers):
            needs_purse = spec.ices or spec.then is Then.DROP
            if needs_purse if self.paid_in_tokens else spec.wait or spec.then is Then.TURN:
                raise ValueError("ice and second drops need a purse; waits and turns need tokens")
            is_pop_out = (spec.target, spec.may_win, spec.ices) == (Whose.OWN, True, False)
            is_free = spec.effect is Effect.PULL and not spec.price
            if is_free and (self.has_purses or self.paid_in_tokens or not is_pop_out):
                raise ValueError("a free pull is Pop Out's: of one's own disc, and with no purses")
        counts_turns = self.shop_opens or any(self.of(side).incomes.wage for side in Side)
        if counts_turns and not self.turn_limit:
            raise ValueError(
                "wages and a late shop need a turn limit, under which turns are counted"
            )
        bites = any(spec.bite for side in Side for spec in self.of(side).powers)
        if (self.shop_opens or bites) and not self.has_purses:
            raise ValueError("a late shop and ice that bites need purses")
        is_bare = all(s.effect is Effect.PULL for side in Side for s in self.of(side).powers)
        if self.repeats_draw and (self.has_purses or self.chips or self.stones or not is_bare):
            raise ValueError("only a position of discs alone can repeat")
        endless = any(self.of(side).can_go_on_for_ever for side in Side)
        if endless and not (self.turn_limit or self.repeats_draw or self.paid_in_tokens):
            raise ValueError("rules under which a round might never end need a turn limit")

    def of(self, side: Side) -> SideRules:
        return self.red if side is Side.RED else self.yellow or self.red

    def in_reach(self, side: Side) -> tuple[PowerSpec, ...]:
        """The powers that a position can pay for. It knows nothing of tokens."""
        return () if self.paid_in_tokens else self.of(side).powers

    def shapes(self, side: Side) -> WinningShapes:
        return self._shapes[side is Side.YELLOW]

    @cached_property
    def start_discs(self) -> tuple[int, ...]:
        """Red's, and Yellow's."""
        return tuple(self.grid.named(self.of(side).discs) for side in Side)

    @cached_property
    def start_stones(self) -> int:
        return self.grid.named(self.stones)

    @cached_property
    def chip_holes(self) -> int:
        """The empty holes of every row but the top and the bottom."""
        inner_rows = self.grid.full & self.grid.full << 1 & self.grid.full >> 1
        return inner_rows & ~sum(self.start_discs) & ~self.start_stones

    @cached_property
    def has_purses(self) -> bool:
        return any(spec.price for side in Side for spec in self.in_reach(side))

    @property
    def is_charmed(self) -> bool:
        """Whether it is a table for charms, though both hands may be empty."""
        return bool(self.red.markup)

    @cached_property
    def has_powers(self) -> bool:
        """Whether a position alone can allow a move other than a plain drop."""
        return any(self.in_reach(side) for side in Side)

    @cached_property
    def is_solved(self) -> bool:
        """Whether its drops are those of plain Connect Four, which the exact solver knows."""
        wins = {(each.line, each.shapes, each.wraps) for each in map(self.of, Side)}
        is_plain = wins == {(4, (), False)} and self.grid == Grid()
        return is_plain and not (self.has_powers or self.turn_limit or self.stones)

    def selling(self, powers: Collection[Power]) -> "Variant":
        """The same rules, with only these powers."""

        def limited(side: SideRules) -> SideRules:
            return replace(side, powers=tuple(s for s in side.powers if s.power in powers))

        red, yellow = limited(self.red), self.yellow and limited(self.yellow)
        sells = any(spec.price for side in (red, yellow or red) for spec in side.powers)
        return replace(self, red=red, yellow=yellow, shop_opens=self.shop_opens * sells)

    @cached_property
    def _shapes(self) -> list[WinningShapes]:
        return [shapes_on(self.grid, s.line, s.shapes, s.wraps) for s in map(self.of, Side)]


class Board(Value, frozen=True):
    """Another board on which a rule set is played."""

    grid: Grid
    chips: Amount = 0


CLASSIC = Variant()


@cache
def variants() -> dict[str, Variant]:
    """By the word that stands for each in a round's code, such as `duel` or `duel8x7`."""
    found = load("variants.json", dict[str, Variant])
    for word, boards in load("boards.json", dict[str, list[Board]]).items():
        for board in boards:
            found[f"{word}{board.grid}"] = replace(found[word], grid=board.grid, chips=board.chips)
    return found
