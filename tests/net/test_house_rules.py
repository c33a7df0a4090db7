"""Every rule set, board and handicap that the Network card offers."""

from ipaddress import IPv4Interface
from itertools import cycle
from random import Random

import pytest

from game.match.clock import CLOCKS
from game.match.handicap import handicaps_for
from game.modes.network import POP_OUT_TURNS, write_game
from game.net.client.discovery import announcement, read_announcement
from game.net.protocol.messages import RoomOptions
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import move_with, play
from game.rules.power import Power
from game.rules.refusal import RefusedError
from game.text.house_rules import rules_name
from game.text.network import options_text
from tests.net.rig import CODE, LOOK, Rig
from tools.harness.friend import Friend, choose, seat, until
from tools.soak.net_kills import results

VARIANTS = [house_variant(rules, board) for rules in RULE_SETS for board in boards_of(rules)]


def play_match(pair, rng):
    def is_over(friend):
        return friend.session.seat.match.winner and not friend.session.seat.pending

    def step():
        for friend in pair:
            friend.session.poll()
            own = friend.session.seat
            if not own.match.winner and (word := choose(own, rng)):
                friend.session.play(word)

    until(lambda: all(map(is_over, pair)), step, 120)


def test_a_whole_match_of_each_ends_alike_in_both_games(serve, keep, tmp_path):
    server, rng = serve(), Random(1)
    pair = [keep(Friend(tmp_path / name, name)) for name in ("Ada", "Bo")]
    for number, (variant, clock) in enumerate(zip(VARIANTS, cycle([None, CLOCKS[2]]))):
        offered = [*handicaps_for(variant), None]
        handicap = offered[number % len(offered)]
        options = RoomOptions(write_game(variant, handicap), 3 if number % 4 == 0 else 1, clock)
        seat(*pair, options, server.url)
        play_match(pair, rng)
        host, guest = (friend.session.seat.match for friend in pair)
        assert (host.winner, host.rounds) == (guest.winner, guest.rounds)
        if starter := host.setup.fixed_starter:
            assert {each.line.start.turn for each in host.rounds} == {starter}
        for friend in pair:
            (past,) = friend.account.history.newest(1)
            assert (past.handicap, past.clock) == (handicap, clock and "10+5")
            assert rules_name(past.line.variant, handicap) == rules_name(variant)
            friend.client.hang_up()
    assert results(pair[0]) == results(pair[1])


def endless_pop_out(position, rng):
    """The words of a round in which nobody makes four, and no position returns."""
    words = []
    while not position.outcome:
        choices = [([Power.POP], column) for column in position.grid.columns_of(position.poppable)]
        choices += [([], column) for column in position.open_columns]
        moves = [move_with(position, *choice) for choice in rng.sample(choices, len(choices))]
        moves.sort(key=lambda move: move.drops == (position.taken.bit_count() > 12))
        quiet = ((move, play(position, move)) for move in moves)
        move, position = next(
            (move, after)
            for move, after in quiet
            if after.key not in after.earlier and not after.winning_cells
        )
        words.append(str(move))
    return words


def test_pop_out_is_drawn_at_the_turn_limit_and_its_log_still_rebuilds_a_room(keep, tmp_path):
    rig = keep(Rig(tmp_path, "popout", burst=1000))
    *words, last = endless_pop_out(rig.red.seat.match.state.position, Random(1))
    assert len(words) + 1 == POP_OUT_TURNS
    rig.play(" ".join(words))
    rig.restart_server()
    rig.yellow.restart()
    rig.flush()
    rig.play(last)
    assert results(rig.red) == results(rig.yellow)
    assert results(rig.red)[0][2:] == ("draw", "turn limit")


@pytest.mark.parametrize(
    ("options", "listed"),
    [
        (RoomOptions("duel8x7+Y-purse", 3), "Duel 8×7 · best of 3 · Yellow +3 purse"),
        (RoomOptions("five+R-disc", 1, CLOCKS[1]), "Five in a Row · one round · 3+2 · Red +1 disc"),
        (RoomOptions("popout6x5", 1), "Pop Out 6×5 · one round · 200 turns at most"),
    ],
)
def test_a_guest_is_told_all_of_a_rooms_terms(options, listed):
    own = [IPv4Interface("10.77.0.1/24")]
    heard = read_announcement(announcement(CODE, 5, LOOK, options, own), own)
    assert options_text(heard.options) == listed


@pytest.mark.parametrize("game", ["classic+R-purse", "duel+", "duel+R-wins", "race+R-starts"])
def test_a_handicap_that_the_rules_do_not_offer_is_refused(game):
    with pytest.raises(RefusedError):
        RoomOptions(game, 1)
