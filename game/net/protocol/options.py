"""What a host chooses for a room, in the words that the protocol uses."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.match.clock import CLOCKS, SLOW, TimeControl
from game.match.handicap import Handicap, handicaps_for
from game.match.setup import Length, Setup
from game.modes.network import NETWORK, bounded
from game.rules.fourdrop.house_rules import BOARDS, RULE_SETS, boards_of, house_variant
from game.rules.race.course import PLAIN

RACE = "race"
CLOCKS_BY_NAME: dict[str, TimeControl] = {str(clock): clock for clock in (*CLOCKS, SLOW)}


class RoomOptions(Struct, frozen=True, forbid_unknown_fields=True):
    rules: str = "classic"
    board: str | None = None  # With none, the rule set's first.
    clock: str | None = None
    handicap: str | None = None
    best_of: Length = 1
    spectators: bool = False

    def __post_init__(self) -> None:
        for field, allowed in choices(self.rules).items():
            if (value := getattr(self, field)) is not None and value not in allowed:
                raise ValueError(f"`{field}` is one of: {', '.join(allowed) or 'null'}")

    @property
    def is_race(self) -> bool:
        return self.rules == RACE

    @property
    def is_slow(self) -> bool:
        return self.clock == str(SLOW)


def choices(rules: str) -> dict[str, list[str]]:
    """The values that each field may have under these rules."""
    is_four_drop = rules in RULE_SETS
    handicaps = handicaps_for(house_variant(rules)) if is_four_drop else []
    return {
        "rules": [*RULE_SETS, RACE],
        "board": boards_of(rules) if is_four_drop else [],
        "clock": [*CLOCKS_BY_NAME] if is_four_drop else [str(SLOW)],
        "handicap": [*map(str, handicaps)],
    }


@lru_cache(maxsize=16)
def setup_for(options: RoomOptions) -> Setup:
    clock = CLOCKS_BY_NAME.get(options.clock or "")
    setup = Setup(NETWORK, PLAIN, best_of=options.best_of, clock=clock)
    if options.is_race:
        return setup
    variant = bounded(house_variant(options.rules, options.board or BOARDS[0]))
    handicap = Handicap.parse(options.handicap) if options.handicap else None
    return replace(setup, rules=variant).handicapped(handicap)
