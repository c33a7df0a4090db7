"""Review, Try moves and Retry under the house rules, and on a position with no moves."""

from random import Random

import pytest

from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line
from game.rules.outcome import Ending, Outcome
from game.rules.side import Side
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene


@pytest.fixture
def review(launch, worker):
    game = launch("home")

    def review(line, outcome=None, unfinished=()):
        stage, study = game.app.stage, Study(worker, Random(1), lambda: unfinished, print)
        stage.push(ReviewScene(stage, study, line, None, outcome=outcome))
        game.skip()
        return game

    return review


@pytest.mark.parametrize(
    ("code", "heading", "words"),
    [
        ("4455", "Red wins in 2 moves", "Playing column 3 wins."),
        ("44553", "Yellow loses in 1 move", "Every move loses"),
        ("classic6x5-3344", "Red wins in 2 moves", "Playing column 2 wins."),
        ("five-", "Looks even", "That is an estimate."),
        ("popout-1212121", "The final position", "The round is over"),
    ],
)
def test_a_position_with_no_moves_is_analysed(review, code, heading, words):
    game = review(Line(position := parse_line(code).end))
    assert game.says(heading) and game.says(words) and not game.says("Accuracy")
    assert game.controls["Try moves"]["enabled"] == (not position.result)


def test_a_resignation_is_told(review):
    game = review(parse_line("classic6x5-34"), Outcome(Side.YELLOW, Ending.RESIGNED))
    game.do("key end; settle")
    assert game.says("Red resigned.") and game.says("The round is over")
