"""The Tour's goals and prizes, in words."""

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.match.rewards import Earned, Rewards
from game.modes.collection import GameSet, all_sets
from game.modes.tour.cast import Opponent, floors, open_opponents
from game.rules.power import Power
from game.text.names import power_name
from game.text.results import Gain, paid


def goal_text(goal: str) -> str:
    name, _space, argument = goal.partition(" ")
    count = int(argument) if argument.isdigit() else 0
    power = power_name(Power(argument)) if argument and not count else ""
    words = {
        "sweep": _("Win 2–0"),
        "diagonal": _("Win a round on a diagonal"),
        "level": _("Win a round with four across"),
        "centre": _("Win a round through the center"),
        "second": _("Win a round moving second"),
        "double": _("Win a round by a double threat"),
        "even_row": _("Finish a four on row 2, 4 or 6"),
        "use": _("Win a round using {power}"),
        "without": _("Win without {power}"),
        "chips": ngettext(
            "Win a round landing on {count} chip", "Win a round landing on {count} chips", count
        ),
        "powers": ngettext("Win using {count} power", "Win using {count} different powers", count),
    }[name]
    return words.format(count=count, power=power)


def star_texts(opponent: Opponent) -> list[str]:
    return [_("Win the bout"), *map(goal_text, opponent.goals)]


def gains(rewards: Rewards, opponent: Opponent | None, medal: Level | None = None) -> list[Gain]:
    """A `medal` may have opened the next floor already."""
    lines = [paid(change) for change in rewards.tokens if isinstance(change, Earned)]
    if opponent:
        goals = zip(opponent.stars[1:], map(goal_text, opponent.goals), strict=True)
        lines += [Gain("star", words) for star, words in goals if star in rewards.awards]
    if opponent and opponent.is_beaten(frozenset(rewards.awards)):
        lines[0] = lines[0]._replace(picture="star")  # A first win's pay and star share a line.
        face = _("New face: {name}").format(name=_(opponent.name))
        lines.append(Gain(f"face {opponent.id}", face))
    lines += [new_set(each) for each in all_sets() if each.award in rewards.awards]
    reached = open_opponents(frozenset(rewards.awards), None)[-1]
    for floor in floors():
        if reached is floor.opponents[0] and reached not in open_opponents(frozenset(), medal):
            words = _("New floor: {name}").format(name=_(floor.name))
            lines.append(Gain(f"floor {floor.number}", words))
    return lines


def new_set(game_set: GameSet) -> Gain:
    return Gain(game_set.award, _("New set: {name}").format(name=_(game_set.name)))
