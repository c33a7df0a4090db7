"""The Tutorial card: five steps, each with a small board that shows its point."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.match.rewards import PAY, Reward
from game.render.board import BoardGeometry, BoardPicture
from game.render.coin import draw_coin
from game.render.easing import clamp, ease_out
from game.render.power_marks import FrostMark, LabelMark, mark_hint
from game.rules.fourdrop.moves import touched_row
from game.rules.fourdrop.notation import parse_line
from game.scenes.board.demo import Demo
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text.names import power_name, reward_name
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, SMALL_BOLD, STRONG, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.skin import load_skin


@dataclass(frozen=True)
class _Step:
    title: str
    text: str
    moves: str
    opening: int
    shows: str = ""


def _steps() -> Iterator[_Step]:
    text = _(
        "Pick a column, and your disc falls to the lowest empty hole. Four in a row wins: "
        "across, up or diagonally."
    )
    yield _Step(_("Connect four"), text, moves="23344545515", opening=8)
    text = _(
        "Red goes first, then you take turns. In 1P the AI plays Yellow, at the level on "
        "the Bot button. In 2P two people share the board."
    )
    yield _Step(_("Turns and modes"), text, moves="443553", opening=0)
    text = _(
        "A Hint costs 5 tokens and marks the best column in green. With Auto hints on, "
        "one comes after 10 seconds. The hinted move earns nothing. "
        "Its verdict assumes that no further powers are used."
    )
    yield _Step(_("Hints"), text, moves="2535255", opening=5, shows="hint")
    text = _(
        "A win pays 5 and blocking a win pays 2. The best move, or a drop in the three "
        "center columns, pays 1. A move pays only its highest reward."
    )
    yield _Step(_("Earning tokens"), text, moves="4525655", opening=4, shows="coin")
    text = _(
        "Freeze stops your opponent for 4 seconds. Extra Turn gives you a second drop. "
        "Pop removes a top disc, and Steal makes one yours."
    )
    yield _Step(_("Powerups"), text, moves="4355P53S34E45F6", opening=4)


class TutorialCard(Card):
    name = "tutorial"
    default_focus = "next"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._go_to(0)

    @property
    def _steps(self) -> list[_Step]:
        return list(_steps())

    @property
    def moving(self) -> bool:
        return not self.stage.settings.reduced_motion

    def title(self) -> str:
        return _("Tutorial")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 680

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.moving:
            self._demo.update(dt)

    def content(self, view: Viewport) -> Node:
        index, step, count = self._index, self._steps[self._index], len(self._steps)
        counter = _("Step {number} of {count}").format(number=index + 1, count=count)
        text = Text(step.text, view.body, wrap=True)
        number = Text(counter, SMALL_BOLD, "accent")
        words = Column([number, Text(step.title, STRONG), text], 6, justify=0)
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
        self._index, step = index, self._steps[index]
        self._demo = Demo(parse_line(step.moves), step.opening, self.stage)

    def _draw_board(self, brush: Brush, rect: Rect) -> None:
        demo, step = self._demo, self._steps[self._index]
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
                picture.overlays.append(FrostMark(clamp(landed * 3)))
            if label:
                font, navy = brush.view.font(SMALL_BOLD), load_skin("light")["ink"]
                picture.labels.append(LabelMark(move.column, row + pays, label, font, navy))

        demo.draw(brush.canvas, board, brush.skin, decorate=decorate)
        if pays:
            rise = ease_out(landed / 0.6)
            draw_coin(brush.canvas, board.centre(move.column, row + rise), board.cell * 0.3 * rise)

    def _draw_dots(self, brush: Brush, rect: Rect) -> None:
        px = brush.view.px
        for index in range(len(self._steps)):
            current = index == self._index
            dot = Rect(0, 0, px(18 if current else 8), px(8))
            dot.center = (rect.centerx + px(18) * (index - len(self._steps) // 2), rect.centery)
            brush.canvas.box(dot, px(4), brush.skin["accent" if current else "track"])
