"""One lesson on the board: the teacher shows an idea, and the player uses it three times."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _
from game.modes.lessons.book import Lesson, LessonDrawing, lesson_after, lessons
from game.modes.lessons.goals import Example, TaskGoal
from game.modes.study.goal import GoalPhase
from game.render.board import BoardPicture
from game.render.board_marks import add_glowing_ring, shade_odd_rows
from game.render.coin import draw_star
from game.render.faces import Mood
from game.render.power_marks import GREEN
from game.render.room import Light, light_from
from game.rules.events import Bought, Ended, Event, Rewound
from game.rules.fourdrop.moves import touched_row
from game.rules.side import Side
from game.scenes.lessons.drawings import count_fours, draw_idea, idea_in_words
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.scenes.study.goal_scene import GoalScene
from game.store.account import Account
from game.text import lessons as text
from game.text import spoken_board
from game.ui.callouts import Bubble
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

TEACHER = "coach"


@dataclass(kw_only=True)
class LessonParts:
    back: Button
    title: str
    progress: Node
    board: Node
    teacher: Picture
    words: str
    buttons: list[Button]


def arrange(parts: LessonParts, view: Viewport) -> Node:
    if view.width < 1.25 * view.height:
        return _upright(parts, view)
    return _low(parts, view) if view.small or view.width < 1000 else _wide(parts, view)


def _buttons(parts: LessonParts, view: Viewport, height: float = TOUCH) -> Node:
    size, style = (TOUCH, height), view.bold
    buttons = [replace(each, size=size, style=style, pad=GAP, grow=1) for each in parts.buttons]
    return Box(Row(buttons, TIGHT if view.small else GAP), min_height=height)


def _wide(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, STRONG, "bubble_ink", 0.5, wrap=True)
    side = [
        Row([neon_title(parts.title, 64)]),
        parts.progress,
        Row([Bubble(words, (LOOSE, WIDE), min_height=132, grow=1)]),
        replace(parts.teacher, size=(160, 160), grow=1),
        _buttons(parts, view, 52),
    ]
    board = Box(parts.board, (0, 20), width=min(view.height - 50, view.width - 560))
    table = Row([board, Box(Column(side, WIDE), (0, 20), width=400)], LOOSE, align=None, grow=1)
    return Box(Row([Column([parts.back], justify=0), table], GAP, align=None), (WIDE, WIDE))


def _upright(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, view.bold if view.small else STRONG, "bubble_ink", wrap=True)
    side = 76 if view.small else 120
    speech = Bubble(words, (12, GAP), min_height=side + 24, tail=(0, 0.5), grow=1)
    rows = [
        Row([parts.back, neon_title(parts.title, TOUCH)]),
        Row([replace(parts.teacher, size=(side, side)), speech], 12),
        parts.board,
        parts.progress,
        _buttons(parts, view),
    ]
    column = Box(Column(rows, 6), width=max(view.height * 0.62, 344))
    return Box(Row([column], align=None), (GAP, GAP))


def _low(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, view.bold, "bubble_ink", wrap=True)
    teacher = Box(replace(parts.teacher, size=(64, 64)), (0, GAP), grow=1)
    side = [
        Row([parts.back, neon_title(parts.title, TOUCH)]),
        Row([Bubble(words, (12, GAP), min_height=92, tail=(0.16, 1), grow=1)]),
        Row([teacher, Box(parts.progress, grow=2)], align=None, grow=1),
        _buttons(parts, view),
    ]
    panel = Box(Column(side, TIGHT), width=max(view.width * 0.42, 280))
    return Box(Row([parts.board, panel], GAP, align=None), (6, 6))


class LessonScene(GoalScene[Example | TaskGoal], ParlorScene):
    name = "lesson"
    default_focus = "next"
    _lesson: Lesson
    _step: int  # Counts through the example's pages, and then the tasks.

    def __init__(self, stage: Stage, account: Account, lesson_id: str) -> None:
        super().__init__(stage, Example(lessons()[lesson_id].start))
        self._account, self._awards = account, account.awards.held()
        self._teacher = SignActor(self, TEACHER, "teacher")
        self._open(lessons()[lesson_id])

    @property
    def _task_number(self) -> int:
        """From 1. It is 0 or less during the example."""
        return self._step - len(self._lesson.pages) + 1

    @property
    def _is_unaided(self) -> bool:
        goal = self.goal
        return isinstance(goal, TaskGoal) and not (goal.wrong_try or goal.line.moves)

    def pointed_out(self) -> list[str]:
        if self._is_unaided:
            return []
        position, is_still = self.state.position, not self.goal.pending
        return idea_in_words(self._lesson.drawing, position, is_still)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._teacher.mood = Mood.WORRY if self.goal.phase is GoalPhase.REFUTING else Mood.CALM

    def build(self, view: Viewport) -> Node:
        goal, result = self.goal, self.result
        height = 34 if view.small else 56
        banner = result.banner(260, height) if result.headline else None
        if isinstance(goal, TaskGoal):
            words, buttons = text.remark(goal), self._task_buttons()
        else:
            words = _(self._lesson.pages[self._step].words)
            label = _("Your turn") if self._task_number == 0 else _("Next")
            buttons = [Button(label, self._advance, id="next", tone="primary")]
        parts = LessonParts(
            back=Button(_("Back"), self.stage.pop, id="back", action=Action.BACK, style=view.bold),
            title=_(self._lesson.name),
            progress=self._progress(view),
            board=self.board.node(banner, room=height + 6),
            teacher=Picture(self._teacher.draw, id="teacher"),
            words=words,
            buttons=buttons,
        )
        return arrange(parts, view)

    def lights(self) -> list[Light]:
        board = light_from(self.board.geometry.plate, self.look.light, 0.62, 0.72)
        return [board, sign_light(self._teacher, self.screen.rect_of("teacher") or Rect())]

    def counter_top(self) -> float:
        return self.board.geometry.plate.bottom

    def _task_buttons(self) -> list[Button]:
        restart = partial(self._open, self._lesson)
        again = Button(_("Show me again"), restart, id="again", action=Action.RESTART)
        if self.goal.phase is not GoalPhase.MET:
            powers = self.powers.buttons(compact=True)
            return [*powers, replace(again, icon="reset", icon_only=bool(powers))]
        label, go = _("Next"), self._advance
        if self._task_number == len(self._lesson.tasks):
            following = lesson_after(self._lesson)
            label = _("Next lesson") if following else _("Done")
            go = partial(self._open, following) if following else self.stage.pop
        return [again, Button(label, go, id="next", tone="primary")]

    def _progress(self, view: Viewport) -> Node:
        tasks, side = self._lesson.tasks, 20 if view.small else 26
        words = _("You are Red · {number} of {count}") if self._task_number > 0 else _("The idea")
        caption = words.format(number=self._task_number, count=len(tasks))
        stars = [
            Picture(partial(_paint_star, task.award in self._awards), (side, side))
            for task in tasks
        ]
        purse = None
        for words in spoken_board.purses(self.board.animator.position):
            purse = Text(words, view.bold, "good", 0.5, spoken="")
        place, earned = Text(caption, view.bold, "muted", 0.5), Row(stars, TIGHT)
        return Column([place, earned, purse] if view.short else [Row([place, earned]), purse], 2)

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        goal, drawing, position = self.goal, self._lesson.drawing, self.board.animator.position
        if not self.result.headline:
            self.board.number_columns(picture, brush)
        is_task = isinstance(goal, TaskGoal)
        if self._is_unaided or self.board.until_landing:
            if drawing is LessonDrawing.ROWS:
                shade_odd_rows(picture, position.grid)
            return
        draw_idea(picture, drawing, position)
        if drawing is LessonDrawing.FOURS:
            holes = position.landings if is_task else position.grid.full & ~position.taken
            count_fours(picture, position.grid.cells_of(holes))
        if isinstance(goal, TaskGoal) and (tip := goal.tip):
            add_glowing_ring(picture, (tip.column, touched_row(position, tip)), GREEN, 0.47)

    def _open(self, lesson: Lesson) -> None:
        self._lesson, self._step = lesson, -1
        self.follow(Example(lesson.start))
        self._advance()
        self.screen.focus = "next"

    def _advance(self) -> None:
        self._step += 1
        if self._task_number > 0:
            task = self._lesson.tasks[self._task_number - 1]
            self.follow(TaskGoal(task, self._account.awards.grant))
            self.board.focus()
        elif isinstance(self.goal, Example):
            self.goal.play_out(self._lesson.pages[self._step].moves)
        self._speak("say")

    def on_phase(self) -> None:
        if self.goal.phase is not GoalPhase.MET or isinstance(self.goal, Example):
            return
        self._awards, self.screen.focus = self._account.awards.held(), "next"
        self._teacher.react(Mood.CHEER, 2)
        self.stage.mixer.play("star")
        if self._task_number == len(self._lesson.tasks):
            self.result.begin(_("Lesson learned!"), Side.YELLOW, [])
            self._speak("cheer")

    def _speak(self, tone: str) -> None:
        self._teacher.talk(0.9)
        self.stage.mixer.play(f"voice_{TEACHER}_{tone}", 0.7)

    def on_event(self, event: Event) -> None:
        match event:
            case Ended() if not isinstance(self.goal, TaskGoal):
                self.board.celebrate(cheer=False)
            case Bought() if self.goal.awaits_input:
                self.stage.mixer.play("arm")
                self.board.focus()
            case Rewound():
                self.stage.mixer.play("cancel")


def _paint_star(won: bool, brush: Brush, rect: Rect) -> None:
    draw_star(brush.canvas, rect.center, rect.width * 0.4, won)
