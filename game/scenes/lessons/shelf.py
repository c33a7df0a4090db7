"""The shelf of lessons: a small board for each, lit once it has been learned."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import Rect

from game.input.actions import Context
from game.language.i18n import _
from game.modes.lessons.book import Lesson, lessons
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.coin import draw_star
from game.render.colour import CLEAR
from game.render.room import Light, light_from
from game.scenes.lessons.drawings import cover_of
from game.scenes.lessons.lesson import LessonScene
from game.scenes.parlor.chrome import PINK, header
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text import speech
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row, Spacer
from game.ui.metrics import GAP, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node, Size


@dataclass(kw_only=True)
class _Tile(Button):
    """A lesson's picture, with its name and its stars below it, or beside it on a phone."""

    picture: BoardPicture
    stars: list[bool]

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(96), view.px(72))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), view, px = self.paint_body(brush, rect), brush.view, brush.view.px
        font, radius = view.font(SMALL_BOLD if view.small else STRONG), px(6 if view.small else 10)
        room = body.inflate(-px(12), -px(12)) if view.small else body.inflate(-px(24), -px(24))
        frame, below = room.copy(), room.copy()
        beside = body.width > 1.3 * body.height
        if beside:
            frame.width = min(round(room.width * 0.46), round(room.height * 1.15))
            below.width, below.left = room.width - frame.width - px(TIGHT), frame.right + px(TIGHT)
        lines = fonts.wrap(self.label, font, below.width)
        kept = len(lines) if beside else 2 if view.small else 1
        height = max(kept, len(lines)) * font.line_height + 3 * radius
        if not beside:
            frame.height -= height + px(TIGHT)
            below.height, below.bottom = height, room.bottom
        board = BoardGeometry.fit(frame, headroom=False)
        draw_board(brush.canvas, self.picture, board, CLEAR, CLEAR, bloom=None)
        top = below.centery - (len(lines) * font.line_height + 3 * radius) / 2
        for index, line in enumerate(lines):
            at = (below.centerx, top + (index + 0.5) * font.line_height)
            brush.canvas.text(line, font, at, ink)
        y = top + len(lines) * font.line_height if beside else below.bottom - 3 * radius
        for index, won in enumerate(self.stars):
            centre = (below.centerx + (index - 1) * radius * 2.7, y + 1.8 * radius)
            draw_star(brush.canvas, centre, radius, won)


class ShelfScene(ParlorScene):
    name = "lessons"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account = account
        self._read_progress()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._away:
            self._read_progress()
            self.screen.focus = self.default_focus
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        tiles = [self._tile(number, each) for number, each in enumerate(lessons().values(), 1)]
        most_across, gap = 2 if view.height > view.width else 5, 6 if view.small else WIDE
        across = ceil(len(tiles) / ceil(len(tiles) / most_across))
        cells = [*tiles, *(Spacer() for _gap in range(-len(tiles) % across))]
        rows = [
            Row(cells[start : start + across], gap, align=None, grow=1)
            for start in range(0, len(cells), across)
        ]
        done = sum(lesson.is_done(self._awards) for lesson in lessons().values())
        words = _("{done} of {count} ideas learned")
        caption = Text(words.format(done=done, count=len(tiles)), view.bold, "muted", 0.5, True)
        head = header(view, _("Lessons"), self.stage.pop, self._account.profile.tokens)
        shelf = Row([Box(Column(rows, gap), width=1160)], align=None, grow=1)
        column = Column([head, caption, shelf], GAP if view.small else WIDE)
        return Box(column, (GAP, GAP) if view.small else (WIDE, WIDE))

    def lights(self) -> list[Light]:
        window = Rect((0, 0), self.screen.view.size)
        title = light_from(self.screen.rect_of("title") or Rect(), PINK, 0.25, 1)
        return [title, light_from(window, self.look.light, 0.25, 0.6)]

    def counter_top(self) -> float:
        return self.screen.view.size[1] * 0.93

    def _read_progress(self) -> None:
        self._awards, self._away = self._account.awards.held(), False
        course = enumerate(lessons().values(), 1)
        unlearned = [number for number, each in course if not each.is_done(self._awards)]
        self.default_focus = f"lesson {unlearned[0]}" if unlearned else "back"

    def _tile(self, number: int, lesson: Lesson) -> Node:
        key, is_done = f"lesson {number}", lesson.is_done(self._awards)
        return _Tile(
            _(lesson.name),
            partial(self._open, lesson),
            id=key,
            tone="hint" if is_done else "primary" if key == self.default_focus else "plain",
            picture=cover_of(lesson, self.look, self.stage.settings.disc_symbols),
            stars=[task.award in self._awards for task in lesson.tasks],
            states=(speech.stars(sum(task.award in self._awards for task in lesson.tasks)),),
            grow=1,
        )

    def _open(self, lesson: Lesson) -> None:
        self._away = True
        self.stage.push(LessonScene(self.stage, self._account, lesson.id))
