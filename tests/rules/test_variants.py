"""Rules as a value: what is refused, what wins, and how a variant is written."""

from random import Random

import pytest
from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import astuple, replace

from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Line, Move, income, legal_moves
from game.rules.fourdrop.notation import parse_line, parse_variant, write_line, write_variant
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.fourdrop.variant import Incomes, PowerSpec, SideRules, Variant, variants
from game.rules.outcome import Ending, Outcome
from game.rules.power import POWER_LETTERS
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from tests.support import DUEL, line_of, position_of
from tools.checkers.random_variants import GRIDS, random_opening, random_variant

POP = {"power": "pop", "price": 4, "effect": "remove"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"grid": {"columns": 9, "rows": 7}}, "64 bits"),
        ({"grid": {"columns": 10, "rows": 5}}, "<= 9"),
        ({"colour": "blue"}, "unknown field"),
        ({"chips": 20, "grid": {"columns": 6, "rows": 5}}, "more chips than holes"),
        ({"red": {"line": 2}}, ">= 3"),
        ({"red": {"shapes": [["#.#"]]}}, "three discs or more"),
        ({"red": {"shapes": [["###\n"]]}}, "regex"),
        ({"red": {"discs": ["a2"]}, "yellow": {}}, "rest on each other"),
        ({"red": {"discs": ["a1"]}}, "rest on each other"),  # Yellow would have the same hole.
        ({"red": {"discs": ["h1"]}, "yellow": {}}, "h1"),
        ({"red": {"discs": ["a1", "b1", "c1", "d1"]}, "yellow": {}}, "won already"),
        ({"red": {"powers": [POP, POP]}}, "once at most"),
        ({"red": {"powers": [POP | {"power": "hint"}]}}, "Hint is not one"),
        ({"red": {"powers": [POP | {"price": -1}]}}, ">= 0"),
        ({"red": {"powers": [POP | {"price": 0, "ices": True, "bite": 1}]}}, "need purses"),
        ({"red": {"powers": [POP | {"price": 0}]}}, "need a turn limit"),
        ({"red": {"powers": [POP], "incomes": {"edge": 1}}}, "need a turn limit"),
        ({"red": {"powers": [POP | {"then": "drop"}]}}, "followed by another"),
        ({"red": {"powers": [POP | {"effect": "convert"}]}}, "opponent's discs"),
        ({"red": {"powers": [POP | {"effect": "drop", "wait": 4}]}}, "need tokens"),
        ({"red": {"powers": [POP | {"wait": 4}]}, "paid_in_tokens": True}, "nothing else"),
        ({"red": {"powers": [POP | {"effect": "drop"}]}}, "more than a plain drop"),
        ({"red": {"powers": [POP | {"ices": True}]}, "paid_in_tokens": True}, "need a purse"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(fields, cause):
    with pytest.raises(ValidationError, match=cause):
        convert(fields, Variant)


def placements(grid, rules):
    """Every winning set of cells, found without bits."""
    steps = ((0, 1), (1, 0), (1, 1), (1, -1))
    shapes = [[(x * n, y * n) for n in range(rules.line)] for x, y in steps]
    for rows in rules.shapes:
        marks = ((x, y, mark) for y, row in enumerate(rows[::-1]) for x, mark in enumerate(row))
        shapes.append([(x, y) for x, y, mark in marks if mark == "#"])
    board = {(column, row) for column in range(grid.columns) for row in range(grid.rows)}
    shifts = [(column, row) for column in range(-9, 9) for row in range(-9, 9)]
    moved = (frozenset((x + c, y + r) for x, y in shape) for shape in shapes for c, r in shifts)
    return {cells for cells in moved if cells <= board}


@pytest.mark.parametrize("grid", [*GRIDS, Grid(4, 4), Grid(6, 9)], ids=str)
def test_shapes_are_found_where_a_plain_model_finds_them(grid):
    rng = Random(str(grid))
    for _ in range(12):
        drawn = random_variant(rng).red
        rules = SideRules(drawn.line, drawn.shapes)
        shapes, every = Variant(grid=grid, red=rules).shapes(Side.RED), placements(grid, rules)
        for share in (0.3, 0.6, 1):
            own = {cell for cell in grid.cells_of(grid.full) if rng.random() < share}
            discs = sum(grid.bit(*cell) for cell in own)
            made = {frozenset(grid.cells_of(shape)) for shape in shapes.among(discs)}
            assert made == {cells for cells in every if cells <= own}
            lacking = {hole for cells in every if len(cells - own) == 1 for hole in cells - own}
            assert set(grid.cells_of(shapes.completions(discs))) == lacking


def test_each_side_wins_by_its_own_shapes():
    uneven = Variant(red=SideRules(line=5), yellow=SideRules(shapes=(("##", "##"),)))
    assert position_of("1717171", uneven).outcome is None
    assert position_of("17162726", uneven).outcome == Outcome(Side.YELLOW, Ending.SHAPE)


@pytest.mark.parametrize("mover", Side)
def test_when_both_sides_have_a_shape_the_last_mover_wins(mover):
    red, yellow = (Grid().named(f"{column}{row}" for row in "1234") for column in "ab")
    assert Position(red, yellow, mover.other).outcome.winner is mover


def test_the_turn_limit_draws_unless_the_last_turn_wins():
    short = Variant(turn_limit=7)
    assert position_of("1212123", short).outcome == Outcome(None, Ending.TURN_LIMIT)
    assert position_of("1212121", short).outcome.winner is Side.RED


def test_a_drop_earns_each_income_that_fits_it():
    rich = Variant(red=replace(DUEL.red, incomes=Incomes(1, 2, 4, stack=8)), turn_limit=50)
    position = replace(position_of("4737571", rich), chips=rich.grid.named(["c2", "g4"]))
    assert [income(position, Move(column)) for column in range(7)] == [4, 2, 1, 0, 0, 2, 13]


@pytest.mark.parametrize("seed", range(40))
def test_a_code_holds_the_whole_variant_and_its_round(seed):
    line = Line(random_opening(rng := Random(seed)))
    while not line.end.result and len(line.moves) < 30:
        line = line.then(rng.choice(legal_moves(line.end)))
    assert read_round(code := write_line(line)) == read_round(f"{code.upper()}.") == line


@pytest.mark.parametrize("variant", variants().values(), ids=variants())
def test_a_code_keeps_the_discs_that_a_round_starts_with(variant):
    holes = variant.grid.names(variant.chip_holes)[: variant.chips]
    start = Position.opening(variant, chips=variant.grid.named(holes))
    line = Line(Line(start, (Move(3), Move(3), Move(2))).end, (Move(4), Move(3)))
    read = parse_line(write_line(line))
    assert list(map(str, read.positions)) == list(map(str, line.positions))


def test_rules_that_are_cut_short_or_changed_are_refused():
    text = write_variant(Variant(grid=Grid(8, 7)))
    changed = (text[:12] + "aaaa" + text[16:], text + "aaaaaaaa", "duels" + text[5:])
    for broken in (text[:-4], *changed, "rules", "rules!"):
        with pytest.raises(RefusedError):
            parse_variant(broken)


def test_a_code_holds_a_move_that_uses_every_power_at_once():
    waits = tuple(PowerSpec(power, 1, wait=1) for power in POWER_LETTERS.values())
    start = Position.opening(Variant(red=SideRules(powers=waits), paid_in_tokens=True))
    line = Line(start, (Move(3, waits), Move(3)))
    assert read_round(write_line(line)) == line


def test_a_code_can_only_leave_out_powers_that_its_rules_have():
    rules = write_variant(convert({"red": {"powers": [POP]}}, Variant))
    with pytest.raises(RefusedError) as refused:
        parse_line(f"{rules}-44-F")
    assert refusal(refused.value) == "'F' is not a power of these rules, which have P"


def every_field(value):
    """With the defaults, which a variant's JSON leaves out."""
    if hasattr(value, "__struct_fields__"):
        return every_field(astuple(value))
    return [*map(every_field, value)] if isinstance(value, tuple) else to_builtins(value)


def test_the_shipped_variants_never_change():
    """Codes that people hold name them. A new field adds the value here that changes nothing."""
    tokens = [
        ["freeze", 3, "drop", "any", "nothing", False, False, 0, True, 4],
        ["extra_turn", 5, "drop", "any", "turn", False, False, 0, True, 0],
        ["pop", 4, "remove", "any", "nothing", False, False, 0, True, 0],
        ["steal", 6, "convert", "theirs", "nothing", False, False, 0, True, 0],
    ]
    chips = [
        ["freeze", 3, "drop", "any", "nothing", True, False, 0, True, 0],
        ["pop", 4, "remove", "any", "nothing", True, False, 0, True, 0],
        ["extra_turn", 5, "drop", "any", "drop", False, False, 0, False, 0],
        ["steal", 6, "convert", "theirs", "nothing", False, False, 0, False, 0],
    ]
    pull = [["pop", 0, "pull", "own", "nothing", False, False, 0, True, 0]]

    def side(powers=(), line=4, holes="", purse=0, chip=0):
        incomes = [chip, 0, 0, 0, 0, 0, 0, 0, 0]
        return [line, [], False, holes.split(), purse, incomes, [*powers], 0, False, False, []]

    def whole(name, grid, red, yellow=None, chips=0, bonus=0, repeats=False, in_tokens=False):
        return [name, grid, red, yellow, [], chips, bonus, 0, 0, repeats, in_tokens, None]

    red, yellow = (side(line=5, holes=h) for h in ("a2 a4 a6 i1 i3 i5", "a1 a3 a5 i2 i4 i6"))
    shipped = {
        "powers": whole("Powers", [7, 6], side(tokens), in_tokens=True),
        "five": whole("Five in a Row", [9, 6], red, yellow),
    }
    boards = {"": ([7, 6], 8), "6x5": ([6, 5], 6), "8x7": ([8, 7], 11), "9x6": ([9, 6], 10)}
    for board, (grid, count) in boards.items():
        shipped[f"classic{board}"] = whole("Classic", grid, side())
        shipped[f"duel{board}"] = whole("Duel", grid, side(chips, purse=2, chip=3), None, count, 1)
        shipped[f"popout{board}"] = whole("Pop Out", grid, side(pull), repeats=True)
    assert {word: every_field(variant) for word, variant in variants().items()} == shipped
    assert write_line(line_of("44", variants()["classic"])) == "44"
