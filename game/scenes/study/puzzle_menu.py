"""The cards that choose a puzzle."""

from functools import partial

from game.i18n import _
from game.match import puzzle_book
from game.rules.puzzle import Puzzle
from game.scenes.card import Card, ListCard
from game.scenes.scene import Stage
from game.scenes.study.puzzle import PuzzleScene
from game.store.account import Account
from game.system.worker import Worker
from game.text.puzzles import pack_title
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import grid
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Node


class PuzzlesCard(ListCard):
    name = "puzzles"
    default_focus = "daily"

    def __init__(self, stage: Stage, account: Account, worker: Worker) -> None:
        super().__init__(stage)
        self._account, self._progress, self._worker = account, account.puzzles, worker

    def title(self) -> str:
        return _("Puzzles")

    def rows(self) -> list[Node]:
        days, today, solved = (
            self._progress.solved_days(),
            self.stage.today(),
            self._progress.solved(),
        )
        streak = _("Streak: {count}").format(count=puzzle_book.streak(days, today))
        done = today in days
        daily = Button(
            _("Daily puzzle · {streak}").format(streak=streak),
            self._open_daily,
            id="daily",
            tone="hint" if done else "primary",
            icon="check" if done else "clock",
            pad=GAP,
        )
        packs = [
            Choice(
                pack_title(index),
                partial(self._open_pack, index),
                id=f"pack {index}",
                value=f"{sum(p.id in solved for p in pack)}/{len(pack)}",
            )
            for index, pack in enumerate(puzzle_book.packs())
        ]
        return [daily, *packs]

    def _open_daily(self) -> None:
        today = self.stage.today()
        self.stage.push(
            PuzzleScene(
                self.stage, self._account, self._worker, puzzle_book.daily_puzzle(today), today
            )
        )

    def _open_pack(self, pack: int) -> None:
        self.stage.push(PackCard(self.stage, self._account, self._worker, pack))


class PackCard(Card):
    name = "pack"

    def __init__(self, stage: Stage, account: Account, worker: Worker, pack: int) -> None:
        super().__init__(stage)
        self._account, self._progress, self._worker = account, account.puzzles, worker
        self._pack = pack
        solved = self._progress.solved()
        unsolved = (
            n for n, puzzle in enumerate(puzzle_book.packs()[pack], 1) if puzzle.id not in solved
        )
        self.default_focus = f"puzzle {next(unsolved, 1)}"

    def title(self) -> str:
        return pack_title(self._pack)

    def width(self, view: Viewport) -> float:
        return 560

    def content(self, view: Viewport) -> Node:
        solved = self._progress.solved()
        buttons = [
            Button(
                str(number),
                partial(self._open, puzzle),
                id=f"puzzle {number}",
                pad=2,
                style=SMALL_BOLD,
                tone="hint" if puzzle.id in solved else "plain",
                icon="check" if puzzle.id in solved else None,
            )
            for number, puzzle in enumerate(puzzle_book.packs()[self._pack], 1)
        ]
        return grid(buttons, 4 if view.narrow else 6, TIGHT if view.small else GAP)

    def _open(self, puzzle: Puzzle) -> None:
        self.stage.push(PuzzleScene(self.stage, self._account, self._worker, puzzle))
