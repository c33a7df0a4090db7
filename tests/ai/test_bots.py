from random import Random

import pytest

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.race.bot import choose_step
from game.rules.race.round import Race
from game.rules.side import Side
from tests.support import DRAWN_ROUND, position_of, random_line
from tools.bots import rote
from tools.bots.match import run_match

POSITIONS = [
    position
    for seed in range(25)
    for position in random_line(Random(seed), powers=0.15).positions[:-1]
    if position.taken.bit_count() > 15
]
SEEDS = range(30)


@pytest.mark.parametrize("level", Level)
def test_a_bot_wins_then_blocks_then_plays_safe(level):
    seen = set()
    for seed, position in enumerate(POSITIONS):
        column = classic.choose_column(position, level, seed)
        wins, threats = (position.winning_columns(s) for s in (position.turn, position.turn.other))
        assert column in position.open_columns
        if wins:
            assert column in wins
        elif level is not Level.EASY and (threats or position.safe_columns):
            assert column in (threats or position.safe_columns)
        seen.add((bool(wins), len(threats)))
    assert {(True, 0), (False, 0), (False, 1), (False, 2)} <= seen


@pytest.mark.parametrize("level", Level)
def test_a_bot_plays_the_last_open_column(level):
    last = int(DRAWN_ROUND[-1]) - 1
    assert classic.choose_column(position_of(DRAWN_ROUND[:-1]), level, 0, popped=last) == last


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_a_popped_column_is_left_alone_unless_it_is_needed(level):
    assert 3 not in {classic.choose_column(position_of("4"), level, s, popped=3) for s in SEEDS}
    assert classic.choose_column(position_of("121212"), level, 0, popped=0) == 0
    assert 0 in {classic.choose_column(position_of("12121"), level, s, popped=0) for s in SEEDS}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_equal_moves_are_chosen_at_random(level):
    assert len({classic.choose_column(position_of("444444"), level, seed) for seed in SEEDS}) > 1


def test_normal_stops_an_open_three():
    assert set(classic.column_weights(position_of("443"), Level.NORMAL)) == {1, 4}


@pytest.mark.parametrize(
    ("level", "presses", "seeds", "limit"),
    [
        (Level.NORMAL, "4352", 100, 0.25),
        (Level.NORMAL, "44435533375711174512222137527766", 200, 0.25),
        (Level.HARD, "42224455527217151766167633", 10, 0.1),
        (Level.HARD, "455544242241717471112713753213266", 10, 0.1),
        (Level.HARD, "4443436766111122275", 10, 0.1),
    ],
)
def test_a_line_learned_by_rote_seldom_wins(level, presses, seeds, limit):
    assert rote.replay(presses, level, Side.RED, range(seeds)) <= limit


def test_a_line_that_perfect_won_with_seldom_wins_again():
    presses = rote.perfect_win(Level.NORMAL, Side.RED, seed=0)
    assert presses
    assert rote.replay(presses, Level.NORMAL, Side.RED, range(1, 101)) <= 0.25


def test_the_search_finds_the_line_that_beats_a_bot_which_never_blocks():
    presses = rote.beam_search(Level.EASY, Side.RED, width=1)
    assert rote.replay(presses, Level.EASY, Side.RED, range(200)) > 0.5


def test_hard_sets_up_the_quickest_win():
    assert {classic.choose_column(position_of("4455"), Level.HARD, s) for s in SEEDS} <= {2, 5}


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "share"),
    [(Level.NORMAL, Level.EASY, 40, 0.85), (Level.HARD, Level.NORMAL, 12, 0.75)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games, share):
    winners, _ = run_match(stronger, weaker, games, seed=1)
    assert winners[Side.RED] + winners[None] / 2 >= games * share


@pytest.mark.parametrize(
    ("level", "rate"), [(Level.PERFECT, 0), (Level.NORMAL, 0.2), (Level.EASY, 0.5)]
)
def test_the_race_bot_errs_at_its_rate_and_avoids_21(level, rate):
    rng = Random(1)
    moves = [
        (t, t + choose_step(Race(steps=(t,)), level, rng)) for t in range(21) for _ in range(200)
    ]
    assert {start for start, end in moves if end == 21} == {20}
    chances = [end % 4 != 0 for start, end in moves if start % 4 and start < 19]
    assert sum(chances) / len(chances) == pytest.approx(rate, abs=0.03 if rate else 0)
