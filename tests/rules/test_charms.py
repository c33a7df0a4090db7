"""What each charm does to a round, and which of them light up."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.fourdrop.charm_acts import acts_in, charm_behind, opening_acts
from game.rules.fourdrop.charms import Kind, charmed, charms, table_rules, with_slow_start
from game.rules.fourdrop.moves import Line, Moved, legal_moves
from game.rules.fourdrop.notation import line_from, parse_line, write_line
from game.rules.fourdrop.position import Position
from game.rules.outcome import Ending, Result
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from tools.after_hours.balance import quick_wins
from tools.checkers import engine
from tools.checkers.random_variants import charmed_opening

RED, YELLOW = Side


def played(red, moves, yellow="", purses=(10, 10), chips="", rule=""):
    variant = charmed(tuple(red.split()), tuple(yellow.split()), rule)
    start = Position.opening(variant, chips=variant.grid.named(chips.split()))
    return line_from(replace(start, purses=purses), moves)


def lit(line):
    return [(act.charm.id, act.pay) for act in acts_in(Moved.of(line, len(line.moves) - 1))]


def refusal(*arguments, **options):
    with pytest.raises(RefusedError) as error:
        played(*arguments, **options)
    return error.value.reason


@pytest.mark.parametrize(
    ("charm", "moves", "purses", "pay"),
    [
        ("high_roller", "4 2 2", (14, 10), 1),
        ("bouncer", "1 7 3 7 4 7 7", (12, 10), 2),
        ("heckler", "3 3 4 4 5", (12, 10), 2),
        ("wallflower", "7", (11, 10), 1),
        ("stacker", "4 1 4", (11, 10), 1),
        ("top_hat", "1 4 7 4 4", (11, 10), 1),
        ("penthouse", "4 4 4 4 4", (11, 10), 1),
        ("house_cut", "1 F4", (12, 7), 2),
        ("wages", "1 1 4 4 7 7 1", (11, 10), 1),
        ("cold_snap", "F4", (9, 10), 0),
        ("corkscrew", "1 4 P4", (9, 10), 0),
        ("espresso", "E4", (6, 10), 0),
        ("light_fingers", "1 4 S4", (7, 10), 0),
        ("happy_hour", "F4", (8, 10), 0),
        ("cover_charge", "1 F4", (10, 6), 0),
        ("blizzard", "F4", (8, 10), 0),
        ("frostbite", "F4", (8, 9), 1),
        ("skates", "1 F4 4", (10, 7), 0),
        ("anvil", "4 4 A4", (6, 10), 0),
        ("trapdoor", "4 4 T4", (7, 10), 0),
        ("stone", "N4", (7, 10), 0),
    ],
)
def test_a_charm_pays_or_charges_and_lights_up(charm, moves, purses, pay):
    line = played(charm, moves, chips="b2")
    assert (line.end.purses, lit(line)) == (purses, [(charm, pay)])


@pytest.mark.parametrize(
    ("charm", "moves"),
    [
        ("window", "3 7 4 7 3 1 4"),
        ("diamond", "4 3 3 5 5 4 4"),
        ("tee", "4 3 3 5 5 7 4"),
        ("bridge", "1 1 2 2 5 5 6"),
        ("arch", "2 3 3 4 4 7 5"),
        ("carousel", "1 1 2 2 6 6 7"),
        ("dice", "1 1 1 7 3 3 3"),
    ],
)
def test_a_shape_wins_for_its_owner_alone(charm, moves):
    line = played(charm, moves)
    assert (line.end.result, lit(line)) == (Result.RED, [(charm, 0)])
    assert charm_behind(line.variant, RED, *line.end.shapes_of(RED)).id == charm
    assert played("", moves, yellow=charm).end.result is None


def test_a_wrapped_diagonal_wins():
    assert played("carousel", "6 7 7 1 1 2 1 2 5 2 2").end.result is Result.RED


def test_a_plain_line_is_no_charms_doing():
    line = played("window", "1 7 1 7 1 7 1")
    assert (lit(line), charm_behind(line.variant, RED, *line.end.shapes_of(RED))) == ([], None)


@pytest.mark.parametrize(
    ("charm", "moves"), [("heist", "1 1 2 2 3 4 S4"), ("encore", "1 1 2 2 E3 4")]
)
def test_a_power_wins_only_by_a_charm(charm, moves):
    line = played(charm, moves)
    assert (line.end.result, lit(line)) == (Result.RED, [(charm, 0)])
    assert refusal("", moves) is Illegal.POWER_MAKES_FOUR


def test_a_price_rises_with_each_purchase_of_that_power_by_that_side():
    purses = [each.purses for each in played("", "F1 F7 F2 6 P2", purses=(20, 20)).positions]
    assert purses[1:] == [(17, 20), (17, 17), (13, 17), (13, 17), (9, 17)]


def test_wide_ice_spares_a_column_that_wins():
    assert played("blizzard", "F4").end.ice == (3, 2, 4)
    assert played("blizzard", "3 7 3 7 3 1 F4").end.ice == (3, 4)
    assert refusal("blizzard", "F4 5") is Illegal.ICED


def test_frostbite_takes_no_more_than_there_is():
    assert played("frostbite", "F4", purses=(3, 0)).end.purses == (0, 0)


@pytest.mark.parametrize("power", "PSAT")
def test_glue_holds_against_every_power(power):
    assert refusal("anvil trapdoor", f"1 4 {power}4", yellow="glue") is Illegal.GLUED
    assert played("anvil trapdoor", f"1 4 {power}4").end.yellow == 0


def test_new_powers_change_their_columns():
    def column(line):
        return line.end.cells[3::7]

    assert column(played("anvil", "1 4 4 4 A4")) == ".....R"
    assert column(played("trapdoor", "1 4 4 4 T4")) == "....YR"
    assert column(played("stone", "N4 4")) == "....R#"
    assert column(played("stone", "N4 1 P4")) == "......"
    assert refusal("stone", "N4 1 S4") is Illegal.A_STONE


def test_a_trapdoor_that_would_finish_the_opponents_line_is_refused():
    assert refusal("trapdoor", "4 4 7 1 7 2 6 3 T4") is Illegal.POWER_HELPS_THEM


def test_start_discs_are_mirrored_for_yellow_and_pile_up():
    start = Position.opening(
        charmed(("early_bird", "corner_booth"), ("early_bird", "corner_booth"))
    )
    assert start.cells[-14:] == "Y.....YRR...YR"
    assert [(act.side, act.charm.id) for act in opening_acts(start)][1:3] == [
        (RED, "corner_booth"),
        (YELLOW, "early_bird"),
    ]


@pytest.mark.parametrize("rule", table_rules())
def test_a_rule_of_the_table_binds_both_sides_and_goes_with_every_charm(rule):
    variant = charmed((), (), rule)
    assert variant.red == variant.yellow
    assert replace(variant, table_rule=None) != charmed((), ())
    assert all(charmed((name,), (name,), rule).red.charms == (name,) for name in charms())


def test_a_round_is_drawn_at_its_seventieth_turn():
    start = replace(Position.opening(charmed((), ())), turns=68)
    assert [each.outcome for each in line_from(start, "1 2").positions[:2]] == [None, None]
    assert line_from(start, "1 2").end.outcome.reason is Ending.TURN_LIMIT


@pytest.mark.parametrize("seed", range(20))
def test_a_code_holds_a_round_with_charms(seed):
    line = Line(charmed_opening(rng := Random(seed)))
    while not line.end.result:
        line = line.then(rng.choice(legal_moves(line.end)))
    assert parse_line(write_line(line)).positions == line.positions


def test_the_engine_agrees_with_the_rules_under_random_hands():
    assert engine.check(range(25), charmed_opening)["turns"] > 5000


def test_powers_go_on_sale_at_each_sides_sixth_turn_once_a_hand_has_two_charms():
    assert with_slow_start(charmed(("wages",), ("glue",))).shop_opens == 0
    start = Position.opening(with_slow_start(charmed((), ("wages", "glue"))))
    line = line_from(replace(start, purses=(9, 9)), "1 1 2 2 6 6 7 7 1 1 F2 F6")
    assert [each.turns_until_shop for each in line.positions[:11]] == [
        5,
        5,
        4,
        4,
        3,
        3,
        2,
        2,
        1,
        1,
        0,
    ]
    with pytest.raises(RefusedError) as error:
        line_from(line.positions[9], "F4")
    assert (error.value.reason, error.value.details) == (Illegal.SHOP_NOT_YET, {"count": 1})


def test_no_hand_of_shapes_and_start_discs_wins_at_once():
    """Before the shop opens, nothing else in a hand can hasten a win."""
    early = [
        name for name, charm in charms().items() if charm.kind is Kind.SHAPE or charm.starts_in
    ]
    hands = [(a, b) for a, b in combinations(early, 2) if charms()[a].fits([b])]
    hands += [(name, "nest_egg") for name in early]
    assert [hand for hand in hands if quick_wins(hand, range(20)) > 0.2] == []


def test_a_slow_start_goes_with_the_last_power():
    """`analyze` judges a round without its powers."""
    variant = with_slow_start(charmed(("wages", "frostbite"), ()))
    assert (variant.selling(()).shop_opens, variant.selling([Power.POP]).shop_opens) == (0, 10)
