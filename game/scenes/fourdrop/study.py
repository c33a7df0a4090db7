"""What Review, Retry and Puzzles share: a board with a panel beside or under it."""

from collections.abc import Sequence

from game.ai.solver import Verdict
from game.i18n import _
from game.input.actions import Action
from game.play.events import Event, Moved, Refused, Rewound
from game.render.board import BoardPicture
from game.render.review_marks import VerdictMark, verdict_text
from game.rules.bitboard import mirrored
from game.rules.board import Position
from game.rules.moves import Line
from game.scenes.fourdrop.board_scene import BoardNode, BoardScene
from game.scenes.stage import Stage
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row, tray
from game.ui.metrics import (
    BODY,
    BOLD,
    GAP,
    HEADING,
    LOOSE,
    SMALL,
    SMALL_BOLD,
    STRONG,
    TIGHT,
    TINY,
    TITLE,
    WIDE,
    Viewport,
)
from game.ui.node import Brush, Node


def live_positions(stage: Stage) -> tuple[Position, ...]:
    """Where the signed-in player's unfinished round stands, and its mirror image."""
    record = stage.store.rounds.in_progress(stage.store.profiles.signed_in or "")
    if not record or not record.line.moves:
        return ()
    end = record.line.end
    return (end, Position(mirrored(end.red), mirrored(end.yellow), end.turn))


class StudyScene(BoardScene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.live = live_positions(stage)

    def verdicts(self) -> dict[int, Verdict]:
        """What to show above the columns."""
        return {}

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        font = brush.view.font(TINY if brush.view.small else SMALL_BOLD)
        if verdicts := self._free_verdicts():
            picture.preview = []
            picture.labels += [
                VerdictMark(column, v, font, brush.skin["muted"]) for column, v in verdicts.items()
            ]

    @property
    def shows_column_keys(self) -> bool:
        return super().shows_column_keys and not self._free_verdicts()

    def show(self, events: list[Event], line: Line) -> None:
        """`line` is where the round stands after the events."""
        for event in events:
            self.stage.invalidate()
            if isinstance(event, Moved):
                self.animate(event)
            elif isinstance(event, Refused):
                self.refuse()
                self.stage.toast.show(event.reason)
            elif isinstance(event, Rewound):
                self.animator.show_line(line)
                self.stage.mixer.play("cancel")

    def caption(self, text: str) -> Node:
        return Text(text, SMALL_BOLD, "accent")

    def words(self, view: Viewport, heading: str, text: str, colour: str = "ink") -> Node:
        title = Text(heading, BOLD if view.small else STRONG, colour, wrap=True)
        body = Text(text, SMALL if view.small else BODY, wrap=True, lines=3, drop=0)
        return Column([title, body], 2, justify=0)

    def button(self, view: Viewport, button: Button) -> Button:
        if not button.icon_only:
            button.style, button.pad, button.grow = SMALL_BOLD if view.small else BOLD, GAP, 1
        return button

    def arrange(
        self, view: Viewport, title: str, parts: Sequence[Node | None], corner: Node | None = None
    ) -> Node:
        back = Button(_("Back"), self.stage.pop, icon="close", icon_only=True, action=Action.BACK)
        header = Row(
            [back, Text(title, HEADING if view.small else TITLE, shorten=True, grow=1), corner]
        )
        verdicts = sorted(self._free_verdicts().items())
        board = BoardNode(self, says=tuple(verdict_text(verdict) for _column, verdict in verdicts))
        gap, pad = (TIGHT, (12, 10)) if view.small else (12, (WIDE + TIGHT,) * 2)

        def panel(nodes: Sequence[Node | None], width: float) -> Panel:
            return tray(Column(nodes, gap), pad, width)

        if view.height > view.width:
            return Box(Column([header, board, panel(parts, 640)], gap), (6, 6))
        side = panel(
            [header, *parts], 300 if view.width < 760 else 330 if view.width < 1000 else 410
        )
        margin = 6 if view.width < 1000 else max((view.width - view.height - 450) / 2, LOOSE)
        return Box(
            Row([board, side], 6 if view.width < 1000 else LOOSE, align=None),
            (margin, 4 if view.small else LOOSE),
        )

    def _free_verdicts(self) -> dict[int, Verdict]:
        return {} if self.animator.position in self.live else self.verdicts()
