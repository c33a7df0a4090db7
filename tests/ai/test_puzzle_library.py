"""What the library holds, and the generator that mines and rates it."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from random import Random
from statistics import correlation, mean

import pytest

from game.ai.coach import referee
from game.ai.coach.themes import theme_of_win
from game.modes.lessons.book import lessons
from game.modes.puzzles import library
from game.modes.puzzles.rating import chance
from game.modes.puzzles.themes import themes
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.system.paths import PACKAGE
from tools.bots.puzzle_players import solves
from tools.content.mine_puzzles import SEED, mine
from tools.content.puzzle_ratings import TRIES, fit, panel_solves
from tools.content.twins import Boards

PUZZLES = library.all_puzzles()
PACKED = [puzzle for pack in library.packs() for puzzle in pack]
MINED = PUZZLES[len(PACKED) :]


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def test_the_packs_and_the_dailies_are_those_of_release_2():
    """Both digests were taken from that release's own file."""
    tasks = (f"{p.id} {p.first_move} {p.aim.value} {p.moves} {p.pack} {p.idea}" for p in PACKED)
    assert digest(tasks) == "685c5a2e6bea7fbf"
    days = [date(2026, 1, 1) + timedelta(days) for days in range(500)]
    dailies = (f"{library.daily_puzzle(d).id} {library.easy_daily_puzzle(d).id}" for d in days)
    assert digest(dailies) == "93ac6a3bc35a0fed"


def test_the_index_agrees_with_each_puzzle_and_its_line():
    lines = library.PUZZLES_FILE.read_text(encoding="utf-8").splitlines()
    listed = [(p.id, p.theme, p.rating, p.pack, str(p)) for p in PUZZLES]
    assert list(library.index().values()) == listed
    assert list(map(str, PUZZLES)) == lines


def test_the_library_is_large_and_varied_in_a_small_file():
    assert len(PUZZLES) >= 3000 and library.PUZZLES_FILE.stat().st_size < 1_000_000
    wins = Counter(puzzle.moves for puzzle in PUZZLES if puzzle.aim is Aim.WIN)
    assert sorted(wins) == [1, 2, 3, 4, 5, 6, 7] and min(wins.values()) >= 200
    assert sum(map(referee.is_defence, PUZZLES)) >= 800
    assert sum(puzzle.position.variant.has_purses for puzzle in PUZZLES) >= 250
    by_theme = Counter(puzzle.theme for puzzle in PUZZLES)
    assert min(by_theme[theme] for theme in Theme) >= 50


@pytest.mark.parametrize("level", range(700, 1800, 200))
def test_hundreds_of_puzzles_lie_near_each_level(level):
    assert sum(abs(puzzle.rating - level) <= 150 for puzzle in PUZZLES) >= 300


def test_each_theme_has_its_words_and_a_lesson():
    assert list(themes()) == list(Theme)
    assert {theme.lesson for theme in themes().values()} <= set(lessons())


def test_a_win_has_the_theme_of_the_solution_that_is_shown():
    wins = [p for p in PUZZLES if p.aim is Aim.WIN and p.position.variant.is_solved]
    for puzzle in wins[::10]:
        assert theme_of_win(referee.solution(puzzle)) is puzzle.theme, puzzle.id


def test_no_mined_puzzle_is_nearly_another():
    boards = Boards()
    for puzzle in PACKED:
        boards.add(puzzle.position)
    assert [puzzle.id for puzzle in MINED if not boards.admit(puzzle.position)] == []


@pytest.mark.parametrize(
    ("moves", "is_new"),
    [
        ("44433221", False),
        ("44455667", False),  # Its mirror image.
        ("4443322177", False),  # Two moves on.
        ("44433267", False),  # Two moves differ.
        ("44433221776", True),
        ("34433221", True),
    ],
)
def test_a_board_is_a_twin_within_two_discs(moves, is_new):
    boards = Boards()
    boards.add(parse_line("44433221").end)
    assert boards.admit(parse_line(moves).end) == is_new


def test_the_seeds_first_games_give_the_first_shipped_puzzles():
    found = mine(PACKED, SEED, games=60, duels=0)
    assert len(found) >= len(PACKED) + 40
    assert found == [
        replace(puzzle, rating=0) if puzzle.pack is None else puzzle
        for puzzle in PUZZLES[: len(found)]
    ]


def test_a_seed_gives_one_file_in_any_process():
    def generated(hash_seed):
        code = "from tools.content.mine_puzzles import *; print(generate([], 1, 8, 8))"
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, cwd=PACKAGE.parent, env=env, text=True)

    first = generated("1")
    assert first == generated("2")
    puzzles = list(map(Puzzle.parse, first.strip().splitlines()[1:]))
    assert {puzzle.position.variant.has_purses for puzzle in puzzles} == {False, True}


def test_the_fit_finds_the_gaps_between_known_ratings():
    players, puzzles = range(800, 1900, 200), range(900, 1800, 100)
    solved = [[TRIES * chance(player, puzzle) for player in players] for puzzle in puzzles]
    assert fit(solved) == (pytest.approx(puzzles, abs=25), pytest.approx(players, abs=25))


def test_the_shipped_ratings_are_the_panels():
    sample = PUZZLES[::100]
    ratings, players = fit([panel_solves(puzzle, SEED) for puzzle in sample])
    assert players == sorted(players)
    assert correlation(ratings, [puzzle.rating for puzzle in sample]) > 0.999


def test_players_outside_the_panel_solve_more_when_stronger_and_less_when_it_is_harder():
    rng, by_rating = Random(1), sorted(PUZZLES[::25], key=lambda puzzle: puzzle.rating)
    thirds = by_rating[:45], by_rating[45:-45], by_rating[-45:]
    shares = [
        [mean(solves(p, strength, rng) for p in third for _ in range(4)) for third in thirds]
        for strength in (0.8, 2.6, 7)
    ]
    assert all(row == sorted(row, reverse=True) for row in shares)
    assert all(weak < middling < strong for weak, middling, strong in zip(*shares, strict=True))
