from random import Random

import pytest
from msgspec.structs import replace

from game.ai.bots.levels import Level
from game.match.match import Match, Step
from game.match.setup import Player
from game.modes.tour import cast, remarks, stars
from game.modes.tour.mode import BoutMode, bout_setup
from game.render.faces import face
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.text.tour import star_texts

CAST = list(cast.cast().values())
DUEL = "duel-a2b2c2d2e2f2g2g3-"
UPRIGHT, LEVEL, DIAGONAL, LOST = "1212121", "1122334", "12234334744", "Y1212121"


def bout(*codes, opponent=CAST[0]):
    rounds = tuple(Round(line, outcome=line.end.outcome) for line in map(parse_line, codes))
    return Match(bout_setup(Player(profile="ada"), opponent), rounds=rounds)


def rewards(match, held=frozenset()):
    mode = BoutMode(Random(1), cast.cast()[match.setup.yellow.bot], lambda: held)
    return mode.rewards(Step(match, match, []))


def beaten(count):
    return frozenset(opponent.stars[0] for opponent in CAST[:count])


@pytest.mark.parametrize("opponent", CAST, ids=lambda opponent: opponent.id)
def test_an_opponent_is_a_whole_character(opponent):
    lines = [line for some in opponent.lines.values() for line in some]
    assert len(set(lines)) == len(lines) >= 12
    assert max(map(len, lines)) <= 70
    assert {"hello", "again", "won", "lost", "draw", "match_won", "match_lost"} <= {*opponent.lines}
    assert ("power" in opponent.lines) == opponent.rules.has_purses
    assert len(set(star_texts(opponent))) == 3 and face(opponent.id)
    for first in Side:
        setup = replace(bout_setup(Player(), opponent), first=first)
        start = BoutMode(Random(1), opponent, frozenset).new_match(setup).state.position
        assert (start.turn, start.chips.bit_count()) == (first, 8 * opponent.rules.has_purses)


def test_the_second_floor_brings_in_one_power_at_a_time():
    assert [len(opponent.rules.red.powers) for opponent in cast.floors()[1].opponents] == [
        1,
        2,
        3,
        4,
    ]


@pytest.mark.parametrize(
    ("goal", "met", "missed"),
    [
        ("sweep", (UPRIGHT, UPRIGHT), (UPRIGHT, LOST, UPRIGHT)),
        ("diagonal", (UPRIGHT, DIAGONAL), (UPRIGHT, "Y" + DIAGONAL, LEVEL)),
        ("level", (UPRIGHT, LEVEL), (UPRIGHT, DIAGONAL)),
        ("centre", (UPRIGHT, LEVEL), (UPRIGHT, UPRIGHT)),
        ("second", (UPRIGHT, "Y71212121"), (UPRIGHT, LOST, UPRIGHT)),
        ("double", (UPRIGHT, "4455667"), (UPRIGHT, LEVEL)),
        ("even_row", (LEVEL, UPRIGHT), (LEVEL, LEVEL)),
        ("use freeze", (UPRIGHT, DUEL + "1212F63171"), (UPRIGHT, DUEL + "1F217171")),
        ("chips 2", (UPRIGHT, DUEL + "122716161"), (UPRIGHT, DUEL + UPRIGHT)),
        ("without extra_turn", (UPRIGHT, DUEL + UPRIGHT), (UPRIGHT, DUEL + "1212E1761")),
        ("powers 1", (UPRIGHT, DUEL + "1212E1761"), (UPRIGHT, DUEL + UPRIGHT)),
    ],
)
def test_a_goal_is_met_by_its_own_feat_in_a_won_bout(goal, met, missed):
    assert bout(*met).winner is bout(*missed).winner is Side.RED
    assert (stars.is_met(goal, bout(*met)), stars.is_met(goal, bout(*missed))) == (True, False)
    assert not stars.is_met(goal, bout(met[1], LOST, LOST))


def test_a_first_win_pays_once_and_stars_add_up():
    first = rewards(bout(UPRIGHT, LOST, DIAGONAL), frozenset())
    assert (first.tokens[0].amount, first.awards) == (10, ("beaten chick", "star chick diagonal"))
    later = rewards(bout(UPRIGHT, UPRIGHT), frozenset(first.awards))
    assert (later.tokens[0].amount, later.awards) == (4, ("star chick sweep",))
    assert rewards(bout(LOST, LOST), frozenset()).tokens == ()


def test_a_set_takes_all_four_of_a_floor():
    won = bout(UPRIGHT, LOST, UPRIGHT, opponent=CAST[3])
    assert "set candy" in rewards(won, beaten(3)).awards
    assert "set candy" not in rewards(won, beaten(2)).awards


@pytest.mark.parametrize(
    ("wins", "medal", "count"),
    [(0, None, 1), (3, None, 4), (12, None, 12), (0, Level.NORMAL, 5), (7, Level.NORMAL, 8)],
)
def test_a_win_opens_the_next_and_a_medal_skips_ahead(wins, medal, count):
    assert [each.id for each in cast.open_opponents(beaten(wins), medal)] == [*cast.cast()][:count]


@pytest.mark.parametrize(
    ("code", "occasions"),
    [
        ("12121", []),
        ("121211", ["blocks"]),
        ("Y121211", ["blocked"]),
        ("26", ["mirrored"]),
        (DUEL + "4F4", ["power", "chip", "mirrored"]),
        (DUEL + "121", ["chip_taken"]),
    ],
)
def test_a_remark_answers_the_move_that_was_made(code, occasions):
    line = parse_line(code)
    assert remarks.after_move(Moved.of(line, len(line.moves) - 1), line) == occasions


@pytest.mark.parametrize(("teacher", "remarked"), [("penguin", True), ("pufferfish", False)])
def test_an_opponent_does_not_take_a_freeze_for_the_power_that_it_teaches(teacher, remarked):
    line, teaches = parse_line(DUEL + "4F4"), cast.cast()[teacher].teaches
    assert ("power" in remarks.after_move(Moved.of(line, 1), line, teaches)) == remarked


def test_a_remark_after_a_round_knows_how_it_was_won():
    assert remarks.after_round(bout(DIAGONAL)) == ["lost_diagonal", "lost"]
    assert remarks.after_round(bout(LOST)) == ["won_upright", "won"]
    assert remarks.after_round(bout(LOST, LOST)) == ["match_won"]
