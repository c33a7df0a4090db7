"""What the rules refuse and remember by themselves, with no shop or scene in front of them."""

import pytest

from game.match.log import parse_command, write_command
from game.rules.fourdrop.round import Aids, Round
from game.rules.outcome import Ending, Result
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from tests.support import DRAWN_ROUND, POWERS, line_of

FROZEN = "R buy freeze,R pick 1"
STUDY = Round(line_of("", POWERS), Aids(hints=True, rewinds=True))


def log_of(columns):
    return ",".join(f"{'RY'[number % 2]} pick {column}" for number, column in enumerate(columns))


def after(log, state=STUDY):
    for entry in filter(None, log.split(",")):
        state, _ = state.apply(Side(entry[0]), parse_command(entry[2:]))
    return state


WON = log_of("1212121")


@pytest.mark.parametrize(
    ("log", "last", "reason"),
    [
        (FROZEN, "Y pick 2", Illegal.NOT_YOUR_TURN),
        (FROZEN, "Y buy hint", Illegal.SHOP_SHUT),
        (FROZEN, "R time", Illegal.NOT_IN_THESE_RULES),
        ("", "R time", Illegal.NOT_IN_THESE_RULES),
        ("", "Y hint 4", Illegal.NOT_IN_THESE_RULES),
        ("", "R hint 8", Illegal.NO_SUCH_COLUMN),
        ("", "R add 1", Illegal.NOT_IN_THESE_RULES),
        ("R pick 1", "Y rewind 2", Illegal.NOT_IN_THESE_RULES),
        ("R buy freeze", "R buy freeze", Illegal.ALREADY_ARMED),
        ("R buy freeze", "Y cancel freeze", Illegal.NOT_ARMED),
        ("R concede left", "R pick 1", Illegal.ROUND_OVER),
        (WON, "Y hint 4", Illegal.NOT_IN_THESE_RULES),
    ],
)
def test_a_command_is_refused_with_its_reason(log, last, reason):
    state = after(log)
    with pytest.raises(RefusedError) as refused:
        after(last, state)
    assert refused.value.reason is reason


def test_only_a_round_with_that_aid_rewinds():
    assert after("R pick 1,Y rewind 0", Round(aids=Aids(rewinds=True))).line == line_of("")
    with pytest.raises(RefusedError):
        after("R pick 1,Y rewind 0", Round(aids=Aids(hints=True)))


@pytest.mark.parametrize(
    ("moves", "result", "reason"),
    [
        ("1212121", Result.RED, Ending.SHAPE),
        ("71212121", Result.YELLOW, Ending.SHAPE),
        (DRAWN_ROUND, Result.DRAW, Ending.FULL_BOARD),
    ],
)
def test_an_outcome_has_its_reason(moves, result, reason):
    outcome = after(log_of(moves), Round()).outcome
    assert (outcome.result, outcome.reason) == (result, reason)


def test_a_round_that_ends_leaves_nobody_frozen():
    assert after(f"{FROZEN},Y concede resigned").countdown == 0


def test_a_turns_hints_add_up_and_go_with_the_turn():
    assert after("R hint").hinted == set()
    assert after("R hint 4,R buy extra_turn,R hint 2").hinted == {1, 3}
    assert not after("R hint 4,R pick 1").wants_hint


def test_a_rewind_remembers_hints_and_redo_ends_the_round_again():
    assert after("R hint 4,R pick 1,Y rewind 0").used_hints
    assert after(f"{WON},Y rewind 6").outcome is None
    assert after(f"{WON},Y rewind 6,R rewind 7").outcome.winner is Side.RED


def test_a_new_move_empties_the_redo_list():
    assert after(f"{WON},Y rewind 2,R pick 5").whole_line == line_of("125", POWERS)


def test_pop_comes_before_an_extra_turn():
    assert after("R pick 1,Y buy extra_turn").move(0).powers == [Power.EXTRA_TURN]
    assert after("R pick 1,Y buy extra_turn,Y buy pop").move(0).powers == [Power.POP]


def test_every_command_reads_back_as_it_was_written():
    texts = ["pick 7", "add 3", "buy pop", "cancel pop", "hint", "hint 1", "rewind 0", "time"]
    texts += ["concede left"]
    assert [write_command(parse_command(text)) for text in texts] == texts


@pytest.mark.parametrize("text", ["", "pick", "pick -1", "buy luck", "time 3", "concede four"])
def test_other_text_is_not_a_command(text):
    with pytest.raises(ValueError):
        parse_command(text)
