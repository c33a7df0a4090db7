"""Every rule set and board, against the plain model."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.variant import SideRules
from tools.checkers import house_rules
from tools.checkers.house_rules import PAIRS, check, check_game, check_verdicts


@pytest.mark.parametrize(("rule_set", "size"), PAIRS)
def test_games_and_proofs_agree_with_the_model(rule_set, size):
    counts = check(rule_set, size, games=8, positions=10)
    assert counts["late positions"] == 10 and counts["proven wins"] and counts["proven losses"]


def test_the_games_reach_what_is_rare_in_pop_out():
    assert check("pop-out", "6x5", games=40, positions=0) >= Counter(
        [
            "games played on from a full board",
            "games lost by a pop",
            "games won by a four for both",
            "draws by repetition",
        ]
    )


@pytest.mark.parametrize(
    ("rule_set", "changes"),
    [
        ("duel", {"second_player_bonus": 2}),
        ("pop-out", {"repeats_draw": False, "turn_limit": 200}),
    ],
)
def test_the_check_notices_other_rules(monkeypatch, rule_set, changes):
    other = replace(house_variant(rule_set, "6x5"), **changes)
    monkeypatch.setattr(house_rules, "house_variant", lambda *_: other)
    with pytest.raises(AssertionError):
        check(rule_set, "6x5", games=40, positions=0)


def test_the_check_notices_a_false_proof():
    games = (check_game("classic", "6x5", seed) for seed in range(40))
    position, board = next(path for path in games if path[-1][1].winner and len(path) > 27)[-2]
    unwinnable = replace(position.variant, red=SideRules(line=9))
    with pytest.raises(AssertionError, match="but worth"):
        check_verdicts(replace(position, variant=unwinnable), board)
