"""The options of a match that the Duel and Network cards share, and the match that they make."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec import convert

from game.language.i18n import _, pgettext
from game.match.clock import CLOCKS, TimeControl
from game.match.handicap import handicaps_for
from game.match.setup import LENGTHS, Length, Setup
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.variant import Variant
from game.scenes.stage.scene import Stage
from game.store.settings import Settings
from game.text.house_rules import board_name, clock_name, handicap_name, rule_set_name
from game.ui.fields import Choice, following

T = TypeVar("T")


def _named(name: str, offered: Sequence[T]) -> T | None:
    return next((each for each in offered if str(each) == name), None)


def chosen_rules(settings: Settings) -> Variant:
    return house_variant(settings.match_rules, settings.match_board)


def chosen_setup(settings: Settings, mode: str, clocks: Sequence[TimeControl] = CLOCKS) -> Setup:
    """A board, a clock or a handicap that is not offered is passed over, but stays chosen."""
    rules, clock = chosen_rules(settings), _named(settings.match_clock, clocks)
    setup = Setup(mode, rules, best_of=convert(settings.match_length, Length), clock=clock)
    return setup.handicapped(_named(settings.match_handicap, handicaps_for(rules)))


def house_choices(
    stage: Stage, setup: Setup, clocks: Sequence[TimeControl] = CLOCKS
) -> list[list[Choice]]:
    """In two rows."""
    settings, variant = stage.settings, setup.variant

    def choice(label: str, id_: str, value: str, now: object, offered: Sequence[object]) -> Choice:
        change = {f"match_{id_}": str(following(now, offered) or "")}
        turn = partial(stage.change_settings, **change)
        return Choice(label, turn, id=id_, value=value, enabled=len(offered) > 1)

    rule_set, clock, handicap = settings.match_rules, setup.clock, setup.handicap
    favour = handicap_name(handicap) if handicap else pgettext("handicap", "None")
    return [
        [
            choice(_("Rules"), "rules", rule_set_name(variant), rule_set, [*RULE_SETS]),
            choice(
                _("Board"), "board", board_name(variant), str(variant.grid), boards_of(rule_set)
            ),
        ],
        [
            choice(
                _("Clock"),
                "clock",
                clock_name(str(clock)) if clock else pgettext("clock", "Off"),
                clock,
                [None, *clocks],
            ),
            choice(_("Handicap"), "handicap", favour, handicap, [None, *handicaps_for(variant)]),
        ],
    ]


def length_choice(stage: Stage) -> Choice:
    length = stage.settings.match_length
    longer = partial(stage.change_settings, match_length=following(length, LENGTHS))
    return Choice(_("Best of"), longer, id="length", value=str(length))
