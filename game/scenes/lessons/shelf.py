"""The shelf of lessons: a small board for each, lit once it has been learned."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import FRect, Rect

from game.input.actions import Context
from game.language.i18n import _
from game.modes.lessons.book import Lesson, lessons
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.coin import draw_star
from game.render.colour import BLACK, CLEAR, fade, light, mix
from game.render.room import Light, light_from
from game.rules.fourdrop.grid import Grid
from game.scenes.lessons.drawings import cover_of
from game.scenes.lessons.lesson import TEACHER, LessonScene
from game.scenes.parlor.chrome import PINK, header
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text import speech
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row, Spacer
from game.ui.metrics import GAP, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node, Size


@dataclass(kw_only=True)
class _Tile(Button):
    """A lesson's picture, with its name and its stars below it, or beside it on a phone."""

    picture: BoardPicture
    grid: Grid
    stars: list[bool]

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(96), view.px(72))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, _ink), view, px = self.paint_body(brush, rect), brush.view, brush.view.px
        ink, is_lit = brush.skin["ink"], self.tone != "plain"
        font, radius = view.font(view.bold), px(6 if view.small else 10)
        room = body.inflate(-px(12), -px(12)) if view.small else body.inflate(-px(24), -px(24))
        frame, below = room.copy(), room.copy()
        beside = body.width > 1.3 * body.height
        if beside:
            frame.width = min(round(room.width * 0.46), round(room.height * 1.15))
            below.width, below.left = room.width - frame.width - px(TIGHT), frame.right + px(TIGHT)
        lines = fonts.wrap(self.label, font, below.width)
        kept = len(lines) if beside else 2
        height = max(kept, len(lines)) * font.line_height + 3 * radius
        if not beside:
            frame.height -= height + px(GAP if view.small else WIDE)
            below.height, below.bottom = height, room.bottom
        board = BoardGeometry.fit(frame, headroom=False, grid=self.grid)
        # The board stands on the shelf, which its neighbours carry on.
        board = replace(board, bottom=board.bottom + round(frame.bottom - board.plate.bottom))
        self._paint_shelf(brush, rect, frame.bottom)
        if is_lit:
            glow = board.plate.scale_by(1.6)
            brush.canvas.pool(glow, light(brush.skin.vivid(self.tone), 0.5))
        draw_board(brush.canvas, self.picture, board, CLEAR, CLEAR, bloom=None)
        if not is_lit:
            shade = fade(BLACK, 0.3 * (1 - max(brush.highlight.hover, brush.highlight.focus)))
            brush.canvas.box(board.plate.inflate(px(4), px(4)), board.cell * 0.4, shade)
        # Under a shelf the stars come first, so that they are level however long the names are.
        top = below.bottom - height - px(TIGHT) if beside else below.top + 3 * radius
        for index, line in enumerate(lines):
            at = (below.centerx, top + (index + 0.5) * font.line_height)
            brush.canvas.text(line, font, at, ink)
        y = top + len(lines) * font.line_height if beside else below.top - 0.6 * radius
        for index, won in enumerate(self.stars):
            centre = (below.centerx + (index - 1) * radius * 2.7, y + 1.8 * radius)
            draw_star(brush.canvas, centre, radius, won)

    def _paint_shelf(self, brush: Brush, rect: Rect, top: int) -> None:
        skin, px = brush.skin, brush.view.px
        reach = px(_gap(brush.view)) / 2
        plank = FRect(
            rect.left - reach, top, rect.width + 2 * reach, px(5 if brush.view.small else 9)
        )
        brush.canvas.box(
            plank, 0, mix(skin["well"], skin["violet"], 0.45), skin["well"], softness=0.01
        )


def _gap(view: Viewport) -> float:
    return 6 if view.small else WIDE


class ShelfScene(ParlorScene):
    name = "lessons"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._teacher = account, SignActor(self, TEACHER, "teacher")
        self._read_progress()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._away:
            self._read_progress()
            self.screen.focus = self.default_focus
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        tiles = [self._tile(number, each) for number, each in enumerate(lessons().values(), 1)]
        most_across, gap = 2 if view.height > view.width else 6, _gap(view)
        across = ceil(len(tiles) / ceil(len(tiles) / most_across))
        cells = [*tiles, *(Spacer() for _cell in range(-len(tiles) % across))]
        rows = [
            Row(cells[start : start + across], gap, align=None, grow=1)
            for start in range(0, len(cells), across)
        ]
        done = sum(lesson.is_done(self._awards) for lesson in lessons().values())
        words = _("{done} of {count} ideas learned")
        caption = Text(words.format(done=done, count=len(tiles)), view.bold, "muted", 0.5, True)
        head = header(view, _("Lessons"), self.stage.pop, self._account.profile.tokens)
        shelves: list[Node] = [Box(Column(rows, gap), grow=1)]
        has_teacher = view.width >= 1100 and not view.small
        if has_teacher:
            sign = Picture(self._teacher.draw, (190, 190), id="teacher")
            upcoming = next((each for each in tiles if each.id == self.default_focus), None)
            tip = upcoming and _("Next: {lesson}").format(lesson=upcoming.label)
            advice = Text(tip, STRONG, align=0.5, wrap=True) if tip else None
            shelves.insert(0, Box(Column([sign, advice, caption]), width=220))
        shelf = Row([Box(Row(shelves, WIDE, align=None), width=1240)], align=None, grow=1)
        column = Column(
            [head, None if has_teacher else caption, shelf], GAP if view.small else WIDE
        )
        return Box(column, (GAP, GAP) if view.small else (WIDE, WIDE))

    def lights(self) -> list[Light]:
        window = Rect((0, 0), self.screen.view.size)
        title = light_from(self.screen.rect_of("title") or Rect(), PINK, 0.25, 1)
        teacher = sign_light(self._teacher, self.screen.rect_of("teacher") or Rect())
        return [title, teacher, light_from(window, self.look.light, 0.25, 0.6)]

    def counter_top(self) -> float:
        return self.screen.view.size[1] * 0.975

    def _read_progress(self) -> None:
        self._awards, self._away = self._account.awards.held(), False
        course = enumerate(lessons().values(), 1)
        unlearned = [number for number, each in course if not each.is_done(self._awards)]
        self.default_focus = f"lesson {unlearned[0]}" if unlearned else "back"

    def _tile(self, number: int, lesson: Lesson) -> _Tile:
        key, is_done = f"lesson {number}", lesson.is_done(self._awards)
        return _Tile(
            _(lesson.name),
            partial(self._open, lesson),
            id=key,
            tone="hint" if is_done else "primary" if key == self.default_focus else "plain",
            quiet=True,
            picture=cover_of(lesson, self.look, self.stage.settings.disc_symbols),
            grid=lesson.start.grid,
            stars=[award in self._awards for award in lesson.awards],
            states=(speech.stars(sum(award in self._awards for award in lesson.awards)),),
            grow=1,
        )

    def _open(self, lesson: Lesson) -> None:
        self._away = True
        self.stage.push(LessonScene(self.stage, self._account, lesson.id))
