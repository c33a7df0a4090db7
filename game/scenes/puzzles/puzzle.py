"""One puzzle on the board."""

from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _, ngettext
from game.match.rewards import Rewarded
from game.modes.collection import SetGroup
from game.modes.lessons.book import LessonDrawing, lessons
from game.modes.puzzles import library
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.source import InPack, OfDay, PuzzleSource, Rated
from game.modes.study.goal import REPLY_DELAY, GoalPhase
from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.board_marks import column_mark, shade_odd_rows
from game.render.colour import CLEAR, fade
from game.render.power_marks import GREEN
from game.rules.events import Ended, Event, Rewound
from game.rules.fourdrop.puzzle import Puzzle
from game.rules.side import Side
from game.scenes.board.characters import BOT_FACES, Character, chosen_face
from game.scenes.board.coins import Coins
from game.scenes.board.players import Players
from game.scenes.board.power_pictures import show_move_kind
from game.scenes.lessons.drawings import cover_of, draw_idea, idea_in_words
from game.scenes.stage.scene import Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyScene
from game.scenes.study.goal_scene import GoalScene
from game.store.account import Account
from game.text import puzzles as text
from game.text.formats import day_text
from game.text.names import shown_player
from game.text.results import Gain, paid
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Row
from game.ui.metrics import GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Node


class PuzzleScene(GoalScene[PuzzleGoal], StudyScene):
    name = "puzzle"

    def __init__(self, stage: Stage, account: Account, study: Study, source: PuzzleSource) -> None:
        super().__init__(stage, PuzzleGoal(source, study.worker))
        self.place = SetGroup.STUDY
        self._account, self._study, self.source = account, study, source
        self._day = source.origin.day if isinstance(source.origin, OfDay) else None
        self._is_new = source.puzzle.id not in account.puzzles.solved()
        self._coins = Coins(self, self.board)
        self._players = Players(
            self, self.board, self.goal.table, lambda: self.goal.phase is GoalPhase.MET
        )

    @property
    def moving(self) -> bool:
        pulses = not self.state.move(0).drops and not self.stage.settings.reduced_motion
        return super().moving or pulses

    def describe_puzzle(self) -> dict[str, int] | None:
        if isinstance(origin := self.source.origin, Rated) and not origin.is_repeat:
            return {"rating": self.source.puzzle.rating, "player": origin.player}
        return None

    def pointed_out(self) -> list[str]:
        puzzle, line = self.goal.puzzle, self.state.line
        lesson = lessons().get(puzzle.idea) if line.moves[:1] == (puzzle.first_move,) else None
        return [*(idea_in_words(lesson.drawing, line.end) if lesson else []), *self.result.words]

    def on_phase(self) -> None:
        if self.goal.phase is GoalPhase.MET:
            self.screen.focus = "next"
            if not self.goal.shows_solution:
                self.result.begin(_("Solved!"), Side.RED, self._gains())
            if not self.state.outcome:
                self.board.celebrate(not self.goal.shows_solution)

    def build(self, view: Viewport) -> Node:
        own = Character(shown_player(self._account.profile.name), chosen_face(self.stage.choices))
        self._players.seat(own, Character(_("House"), BOT_FACES["perfect"]))
        goal, puzzle, day = self.goal, self.goal.puzzle, self._day
        if goal.phase is GoalPhase.MET:
            days = self._account.streak_days() if day else None
            streak = None if days is None else library.streak(days, self.stage.today())
            words = panel.words(view, *text.ending(goal, streak), "good")
        elif goal.phase is GoalPhase.REFUTING:
            words = panel.words(view, _("Not that one"), text.note(goal), "bad")
        else:
            words = panel.words(view, text.task(puzzle), text.note(goal))
        place = day_text(day) if day else ""
        if isinstance(origin := self.source.origin, InPack):
            place = f"{text.pack_title(origin.pack)} · {origin.number}"
        buttons = panel.button_row(view, self._buttons(), TIGHT if view.small else GAP)
        counter = self._coins.counter(view, self._account.profile.tokens)
        head = panel.header(
            view, _("Daily") if day else _("Puzzle"), self.stage.pop, counter, "pink"
        )
        banner = self.banner(view)
        honours = self._gains()[bool(goal.reward) :] if banner and view.small else []
        caption = " · ".join(map(str, honours)) or place
        # Its line stays when the warning has gone, so that the buttons do not move.
        warning = (
            _("A nudge forfeits the tokens and a star.")
            if self._account.puzzles.can_pay(puzzle.id)
            else ""
        )
        is_crowded = view.short and puzzle.idea in lessons()
        parts = [
            None if is_crowded else panel.plates(view, self._players),
            panel.caption(caption),
            self._illustrated(view, words),
            None if view.small else self.result.tally(),
            buttons,
            None if goal.phase is GoalPhase.MET else Text(warning, SMALL, "muted", 0.5, wrap=True),
        ]
        signs = list(self._players.signs.values())
        return panel.arrange(view, head, self.board.node(banner), parts, tube="pink", signs=signs)

    def _gains(self) -> list[Gain]:
        goal, progress = self.goal, self._account.puzzles
        gains = [paid(goal.reward)] if goal.reward else []
        if self._is_new and (stars := progress.stars().get(goal.puzzle.id)):
            gains.append(Gain("star", text.stars_won(stars)))
        if self._is_new and isinstance(origin := self.source.origin, InPack):
            pack = {entry.id for entry in library.pack_entries()[origin.pack]}
            words = _("Pack finished: {pack}").format(pack=text.pack_title(origin.pack))
            gains += [Gain("medal", words)] * (pack <= progress.solved())
        if self._day and (days := library.streak(self._account.streak_days(), self.stage.today())):
            words = ngettext("A streak of {count} day", "A streak of {count} days", days)
            gains.append(Gain("star", words.format(count=days)))
        return gains

    def _buttons(self) -> list[Button]:
        goal = self.goal
        if goal.phase is not GoalPhase.MET:
            button = partial(Button, enabled=goal.awaits_input)
            return [
                button(_("Nudge"), self._nudge, id="nudge", icon="bulb", action=Action.HINT),
                button(_("Solution"), goal.show_solution, id="solution"),
            ]
        label, go = _("Done"), self.stage.pop
        if following := self.source.following():
            label, go = _("Next puzzle"), partial(self._go_to, following)
        return [
            Button(_("Try again"), self._begin, id="again", action=Action.RESTART),
            Button(label, go, id="next", tone="primary", enabled=not self.board.guards_ending),
        ]

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        goal, state = self.goal, self.state
        if goal.awaits_input:
            show_move_kind(picture, brush, state.position, state.move(0), self.sway_time)
        if not goal.shows_solution and (columns := goal.nudged_columns):
            picture.bands += [(c, column_mark(c, fade(GREEN, 0.25), border=0.8)) for c in columns]
            self.board.number_columns(picture, brush)
        lesson, line = lessons().get(goal.puzzle.idea), state.line
        if lesson and line.moves[:1] == (goal.puzzle.first_move,):
            landed = line.positions[-2] if self.board.until_landing else line.end
            draw_idea(picture, lesson.drawing, landed)
        elif lesson and lesson.drawing is LessonDrawing.ROWS:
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

    def _begin(self) -> None:
        self.follow(PuzzleGoal(self.source, self._study.worker))
        self._is_new = self.source.puzzle.id not in self._account.puzzles.solved()
        self._players.table = self.goal.table

    def _go_to(self, puzzle: Puzzle) -> None:
        self.source.go_to(puzzle)
        self._begin()

    def _nudge(self) -> None:
        self.goal.nudge()
        self.stage.mixer.play("hint")
        self.board.focus()

    def on_event(self, event: Event) -> None:
        self._players.show(event)
        if isinstance(event, Rewarded):
            self._coins.launch(event, REPLY_DELAY)
        elif isinstance(event, Rewound):
            self.stage.mixer.play("cancel")
        elif isinstance(event, Ended) and self.goal.shows_solution:
            self.board.celebrate(cheer=False)
