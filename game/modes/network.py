"""A network match, whose rounds follow from the room's seed and its short words."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from game.match.handicap import Handicap, handicaps_for
from game.match.log import Begin, Entry, Ready, split_spent, with_spent
from game.match.match import Match
from game.match.mode import Mode
from game.match.setup import Length, Setup
from game.rules.commands import Add, Buy, Concede, Pick
from game.rules.fourdrop.notation import parse_variant, write_variant
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.fourdrop.variant import Effect, Then, Variant, variants
from game.rules.outcome import Ending
from game.rules.power import Power
from game.rules.race.course import PLAIN, Course
from game.rules.refusal import RefusedError
from game.rules.side import Side

NETWORK = "network"
RESIGN, CLAIM, NEXT = "resign", "claim", "next"
TIME = "time"  # A server's word, for the side whose clock has run out.
POP_OUT_TURNS = 200  # Pop Out has no longest round, and a room's log has a limit.


@lru_cache(maxsize=32)
def network_rules(game: str) -> Variant | Course:
    """`game` is `race`, or a variant as a round's code writes it."""
    return PLAIN if game == "race" else bounded(parse_variant(game))


def bounded(variant: Variant) -> Variant:
    is_endless = variant.repeats_draw and not variant.turn_limit
    return replace(variant, turn_limit=POP_OUT_TURNS) if is_endless else variant


def write_game(variant: Variant, handicap: Handicap | None) -> str:
    """Such as `duel8x7`, or with a handicap `duel8x7+Y-purse`."""
    return write_variant(variant) + (f"+{handicap}" if handicap else "")


def network_setup(game: str, best_of: Length) -> Setup:
    word, plus, named = game.partition("+")
    setup = Setup(NETWORK, network_rules(word), best_of=best_of)
    if not plus:
        return setup
    offered = handicaps_for(variants()[word]) if word in variants() else []
    if not (handicap := next((each for each in offered if str(each) == named), None)):
        raise RefusedError(Unreadable.BAD_RULES)
    return setup.handicapped(handicap)


def most_moves(variant: Variant) -> int:
    """No round is longer. A move that is not a drop makes room for one more drop at most."""
    others = 0
    for rules in map(variant.of, Side):
        money = rules.purse + variant.second_player_bonus + variant.chips * rules.incomes.chip
        if rules.can_go_on_for_ever:
            others += (variant.turn_limit + 1) // 2
        elif prices := [spec.price for spec in rules.powers if spec.effect is not Effect.DROP]:
            others += money // min(prices)
    most = variant.grid.size + 2 * others
    has_second_drops = any(s.then is Then.DROP for side in Side for s in variant.of(side).powers)
    return min(most, variant.turn_limit * (1 + has_second_drops) or most)


def seeded_opening(setup: Setup, seed: str, number: int) -> Entry:
    """Of round `number`, counted from 0 through every rematch."""
    chips = Mode(Random(f"{seed} {number}")).random_chips(Match(setup))
    return Entry(setup.fixed_starter or (Side.YELLOW if number % 2 else Side.RED), Begin(chips))


def entries_of(worded: str, is_race: bool) -> list[Entry]:
    """Such as `R F4`. A power and its column are one word, so arming never lengthens a log."""
    side, (word, spent) = Side(worded[:1]), split_spent(worded[2:])
    if word == CLAIM:
        return [Entry(side.other, Concede(Ending.LEFT), spent=spent)]
    if word == TIME:
        return [Entry(side, Concede(Ending.TIME))]
    if word in (NEXT, RESIGN):
        return [Entry(side, Ready() if word == NEXT else Concede(), spent=spent)]
    powers = [power for power in Power if power.letter in word]
    move = Add(int(word[-1:])) if is_race else Pick(int(word[-1:]) - 1)
    return [*(Entry(side, Buy(power)) for power in powers), Entry(side, move, spent=spent)]


def words_of(log: Iterable[Entry]) -> tuple[str, ...]:
    """The reverse, for the last round in the log."""
    words: list[str] = []
    armed = ""
    for entry in log:
        side, word = entry.side, ""
        match entry.command:
            case Begin():
                words = []
            case Add(step):
                word = str(step)
            case Pick(column):
                word = f"{armed}{column + 1}"
            case Concede(Ending.LEFT):
                side, word = side.other, CLAIM
            case Concede(Ending.TIME):
                word = TIME
            case Concede() | Ready():
                word = NEXT if entry.command == Ready() else RESIGN
        if word:
            words.append(with_spent(f"{side.value} {word}", entry.spent))
        armed = entry.command.power.letter if isinstance(entry.command, Buy) else ""
    return tuple(words)
