"""One puzzle on the board."""

from datetime import date
from functools import partial
from typing import Any

from pygame import Rect

from game.input.actions import Action, Context
from game.language.i18n import _, ngettext
from game.match.rewards import Rewarded
from game.modes.lessons.book import Drawing, lessons
from game.modes.puzzles import library
from game.modes.puzzles.goal import REPLY_DELAY, PuzzleGoal
from game.modes.study.goal import Goal, GoalPhase
from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.board_marks import ColumnMark
from game.render.colour import CLEAR, fade
from game.render.idea_marks import shade_odd_rows
from game.render.power_marks import GREEN
from game.rules.events import Ended, Event, Rewound
from game.rules.fourdrop.puzzle import Puzzle
from game.rules.side import Side
from game.scenes.board.characters import BOT_FACES, Character, chosen_face
from game.scenes.board.coins import Coins
from game.scenes.board.players import Players
from game.scenes.board.power_pictures import show_move_kind
from game.scenes.board.result import ResultView
from game.scenes.board.view import describe_position
from game.scenes.lessons.drawings import cover_of, draw_idea, idea_in_words
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study import panel
from game.scenes.study.board import StudyBoard
from game.store.account import Account
from game.system.worker import Worker
from game.text import puzzles as text
from game.text.formats import day_text
from game.text.names import shown_player
from game.text.results import Gain, paid
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Row
from game.ui.metrics import GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Node


class PuzzleScene(Scene):
    name = "puzzle"
    context = Context.FOUR_DROP

    def __init__(
        self, stage: Stage, account: Account, worker: Worker, puzzle: Puzzle, day: date | None
    ) -> None:
        super().__init__(stage)
        self._account, self._worker, self._day = account, worker, day
        self.board = StudyBoard(
            self, lambda: self.goal.awaits_input, lambda c: self.goal.pick(c), self._decorate
        )
        self._coins = Coins(self, self.board)
        self._players = Players(
            self, self.board, Goal(puzzle.position).table, lambda: self.goal.phase is GoalPhase.MET
        )
        self._result = ResultView(self)
        self._begin(puzzle)

    @property
    def pending(self) -> bool:
        return super().pending or self.goal.pending

    @property
    def moving(self) -> bool:
        pulses = not self.goal.table.state.move(0).drops and not self.stage.settings.reduced_motion
        return super().moving or pulses

    def leave(self) -> None:
        self.goal.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.goal.table.state.position)

    def in_play(self) -> SpokenGame:
        return SpokenGame(
            self.goal.table, self.goal.phase is GoalPhase.TO_MOVE and self.goal.awaits_input
        )

    def pointed_out(self) -> list[str]:
        puzzle, line = self.goal.puzzle, self.goal.table.state.line
        lesson = lessons().get(puzzle.idea) if line.moves[:1] == (puzzle.first_move,) else None
        return [*(idea_in_words(lesson.drawing, line.end) if lesson else []), *self._result.words]

    def update(self, dt: float) -> None:
        super().update(dt)
        goal, phase, awaited_input = self.goal, self.goal.phase, self.goal.awaits_input
        goal.table.gravity = self.board.gravity
        goal.update(dt)
        if goal.awaits_input != awaited_input:
            self.stage.invalidate()
        if goal.phase is not phase and goal.phase is GoalPhase.MET:
            self.screen.focus = "next"
            self.stage.invalidate()
            if not goal.shows_solution:
                self._result.begin(_("Solved!"), Side.RED, self._gains())
            if not goal.table.state.outcome:
                self.board.celebrate(not goal.shows_solution)

    def build(self, view: Viewport) -> Node:
        own = Character(shown_player(self._account.profile.name), chosen_face(self.stage.choices))
        self._players.seat(own, Character(_("House"), BOT_FACES["perfect"]))
        goal, puzzle, day = self.goal, self.goal.puzzle, self._day
        if goal.phase is GoalPhase.MET:
            days = self._account.puzzles.solved_days() if day else None
            streak = None if days is None else library.streak(days, self.stage.today())
            words = panel.words(view, *text.ending(goal, streak), "good")
        elif goal.phase is GoalPhase.REFUTING:
            words = panel.words(view, _("Not that one"), text.note(goal), "bad")
        else:
            words = panel.words(view, text.task(puzzle), text.note(goal))
        number = library.packs()[puzzle.pack].index(puzzle) + 1
        place = day_text(day) if day else f"{text.pack_title(puzzle.pack)} · {number}"
        buttons = panel.button_row(view, self._buttons(), TIGHT if view.small else GAP)
        counter = self._coins.counter(view, self._account.profile.tokens)
        head = panel.header(view, _("Daily") if day else _("Puzzle"), self.stage.pop, counter)
        result = self._result
        banner = result.banner(240, 34 if view.small else 52) if result.headline else None
        honours = self._gains()[bool(goal.reward) :] if result.headline and view.small else []
        caption = " · ".join(map(str, honours)) or place
        # Its line stays when the warning has gone, so that the buttons do not move.
        warning = text.help_warning() if self._account.puzzles.can_pay(puzzle.id) else ""
        is_crowded = view.short and puzzle.idea in lessons()
        parts = [
            None if is_crowded else panel.plates(view, self._players),
            panel.caption(caption),
            self._illustrated(view, words),
            None if view.small else result.tally(),
            buttons,
            None if goal.phase is GoalPhase.MET else Text(warning, SMALL, "muted", 0.5, wrap=True),
        ]
        return panel.arrange(view, head, self.board.node(banner), parts)

    def _gains(self) -> list[Gain]:
        goal, progress = self.goal, self._account.puzzles
        gains = [paid(goal.reward)] if goal.reward else []
        if self._is_new and (stars := progress.stars().get(goal.puzzle.id)):
            gains.append(Gain("star", text.stars_won(stars)))
        pack = {puzzle.id for puzzle in library.packs()[goal.puzzle.pack]}
        if self._is_new and pack <= progress.solved():
            words = _("Pack finished: {pack}").format(pack=text.pack_title(goal.puzzle.pack))
            gains.append(Gain("medal", words))
        if self._day and (days := library.streak(progress.solved_days(), self.stage.today())):
            words = ngettext("A streak of {count} day", "A streak of {count} days", days)
            gains.append(Gain("star", words.format(count=days)))
        return gains

    def _buttons(self) -> list[Button]:
        goal, puzzle = self.goal, self.goal.puzzle
        if goal.phase is not GoalPhase.MET:
            button = partial(Button, enabled=goal.awaits_input)
            return [
                button(_("Nudge"), self._nudge, id="nudge", icon="bulb", action=Action.HINT),
                button(_("Solution"), goal.show_solution, id="solution"),
            ]
        last = self._day or puzzle is library.all_puzzles()[-1]
        label, go = (_("Done"), self.stage.pop) if last else (_("Next puzzle"), self._next)
        return [
            Button(_("Try again"), lambda: self._begin(puzzle), id="again", action=Action.RESTART),
            Button(label, go, id="next", tone="primary", enabled=not self.board.guards_ending),
        ]

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        goal, state = self.goal, self.goal.table.state
        if goal.awaits_input:
            show_move_kind(picture, brush, state.position, state.move(0), self.sway_time)
        if not goal.shows_solution and (columns := goal.nudged_columns):
            picture.bands += [(c, ColumnMark(c, fade(GREEN, 0.25), border=0.8)) for c in columns]
            self.board.number_columns(picture, brush)
        lesson, line = lessons().get(goal.puzzle.idea), state.line
        if lesson and line.moves[:1] == (goal.puzzle.first_move,):
            landed = line.positions[-2] if self.board.until_landing else line.end
            draw_idea(picture, lesson.drawing, landed)
        elif lesson and lesson.drawing is Drawing.ROWS:
            shade_odd_rows(picture, state.position.grid)

    def _illustrated(self, view: Viewport, words: Node) -> Node:
        """A named idea is drawn from its lesson, so that the answer is not given away."""
        if not (lesson := lessons().get(self.goal.puzzle.idea)):
            return words
        picture = cover_of(lesson, self.look, self.stage.settings.disc_symbols)

        def paint(brush: Brush, rect: Rect) -> None:
            board = BoardGeometry.fit(rect, headroom=False)
            draw_board(brush.canvas, picture, board, brush.skin["holes"], CLEAR, bloom=None)

        example = Picture(paint, (68, 60) if view.small else (126, 110))
        return Row([Box(words, grow=1), example], TIGHT if view.small else GAP, align=0)

    def _begin(self, puzzle: Puzzle) -> None:
        self.goal = PuzzleGoal(puzzle, self._day, self._account.puzzles, self._worker)
        self._is_new = puzzle.id not in self._account.puzzles.solved()
        self._result.clear()
        self._players.table = self.goal.table
        self.board.follow(self.goal.table)
        self.goal.table.listeners.append(self._on_event)

    def _next(self) -> None:
        puzzles = library.all_puzzles()
        self._begin(puzzles[puzzles.index(self.goal.puzzle) + 1])

    def _nudge(self) -> None:
        self.goal.nudge()
        self.stage.mixer.play("hint")
        self.board.focus()

    def _on_event(self, event: Event) -> None:
        self._players.show(event)
        if isinstance(event, Rewarded):
            self._coins.launch(event, REPLY_DELAY)
        elif isinstance(event, Rewound):
            self.stage.mixer.play("cancel")
        elif isinstance(event, Ended) and self.goal.shows_solution:
            self.board.celebrate(cheer=False)
