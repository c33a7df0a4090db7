"""What is said of a variant and its powers must be true of any variant."""

from msgspec.structs import replace

from game.modes.tour.cast import cast
from game.rules.fourdrop.variant import Effect, PowerSpec, Whose
from game.rules.power import Power
from game.text.house_rules import rules_name
from game.text.matches import power_effect
from tests.support import DUEL

RIGGED = replace(DUEL, yellow=replace(DUEL.red, line=5))


def test_only_rules_that_ship_go_by_their_name_alone():
    assert {rules_name(opponent.rules) for opponent in cast().values()} == {"Classic", "Duel"}
    assert rules_name(RIGGED) == "Custom: Duel"
    assert rules_name(replace(DUEL, name="Classic")) == "Custom: Classic"


def test_no_two_kinds_of_power_are_explained_alike():
    kinds = [(Effect.CONVERT, Whose.THEIRS), *((Effect.REMOVE, whose) for whose in Whose)]
    specs = [PowerSpec(Power.POP, 1, *kind, ices=ices) for kind in kinds for ices in (False, True)]
    assert len(set(map(power_effect, specs))) == len(specs)
