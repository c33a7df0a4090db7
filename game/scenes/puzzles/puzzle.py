"""One puzzle on the board."""

from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.match.rewards import Rewarded
from game.modes.collection import SetGroup
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.library import pack_entries
from game.modes.puzzles.source import FromRound, PuzzleSource, Rated
from game.modes.puzzles.themes import themes
from game.modes.study.goal import REPLY_DELAY, GoalPhase
from game.render.board import BoardPicture
from game.render.board_marks import column_mark
from game.render.colour import fade
from game.render.faces import Mood
from game.render.power_marks import GREEN
from game.rules.events import Ended, Event, Rewound
from game.rules.fourdrop.puzzle import Puzzle
from game.rules.side import Side
from game.scenes.board.characters import Character, chosen_face
from game.scenes.board.coins import Coins
from game.scenes.board.players import Players
from game.scenes.board.power_pictures import show_move_kind
from game.scenes.puzzles import named_idea
from game.scenes.puzzles.billing import billing, gains
from game.scenes.puzzles.explanation import Explanation
from game.scenes.puzzles.rating_strip import RatingStrip
from game.scenes.stage.scene import Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyScene
from game.scenes.study.goal_scene import GoalScene
from game.store.account import Account
from game.text import puzzles as text
from game.text.names import shown_player
from game.text.puzzle_ideas import idea_name, idea_text
from game.text.results import Gain
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Column, FirstFit
from game.ui.metrics import GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Node

_REACTION_SECONDS = 2.5

READ_AHEAD = (pack_entries,)


class PuzzleScene(GoalScene[PuzzleGoal], StudyScene):
    name = "puzzle"
    _following: Puzzle | None
    _won: list[Gain]

    def __init__(self, stage: Stage, account: Account, study: Study, source: PuzzleSource) -> None:
        super().__init__(stage, PuzzleGoal(source, study.worker))
        self.place = SetGroup.STUDY
        self._account, self._study, self.source = account, study, source
        self._coins, self._rating = Coins(self, self.board), RatingStrip(self, source)
        self.explanation = Explanation(self, self.board, study.worker, self._end)
        self._players = Players(self, self.board, self.goal.table, lambda: self.goal.is_met)
        self._take_up()

    @property
    def moving(self) -> bool:
        pulses = not self.state.move(0).drops and not self.stage.settings.reduced_motion
        return super().moving or pulses

    @property
    def _is_over(self) -> bool:
        return self.explanation.idea is not None

    def update(self, dt: float) -> None:
        super().update(dt * self.explanation.pace)

    def leave(self) -> None:
        super().leave()
        self.explanation.close()

    def describe_puzzle(self) -> dict[str, int] | None:
        if isinstance(origin := self.source.origin, Rated) and not origin.is_repeat:
            return {"rating": self.source.puzzle.rating, "player": origin.player}
        return None

    def pointed_out(self) -> list[str]:
        return [*named_idea.in_words(self.goal.puzzle, self.state.line), *self.result.words]

    def on_phase(self) -> None:
        if self.goal.phase is GoalPhase.REFUTING and self.goal.refutation:
            self.explanation.note_refutation(self.goal.refutation)
            self._react(Mood.WORRY, Mood.GLOAT)

    def on_event(self, event: Event) -> None:
        if self.goal.phase not in (GoalPhase.JUDGING, GoalPhase.REFUTING):
            self._players.show(event)  # No face is pleased with a move that may be wrong.
        if isinstance(event, Rewarded):
            self._coins.launch(event, REPLY_DELAY)
        elif isinstance(event, Rewound):
            self.stage.mixer.play("cancel")
        elif isinstance(event, Ended) and self.goal.shows_solution:
            self.board.celebrate(cheer=False)

    def build(self, view: Viewport) -> Node:
        position, side = self.state.position, self.goal.line.start.turn
        bill = billing(self.source.origin, self._past, self._account, side.other)
        own = Character(shown_player(self._account.profile.name), chosen_face(self.stage.choices))
        self._players.seat(*((own, bill.opponent) if side is Side.RED else (bill.opponent, own)))
        pays = self.source.book is not None
        tokens = self._coins.counter(view, self._account.profile.tokens) if pays else None
        head = panel.header(view, bill.title, self.stage.pop, tokens, "pink")
        powers = [] if self._is_over else panel.duel_parts(self, view, position, self.powers)
        # In a small window the plates, and then the notes, give way to what is played with.
        has_charms = bool(powers) and position.variant.is_charmed
        has_more = not self._is_over and (position.variant.has_purses or self.goal.puzzle.idea)
        is_full = has_more or self._past  # A mistake's notes are long, and name the opponent.
        has_plates = not (view.short and is_full) and not (view.small and has_charms)
        has_notes = not (view.short and has_charms)
        parts = [
            panel.plates(view, self._players) if has_plates else None,
            self._caption(view, bill.caption) if has_notes else None,
            self._words(view),
            *(powers if view.small or has_charms else powers[1:]),  # Large plates have the purses.
            None if view.small else self.result.tally(),
            self._buttons(view),
            self._footnote(view) if has_notes else None,
        ]
        signs = list(self._players.signs.values())
        return panel.arrange(view, head, self._board_node(view), parts, tube="pink", signs=signs)

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        goal, state = self.goal, self.state
        if goal.awaits_input and state.line.variant.paid_in_tokens:
            show_move_kind(picture, brush, state.position, state.move(0), self.sway_time)
        if not goal.shows_solution and (columns := goal.nudged_columns):
            picture.bands += [(c, column_mark(c, fade(GREEN, 0.25), border=0.8)) for c in columns]
            if not goal.refutation:
                self.board.number_columns(picture, brush)
        if not self._is_over:
            named_idea.draw(picture, goal.puzzle, state.line, bool(self.board.until_landing))

    def _caption(self, view: Viewport, caption: str) -> Node:
        if not isinstance(origin := self.source.origin, Rated):
            return panel.caption(caption)
        is_told = self._is_over or not self.source.first_try
        return self._rating.node(view, origin, is_told, self._is_over)

    def _words(self, view: Viewport) -> Node:
        if idea := self.explanation.idea:
            return panel.words(view, idea_name(idea), idea_text(idea), "good")
        goal, note = self.goal, text.note(self.goal, self.explanation.refuted)
        about_power = "" if goal.nudged or goal.shows_solution else self.powers.explanation
        words = panel.words(view, text.task(goal.puzzle), about_power or note)
        if goal.phase is GoalPhase.REFUTING:
            words = panel.words(view, _("Not that one"), note, "bad")
        return named_idea.illustrated(self, view, goal.puzzle, words)

    def _board_node(self, view: Viewport) -> Node:
        """The banner stands clear of the columns' numbers, which the idea's sentence needs."""
        if not self.result.headline:
            return self.board.node()
        height, numbers = (28, 12) if view.small else (48, 26)
        banner = Column([self.result.banner(240, height), Picture(size=(0, numbers))], 0)
        return self.board.node(banner, room=height + numbers + TIGHT)

    def _footnote(self, view: Viewport) -> Node | None:
        """Its line stays when it is empty, so that the buttons do not move."""
        source, won = self.source, self._won if view.small else []
        words = _("Press anything to hurry.") if self.explanation.plays_out else text.stakes(source)
        if self._is_over:
            words = text.ending(self.goal, source.origin, won, self.stage.today())
        is_spare = self._is_over and not words and not view.small
        return None if is_spare else Text(words, SMALL, "muted", 0.5, wrap=True)

    def _buttons(self, view: Viewport) -> Node:
        row = partial(panel.button_row, view, gap=TIGHT if view.small else GAP)
        if not self._is_over:
            button = partial(Button, enabled=self.goal.awaits_input)
            nudge = button(_("Nudge"), self._nudge, id="nudge", icon="bulb", action=Action.HINT)
            return row([nudge, button(_("Solution"), self.goal.show_solution, id="solution")])
        label, go = _("Done"), self.stage.pop
        if self._following:
            label, go = _("Next puzzle"), partial(self._go_to, self._following)
        onward = [
            Button(_("Try again"), self._begin, id="again", action=Action.RESTART),
            Button(label, go, id="next", tone="primary"),
        ]
        worded = Button(_("Lesson"), self._learn, id="lesson")
        narrow = icon_button(_("Lesson"), self._learn, id="lesson", icon="help")
        return FirstFit([row([lesson, *onward]) for lesson in (worded, narrow)])

    def _end(self) -> None:
        goal, source = self.goal, self.source
        self.screen.focus, self._following = "next", source.following()
        self.stage.invalidate()
        if goal.shows_solution:
            return
        self._won = gains(goal, source.origin, self._is_new, self._account, self.stage.today())
        self.result.begin(_("Solved!"), goal.line.start.turn, self._won)
        if not self.state.outcome:
            self.board.celebrate()
            self._react(Mood.CHEER, Mood.SULK)

    def _react(self, own: Mood, opponent: Mood) -> None:
        side = self.goal.line.start.turn
        self._players.signs[side].react(own, _REACTION_SECONDS)
        self._players.signs[side.other].react(opponent, _REACTION_SECONDS)

    def _learn(self) -> None:
        self._study.open_lesson(themes()[(self.explanation.idea or self.goal.puzzle).theme].lesson)

    def _take_up(self) -> None:
        source, origin = self.source, self.source.origin
        mistake = origin if isinstance(origin, FromRound) else None
        self._past = self._account.history.round(mistake.round) if mistake else None
        solved = self._account.puzzles.is_solved
        self._is_new = source.first_try is None if mistake else not solved(source.puzzle.id)
        self._following, self._won = None, []
        self._players.table = self.goal.table
        self.explanation.follow(self.goal, mistake.played if mistake else None)

    def _begin(self) -> None:
        self.goal.close()
        self.board.celebrate(cheer=False)
        self.follow(PuzzleGoal(self.source, self._study.worker))
        self._take_up()
        self.board.focus()

    def _go_to(self, puzzle: Puzzle) -> None:
        self.source.go_to(puzzle)
        self._begin()

    def _nudge(self) -> None:
        self.goal.nudge()
        self.stage.mixer.play("hint")
        self.board.focus()
