import pytest
from msgspec.structs import replace

from game.ai.bots import plans
from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.modes.tour.cast import cast
from game.rules.commands import Pick
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from tests.support import position_of
from tools.bots import fixed_lines, rounds
from tools.bots.habits import HABITS, power_shares

STYLES = plans.tour_styles()
ORDER = list(STYLES)
SEEDS = range(20)


def columns(position, style):
    return {choose_turn(position, style, seed)[0].column + 1 for seed in SEEDS}


def test_the_styles_are_those_of_the_cast_in_its_order():
    assert list(cast()) == ORDER


@pytest.mark.parametrize("opponent", ORDER)
@pytest.mark.parametrize(("board", "win"), [("121212", 1), ("112233", 4), ("1223343447", 4)])
def test_nobody_passes_over_a_win_in_one(opponent, board, win):
    assert position_of(board).winning_columns(Side.RED) == [win - 1]
    assert columns(position_of(board), STYLES[opponent]) == {win}


@pytest.mark.parametrize("opponent", ORDER[4:])
def test_a_plan_plays_one_legal_turn_until_the_round_ends(opponent):
    state = Round(dict(rounds.at_home(cast()[opponent], range(2, 3)))[2])
    while not state.outcome:
        side = state.turn
        for command in plans.plan(state, opponent, seed=1):
            state, _ = state.apply(side, command)
        assert state.outcome or state.turn is not side


def test_the_parrot_mirrors_the_last_move_of_the_round_unless_that_loses():
    def picks(board):
        state = Round(Line(Position(), tuple(Move(int(column) - 1) for column in board)))
        return [plans.plan(state, "parrot", seed) for seed in range(60)]

    assert picks("223").count([Pick(4)]) > 30
    assert picks("16161") == [[Pick(0)]] * 60


def test_an_opponent_that_is_lost_still_blocks_one_of_two_threats():
    doomed = position_of("27374")
    assert columns(doomed, STYLES["fox"]) == {1, 5}
    assert columns(doomed, replace(STYLES["fox"], struggles=False)) == {4}


def test_a_slip_must_name_a_direction():
    with pytest.raises(ValueError, match="sideways"):
        Style(slips={"sideways": 0.5})


# For each habit in turn: the rounds to play, and how far it moves the measure at least.
SHIFTS = [
    (30, -0.5), (20, 0.2), (30, -0.3), (10, 0.2), (10, 0.25), (6, 0.5), (6, 0.5), (6, 0.4),
    (16, 0.1), (16, 0.3), (12, -0.15), (20, 0.05), (16, 0.15), (16, -0.3), (16, -0.03),
    (16, 0.1),
]  # fmt: skip


@pytest.mark.parametrize(
    ("habit", "shift"),
    list(zip(HABITS, SHIFTS, strict=True)),
    ids=[f"{habit.opponent}: {habit.name}" for habit in HABITS],
)
def test_each_habit_shows(habit, shift, monkeypatch):
    style = STYLES[habit.opponent]
    monkeypatch.setitem(
        plans.tour_styles(), habit.opponent, replace(style, nodes=min(style.nodes, 14_000))
    )
    count, least = shift
    has, lacks, _ = habit.compare(range(count))
    assert (has - lacks) / least >= 1


@pytest.mark.parametrize("opponent", ORDER[4:8])
def test_the_second_floor_shows_each_new_power_to_a_casual_player_in_most_rounds(opponent):
    openings = rounds.at_home(cast()[opponent], range(12))
    lines = list(rounds.play_rounds(None, STYLES[opponent], openings))
    assert power_shares(lines, Side.YELLOW)[cast()[opponent].teaches] > 0.5


@pytest.mark.parametrize(("opponent", "low", "high"), [("chick", 0.8, 1), ("crab", 0.35, 0.65)])
def test_a_casual_player_beats_the_first_and_meets_a_match_in_the_third(opponent, low, high):
    lines = rounds.play_rounds(None, STYLES[opponent], rounds.plain(range(10_000, 10_400)))
    assert low <= rounds.reds_score(lines) <= high


@pytest.mark.parametrize(("lower", "higher"), [(0, 2), (2, 4), (4, 7)])
def test_a_few_steps_up_the_ladder_show_in_a_few_rounds(lower, higher):
    lines = rounds.play_rounds(STYLES[ORDER[higher]], STYLES[ORDER[lower]], rounds.plain(range(16)))
    assert rounds.reds_score(lines) > 0.6


@pytest.mark.parametrize(
    ("opponent", "presses"),
    [("crab", "333415442222375551716244"), ("parrot", "4435666533243")],
)
def test_a_line_learned_by_rote_seldom_wins(opponent, presses):
    line = fixed_lines.read(" ".join(presses), Position())
    assert fixed_lines.win_share(line, STYLES[opponent], Position(), range(100)) <= 0.25


def test_the_search_finds_the_line_that_beats_a_style_with_no_variety():
    rigid = Style(sight=1, variety=0)
    line = fixed_lines.beam_search(rigid, Position(), width=4, samples=1)
    assert fixed_lines.win_share(line, rigid, Position(), range(5)) == 1
