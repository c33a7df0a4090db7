"""The options of a match that the Duel and Network cards share."""

from functools import partial

from game.language.i18n import _
from game.match.setup import LENGTHS
from game.modes.duel import match_rules
from game.scenes.stage.scene import Stage
from game.text.matches import rules_name
from game.ui.fields import Choice, following


def rules_choice(stage: Stage) -> Choice:
    is_classic = stage.settings.match_classic
    other = partial(stage.change_settings, match_classic=not is_classic)
    return Choice(_("Rules"), other, id="rules", value=rules_name(match_rules(is_classic)))


def length_choice(stage: Stage) -> Choice:
    length = stage.settings.match_length
    longer = partial(stage.change_settings, match_length=following(length, LENGTHS))
    return Choice(_("Best of"), longer, id="length", value=str(length))
