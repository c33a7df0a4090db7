"""A view agrees with the game's own rules, for everything that a host may choose."""

from random import Random

import pytest
from msgspec import convert

from game.match.log import parse_entry
from game.match.match import Match
from game.match.setup import Setup
from game.net.protocol.options import choices
from game.rules.fourdrop.moves import Move, income, objection
from game.rules.side import Side


def replayed(heard):
    parts = [each for each in heard if each["type"] == "commands"]
    log = (parse_entry(Side(side), text, 0) for part in parts for side, text in part["entries"])
    return Match(convert(parts[0]["setup"], Setup)).replayed(log)


def check(view, state):
    position, grid = state.position, state.position.grid
    ways = [(), *((spec,) for spec in position.rules.powers)]
    tried = [Move(column, way) for way in ways for column in range(grid.columns)]
    assert view["moves"] == [str(move) for move in tried if not objection(position, move)]
    holes = [position.at(c, r) for r in reversed(range(grid.rows)) for c in range(grid.columns)]
    assert view["board"]["cells"] == "".join(side.value if side else "." for side in holes)
    for before, move in state.line.steps[-1:]:
        assert (view["last"]["move"], view["last"]["gain"]) == (str(move), income(before, move))


@pytest.mark.parametrize("rules", choices("")["rules"])
def test_each_view_of_a_round_is_what_its_commands_lead_to(on_sqlite, rules):
    rng, offered = Random(rules), choices(rules)
    for board in offered["board"] or [None]:
        handicap = rng.choice([None, *offered["handicap"]])
        pair = on_sqlite.pair(rules=rules, board=board, handicap=handicap)
        pair.red = on_sqlite.call(pair.code, pair.red.secret).hello("rejoin", log=True)
        view = pair.red.hear("view")
        while view["turn"]:
            view = pair.play(rng.choice(view["moves"]))
            state = replayed(pair.red.heard).state
            if rules == "race":
                assert view["race"]["total"] == state.total
            else:
                check(view, state)
        assert view["result"]["ending"] == state.outcome.reason.value
        assert view["winner"] == (state.outcome.winner and state.outcome.winner.value)
