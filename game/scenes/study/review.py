"""Steps through a round with the coach's reasons."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.bots.levels import Level
from game.ai.coach.grading import Grade
from game.input.actions import Action, Context, Input, Press, Wheel
from game.language.i18n import _
from game.match.pace import FAST_GRAVITY
from game.modes.lessons.habits import lesson_for
from game.modes.study.moments import Moments
from game.modes.study.review import review_of
from game.render import fonts
from game.render.board import BoardPicture
from game.rules.fourdrop.moves import Line, Moved
from game.rules.fourdrop.notation import write_to_share
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT
from game.rules.outcome import Outcome
from game.rules.side import Side
from game.scenes.board.animator import BoardAnimator
from game.scenes.board.view import describe_position
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.stage.view import View
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard, StudyScene
from game.scenes.study.explore import ExploreScene
from game.scenes.study.move_list import MoveListCard, move_button
from game.scenes.study.retry import RetryScene
from game.scenes.study.review_graph import ReviewGraph
from game.scenes.study.sketch import Sketch
from game.text import review as text
from game.text import spoken_board
from game.text.formats import percent_text
from game.ui.clipboard import write_clipboard
from game.ui.content import Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, Row, Spacer
from game.ui.metrics import BOLD, GAP, SMALL_BOLD, TIGHT, TOUCH, Viewport
from game.ui.node import Brush, Node, Telling

_ROOMY_HEIGHT = 700  # From here up, the moments are listed by name beside the board.
_ROOM_FOR_TITLE_AND_LABEL = 200
_LONGEST_CODE_SHOWN = 120
_PAUSE = 0.3  # After each disc has landed.


class Playback(View):
    """Plays a line out on a board, disc by disc, up to its four."""

    def __init__(self, animator: BoardAnimator) -> None:
        self.line: Line | None = None
        self._animator, self._played = animator, 0

    @property
    def pending(self) -> bool:
        return self.line is not None and self._played < len(self.line.moves)

    @property
    def shown(self) -> Line | None:
        return self.line and self.line.first(self._played)

    def start(self, line: Line) -> None:
        self.line, self._played = line, 0
        self._animator.show(line.start)

    def update(self, dt: float) -> None:
        if self.line and self.pending and self._animator.since_landing > _PAUSE:
            self._animator.apply(Moved.of(self.line, self._played), FAST_GRAVITY)
            self._played += 1


def _fit_together(view: Viewport, title: str, label: str) -> bool:
    widths = (fonts.width(title, view.font(view.title)), fonts.width(label, view.font(BOLD)))
    return sum(widths) <= view.px(_ROOM_FOR_TITLE_AND_LABEL)


class ReviewScene(StudyScene):
    name = "review"
    context = Context.FOUR_DROP

    def __init__(
        self,
        stage: Stage,
        study: Study,
        line: Line,
        level: Level | None,
        side: Side | None = None,
        outcome: Outcome | None = None,
    ) -> None:
        """`side` is the player's, if only one was a person. With no moves, it judges the start."""
        super().__init__(stage)
        self.review = review_of(line, study.worker, study.withheld, outcome)
        self.moments = Moments(self.review, side)
        self.index, self._player = len(line.moves), side
        self._study, self._level = study, (line.variant.is_solved and level) or Level.PERFECT
        self.default_focus = "moves" if line.moves else "try moves"
        self._awaits_opening = True
        self._sketch: Sketch | None = None
        self._sketch_age = 0.0
        self.board = StudyBoard(
            self,
            lambda: not self.position.result and not self._playback.line,
            lambda column: self._explore().goal.pick(column),
            self._decorate,
        )
        self.board.verdicts = lambda: (
            {} if self._playback.line else self.review.verdicts(self.index)
        )
        self.board.animator.show_line(line)
        self._playback = Playback(self.board.animator)
        self.views.append(self._playback)

    @property
    def position(self) -> Position:
        return self.review.line.positions[self.index]

    @property
    def pending(self) -> bool:
        drawing = self._sketch is not None and self._sketch_age < self._sketch.seconds
        return super().pending or drawing

    def leave(self) -> None:
        self.review.close()

    def go_to(self, index: int) -> None:
        line, self._awaits_opening = self.review.line, False
        if not 0 <= index <= len(line.moves):
            return
        if index == self.index + 1 and not self._playback.line:
            self.board.animator.apply(Moved.of(line, self.index), FAST_GRAVITY)
        else:
            self.board.animator.show_line(line.first(index))
        self.index, self._playback.line, self._sketch = index, None, None
        self.stage.invalidate()

    def receive(self, given: Input) -> None:
        last, bindings = len(self.review.line.moves), self.stage.bindings
        if isinstance(given, Wheel):
            self.go_to(min(max(self.index + given.steps, 0), last))
        elif (
            isinstance(given, Press)
            and given.name in ("home", "end")
            and not bindings.action(given.device, given.name, self.context)
        ):
            self.go_to(0 if given.name == "home" else last)
        else:
            super().receive(given)

    def on_action(self, action: Action) -> bool:
        """A power's key tries that power, as a column's key tries that drop."""
        powers = self.position.variant.in_reach(self.position.turn)
        if self.board.accepts() and any(spec.power.value == action.value for spec in powers):
            explore = self._explore()
            explore.lay_out()
            explore.act(action)
            return True
        return super().on_action(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._awaits_opening and (found := self.moments.opening())[0]:
            self.go_to(self.index if found[1] is None else found[1])
        if not self._awaits_opening:
            self.review.look_at(self.index)
        sketch, shown = self._sketch_now(), self._sketch
        self._sketch_age = self._sketch_age + dt if sketch and shown else 0.0
        if self.stage.settings.reduced_motion:
            self._sketch_age = math.inf
        if sketch != shown:
            self._sketch = sketch
            self.stage.invalidate()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.board.animator.position)

    def in_play(self) -> SpokenGame:
        line = self._playback.shown or self.review.line.first(self.index)
        return SpokenGame(None, line=line, verdicts=self.board.spoken_verdicts)

    def pointed_out(self) -> list[str]:
        line, drawn = self.review.line, self._playback.line or (self._sketch and self._sketch.line)
        if self.index == len(line.moves):
            return []
        said = [spoken_board.played(Moved.of(line, self.index))]
        if drawn:
            return [*said, spoken_board.line_shown(drawn)]
        return [*said, *spoken_board.threats(self._sketch.threats if self._sketch else ())]

    def build(self, view: Viewport) -> Node:
        if not self.review.line.moves:
            return self._analysis(view)
        review, tools, title = self.review, self._tools(), _("Review")
        roomy = view.height >= _ROOMY_HEIGHT and view.width >= 1000 and not view.small
        graph = ReviewGraph(
            _("Moves"),
            id="moves",
            value=self.index,
            steps=len(review.line.moves),
            on_change=self.go_to,
            review=review,
            states=(text.heading(review, self.moments, self.index),),
        )
        moments, aids = self._moments(brief=not roomy), self._aids()
        icons = [replace(aid, icon_only=True) for aid in aids]
        if roomy:
            tools[-1].icon_only = not _fit_together(view, title, tools[-1].label)
            middle = [panel.button_row(view, aids), self._listed(moments), graph]
        elif view.small and (view.text_scale > 1 or review.estimates):  # One row must go.
            tools, title = [*icons, *tools], title if view.narrow else ""
            middle = [Row([*moments, replace(graph, grow=1)], TIGHT)]
        else:
            middle = [Row([*moments, Spacer(), *icons], TIGHT), graph]
        is_crowded = view.short and view.text_scale > 1 and review.line.variant.is_charmed
        parts = [
            self._words(view),
            *middle,
            None if is_crowded else self._figures(view),
            panel.purses(self, view, self.position),
            panel.button_row(view, self._buttons(), TIGHT if view.small else GAP),
        ]
        head = panel.header(view, title, self.stage.pop, Row(tools, TIGHT))
        return panel.arrange(view, head, self.board.with_verdicts(), parts, gap=GAP)

    def _analysis(self, view: Viewport) -> Node:
        """A position with no moves has nothing to grade or to step through."""
        explore = Button(_("Try moves"), self._explore, id="try moves", tone="primary")
        explore.enabled = not self.position.result
        parts = [
            self._words(view),
            panel.purses(self, view, self.position),
            panel.button_row(view, [explore]),
        ]
        head = panel.header(view, _("Review"), self.stage.pop)
        return panel.arrange(view, head, self.board.with_verdicts(), parts, gap=GAP)

    def _sketch_now(self) -> Sketch | None:
        review, index = self.review, self.index
        grade, ruling = review.grade(index), review.ruling(index)
        if not grade or not ruling or self.board.until_landing or self._playback.line:
            return None
        plain = Sketch(self.position, review.line.moves[index], grade, ruling.proven)
        if review.withholds_reason(index):
            return plain
        if mistake := review.mistake(index):
            return plain.of_mistake(mistake, review.remedy(index))
        return plain.of_find(find) if (find := review.find(index)) else plain

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        if self._sketch:
            self._sketch.draw(picture, brush.view.font(BOLD), self._sketch_age)

    def _words(self, view: Viewport) -> Node:
        review, index = self.review, self.index
        good = review.grade(index) is Grade.BEST or review.find(index)
        colour = "bad" if review.mistake(index) else "good" if good else "ink"
        said = text.sentence(review, self.moments, index)
        words = panel.words(view, text.heading(review, self.moments, index), said, colour)
        if view.small:
            return words
        caption = panel.caption(text.whose_move(review, index, self._player), Telling.NEVER)
        return Column([caption, words], 2)

    def _moments(self, brief: bool) -> list[Node]:
        review = self.review
        buttons: list[Node] = []
        for place, index in enumerate(self.moments.worth_a_look() or ()):
            button = move_button(review, index, self.go_to, f"moment {place}")
            buttons.append(replace(button, brief=brief, selected=index == self.index))
        return buttons

    def _listed(self, moments: list[Node]) -> Node:
        none = self.moments.worth_a_look() == []
        waiting = _("No errors found") if none else _("Looking for errors…")
        title = Text(_("Worth a look") if moments else waiting, SMALL_BOLD, "muted")
        title.telling = Telling.ALWAYS if none else Telling.NEVER
        listed = Box(Column(moments, TIGHT, justify=0), min_height=3 * TOUCH + 2 * TIGHT)
        return Column([title, listed], 2)

    def _tools(self) -> list[Button]:
        listing = self.opens(MoveListCard, self.review, self.go_to)
        every = icon_button(_("All moves"), listing, id="all moves", icon="menu")
        copy = icon_button(_("Copy code"), self._copy, id="copy code", icon="copy")
        return [every, copy]

    def _aids(self) -> list[Button]:
        review, index = self.review, self.index
        mistake = review.mistake(index)
        remedy = review.remedy(index) if mistake else None
        lesson = mistake and lesson_for(self.position, review.line.moves[index], mistake, remedy)
        line = None if review.withholds_reason(index) else review.continuation(index)
        if self._playback.line:
            play = Button(_("Rewind"), partial(self.go_to, index), id="play out", icon="undo")
        else:
            start = partial(self._playback.start, line) if line else None
            play = Button(_("Play it out"), start, id="play out", icon="play", enabled=bool(line))
        learn = partial(self._study.open_lesson, lesson) if lesson else None
        teach = Button(_("Lesson"), learn, id="lesson", icon="bulb", enabled=bool(lesson))
        return [play, teach]

    def _buttons(self) -> list[Button]:
        earlier, later = (partial(self.go_to, self.index + step) for step in (-1, 1))
        back = icon_button(_("Previous move"), earlier, id="previous move", icon="left")
        on = icon_button(_("Next move"), later, id="next move", icon="right")
        back.action, on.action = Action.UNDO, Action.REDO
        back.enabled, on.enabled = self.index > 0, self.index < len(self.review.line.moves)
        again = self.opens(RetryScene, self._study, self.position, self._level)
        retry = Button(_("Retry"), again, id="retry", tone="primary", action=Action.RESTART)
        explore = Button(_("Try moves"), self._explore, id="try moves")
        retry.enabled = bool(self.review.mistake(self.index))
        explore.enabled = not self.position.result
        return [back, on, retry, explore]

    def _figures(self, view: Viewport) -> Node:
        style, progress = view.bold, self.review.progress
        if progress < 1:
            words = _("Analyzing… {share:.0%}").format(share=progress)
            return Text(words, style, "muted", telling=Telling.AT_FIRST)
        sides = panel.by_side(view, lambda side: percent_text(self.review.accuracy(side)))
        estimated = _("Accuracy (est.)") if view.small else _("Accuracy (estimate)")
        label = estimated if self.review.estimates else _("Accuracy")
        return Row([Text(label, style, "muted", grow=1), *sides], 12)

    def _explore(self) -> ExploreScene:
        self.stage.push(scene := ExploreScene(self.stage, self._study, self.position))
        return scene

    def _copy(self) -> None:
        code = write_to_share(self.review.line)
        if len(code) > LONGEST_TEXT:
            self.stage.notify(_("This round is too long for a code"))
            return
        write_clipboard(code)  # If that fails, the notice still shows a code to write down.
        shown = code if len(code) <= _LONGEST_CODE_SHOWN else f"{code[:24]}…"
        self.stage.notify(_("Copied: {code}").format(code=shown))
