"""Review, Try moves and Retry under the house rules, and on a position with no moves."""

from random import Random

import pytest
from msgspec.structs import replace

from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import line_from, parse_line
from game.rules.outcome import Ending, Outcome
from game.rules.side import Side
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene

HANDS_OVER = "popout-633524425625"  # Red wins by popping column 2, and loses by column 6.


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


def spoken_verdicts(game):
    return game.app.stage.top.in_play().verdicts


def test_a_pop_has_its_own_verdict_and_is_tried_by_its_key(review):
    game = review(Line(parse_line(HANDS_OVER).end))
    assert spoken_verdicts(game)[1].endswith(". Pop: Red wins in 1 move")
    assert spoken_verdicts(game)[5].endswith(". Pop: Red loses at once")
    assert "Pop" not in spoken_verdicts(game)[2]
    game.do("key p; settle; key 6; settle")
    assert game.scenes[-1] == "explore" and game.game["result"] == "Y"
    game.do("click Undo; settle")
    assert spoken_verdicts(game)[1].endswith(". Pop: Red wins in 1 move")


def test_a_pop_is_retried(review):
    start = parse_line(HANDS_OVER).end
    game = review(line_from(start, "P6"))
    assert game.says("Red could have won with Pop in column 2.")
    game.do("click Retry; settle; click Pop; key 6; settle")
    assert game.says("One move wins right now. Try again.") and game.game["board"] == start.cells
    game.do("click Pop; key 2; settle")
    assert game.game["result"] == "R"


def test_a_pop_out_position_is_withheld_whatever_led_to_it(review):
    game = review(parse_line("popout6x5-16P1P634"), unfinished=[parse_line("popout6x5-3")])
    game.do("key end; click Previous move; settle")
    assert game.says("No verdicts here") and not spoken_verdicts(game)
    game.do("click Previous move; settle; click Try moves; settle")
    assert spoken_verdicts(game)
    game.do("key 4; settle")
    assert game.says("Your unfinished round") and not spoken_verdicts(game)


def test_a_duel_is_judged_with_its_purses(review):
    poor = parse_line("duel-a5b5c5d5e5f5g5a4-4").end
    assert not review(line_from(poor, "4")).says("by force")
    game = review(line_from(replace(poor, purses=(5, 0)), "4"))
    assert game.says("Red now wins by force, with Extra Turn.") and not game.says("Yellow 100%")
    game.do("click Retry; settle; key 1; settle")
    assert game.says("Red now wins by force, with Extra Turn.") and game.says("Try again.")
    game.do("click Back; click Try moves; settle; key 4; settle")
    assert spoken_verdicts(game)[4] != "Red wins in 2 moves"
    game.do("key e; settle")
    assert spoken_verdicts(game)[4] == "Extra Turn: Red wins in 2 moves"
