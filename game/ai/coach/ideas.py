"""Why a puzzle's answer works, with the win that shows it. It is a job for the worker."""

from game.ai.coach.referee import is_defence
from game.ai.coach.shapes import Trap, trap_in
from game.ai.coach.tactics import (
    choices,
    danger_horizon,
    forced_win,
    passed,
    winning_moves,
    wins_within,
)
from game.ai.coach.themes import theme_of_win
from game.rules.fourdrop.moves import Line, Move, objection, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.rules.fourdrop.threats import threats_at
from game.system.data import Record


class Idea(Record, frozen=True):
    theme: Theme
    line: Line  # What was played.
    win: Line | None  # That line again or, for a defence, the opponent's win that it averted.
    trap: Trap  # Of that win.
    instead: tuple[Move, ...] = ()  # The moves that would have allowed it.

    @property
    def is_defence(self) -> bool:
        return self.win != self.line


def idea_of(puzzle: Puzzle, line: Line, tried: Move | None = None) -> Idea:
    """`line` has met the aim. A defence is held against `tried`, if that move loses."""
    if not is_defence(puzzle) or (line.end.result and line.end.result.winner):
        by_power = puzzle.theme in (Theme.POWERS, Theme.ICE)
        return Idea(puzzle.theme if by_power else theme_of_win(line), line, line, trap_in(line))
    start, theme = line.start, puzzle.theme
    is_block = theme is Theme.BLOCK or (line.moves[0].specs and not tried)
    if is_block and (threats := winning_moves(passed(start))):
        win = Line(passed(start), (threats[0],))
        return Idea(theme, line, win, trap_in(win))
    if theme is Theme.SET_UP and (tried is None or tried.drops) and (idea := _set_ups(line)):
        return idea
    loss = _loss_after(puzzle, [tried] if tried and not objection(start, tried) else [])
    others = [move for move in choices(start) if move != line.moves[0]]
    loss = loss or _loss_after(puzzle, [move for move in others if not move.specs] or others)
    if not loss:
        return Idea(theme, line, None, Trap())
    return Idea(theme, line, loss, trap_in(loss), loss.moves[:1])


def _set_ups(line: Line) -> Idea | None:
    """Every drop that goes under a threat of the opponent's."""
    start = line.start
    waiting = threats_at(start, start.turn.other, start.landings << 1)
    threats = tuple(each for each in waiting if not objection(start, Move(each.column)))
    drops = tuple(Move(threat.column) for threat in threats)
    if not drops or play(start, drops[0]).result:
        return None
    return Idea(Theme.SET_UP, line, Line(start, drops[:1] * 2), Trap(threats=threats), drops)


def _loss_after(puzzle: Puzzle, moves: list[Move]) -> Line | None:
    """The quickest loss that is not at once, since a move that loses at once tempts nobody."""
    start, rival = puzzle.position, puzzle.position.turn.other
    afters = {move: play(start, move) for move in moves}
    hasty = [move for move in moves if wins_within(afters[move], rival, 1)]
    tries = [(m, turns) for turns in range(2, _reach(puzzle, start) + 1) for m in moves]
    tries = [(move, turns) for move, turns in tries if move not in hasty]
    # Of the hasty ones, a block is what a person would have tried.
    hasty.sort(key=lambda move: move.column not in start.winning_columns(rival))
    for move, turns in [*tries, *((move, 1) for move in hasty)]:
        if win := forced_win(afters[move], rival, turns):
            return Line(start, (move, *win.moves))
    return None


def _reach(puzzle: Puzzle, start: Position) -> int:
    """In turns of the opponent's."""
    if puzzle.aim is Aim.HOLD:
        return puzzle.moves
    return start.grid.size // 2 if start.variant.is_solved else danger_horizon(start)
