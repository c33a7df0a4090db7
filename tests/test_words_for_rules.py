"""What is said of a variant and its powers must be true of any variant."""

import pytest
from msgspec.structs import replace

from game.modes.tour.cast import cast
from game.net.protocol.messages import RoomOptions
from game.rules.fourdrop.notation import write_variant
from game.rules.fourdrop.variant import CLASSIC, Effect, PowerSpec, Whose
from game.rules.power import Power
from game.text.house_rules import rules_name
from game.text.matches import power_effect
from game.text.network import options_text
from tests.support import DUEL

RIGGED = replace(DUEL, yellow=replace(DUEL.red, line=5))


@pytest.mark.parametrize(
    ("variant", "listed"),
    [
        (DUEL, "Duel"),
        (CLASSIC, "Classic"),
        (RIGGED, "Custom: Duel"),
        (DUEL.selling([Power.POP]), "Custom: Duel"),
        (replace(DUEL, name="Classic"), "Custom: Classic"),
        (replace(CLASSIC, name="Race to 21"), "Custom: Race to 21"),
    ],
)
def test_a_room_cannot_pass_its_rules_off_as_ones_that_ship(variant, listed):
    assert options_text(RoomOptions(write_variant(variant), 1)) == f"{listed} · one round"


def test_only_rules_that_ship_go_by_their_name_alone():
    assert {rules_name(opponent.rules) for opponent in cast().values()} == {"Classic", "Duel"}
    assert rules_name(RIGGED) == "Custom: Duel"


def test_no_two_kinds_of_power_are_explained_alike():
    kinds = [(Effect.CONVERT, Whose.THEIRS), *((Effect.REMOVE, whose) for whose in Whose)]
    specs = [PowerSpec(Power.POP, 1, *kind, ices=ices) for kind in kinds for ices in (False, True)]
    assert len(set(map(power_effect, specs))) == len(specs)
