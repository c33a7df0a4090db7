"""The cards that choose a puzzle."""

from game.i18n import _
from game.match import puzzle_book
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
        days, today = self._progress.solved_days(), self.stage.today()
        label = _("Daily puzzle · Streak: {count}").format(count=puzzle_book.streak(days, today))
        tone, icon = ("hint", "check") if today in days else ("primary", "clock")
        daily = Button(label, self._open_daily, id="daily", tone=tone, icon=icon, pad=GAP)
        rows: list[Node] = [daily]
        solved = self._progress.solved()
        for index, pack in enumerate(puzzle_book.packs()):
            choose = self.opens(PackCard, self._account, self._worker, index)
            tally = f"{sum(puzzle.id in solved for puzzle in pack)}/{len(pack)}"
            rows.append(Choice(pack_title(index), choose, id=f"pack {index}", value=tally))
        return rows

    def _open_daily(self) -> None:
        today = self.stage.today()
        puzzle = puzzle_book.daily_puzzle(today)
        self.stage.push(PuzzleScene(self.stage, self._account, self._worker, puzzle, today))


class PackCard(Card):
    name = "pack"

    def __init__(self, stage: Stage, account: Account, worker: Worker, pack: int) -> None:
        super().__init__(stage)
        self._account, self._progress, self._worker = account, account.puzzles, worker
        self._pack, self._puzzles = pack, puzzle_book.packs()[pack]
        solved = self._progress.solved()
        unsolved = (n for n, puzzle in enumerate(self._puzzles, 1) if puzzle.id not in solved)
        self.default_focus = f"puzzle {next(unsolved, 1)}"

    def title(self) -> str:
        return pack_title(self._pack)

    def width(self, view: Viewport) -> float:
        return 560

    def content(self, view: Viewport) -> Node:
        solved, buttons = self._progress.solved(), []
        for number, puzzle in enumerate(self._puzzles, 1):
            play = self.opens(PuzzleScene, self._account, self._worker, puzzle, day=None)
            button = Button(str(number), play, id=f"puzzle {number}", pad=2, style=SMALL_BOLD)
            if puzzle.id in solved:
                button.tone, button.icon = "hint", "check"
            buttons.append(button)
        return grid(buttons, 4 if view.narrow else 6, TIGHT if view.small else GAP)
