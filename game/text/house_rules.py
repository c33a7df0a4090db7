"""The names of rules, boards and handicaps, and what each means."""

from functools import lru_cache

from game.language.i18n import _, ngettext
from game.match.handicap import EXTRA_PURSE, Favour, Handicap
from game.modes.network import bounded
from game.rules.fourdrop.house_rules import house_variant, rule_set_of
from game.rules.fourdrop.variant import Variant, variants
from game.rules.side import Side
from game.text.names import side_name


def rule_set_name(variant: Variant) -> str:
    return {
        "Classic": _("Classic"),
        "Duel": _("Duel"),
        "Powers": _("Powers"),
        "Pop Out": _("Pop Out"),
        "Five in a Row": _("Five in a Row"),
    }.get(variant.name, variant.name)


def board_name(variant: Variant) -> str:
    return f"{variant.grid.columns}×{variant.grid.rows}"


@lru_cache(maxsize=16)
def _ships(variant: Variant, handicap: Handicap | None) -> bool:
    """Also with fewer powers, as on the Tour's first floors, or with the network's turn limit."""
    powers = [spec.power for side in Side for spec in variant.of(side).powers]
    alike = (each for each in variants().values() if each.name == variant.name)
    forms = (handicap.applied_to(each) if handicap else each for each in alike)
    return any(variant in (form.selling(powers), bounded(form)) for form in forms)


def rules_name(variant: Variant, handicap: Handicap | None = None) -> str:
    """With the board, unless that is the usual one. `handicap` is the one that the rules hold."""
    if not (variant.is_charmed or _ships(variant, handicap)):
        return custom_name(variant)
    rule_set = rule_set_of(variant)
    name = _("Duel with charms") if variant.is_charmed else rule_set_name(variant)
    is_usual = not rule_set or variant.grid == house_variant(rule_set).grid
    return name if is_usual else f"{name} {board_name(variant)}"


def custom_name(variant: Variant) -> str:
    """Anyone can give rules any name. The mark comes first, where no shortening cuts it off."""
    # Translators: rules that someone has made up, and the name that they gave them.
    return _("Custom: {name}").format(name=variant.name)


def rules_sentence(rule_set: str) -> str:
    return {
        "duel": _("Land on chips, and spend them on powers."),
        "classic": _("Four in a line wins, with no powers, hints or undo."),
        "pop-out": _("Drop a disc, or pop one of yours out of the bottom row."),
        "five": _("Five in a line wins, and the board is always 9×6."),
    }[rule_set]


def clock_name(clock: str) -> str:
    """Such as `3+2`, or `3 days` in the player's language."""
    days, _space, unit = clock.partition(" ")
    return days_text(int(days)) if unit else clock


def days_text(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def handicap_name(handicap: Handicap) -> str:
    words = {
        Favour.STARTS: _("{side} starts"),
        # Translators: a handicap, in few letters. The side has a disc on the board at the start.
        Favour.DISC: _("{side} +1 disc"),
        # Translators: a handicap, in few letters. The side has more in its opening purse.
        Favour.PURSE: _("{side} +{count} purse"),
    }[handicap.favour]
    return words.format(side=side_name(handicap.side), count=EXTRA_PURSE)


def handicap_sentence(handicap: Handicap) -> str:
    words = {
        Favour.STARTS: _("{side} starts every round."),
        Favour.DISC: _("{side} begins with a disc in the center."),
        Favour.PURSE: _("{side}’s purse opens with {count} more."),
    }[handicap.favour]
    return words.format(side=side_name(handicap.side), count=EXTRA_PURSE)


def dotted(*parts: object) -> str:
    """Those that there are, in one line."""
    return " · ".join(str(part) for part in parts if part)
