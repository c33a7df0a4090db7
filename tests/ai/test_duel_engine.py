"""The engine at Duel, against a plain minimax that knows only the rules."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.engine import jobs
from game.ai.engine.deepening import TurnSearcher, shared_engine, turns_of
from game.ai.engine.jobs import LEVELS, best_line, choose_turn, rate_moves
from game.ai.engine.style import Style
from game.ai.exact.solver import DRAW, LOSS, UNLIMITED, WIN
from game.rules.fourdrop.moves import Line, legal_moves, play
from game.system.jobs import StoppedError
from tests.support import DUEL, random_duel

DUEL_POWERS = [spec.power for spec in DUEL.red.powers]
FAR = 100  # A win in `n` turns is worth FAR - n.


@cache
def move_value(position, move, turns):
    """For the mover, looking no more than so many turns ahead. An open round counts as a draw."""
    after = play(position, move)
    if after.result:
        return FAR - 1 if after.result.winner else 0
    if after.turn is position.turn:
        return value(after, turns)
    reply = value(after, turns - 1)
    return -reply + (reply > 0) - (reply < 0)


@cache
def value(position, turns=FAR):
    if turns == 1:
        return FAR - 1 if position.winning_columns(position.turn) else 0
    return max(move_value(position, move, turns) for move in legal_moves(position))


def generated(count, discs, most_chips):
    """Positions from random rounds, with new purses, and now and then fewer powers on sale."""
    found, rng = [], Random(discs)
    while len(found) < count:
        for position in random_duel(rng, powers=0.3).positions[:-1]:
            if position.taken.bit_count() >= discs and not position.winning_columns(position.turn):
                purses = tuple(rng.randint(0, most_chips) for _ in "RY")
                powers = DUEL_POWERS if rng.random() < 0.8 else tuple(rng.sample(DUEL_POWERS, 2))
                found.append(replace(position, purses=purses, variant=DUEL.selling(powers)))
    return found[:count]


@cache
def late():
    found = generated(40, discs=37, most_chips=6)
    afters = (play(position, move) for position in found for move in legal_moves(position))
    return [*found, next(after for after in afters if after.second_drop)]


def verdict(worth):
    return (WIN if worth > 0 else LOSS, FAR - abs(worth)) if worth else (DRAW, None)


def test_the_late_positions_hold_all_that_the_rules_have():
    moves = [move for position in late() for move in legal_moves(position)]
    assert {power for move in moves for power in move.powers} == set(DUEL_POWERS)
    assert {verdict(value(position))[0] for position in late()} == {WIN, DRAW, LOSS}
    assert any(position.ice for position in late())
    assert any(position.second_drop for position in late())
    assert any(position.chips for position in late())


def test_every_late_move_is_rated_as_minimax_rates_it():
    for position in late():
        ratings = rate_moves(position)
        assert all(rating.verdict.proven for rating in ratings.values())
        assert {
            move: (rating.verdict.outcome, rating.verdict.plies) for move, rating in ratings.items()
        } == {move: verdict(move_value(position, move, FAR)) for move in legal_moves(position)}


def test_master_keeps_the_value_of_a_late_position():
    for seed, position in enumerate(late()):
        line = Line(position, choose_turn(position, LEVELS["master"], seed))
        assert line.end.result or line.end.turn is not position.turn
        worth = move_value(line.positions[-2], line.moves[-1], FAR)
        assert verdict(worth)[0] == verdict(value(position))[0]


def test_a_best_line_is_a_quickest_win_against_the_longest_defence():
    for position in late():
        line = best_line(position)
        assert bool(line.moves) == (value(position) > 0)
        assert not line.moves or line.end.result or len(line.moves) == 7
        for before, move in zip(line.positions, line.moves, strict=False):
            assert move_value(before, move, FAR) == value(before)


def test_mid_round_it_finds_every_win_and_loss_within_its_sight():
    outcomes = set()
    for position in generated(36, discs=16, most_chips=6)[::3]:
        shared_engine().begin(position, Style(nodes=UNLIMITED, selective=False))
        choice, _ = shared_engine().compare(list(turns_of(position)), depth=2)
        outcome, plies = verdict(value(position, 3))
        outcomes.add(outcome)
        assert (choice.plies if choice.plies in (1, 2, 3) else None) == plies
    assert outcomes == {WIN, DRAW, LOSS}


def test_the_search_plays_each_power_as_the_rules_do():
    """Its best reply must score what the best reply by the rules scores, to the point."""
    style = Style(nodes=UNLIMITED, selective=False, chip=1)  # Powers are worth buying.
    for index, position in enumerate(generated(240, discs=6, most_chips=9)):
        position = replace(position, variant=DUEL.selling([DUEL_POWERS[index % 4]]))
        turn = next(turns_of(position))
        if turn.score is None:
            replies = list(turns_of(play(position, *turn.moves)))
            searched, _ = shared_engine().begin(position, style).compare([turn], depth=2)
            by_rules, _ = shared_engine().begin(position, style).compare(replies, depth=1)
            later = 0 if not by_rules.plies else 1 if by_rules.score > 0 else -1
            assert searched.score == later - by_rules.score


@pytest.mark.parametrize("nodes", [0, 60, 400])
def test_a_small_budget_proves_less_but_nothing_false(monkeypatch, nodes):
    monkeypatch.setattr(jobs, "_REVIEWER", Style(nodes=nodes))
    proven = set()
    for position in late():
        ratings = rate_moves(position)
        assert set(ratings) == set(legal_moves(position))
        for move, rating in ratings.items():
            outcome, plies = verdict(move_value(position, move, FAR))
            assert not rating.verdict.proven or rating.verdict.outcome == outcome
            assert rating.verdict.plies is None or (
                rating.verdict.proven and rating.verdict.plies == plies
            )
            proven.add(rating.verdict.proven)
        assert not best_line(position).moves or value(position) > 0
    assert proven == {True, False}


def test_the_stop_flag_ends_a_search_that_has_no_budget():
    position = random_duel(Random(0), length=2).end
    engine = TurnSearcher(stop=bytearray([1])).begin(position, Style(nodes=UNLIMITED))
    with pytest.raises(StoppedError):
        engine.compare(list(turns_of(position)), depth=40)
