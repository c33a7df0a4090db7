"""Holds the compiled engine against the rules: `uv run -m tools.checkers.engine [COUNT]`.

Each seed makes a variant, and plays one round of it to the end. At every turn the search must
list, play and end turns as the rules do. Late in the round its proofs must be those of a minimax,
unless positions can repeat, so that no minimax would end.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from msgspec.structs import asdict

from game.ai.engine.deepening import DECIDED, WON, Turn, shared_engine, turns_of
from game.ai.engine.search import AlphaBeta
from game.ai.engine.style import Style
from game.rules.fourdrop.moves import Move, legal_columns, objection, objection_to_buying, play
from game.rules.fourdrop.notation import write_variant
from game.rules.fourdrop.position import Position
from tools.checkers.random_variants import charmed_opening, random_opening

Opening = Callable[[Random], Position]
_STYLE = Style()
_MINIMAX_TURNS = 400  # How many the minimax may play in one round.


def _wins_at_once(position: Position) -> bool:
    columns = position.winning_columns(position.turn)
    if any(not objection(position, Move(column)) for column in columns):
        return True
    specs = () if position.second_drop else position.rules.powers
    ways = [(s,) for s in specs if s.adds_wins and not objection_to_buying(position, s)]
    afters = (play(position, Move(c, way)) for way in ways for c in legal_columns(position, way))
    return any(
        _wins_at_once(after) if after.second_drop else after.shapes_of(position.turn)
        for after in afters
    )


def _as_node(position: Position) -> dict[str, int]:
    return {
        "mine": position.mine,
        "theirs": position.theirs,
        "taken": position.taken,
        "chips": position.chips,
        "wins": position.threats(position.turn),
        "dangers": position.threats(position.turn.other),
        "purse": position.purse(position.turn),
        "other_purse": position.purse(position.turn.other),
        "ice": sum(1 << column for column in position.shut),
    }


def _settled_score(position: Position, ply: int) -> int | None:
    if position.outcome:
        return 0
    if _wins_at_once(position):
        return WON - ply - 1
    if not position.landings and all(turn.score == 1 - WON for turn in turns_of(position)):
        return ply + 1 - WON
    return 0 if position.turns + 1 == position.variant.turn_limit else None


def check_turns(search: AlphaBeta, position: Position, turns: list[Turn]) -> list[Turn]:
    """`turns` are those of the rules. It returns those that are listed and do not lose at once."""
    search.begin(position, _STYLE.buys, (), asdict(_STYLE))
    listed: Any = search.expand(position)
    if any(turn.score == WON - 1 for turn in turns):
        assert listed == WON - 1, "it misses a win"
        return []
    if not isinstance(listed, list):
        scores = [turn.score for turn in turns if turn.score is not None]
        assert len(scores) == len(turns) and listed == max(scores), "it ends an open round"
        return []
    by_moves, safe = {turn.moves: turn for turn in turns}, []
    richest: dict[object, int] = {}
    for spec, (column, *second), node, score in listed:
        moves = (Move(column, (spec,) if spec else ()), *map(Move, second))
        assert moves in by_moves, f"it lists the illegal turn {moves}"
        turn = by_moves.pop(moves)
        empty = ~node["taken"]
        node |= {"wins": node["wins"] & empty, "dangers": node["dangers"] & empty}
        assert node == search.node_of(turn.after, 1) | _as_node(turn.after), (
            f"it plays {moves} wrongly"
        )
        assert score == _settled_score(turn.after, 1), f"it ends the round wrongly after {moves}"
        safe += [] if (score or 0) > 0 else [turn]
        key = _without_purses(turn.after)
        richest[key] = max(richest.get(key, 0), turn.after.purse(position.turn))
    for moves, turn in by_moves.items():
        matched = richest.get(_without_purses(turn.after), -1) >= turn.after.purse(position.turn)
        loses = not matched and (turn.score == 1 - WON or _settled_score(turn.after, 1) == WON - 2)
        assert matched or loses, f"it leaves out {moves}, which may matter"
    return safe


def _without_purses(position: Position) -> tuple[object, ...]:
    return position.red, position.yellow, position.stones, position.chips, position.shut


class Minimax:
    """It knows only the rules, and gives up with an OverflowError after so many turns."""

    def __init__(self, turns: int) -> None:
        self._left = turns
        self._known: dict[Position, int] = {}

    def score(self, position: Position) -> int:
        if position not in self._known:
            self._known[position] = WON - 1 if _wins_at_once(position) else self._best(position)
        return self._known[position]

    def _best(self, position: Position) -> int:
        turns = list(turns_of(position))
        self._left -= len(turns)
        if self._left < 0:
            raise OverflowError
        return max(self.score_of(turn) for turn in turns)

    def score_of(self, turn: Turn) -> int:
        if turn.score is not None:
            return turn.score
        reply = self.score(turn.after)
        return -reply + (reply > 0) - (reply < 0)


def check_proofs(position: Position, turns: list[Turn], minimax: Minimax) -> int:
    """A search of all turns finds the very score, and a bot's finds a turn with its outcome."""
    truth, engine = minimax.score(position), shared_engine()
    choice = engine.begin(position, Style(selective=False)).deepen(turns, _STYLE.sight)
    is_far = position.variant.turn_limit - position.turns > _STYLE.sight
    assert choice.score == truth and (choice.exact or truth or is_far), (
        f"it scores {choice}, not {truth}"
    )
    choice = engine.begin(position, _STYLE).deepen(turns, _STYLE.sight)
    outcome = (choice.score > DECIDED) - (choice.score < -DECIDED)
    for score in (truth, minimax.score_of(choice.turn)):
        assert outcome == (score > 0) - (score < 0), f"a bot proves {choice}, not {score}"
    return outcome


def check_round(search: AlphaBeta, seed: int, opening: Opening = random_opening) -> Counter[str]:
    """It counts what was checked, and raises an AssertionError at the first disagreement."""
    rng = Random(seed)
    position, path = opening(rng), []
    counts = Counter([f"rounds on {position.grid.columns}x{position.grid.rows}"])
    try:
        while not (outcome := position.outcome):
            turns = list(turns_of(position))
            safe = check_turns(search, position, turns)
            counts.update({"positions": 1, "turns": len(turns)})
            path.append((position, turns))
            # Turns that put off the end take rounds to a full board and to the limit too.
            position = rng.choice(safe if safe and rng.random() < 0.97 else turns).after
        counts[f"rounds ended by {outcome.reason.value}"] += 1
        minimax = Minimax(_MINIMAX_TURNS)
        with suppress(OverflowError):
            for position, turns in reversed(path):
                if not _wins_at_once(position) and not position.variant.repeats_draw:
                    proven = check_proofs(position, turns, minimax)
                    counts["proven " + ("draws", "wins", "losses")[proven]] += 1
    except AssertionError as error:
        error.add_note(f"seed {seed}: {position} under {write_variant(position.variant)}")
        raise
    return counts


def check(seeds: range, opening: Opening = random_opening) -> Counter[str]:
    search = AlphaBeta(bytearray(1))
    return sum((check_round(search, seed, opening) for seed in seeds), Counter())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=5000, help="of variants (5000)")
    parser.add_argument("--charms", action="store_true", help="play Duel with random hands")
    options = parser.parse_args()
    count, opening = options.count, charmed_opening if options.charms else random_opening
    for name, number in sorted(check(range(count), opening).items()):
        print(f"{number:>10,} {name}")
    print(f"The engine agrees with the rules on {count:,} variants.")
