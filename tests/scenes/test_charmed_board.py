"""Stones, the three new powers and wide ice: their motions, their words, and their review."""

import pygame
import pytest

from game.input.actions import Action, Context, Device
from game.input.bindings import Bindings
from game.match import pace
from game.modes.study.withheld import Withheld
from game.modes.tour.stars import shapes
from game.render.board import discs_of
from game.rules.commands import Buy
from game.rules.fourdrop.charms import charmed
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.notation import line_from, write_to_share
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.scenes.board.animator import BoardAnimator
from game.text import spoken_board
from game.text.matches import power_effect, power_used
from game.text.refusals import refusal
from tests.support import run_game
from tools.harness.charmed import sit_with

POWERS = "anvil trapdoor stone"
_FRAME = 1 / 60


def line_with(red, yellow, moves, rule="open_tab", chips=()):
    variant = charmed(tuple(red.split()), tuple(yellow.split()), rule)
    return line_from(Position.opening(variant, chips=variant.grid.named(chips)), moves)


def last(line):
    return Moved.of(line, len(line.moves) - 1)


@pytest.mark.parametrize(
    ("moves", "heard"),
    [
        ("4 4 4 1 A4", ["anvil", "crunch", "crunch", "crunch", "clang"]),
        ("4 4 T4", ["trapdoor", "clack_0"]),
        ("4 2 N2", ["stone", "lost_chip"]),
        ("F4", ["clack_0", "freeze", "clack_0", "clack_0", "spread"]),
        ("F4 1", ["clack_0", "crack", "clack_0", "clack_0"]),
    ],
)
def test_a_move_is_heard_beat_by_beat_and_comes_to_rest_as_the_rules_say(moves, heard):
    moved, cues = last(line_with(f"{POWERS} blizzard", "", moves, chips=["b2"])), []
    animator = BoardAnimator(lambda cue, volume: cues.append(cue))
    animator.show(moved.before)
    animator.apply(moved)
    assert animator.since_landing == -pace.seconds_for(moved, pace.GRAVITY)
    while animator.moving:
        animator.update(_FRAME)
        picture = animator.picture()
    assert cues == heard
    assert (picture.discs, picture.moving, picture.front) == (list(discs_of(moved.after)), [], [])


def test_the_anvil_takes_the_discs_one_by_one_from_the_top():
    moved, animator, seen = last(line_with(POWERS, "", "4 4 4 1 A4")), BoardAnimator(), []
    animator.apply(moved)
    while animator.moving:
        seen.append(tuple(disc.row for disc in animator.picture().moving))
        animator.update(_FRAME)
    assert list(dict.fromkeys(seen)) == [(0, 1, 2), (0, 1), (0,), ()]


def test_stones_are_spilled_with_the_discs():
    animator = BoardAnimator()
    animator.show(line_with("", "", "1", "pillar").end)
    animator.spill(Position())
    assert [disc.side for disc in animator.picture().moving] == [Side.RED, None, None]


@pytest.mark.parametrize(
    ("moves", "written", "spoken"),
    [
        ("4 4 A4", "Ada crushed column 4.", "Red crushes column 4, and lands in row 1."),
        (
            "4 4 T4",
            "Ada opened a trapdoor under column 4.",
            "Red opens a trapdoor, and column 4 falls by one.",
        ),
        (
            "4 2 N2",
            "The stone has landed. Now Ada drops a disc.",
            "Red drops a stone in column 2, row 2. The chip under it is lost. "
            "Red now drops a disc.",
        ),
        ("N2 3", "Ada dropped a stone and a disc.", "Red, column 3, row 1."),
        (
            "F1",
            "Ada iced columns 1 to 2. The ice does not stop Skates.",
            "Red, column 1, row 1. Columns 1 to 2 are iced. The ice does not stop Skates.",
        ),
        ("F1 1", "", "Yellow, column 1, row 2."),
    ],
)
def test_a_move_is_put_into_words(moves, written, spoken):
    moved = last(line_with(f"{POWERS} blizzard", "skates", moves, chips=["b2"]))
    assert (power_used("Ada", moved), " ".join(spoken_board.move(moved))) == (written, spoken)


def test_a_power_says_what_charms_have_made_of_it():
    freeze = charmed(("blizzard", "frostbite"), ()).red.spec(Power.FREEZE)
    assert power_effect(freeze) == (
        "Freeze: drop a disc, and ice up to three columns for one turn. "
        "It takes 1 from their purse."
    )


def test_stones_and_ice_are_read_aloud():
    position = line_with("cold_snap", "skates", "F4", "pillar").end
    said = spoken_board.column(position, 3)
    assert said == "Column 4: stone, stone, Red, iced, but open to Skates"
    assert spoken_board.disc_count(position).startswith("1 disc is on the board. A stone is in")


@pytest.mark.parametrize(
    ("yellow", "moves", "power", "words"),
    [
        ("", "", Power.TRAPDOOR, "Trapdoor cannot be used on any column now"),
        ("", "", Power.ANVIL, "Anvil cannot be used on any column now"),
        ("", "4 F4", Power.POP, "Pop cannot be used on any column now"),
        ("glue", "4 4", Power.POP, "Glue holds their discs, so Pop cannot be used now"),
    ],
)
def test_a_power_with_no_column_says_why(yellow, moves, power, words):
    with pytest.raises(RefusedError) as refused:
        Round(line_with(POWERS, yellow, moves)).apply(Side.RED, Buy(power))
    assert refusal(refused.value) == words


def test_an_opponent_does_not_take_a_square_for_a_line():
    line = line_with("window", "", "1 7 1 7 2 6 2")
    assert line.end.result.winner is Side.RED and not shapes(line)


def test_a_key_that_was_given_away_is_not_also_a_new_powers():
    bindings = Bindings({"keyboard.left": "a", "keyboard.right": "d", "keyboard.hint": "n"})
    found = [bindings.action(Device.KEYBOARD, key, Context.FOUR_DROP) for key in "adn"]
    assert found == [Action.LEFT, Action.RIGHT, Action.HINT]
    new = (Action.ANVIL, Action.TRAPDOOR, Action.STONE)
    assert not any(bindings.name(Device.KEYBOARD, action) for action in new)


def test_each_new_power_waits_for_its_second_press_and_glue_says_why_not(launch):
    game = sit_with(launch(), POWERS, "glue", "4 3", rule="open_tab")
    game.app.stage.change_settings(confirm_moves=True)
    game.do("key a; key left; wait 100")
    assert game.says("Glue holds their disc in column 3")
    for key, words in (("d", "open a trapdoor under"), ("n", "drop a stone in"), ("a", "crush")):
        game.do(f"key {key}; key 4; wait 100")
        game.picture()
        assert game.says(f"Press again to {words} column 4")
    game.do("key n; key 4; key 4; settle")
    assert game.game["board"][-14:] == "...#.....YR..." and game.says("The stone has landed.")


def test_a_pasted_round_is_reviewed_and_tried_at_its_own_prices(local):
    line = line_with(f"{POWERS} window nest_egg", "glue", "N3 1 7 1 7 2 6 2", "payday")
    pygame.scrap.put_text(code := write_to_share(line))
    local.do("click Menu; click History; click Paste code; click Paste; click Review; settle")
    pygame.scrap.put_text("")
    local.do("click Copy code; key end; click Previous move; click Previous move; settle")
    assert pygame.scrap.get_text() == code and local.says("This move lets Red win in column 2.")
    local.do("click Charms of Yellow; settle")
    assert local.says("Your discs cannot be removed or stolen.")
    local.do("key escape; settle; click Next move; click Try moves; settle")
    assert {"Stone — 4", "Anvil — 4", "Trapdoor — 3"} <= local.controls.keys()


def test_a_table_that_is_still_played_gets_no_verdicts(launch):
    game = sit_with(launch(), POWERS, "glue", "N4 4 3", rule="open_tab")
    withheld, line = Withheld.of(game.account.unfinished_lines()), game.table.state.line
    assert line.end in withheld and line.positions[-2] not in withheld


def test_analyze_counts_stones_and_shapes():
    code = write_to_share(line_with("window stone nest_egg", "", "N3 1 7 1 7 2 6", "payday"))
    cells, _side, verdicts = run_game("analyze", "--time", "0.2", code).stdout.split()
    assert cells.endswith("RR#..YY") and verdicts.split(",")[1] == "W1"
