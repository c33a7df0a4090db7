from random import Random

import pytest

from game.ai.coach import referee
from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.mode import Mode
from game.match.setup import Player, Setup
from game.modes.duel import DUEL
from game.modes.puzzles.library import index
from game.modes.puzzles.mistake_search import search
from game.modes.puzzles.mistake_source import MistakeSource
from game.modes.puzzles.stream import StreamSource
from game.modes.tour.cast import cast
from game.modes.tour.mode import BoutMode, bout_setup
from game.rules.commands import Concede, Pick
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.puzzle import Puzzle, Theme
from game.rules.side import Side
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.study.board import Study
from game.scenes.study.past_rounds import full_game_name
from game.text.names import power_name
from tools.harness.charmed import sit_with
from tools.harness.rounds import save_round


@pytest.fixture
def game(launch):
    game = launch("four-drop")
    game.do("click Play as Guest")
    return game


def serve(game, source):
    stage, game.lessons = game.app.stage, []
    study = Study(game.app.worker, Random(1), list, game.lessons.append)
    stage.push(PuzzleScene(stage, game.account, study, source))
    game.skip()
    return source.puzzle


def serve_rated(game, wanted):
    source = StreamSource(game.account.tries, game.account.puzzles)
    source.go_to(next(filter(wanted, (entry.puzzle for entry in index().values()))))
    return serve(game, source)


def serve_mistake(game):
    mistakes = game.account.mistakes
    rounds = mistakes.unsearched(9)
    mistakes.note_searched(rounds, search(rounds))
    return serve(game, MistakeSource.due(mistakes, game.app.stage.today))


def solve(game):
    goal = game.app.stage.top.goal
    while not game.says("Solved!"):
        move = referee.next_move(goal.puzzle, goal.line)
        for power in move.powers:
            game.do(f"click {power_name(power)}")
        game.drop(str(move.column + 1))


def test_a_solve_shows_both_ratings_the_idea_and_its_lesson(game):
    puzzle = serve_rated(game, lambda p: p.theme is Theme.DOUBLE and p.moves == 2 and not p.idea)
    before = game.state()["puzzle"]["player"]
    assert game.says(f"Rating {before}")
    assert not any(map(game.says, ("This puzzle", "Double threat", "threat")))
    solve(game)
    after = game.state()["puzzle"]["player"]
    assert after > before and game.says(f"Rating {after} (+{after - before})")
    assert game.says(f"This puzzle: {puzzle.rating}") and game.says("Double threat")
    assert game.says(f"After your drop in column {puzzle.first_move.column + 1}, you threatened")
    game.do("click Lesson")
    assert game.lessons == ["double"]


def test_the_next_puzzle_is_one_press_away_as_soon_as_it_is_offered(game):
    puzzle = serve_rated(game, lambda p: p.theme is Theme.STOP)
    game.do(f"key {puzzle.first_move.column + 1}")
    for _frame in range(100):
        if "Next puzzle" not in game.controls:
            game.do("wait 20")
    game.do("pad a")
    assert game.app.stage.top.goal.puzzle != puzzle and game.controls["Nudge"]["enabled"]
    assert any(label.startswith("Column") and c["focused"] for label, c in game.controls.items())


def test_a_miss_costs_at_once_and_a_press_hurries_its_refutation(game):
    puzzle = serve_rated(game, lambda p: p.theme is Theme.STOP and p.pack is not None)
    wrong = next(c for c in puzzle.position.safe_columns if c != puzzle.first_move.column)
    waits = []
    for press in ("wait 0", "key space"):
        game.do(f"key {wrong + 1}; wait 900; {press}")
        assert game.says("Then Yellow forces a win with") and game.says("(−")
        waits.append(next(n for n in range(200) if game.do("wait 100") or game.says("Try another")))
        assert game.game["board"] == puzzle.id
    assert waits[0] > 30 and waits[1] < waits[0] / 4


def test_a_puzzle_that_is_given_up_is_explained_too(game):
    serve_rated(game, lambda p: p.theme is Theme.STOP)
    game.do("click Solution; settle")
    assert game.says("Stop the trap") and game.says(", Yellow could have forced a win")
    assert not game.says("Solved!") and "Next puzzle" in game.controls


def test_a_mistake_names_its_round_and_is_mastered_by_two_solves(game):
    save_round(game.account, "71726314", "hard")
    serve_mistake(game)
    assert game.says("A quick round, against Hard AI") and not game.says("you chose")
    assert game.app.stage.top._players.signs[Side.YELLOW].face_id == "bull"
    solve(game)
    assert game.says("you chose a drop in column 1.") and game.says("The puzzle returns in 3 days.")
    game.do("click Back; date 2027-03-04")
    serve_mistake(game)
    solve(game)
    assert game.says("so it is mastered") and game.game["tokens"] == 10


def test_a_mistake_with_charms_has_them_and_its_powers_at_hand(game):
    moves = "3 3 4 4 7 5 7 2 7 7 1 2 1 5"
    sit_with(
        game, "anvil trapdoor stone", "heist wages bouncer", moves, chips="a3 b4 f2", bot="hard"
    )
    serve_mistake(game)
    assert game.says("Duel with charms, against Hard AI") and game.game["duel"]["chips"]
    assert {"Anvil — 4", "Prices"} <= set(game.controls)
    assert game.says("Win in 2 moves")
    solve(game)
    game.do("click Next puzzle")
    solve(game)
    assert game.says("Yellow could have forced a win with Steal in column 2.")


def test_a_duel_puzzle_s_power_is_the_player_s_to_find_and_buy(game):
    source = StreamSource(game.account.tries, game.account.puzzles)
    cells = "5Y1/C2CCRR/1C3RY/1CCYCYY/C2R1RY/3RYYR"
    source.go_to(Puzzle.parse(f"duel-{cells}-R-3-2 ice 1500 - F3 win 3"))
    serve(game, source)
    assert not game.says("Freeze") and not game.app.stage.top.state.armed
    solve(game)
    assert game.says("After Freeze iced column 3 and you played disc 2, your 7 stacked two threats")


def test_yellow_s_mistake_is_played_as_yellow(game):
    setup = Setup(DUEL, house_variant("pop-out"), Player(friend="Bo"), game.account.player)
    picks = (Entry(list(Side)[ply % 2], Pick(int(c) - 1)) for ply, c in enumerate("4433512"))
    game.account.matches.add(Match(setup).replayed([Entry(Side.RED, Begin()), *picks]))
    serve_mistake(game)
    assert (
        game.says("Network · Pop Out, against")
        and game.says("You are Yellow")
        and "Pop" in game.controls
    )
    solve(game)
    assert game.says("Red could have forced a win with a three that is open in columns 2 and 6.")


def test_a_round_is_named_by_where_it_was_played(game):
    account = game.account

    def named(setup, mode):
        match = Match(setup)
        account.matches.add(match.replayed([mode.opening(match), Entry(Side.RED, Concede())]))
        return full_game_name(account.history.newest(1)[0])

    for each in cast().values():
        assert named(bout_setup(account.player, each), BoutMode(Random(1), each, set)) == "Tour"
    for rules, rival, name in [
        ("duel", Player(bot="hard"), "Duel"),
        ("classic", Player(), "Duel · Classic"),
        ("five", Player(bot="chick"), "Duel · Five in a Row"),
        ("duel", Player(friend="Bo"), "Network · Duel"),
    ]:
        assert named(Setup(DUEL, house_variant(rules), account.player, rival), Mode()) == name
