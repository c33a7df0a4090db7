"""What is said of charms at a table: hands, acts, prices, and the dangers that they bring."""

import re
from collections.abc import Iterable

from game.language.i18n import _, ngettext
from game.rules.fourdrop.charm_acts import Act, all_acts_in, charm_behind, hand_of, rule_of
from game.rules.fourdrop.charms import Bend
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.power_threats import drops_that_allow, standing_power_threats
from game.rules.fourdrop.purses import turns_to_wage
from game.rules.fourdrop.threats import Threat, unusual_threats
from game.rules.fourdrop.variant import Variant
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.text.names import power_name, side_name
from game.text.refusals import refusal

_TURNS_ANNOUNCED = 10
_ADDRESSES_SOMEONE = re.compile(r"\byour?\b", re.IGNORECASE)  # In the English sentence.


def sentence(bend: Bend) -> str:
    return _("{charm}: {effect}").format(charm=_(bend.name), effect=_(bend.text))


def held_sentence(bend: Bend, holder: str) -> str:
    """Of a charm across the table, whose sentence is still worded for its holder."""
    return f"{sentence(bend)} {whose(bend, holder)}"


def whose(bend: Bend, holder: str) -> str:
    if _ADDRESSES_SOMEONE.search(bend.text):
        # Translators: after the sentence of a charm that the opponent holds.
        return _("Here “you” means {name}.").format(name=holder)
    return _("It works for {name} alone.").format(name=holder)


def names(hand: Iterable[Bend]) -> str:
    return ", ".join(_(each.name) for each in hand)


def shelf(name: str) -> str:
    return _("Charms of {name}").format(name=name)


def act_label(act: Act) -> str:
    name = _(act.charm.name)
    if act.saving:
        return _("{charm} saves {count}").format(charm=name, count=act.saving)
    if act.charm.glued:
        return _("{charm} holds").format(charm=name)
    if act.charm.surcharge:
        return _("{charm} costs them {count}").format(charm=name, count=act.charm.surcharge)
    return f"{name} +{act.pay}" if act.pay else name


def power_warning(position: Position, rival: str) -> str:
    """To the side to move. `rival` is the other's name."""
    if threats := standing_power_threats(position):
        words = _("{name} could win next turn with {power}, in column {number}.")
        first = threats[0]
        return words.format(name=rival, power=power_name(first.spec.power), number=first.column + 1)
    if not (drops := drops_that_allow(position)):
        return ""
    words = ngettext(
        "After a drop in column {numbers}, {name} could win with {power}.",
        "After a drop in any of columns {numbers}, {name} could win with {power}.",
        len(drops),
    )
    powers = dict.fromkeys(power_name(each.spec.power) for each in drops.values())
    numbers = ", ".join(str(column + 1) for column in drops)
    return words.format(numbers=numbers, name=rival, power=" / ".join(powers))


def shop_news(position: Position) -> str:
    """It counts down a slow start, and tells each side of its end."""
    if count := position.turns_until_shop:
        return refusal(RefusedError(Illegal.SHOP_NOT_YET, count=count))
    opens = position.variant.shop_opens
    return _("Powers are on sale now") if opens and position.turns // 2 == opens // 2 else ""


def wages_due(position: Position, side: Side, bend: Bend) -> str:
    if not bend.incomes.wage or position.outcome:
        return ""
    count = turns_to_wage(position, side)
    words = ngettext(
        "{charm} pays {side} after {count} more turn.",
        "{charm} pays {side} after {count} more turns.",
        count,
    )
    return words.format(charm=_(bend.name), side=side_name(side), count=count)


def turns_left(position: Position) -> str:
    """Empty until the limit is near."""
    left = position.variant.turn_limit - position.turns
    if position.outcome or not 0 < left <= _TURNS_ANNOUNCED:
        return ""
    words = ngettext(
        "{count} turn is left before a draw.", "{count} turns are left before a draw.", left
    )
    return words.format(count=left)


def hands(variant: Variant, in_full: bool = False) -> list[str]:
    """Spoken. In full, each charm's sentence follows."""
    if not variant.is_charmed:
        return []
    said = []
    for side in Side:
        hand = hand_of(variant, side)
        # Translators: spoken. The side is Red or Yellow, and the charms are a list of names.
        words = _("{side} holds {charms}.") if hand else _("{side} holds no charms.")
        said.append(words.format(side=side_name(side), charms=names(hand)))
        for charm in hand if in_full else ():
            is_across = side is Side.YELLOW
            said.append(held_sentence(charm, side_name(side)) if is_across else sentence(charm))
    if rule := rule_of(variant):
        # Translators: spoken. The rule is a name and a sentence.
        said.append(_("Rule of the table: {rule}").format(rule=sentence(rule)))
    return said


def prices(position: Position, side: Side) -> str:
    specs = filter(None, map(position.variant.of(side).spec, Power))
    listed = ", ".join(f"{power_name(s.power)} {position.price(s, side)}" for s in specs)
    # Translators: spoken. The prices are a list, such as "Freeze 3, Pop 4".
    return _("Prices for {side}: {prices}").format(side=side_name(side), prices=listed)


def standing(position: Position) -> list[str]:
    """Spoken with the score."""
    if not position.variant.is_charmed:
        return []
    said = [*marks(position), *(prices(position, side) for side in Side)]
    held = ((side, charm) for side in Side for charm in hand_of(position.variant, side))
    soon = [shop_news(position), *(wages_due(position, *each) for each in held)]
    return [*said, *hands(position.variant), *filter(None, [*soon, turns_left(position)])]


def acts(found: Iterable[Act]) -> list[str]:
    said = []
    for side, charm, pay, saving in found:
        # Translators: spoken. The side is Red or Yellow.
        words = _("{charm} pays {side} {count}.") if pay else _("{charm} acts for {side}.")
        if saving:
            words = _("{charm} saves {side} {count}.")
        said.append(words.format(charm=_(charm.name), side=side_name(side), count=saving or pay))
    return said


def marks(position: Position, column: int | None = None) -> list[str]:
    """The marked holes, or those of one column."""
    found = (each for each in unusual_threats(position) if column in (None, each.column))
    return list(dict.fromkeys(_mark(position.variant, each) for each in found))


def _mark(variant: Variant, threat: Threat) -> str:
    charm = charm_behind(variant, threat.side, threat.shape)
    # Translators: spoken. The shape is a charm's name, such as Window.
    words = _("{side} would win at column {column}, row {row}, by {shape}.")
    shape, side = _(charm.name) if charm else _("a shape"), side_name(threat.side)
    return words.format(side=side, column=threat.column + 1, row=threat.row + 1, shape=shape)


def move(moved: Moved) -> list[str]:
    """Spoken: the charms that acted, the holes that are newly marked, and a price that rose."""
    before, after = moved.before, moved.after
    said, old = acts(all_acts_in(moved)), marks(before)
    said += [each for each in marks(after) if each not in old]
    for spec in moved.move.specs if before.rules.markup and not after.outcome else ():
        # Translators: spoken. The side is Red or Yellow.
        words = _("{power} now costs {side} {count}.")
        price, side = after.price(spec, before.turn), side_name(before.turn)
        said.append(words.format(power=power_name(spec.power), side=side, count=price))
    return said
