"""Makes puzzles of the errors in finished rounds. `search` is a job for the worker."""

from _blake2 import blake2b  # As in hashlib, which would load 3 MB of OpenSSL into the worker.
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from game.ai.coach.mistakes import ONE_MOVE_FAULTS, Fault, Mistake, missed_win, mistake_in
from game.ai.coach.tactics import choices, danger_horizon, horizon, winner_of, wins_within
from game.ai.coach.themes import theme_of_win
from game.modes.puzzles.mistakes import Found, SavedRound
from game.modes.study.withheld import discs_mark
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.rules.side import Side

_DEFENCES = {
    Fault.MISSED_BLOCK: Theme.BLOCK,
    Fault.SET_UP: Theme.SET_UP,
    Fault.HANDED_OVER: Theme.SET_UP,
    Fault.ALLOWED: Theme.STOP,
}
_ENDLESS = 200  # A turn limit that no proof of a few turns reaches.


class Error(NamedTuple):
    ply: int  # At which its turn began.
    mistake: Mistake
    proof: Line  # The win that was missed or allowed.
    puzzle: Puzzle

    @property
    def is_plain(self) -> bool:
        """Otherwise the loss lay four turns ahead, or the right move only puts it off."""
        is_simple = self.mistake.missed or self.mistake.fault in ONE_MOVE_FAULTS
        return is_simple or self.puzzle.moves == horizon(self.puzzle.position)


def search(rounds: Sequence[SavedRound]) -> list[Found]:
    found = []
    for saved in rounds:
        try:
            line = parse_line(saved.code)
        except ValueError:  # History sets it aside, and tells the player.
            continue
        for ply, _mistake, proof, puzzle in errors_in(line, Side(saved.side)):
            task = str(puzzle.first_move), puzzle.aim.value, puzzle.moves, puzzle.theme.value
            shows = "".join(map(discs_mark, (puzzle.position, *proof.positions)))
            found.append(Found(_likeness(puzzle.position), saved.id, ply, *task, shows))
    return found


def errors_in(line: Line, side: Side) -> list[Error]:
    """The plain ones. A lost round that has none gives the first error that let the loss in."""
    errors = list(_every_error(line, side))
    if plain := [error for error in errors if error.is_plain]:
        return _without_repeats(plain, line)
    return [] if winner_of(line.end) is side else errors[:1]


def _every_error(line: Line, side: Side) -> Iterator[Error]:
    """A win that was hard to see counts only if the round was not won after all."""
    was_won = winner_of(line.end) is side
    for ply, (position, move) in enumerate(line.steps):
        mistake = position.turn is side and _clearest(_for_the_engine(position), move)
        if mistake and mistake.line and not (mistake.needs_a_cost and was_won):
            start = ply - bool(position.second_drop)  # A puzzle asks for a whole turn.
            if puzzle := _puzzle_of(line.positions[start].as_analysed, mistake, mistake.line):
                yield Error(start, mistake, mistake.line, puzzle)


def _clearest(position: Position, move: Move) -> Mistake | None:
    """A win that was missed makes a fairer puzzle than a far loss that the same move let in."""
    mistake = mistake_in(position, move)
    if mistake and mistake.is_far:
        return missed_win(position, play(position, move)) or mistake
    return mistake


def _without_repeats(errors: list[Error], line: Line) -> list[Error]:
    """A fault is repeated if it comes again in the next turn, or later about the same hole."""

    def repeats(error: Error, earlier: Error) -> bool:
        between = line.positions[earlier.ply + 1 : error.ply]
        follows = not any(at.turn is error.puzzle.position.turn for at in between)
        holes = {threat.hole for threat in earlier.mistake.trap.threats}
        shares = any(threat.hole in holes for threat in error.mistake.trap.threats)
        return error.mistake.fault is earlier.mistake.fault and (follows or shares)

    return [e for at, e in enumerate(errors) if not any(repeats(e, each) for each in errors[:at])]


def _for_the_engine(position: Position) -> Position:
    """Under a turn limit the engine gives the proofs, and the solver's large table is not made."""
    variant = position.variant
    endless = replace(variant, turn_limit=_ENDLESS) if variant.is_solved else variant
    return replace(position, variant=endless)


def _puzzle_of(position: Position, mistake: Mistake, proof: Line) -> Puzzle | None:
    """There is none unless some move is right, and some move is wrong."""
    start = _for_the_engine(position)
    if mistake.missed:
        aim, theme, turns = Aim.WIN, theme_of_win(proof), mistake.depth
        right = _winning(start, turns)
    else:
        aim, theme = Aim.HOLD, _DEFENCES[mistake.fault]
        longest = range(max(horizon(start), mistake.depth), mistake.depth - 1, -1)
        turns = next((count for count in longest if _holding(start, count)), mistake.depth)
        right = _holding(start, turns)
    if not 0 < len(right) < len(choices(start)):
        return None
    lasting = aim is Aim.HOLD and _holding(start, danger_horizon(start))
    return Puzzle(position, (lasting or right)[0], aim, turns, theme)


def _winning(position: Position, turns: int) -> list[Move]:
    afters = ((move, play(position, move)) for move in choices(position))
    return [m for m, at in afters if wins_within(at, position.turn, turns - (not at.second_drop))]


def _holding(position: Position, turns: int) -> list[Move]:
    rival = position.turn.other
    return [m for m in choices(position) if not wins_within(play(position, m), rival, turns)]


def _likeness(position: Position) -> str:
    """Of all that decides how play goes on, as the side to move sees it."""

    def described(at: Position) -> bytes:
        order = at.turn, at.turn.other
        sides = [(at.discs(side), at.purse(side), at.purchases(side)) for side in order]
        rules = [replace(at.variant.of(side), discs=(), purse=0) for side in order]
        return json.encode([sides, rules, at.grid, at.stones, at.chips, sorted(at.ice)])

    least = min(described(position), described(position.mirror_image()))
    return blake2b(least, digest_size=8).hexdigest()
