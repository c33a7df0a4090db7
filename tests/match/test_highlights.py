"""The best moment of a run."""

from msgspec.structs import replace

from game.modes.after_hours.highlights import Kind, best_moment
from game.modes.after_hours.run import Attempt, new_run
from game.rules.fourdrop.charms import charmed, charms
from game.rules.fourdrop.moves import Line, move_with
from game.rules.fourdrop.position import Position
from game.rules.outcome import Result
from game.rules.power import Power
from game.scenes.after_hours.summary_moment import highlight_text
from game.scenes.after_hours.summary_trail import opponent_name


def played(moves, *hand):
    """An S before a column steals there, from a purse that can afford it."""
    line, armed = Line(replace(Position.opening(charmed(hand, ())), purses=(9, 0))), []
    for letter in moves:
        if letter != "S":
            line = line.then(move_with(line.end, armed, int(letter) - 1))
        armed = [Power.STEAL] * (letter == "S")
    return line


WIN, LOSS, LONG_LOSS = played("3434343"), played("12123232"), played("7712123232")
SQUARE, THEFT = played("1727162", "window"), played("142737S4", "heist")


def best(*tries):
    """Each try is a table and its line."""
    attempts = tuple(Attempt(table, line.end.result or Result.YELLOW) for table, line in tries)
    run = replace(new_run("id", "AAAAA", 1, charms()), attempts=attempts)
    moment = best_moment(run, [line for _, line in tries])
    name = opponent_name(run, attempts[moment.attempt].table)
    return moment, highlight_text(run, moment).replace(name, "X")


def holes(moment):
    return sorted(moment.line.end.grid.names(moment.shape))


def test_a_run_with_no_win_shows_its_longest_stand():
    moment, words = best((1, LOSS), (1, LONG_LOSS), (1, LOSS))
    assert (moment.attempt, words) == (1, "You held out against X for 5 turns.")
    assert holes(moment) == ["b1", "b2", "b3", "b4"]


def test_of_plain_wins_the_latest_is_best():
    moment, words = best((1, WIN), (2, WIN), (3, LONG_LOSS))
    assert (moment.attempt, words) == (1, "At table 2, you beat X in 4 turns.")


def test_a_payout_counts_only_what_the_charms_paid():
    poor = played("1212121", "wallflower")
    rich = played("1212121", "wallflower", "stacker")
    _, words = best((1, rich), (2, poor))
    assert words == "At table 1, your charms paid you 7 on the way to beating X."
    assert best((2, poor))[0].kind is Kind.WIN


def test_only_a_boss_that_took_a_heart_makes_a_comeback():
    assert best((2, LOSS), (2, WIN), (3, WIN))[0].kind is Kind.WIN
    _, words = best((3, LOSS), (3, WIN), (4, WIN))
    assert words == "At table 3, you lost to the boss X and came back to win."


def test_a_charms_shape_beats_a_comeback_and_is_the_one_traced():
    moment, words = best((1, SQUARE), (3, LOSS), (3, WIN))
    assert words == "At table 1, you beat X with the shape of your Window."
    assert holes(moment) == ["a1", "a2", "b1", "b2"]
    assert best((1, played("3434343", "window")))[0].kind is Kind.WIN


def test_a_win_by_a_power_is_best_of_all():
    _, words = best((1, THEFT), (2, SQUARE))
    assert words == "At table 1, your Heist let you beat X with a power."
    assert best((1, played("3434343", "heist")))[0].kind is Kind.WIN


def test_a_round_that_is_gone_or_has_no_move_is_no_moment():
    run = new_run("id", "AAAAA", 1, charms()).skip().after(Result.YELLOW).after(Result.YELLOW)
    assert best_moment(run, [None, played("")]) is None
