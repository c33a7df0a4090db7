from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.commands import Buy, Cancel, Pick, Rewind, ShowHint
from game.rules.fourdrop.moves import Line, legal_moves, play
from game.rules.fourdrop.notation import parse_line, write_line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.fourdrop.variant import Effect
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from tests.support import DUEL, random_duel
from tools.checkers.house_rules import check_game, check_position
from tools.checkers.plain_board import PRICES

cells_of = DUEL.grid.cells_of
CHIPS = "a2b2c2d2e2f2g2g3"
ROUNDS = [random_duel(Random(seed), powers=seed % 4 / 3) for seed in range(120)]


def duel(moves, purse=None):
    end = parse_line(f"duel-{CHIPS}-{moves}").end
    return Round(Line(end if purse is None else replace(end, purses=(purse, purse))))


def do(state, *commands):
    for command in commands:
        state, _ = state.apply(state.turn, command)
    return state


def refused(state, *commands):
    with pytest.raises(RefusedError) as error:
        do(state, *commands)
    return refusal(error.value)


@pytest.mark.parametrize("seed", range(16))
def test_every_legal_move_is_as_a_plain_model_has_it(seed):
    for position, board in check_game("duel", "7x6", seed):
        for step, move in check_position(position, board).items():
            check_position(play(position, move), board.after(step))


def test_what_holds_in_every_round():
    seen = Counter()
    for line in ROUNDS:
        assert line.end.result, "every round ends"
        spent = 0
        for before, move, after in zip(
            line.positions, line.moves, line.positions[1:], strict=False
        ):
            spent += sum(PRICES[power.letter] for power in move.powers)
            purses = [after.purse(side) for side in Side]
            assert min(purses) >= 0
            assert sum(purses) + spent + 3 * after.chips.bit_count() == 5 + 8 * 3
            assert after.result or legal_moves(after)
            if after.winning_cells:
                assert move.drops and not before.second_drop
            seen.update([*move.powers, after.result, "ice" * bool(after.ice)])
    assert len(seen) == 4 + 4 + 2, "the rounds reach each power and result, and ice"


def test_chips_lie_in_rows_two_to_five():
    layouts = [random_chips(DUEL, Random(seed)) for seed in range(60)]
    assert {layout.bit_count() for layout in layouts} == {8}
    holes = {hole for layout in layouts for hole in cells_of(layout)}
    assert holes == {(column, row) for column in range(7) for row in (1, 2, 3, 4)}


def test_a_chip_cannot_pay_for_the_drop_that_takes_it():
    assert refused(duel("45"), Buy(Power.FREEZE)) == ("Your purse is short: Freeze needs 1 more")


def test_a_power_is_paid_for_by_its_move_and_one_replaces_another():
    state = do(duel("45", purse=9), Buy(Power.POP), Buy(Power.FREEZE))
    assert (state.powers(Side.RED), state.position.purse(Side.RED)) == ([Power.FREEZE], 9)
    assert do(state, Cancel(Power.FREEZE), Pick(0)).position.purse(Side.RED) == 9
    state = do(state, Pick(0))
    assert (state.position.purse(Side.RED), state.position.ice, state.countdown) == (6, (0,), 0)
    assert not state.armed


def test_ice_shuts_its_column_for_the_whole_of_one_turn():
    state = do(duel("45", purse=20), Buy(Power.FREEZE), Pick(3))
    for commands in ([], [Buy(Power.POP)], [Buy(Power.EXTRA_TURN), Pick(0)]):
        assert refused(state, *commands, Pick(3)) == "Column 4 is iced over for this turn"
    assert do(state, Pick(0), Pick(3)).position.height(3) == 3


def test_no_ice_covers_a_four():
    assert do(duel("1717", purse=9), Buy(Power.FREEZE), Pick(0)).position.ice == ()
    assert do(duel("17176", purse=9), Pick(6), Pick(6), Buy(Power.POP), Pick(6)).position.ice == ()


def test_no_power_makes_four_but_a_first_drop_wins():
    words = "This power may not win, as it would in column 4"
    assert refused(duel("1727", purse=9), Buy(Power.EXTRA_TURN), Pick(2), Pick(3)) == words
    assert refused(duel("172734", purse=9), Buy(Power.STEAL), Pick(3)) == words
    for power in (Power.EXTRA_TURN, Power.FREEZE):
        assert do(duel("172736", purse=9), Buy(power), Pick(3)).outcome.winner is Side.RED


@pytest.mark.parametrize(
    ("moves", "commands", "words"),
    [
        ("", [Buy(Power.POP)], "There is no disc to pop"),
        ("44", [Pick(3), Pick(0), Buy(Power.POP), Pick(6)], "Column 7 is empty"),
        ("", [Buy(Power.EXTRA_TURN), Pick(0), Buy(Power.POP)], "A turn has room for one power"),
        ("", [Buy(Power.HINT)], "This round is played without Hint"),
        ("", [ShowHint(3)], "The rules do not allow that now"),
        ("44", [Rewind(0)], "The rules do not allow that now"),
    ],
)
def test_a_refusal_says_why(moves, commands, words):
    assert refused(duel(moves, purse=12), *commands) == words


def test_only_the_side_to_move_may_buy():
    with pytest.raises(RefusedError) as error:
        duel("", purse=9).apply(Side.YELLOW, Buy(Power.FREEZE))
    assert error.value.reason is Illegal.SHOP_SHUT


@pytest.mark.parametrize("line", ROUNDS[:30])
def test_a_code_and_a_log_each_give_the_round_back(line):
    assert read_round(write_line(line)) == line
    log = [
        (position.turn, command)
        for position, move in zip(line.positions, line.moves, strict=False)
        for command in (*map(Buy, move.powers), Pick(move.column))
    ]
    state = Round(Line(line.start))
    for side, command in log:
        state, _ = state.apply(side, command)
    assert state.line == line


@pytest.mark.parametrize(
    "typed",
    [
        "DUEL-A2B2C2D2E2F2G2G3-4f5",
        " duel - a2 b2 c2 d2 e2 f2 g2 g3 - 4, F5 \r\n",
        "\ufeffduel\u2013g3a2b2c2d2e2f2g2\u20144F5  # from Ada",
        "duel-a2b2c2d2e2f2g2g3-4F5-SEPF",
    ],
)
def test_a_code_may_be_typed_loosely(typed):
    assert write_line(read_round(typed)) == f"duel-{CHIPS}-4F5"


def test_a_code_carries_a_shorter_list_of_powers():
    chips = parse_line(f"duel-{CHIPS}-").start.chips
    start = Position.opening(DUEL.selling([Power.FREEZE]), Side.YELLOW, chips)
    assert write_line(line := parse_line(f"duel-{CHIPS}-Y4-F")) == f"duel-{CHIPS}-Y4-F"
    assert line.start == start
    assert {move.effect for move in legal_moves(replace(start, purses=(9, 9)))} == {Effect.DROP}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("duel", "joined by hyphens"),
        (f"duel-{CHIPS}", "joined by hyphens"),
        (f"duel-{CHIPS}-", "has no moves"),
        ("duel-a2b2-44", "8 chips, not 2"),
        ("duel-a1b2c2d2e2f2g2g3-44", "'a1' is not a hole for a chip"),
        ("duel-a2a2c2d2e2f2g2g3-44", "a2 is listed twice"),
        (f"duel-{CHIPS}-44-FX", "'X' is not a power of these rules, which have F, P, E, S"),
        (f"duel-{CHIPS}-F4", "Move 1: Your purse is short: Freeze needs 1 more"),
        (f"duel-{CHIPS}-4F55", "Move 3: Column 5 is iced over"),
        (f"duel-{CHIPS}-445FP4", "Move 4: A turn has room for one power"),
        (f"duel-{CHIPS}-445P4-F", "Move 4: This round is played without Pop"),
        (f"duel-{CHIPS}-48", "Move 2: '8' is not a column"),
        pytest.param(f"duel-{CHIPS}-" + "4" * 20_000, "20,000 characters", id="long"),
    ],
)
def test_a_bad_code_names_its_cause(code, cause):
    with pytest.raises(RefusedError) as error:
        read_round(code)
    assert cause in refusal(error.value)


@given(st.sampled_from(ROUNDS), st.randoms(use_true_random=False), st.text(max_size=3))
def test_a_mangled_code_is_read_or_refused_in_words(line, rng, noise):
    for _ in range(30):
        code, at = write_line(line), rng.randrange(70)
        patch = rng.choice([noise, "", *"-FEPSY1478abg{}"])
        try:
            read = read_round(code[:at] + patch + code[at + rng.randrange(3) :])
        except RefusedError as error:
            assert refusal(error)
        else:
            assert parse_line(write_line(read)) == read
