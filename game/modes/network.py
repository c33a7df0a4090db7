"""A network match, whose rounds follow from the room's seed and its short words."""

from random import Random

NETWORK = "network"
RESIGN, CLAIM, NEXT = "resign", "claim", "next"


def network_rules(game: str) -> Variant | Course:
    """`game` is `race`, or a variant as a round's code writes it."""
    if game == "race":
        return PLAIN
    if (variant := parse_variant(game)).paid_in_tokens:
        raise ValueError("nobody's tokens count on the network")
    return variant


def seeded_opening(setup: Setup, seed: str, number: int) -> Entry:
    """Of round `number`, counted from 0 through every rematch. The starts alternate."""
    chips = Mode(Random(f"{seed} {number}")).random_chips(Match(setup))
    return Entry(Side.YELLOW if number % 2 else Side.RED, Begin(chips))


def entries_of(worded: str, is_race: bool) -> list[Entry]:
    """Such as `R F4`. A power and its column are one word, so arming never lengthens a log."""
    side, word = Side(worded[:1]), worded[2:]
    if word == CLAIM:
        return [Entry(side.other, Concede(Ending.LEFT))]
    if word in (NEXT, RESIGN):
        return [Entry(side, Ready() if word == NEXT else Concede())]
    powers = [power for power in Power if power.letter in word]
    move = Add(int(word[-1:])) if is_race else Pick(int(word[-1:]) - 1)
    return [*(Entry(side, Buy(power)) for power in powers), Entry(side, move)]


def words_of(log: Iterable[Entry]) -> tuple[str, ...]:
    """The reverse, for the last round in the log."""
    words: list[str] = []
    armed = ""
    for entry in log:
        side = entry.side.value
        match entry.command:
            case Begin():
                words = []
            case Add(step):
                words.append(f"{side} {step}")
            case Pick(column):
                words.append(f"{side} {armed}{column + 1}")
            case Concede(Ending.LEFT):
                words.append(f"{entry.side.other.value} {CLAIM}")
            case Concede() | Ready():
                words.append(f"{side} {NEXT if entry.command == Ready() else RESIGN}")
        armed = entry.command.power.letter if isinstance(entry.command, Buy) else ""
    return tuple(words)
