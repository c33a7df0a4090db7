"""Charms, and the coach's reasons under them, against the plain model."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai.coach.mistakes import mistake_in
from game.rules.fourdrop.charms import charmed, charms, table_rules
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.notation import line_from, write_to_share
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.power import Power
from tools.checkers import charms as checker
from tools.checkers.reason_checker import UntrueError, check_mistake


@pytest.fixture(scope="module")
def rounds():
    return [checker.check_round(seed) for seed in range(60)]


def test_the_rounds_that_agree_have_every_charm_rule_and_power(rounds):
    variants = [line.variant for line in rounds]
    assert {name for each in variants for name in each.red.charms} == charms().keys()
    assert {each.table_rule for each in variants} == {None, *table_rules()}
    used = {power for line in rounds for move in line.moves for power in move.powers}
    assert used == set(Power) - {Power.HINT}


def test_each_round_is_read_back_from_its_code(rounds):
    assert [read_round(write_to_share(line)) for line in rounds] == rounds


def test_the_reasons_are_true(rounds):
    found = sum(map(checker.check_reasons, rounds[:5]), Counter())
    assert found.keys() >= {"MISSED", "ALLOWED", "MISSED_WIN", "BLOCKS", "FORCES"}


def test_the_check_notices_other_rules(monkeypatch):
    def unglued(*hands):
        variant = charmed(*hands)
        return replace(variant, red=replace(variant.red, glued=False))

    monkeypatch.setattr(checker, "charmed", unglued)
    with pytest.raises(AssertionError, match="legal moves"):
        for seed in range(60):
            checker.check_round(seed)


def test_the_check_notices_a_reason_that_needs_another_hand():
    held, other = (
        line_from(Position.opening(charmed((charm,), ())), "1 7 1 7 2").end
        for charm in ("window", "tee")
    )
    missed_block = mistake_in(held, Move(5))
    check_mistake(held, Move(5), missed_block)
    with pytest.raises(UntrueError):
        check_mistake(other, Move(5), missed_block)
