"""One puzzle on the board."""

from datetime import date
from typing import Any

from pygame import Rect

from game.i18n import _
from game.input.actions import Action
from game.play import puzzle_book
from game.play.events import Rewarded
from game.play.puzzle_round import Phase, PuzzleRound
from game.play.rewards import Reward
from game.render.board import BoardPicture
from game.render.board_marks import ColumnMark
from game.render.canvas import Canvas
from game.render.colour import fade
from game.render.power_marks import GREEN
from game.rules.puzzle import Puzzle
from game.scenes.fourdrop.board_scene import describe_position
from game.scenes.fourdrop.coins import Coins
from game.scenes.fourdrop.power_pictures import show_move_kind
from game.scenes.fourdrop.study import StudyScene
from game.scenes.puzzles import wording
from game.scenes.stage import Stage
from game.store.puzzles import PuzzleProgress
from game.ui.controls import Button
from game.ui.layout import Row
from game.ui.metrics import TIGHT, Viewport
from game.ui.node import Brush, Node


class PuzzleScene(StudyScene):
    name = "puzzle"

    def __init__(self, stage: Stage, profile: str, puzzle: Puzzle, day: date | None = None) -> None:
        """`day` makes it that day's puzzle, even if it is finished after midnight."""
        super().__init__(stage)
        self._profile, self._day = profile, day
        self._progress = PuzzleProgress(stage.store.database, profile)
        self._coins = Coins(stage)
        self.round = PuzzleRound(puzzle, stage.thinker)
        self._begin(puzzle)

    @property
    def accepts_moves(self) -> bool:
        return self.round.accepts_moves

    @property
    def pending(self) -> bool:
        return super().pending or self.round.pending or self._coins.moving

    @property
    def moving(self) -> bool:
        return super().moving or not (self.round.kind.drops or self.stage.settings.reduced_motion)

    def leave(self) -> None:
        self.round.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.round.line.end)

    def pick_column(self, column: int) -> None:
        self.show(self.round.pick(column), self.round.line)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._coins.update(dt)
        self.round.gravity, phase = self.gravity, self.round.phase
        self.show(self.round.update(dt), self.round.line)
        if self.round.phase is not phase and self.round.phase is Phase.SOLVED:
            self._finish()

    def celebrate(self) -> None:
        if not self.round.shows_solution:
            super().celebrate()

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        if self.accepts_moves:
            show_move_kind(
                picture, brush, self.round.line.end, self.round.kind, False, self.sway_time
            )
        if self.round.nudged and not self.round.shows_solution:
            columns = wording.nudged_columns(self.round.nudged)
            picture.bands += [(c, ColumnMark(c, fade(GREEN, 0.25), border=0.8)) for c in columns]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._coins.draw(self.brush(canvas), self.board, self.screen.rect_of("counter") or Rect())

    def build(self, view: Viewport) -> Node:
        round_, puzzle = self.round, self.round.puzzle
        if round_.phase is Phase.SOLVED:
            words = self.words(view, *self._ending, "good")
            last = self._day or puzzle is puzzle_book.all_puzzles()[-1]
            buttons = [
                Button(_("Try again"), lambda: self._begin(puzzle), action=Action.RESTART),
                Button(
                    _("Done") if last else _("Next puzzle"),
                    self.stage.pop if last else self._next,
                    key="next",
                    tone="primary",
                    enabled=not self.guards_ending,
                ),
            ]
        else:
            wrong = round_.phase is Phase.REFUTING
            heading = _("Not that one") if wrong else wording.goal(puzzle)
            words = self.words(view, heading, wording.note(round_), "bad" if wrong else "ink")
            buttons = [
                Button(
                    _("Nudge"),
                    self._nudge,
                    icon="bulb",
                    enabled=self.accepts_moves,
                    action=Action.HINT,
                ),
                Button(_("Solution"), self._solve, enabled=self.accepts_moves),
            ]
        number = puzzle_book.packs()[puzzle.pack].index(puzzle) + 1
        place = (
            f"{self._day:%Y-%m-%d}"
            if self._day
            else f"{wording.pack_title(puzzle.pack)} · {number}"
        )
        parts = [
            self.caption(place),
            words,
            Row([self.button(view, b) for b in buttons], TIGHT if view.small else 8),
        ]
        counter = self._coins.counter(view, self.stage.store.profiles.get(self._profile).tokens)
        return self.arrange(view, _("Daily") if self._day else _("Puzzle"), parts, counter)

    def _begin(self, puzzle: Puzzle) -> None:
        self.round.close()
        self.round = PuzzleRound(puzzle, self.stage.thinker)
        self._ending = ("", "")
        self.animator.show(puzzle.position)

    def _next(self) -> None:
        puzzles = puzzle_book.all_puzzles()
        self._begin(puzzles[puzzles.index(self.round.puzzle) + 1])

    def _nudge(self) -> None:
        self._progress.note_help(self.round.puzzle.id)
        self.round.nudge()
        self.stage.mixer.play("hint")
        self.focus_board()

    def _solve(self) -> None:
        self._progress.note_help(self.round.puzzle.id)
        self.round.shows_solution = True

    def _finish(self) -> None:
        puzzle, line, progress = self.round.puzzle, self.round.line, self._progress
        self.screen.focus = "next"
        self.stage.invalidate()
        if self.round.shows_solution:
            self._ending = (_("That is the solution"), _("Try it yourself, or go on."))
            return
        reward = None
        if progress.can_pay(puzzle.id):
            cell = (line.moves[-1].column, line.end.height(line.moves[-1].column) - 1)
            reward = Rewarded(
                f"{self._profile} {puzzle.id}", Reward.PUZZLE.tokens, Reward.PUZZLE, cell
            )
            self._coins.launch(reward, delay=0)
        counts = self._day and puzzle_book.counts_for_streak(progress.solved_days(), self._day)
        progress.note_solved(puzzle.id, reward, self._day if counts else None)
        notes = [
            _("You earn {count} tokens.").format(count=reward.amount)
            if reward
            else _("Well played.")
        ]
        if self._day:
            days = puzzle_book.streak(progress.solved_days(), self.stage.today())
            notes.append(_("Streak: {count}").format(count=days))
        self._ending = (_("Solved!"), " ".join(notes))
        if not line.end.result:
            self.celebrate()
