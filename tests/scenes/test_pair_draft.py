"""Two players draft charms before a Duel."""

from game.match.setup import Setup
from game.modes.pair_draft import PairDraft
from game.rules.commands import Concede
from game.rules.fourdrop.charms import charms
from game.rules.fourdrop.house_rules import house_variant
from game.rules.side import Side
from tests.input.devices import Hands

NAMES = {charm.name: name for name, charm in charms().items()}


def press(game, *labels):
    Hands(game, "mouse").choose(*labels)


def draft(game):
    """Each takes the first card. Gives who was asked, and what they took."""
    picks = []
    while "Play" not in game.controls:
        name = next(label for label in game.controls if label in NAMES)
        picks.append((game.app.stage.top.title().partition(",")[0], NAMES[name]))
        press(game, name)
    press(game, "Play")
    return picks


def hands(game):
    return {side: game.table.match.setup.variant.of(side).charms for side in Side}


def test_charms_are_off_at_first_and_only_for_a_duel_of_two(launch):
    game = launch("duel")
    assert "Charms" not in game.controls
    press(game, "Two players")
    assert game.says("No") and "Charms" in game.controls
    press(game, "Charms", "Rules")
    assert "Charms" not in game.controls
    press(game, "Start")
    assert game.scenes[-1] == "match" and not game.table.match.setup.variant.is_charmed


def test_a_drafted_match_keeps_its_options_resumes_and_drafts_again_for_a_rematch(launch):
    game = launch("duel")
    options = {"match_board": "8x7", "match_clock": "3+2", "match_length": 1}
    game.app.stage.change_settings(**options)
    press(game, "Two players", "Charms", "Handicap", "Handicap", "Start")
    picks = draft(game)
    assert [who for who, _ in picks] == ["Yellow", "Red", "Red", "Yellow", "Yellow", "Red"]
    assert {name for _, name in picks} <= {*game.account.runs.unlocks().pool}
    held, first = hands(game), game.table.match.setup
    assert held[Side.RED] == tuple(name for who, name in picks if who == "Red")
    assert game.game["size"] == [8, 7] and game.game["clocks"] and first.handicap
    assert game.says("Duel with charms 8×7")
    game.drop("4")
    press(game := launch("duel"), "Resume match")
    assert hands(game) == held
    game.table.submit(Side.RED, Concede())
    game.skip()
    press(game, "Rematch")
    picks = draft(game)
    again = game.table.match.setup
    assert picks[0][0] == "Red" and hands(game) != held and game.table.is_live
    assert (again.clock, again.handicap, game.scenes[-1]) == (first.clock, first.handicap, "match")


def test_a_second_draft_starts_from_the_plain_rules():
    plain = Setup("duel", house_variant("duel", "6x5"))
    for seed in range(40):
        first = PairDraft(plain, tuple(charms()), seed)
        while first.turn:
            assert len(first.offer) == 3
            assert all(charms()[each].fits(first.hand(first.turn)) for each in first.offer)
            first = first.take(first.offer[seed % 3])
        assert len({*first.picks}) == 6
        assert first._replace(setup=first.drafted).drafted == first.drafted


def test_each_pad_drafts_for_its_own_side(launch, plug_in):
    game = launch("duel")
    red, yellow = plug_in(game), plug_in(game)
    press(game, "Two players", "Charms", "Start")
    red.press("a")
    assert game.says("Yellow, take a charm") and game.says("on the other pad")
    yellow.press("a")
    game.skip()
    yellow.press("a")
    assert game.says("Red, take a charm")
    assert sum(label in NAMES for label in game.controls) == 3 + 1


def test_leaving_a_draft_asks_first_and_begins_no_match(launch):
    game = launch("duel")
    press(game, "Two players", "Charms", "Start")
    press(game, next(label for label in game.controls if label in NAMES), "Back", "Leave")
    assert game.scenes[-1] == "duel" and "Resume match" not in game.controls
