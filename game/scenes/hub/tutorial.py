"""The Tutorial card: five steps, each with a small board that shows its point."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.language.i18n import _
from game.match.rewards import PAY, Reward
from game.render.board import BoardGeometry, BoardPicture
from game.render.coin import draw_coin
from game.render.easing import clamp, ease_out
from game.render.power_marks import LabelMark, frost_mark, mark_hint
from game.rules.fourdrop.moves import touched_row
from game.rules.fourdrop.notation import parse_line
from game.scenes.board.demo import Demo
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.system.data import Record, load
from game.text.names import power_name, reward_name
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, SMALL_BOLD, STRONG, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.skin import load_skin


class _Step(Record, frozen=True):
    title: str
    text: str
    moves: str
    opening: int  # How many of them are on the board from the start.
    shows: Literal["", "hint", "coin"] = ""


_STEPS = load("tutorial.json", list[_Step])


class TutorialCard(Card):
    name = "tutorial"
    default_focus = "next"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._go_to(0)

    def title(self) -> str:
        return _("Tutorial")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 680

    def content(self, view: Viewport) -> Node:
        index, step, count = self._index, _STEPS[self._index], len(_STEPS)
        counter = _("Step {number} of {count}").format(number=index + 1, count=count)
        text = Text(_(step.text), view.body, wrap=True)
        number = Text(counter, SMALL_BOLD, "accent")
        words = Column([number, Text(_(step.title), STRONG), text], 6, justify=0)
        board = Picture(self._draw_board, (226, 210) if view.small else (290, 270))
        if view.narrow:
            lesson: Node = Column([board, Box(words, min_height=180 * view.text_scale)])
        else:
            lesson = Row([board, Box(words, grow=1)], WIDE + GAP)
        last, button = index == count - 1, partial(Button, size=(92, 44))
        back = button(_("Back"), lambda: self._go_to(index - 1), id="back", enabled=index > 0)
        onward = self.close if last else lambda: self._go_to(index + 1)
        forward = button(_("Done") if last else _("Next"), onward, id="next", tone="primary")
        dots = Picture(self._draw_dots, (90, 12), grow=1)
        return Column([lesson, Row([back, dots, forward])], GAP if view.small else WIDE)

    def _go_to(self, index: int) -> None:
        self._index, step = index, _STEPS[index]
        self._demo = Demo(parse_line(step.moves), step.opening, self.stage)
        self.views[:] = [self._demo]

    def _draw_board(self, brush: Brush, rect: Rect) -> None:
        demo, step = self._demo, _STEPS[self._index]
        board = BoardGeometry.fit(rect.inflate(0, -brush.view.px(GAP)), headroom=False)
        moves, landed = demo.line.moves, demo.animator.since_landing
        move = moves[max(demo.played - 1, 0)]
        row = touched_row(demo.line.positions[max(demo.played - 1, 0)], move)
        pays = step.shows == "coin" and demo.played == len(moves) and landed > 0
        power = next(iter(move.powers), None)
        payment = f"+{PAY[Reward.BLOCK]} {reward_name(Reward.BLOCK)}"
        label = payment if pays else power and power_name(power)

        def decorate(picture: BoardPicture) -> None:
            if step.shows == "hint" and demo.played >= len(moves) - 1:
                column = moves[-1].column
                mark_hint(picture, column, demo.line.positions[-2].height(column), self.sway_time)
            if move.freezes:
                picture.overlays.append(frost_mark(clamp(landed * 3)))
            if label:
                font, navy = brush.view.font(SMALL_BOLD), load_skin("light")["ink"]
                picture.labels.append(LabelMark(move.column, row + pays, label, font, navy))

        demo.draw(brush.canvas, board, brush.skin, decorate=decorate)
        if pays:
            rise = ease_out(landed / 0.6)
            draw_coin(brush.canvas, board.centre(move.column, row + rise), board.cell * 0.3 * rise)

    def _draw_dots(self, brush: Brush, rect: Rect) -> None:
        px = brush.view.px
        for index in range(len(_STEPS)):
            current = index == self._index
            dot = Rect(0, 0, px(18 if current else 8), px(8))
            dot.center = (rect.centerx + px(18) * (index - len(_STEPS) // 2), rect.centery)
            brush.canvas.box(dot, px(4), brush.skin["accent" if current else "track"])
