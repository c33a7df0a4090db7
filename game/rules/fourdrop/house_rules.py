"""The rule sets and boards that a player chooses among, by their public names."""

from game.rules.fourdrop.variant import Variant, variants

# A code's parts are joined by hyphens, so the word for a rule set has none.
RULE_SETS = {"duel": "duel", "classic": "classic", "pop-out": "popout", "five": "five"}
BOARDS = ("7x6", "6x5", "8x7", "9x6")


def house_variant(rule_set: str, board: str = BOARDS[0]) -> Variant:
    """A rule set that is not played on that board keeps its own."""
    word = RULE_SETS[rule_set]
    return variants().get(word + board) or variants()[word]


def boards_of(rule_set: str) -> list[str]:
    return [board for board in BOARDS if str(house_variant(rule_set, board).grid) == board]


def rule_set_of(variant: Variant) -> str | None:
    """The one that it is, or was made from by a handicap or in the editor."""
    return next((each for each in RULE_SETS if house_variant(each).name == variant.name), None)
