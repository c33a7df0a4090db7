"""The editor: set a position up, and then analyze it, play it or copy it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.input.actions import COLUMN_PICKS, Action, Context
from game.language.i18n import _, pgettext
from game.match.pace import FAST_GRAVITY
from game.modes.editor import EDITOR, Draft, Tool
from game.render.board import HOLE, BoardGeometry, BoardPicture, Disc, draw_board, mark
from game.render.board_marks import RING, add_glowing_ring, number_mark, ring_mark
from game.render.canvas import Canvas
from game.render.colour import BLACK, WHITE, fade
from game.render.room import Light, light_from
from game.rules.fourdrop.asked_rules import AskedRules
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.set_up import flaw_of
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.scenes.board.animator import BoardAnimator, drop_cue
from game.scenes.board.view import describe_position
from game.scenes.editor.holes import HolesNode, hole_id
from game.scenes.editor.play_card import PlayFromCard
from game.scenes.editor.tools import DISCS, PurseTile, ToolButton, tool_hint, tool_name
from game.scenes.parlor.room import ParlorScene
from game.scenes.settings.match_options import chosen_rules
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study import panel
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.text import spoken_board
from game.text.house_rules import board_name, rule_set_name
from game.text.names import side_name
from game.text.refusals import refusal
from game.ui.clipboard import read_clipboard, write_clipboard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import ChoiceTile, following
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, STRONG, TIGHT, Viewport
from game.ui.node import Brush, Node

_TUBE = "orange"
_PURSES = range(13)  # Enough for the dearest power twice.


@mark
def _warning_mark(canvas: Canvas, board: BoardGeometry, cell: Cell) -> None:
    """An exclamation mark on a badge at the hole's shoulder."""
    (x, y), size = board.centre(cell[0] + 0.3, cell[1] + 0.3), max(board.cell * 0.17, 8)
    canvas.circle((x, y), size, WHITE)
    canvas.line((x, y - size * 0.5), (x, y + size * 0.05), BLACK, size * 0.28)
    canvas.circle((x, y + size * 0.52), size * 0.17, BLACK)


class EditorScene(ParlorScene):
    name = "editor"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study = account, study
        kept, rules = stage.choices.get(EDITOR, ""), chosen_rules(stage.settings)
        self.draft, self._tool = Draft(kept, rules, study.rng), Tool.IN_TURN
        self._animator, self._last_drop = BoardAnimator(self._play_sound), ""
        self._animator.show(self.position)
        self._coach = SignActor(self, "coach", "coach")
        self.default_focus = hole_id((self.position.grid.columns // 2, 0))

    @property
    def position(self) -> Position:
        return self.draft.position

    @property
    def geometry(self) -> BoardGeometry:
        rect = self.screen.rect_of("board") or Rect(0, 0, 1, 1)
        return BoardGeometry.fit(rect, False, self.position.grid)

    @property
    def pending(self) -> bool:
        return super().pending or self._animator.moving

    def title(self) -> str:
        return _("Editor")

    def lights(self) -> list[Light]:
        return [light_from(self.geometry.plate, self.look.light, 0.62, 0.72)]

    def counter_top(self) -> float:
        return self.geometry.plate.bottom

    def describe(self) -> dict[str, Any]:
        return describe_position(self.position)

    def in_play(self) -> SpokenGame:
        return SpokenGame(None, line=Line(self.position))

    def pointed_out(self) -> list[str]:
        return [self._last_drop] if self._last_drop else []

    def update(self, dt: float) -> None:
        super().update(dt)
        self._animator.update(dt)

    def on_action(self, action: Action) -> bool:
        if action in COLUMN_PICKS[: self.position.grid.columns]:
            self._press_column(COLUMN_PICKS.index(action))
        return action in COLUMN_PICKS

    def on_right_click(self) -> None:
        if cell := self._aimed:
            self._edit(self.draft.use, Tool.ERASE, cell)

    def build(self, view: Viewport) -> Node:
        gap, edits, uses = TIGHT if view.small else GAP, self._edits(), self._uses()
        for button in edits:
            button.icon_only = view.small
        corner, rows = (edits[:2], [edits[2:] + uses]) if view.small else ([], [edits, uses])
        parts = [
            self._words(view),
            Row(self._tools(), gap),
            *self._tiles(gap),
            *(panel.button_row(view, row, gap) for row in rows),
        ]
        head = panel.header(view, self.title(), self.stage.pop, Row(corner, TIGHT), _TUBE)
        board = HolesNode(self._paint, self._press, self.position)
        return panel.arrange(view, head, board, parts, GAP, _TUBE, [self._coach])

    def _words(self, view: Viewport) -> Node:
        flaw, hint = flaw_of(self.position), tool_hint(self._tool)
        problem = refusal(flaw.error) if flaw else ""
        colour = "ink" if not flaw else "bad" if flaw.forbids_play else "orange"
        if view.small:
            style = view.bold if flaw else view.body
            return Text(problem or hint, style, colour, wrap=True, lines=2)
        if flaw:
            return Column([Text(problem, STRONG, colour, wrap=True, lines=3)])
        heading = Text(spoken_board.turn(side_name(self.position.turn)), STRONG)
        return Column([heading, Text(hint, view.body, wrap=True, lines=2, drop=0)], 2)

    def _tools(self) -> list[Node]:
        tools, symbols = self.draft.tools, self.stage.settings.disc_symbols
        return [
            ToolButton(
                tool_name(tool),
                partial(setattr, self, "_tool", tool),
                id=f"tool {tool.value}",
                selected=tool is self._tool,
                action=Action.SHOP if tool is following(self._tool, tools) else None,
                tool=tool,
                look=self.look,
                symbols=symbols,
                grow=1,
            )
            for tool in tools
        ]

    def _tiles(self, gap: float) -> list[Node]:
        draft, position, variant = self.draft, self.position, self.position.variant

        def tile(label: str, id_: str, value: str, *edit: Any) -> ChoiceTile:
            return ChoiceTile(label, partial(self._edit, *edit), id=id_, value=value)

        rule_set, boards = draft.rule_set, boards_of(draft.rule_set)
        other_rules, other_board = (
            following(rule_set, [*RULE_SETS]),
            following(str(variant.grid), boards),
        )
        rules = tile(_("Rules"), "rules", rule_set_name(variant), draft.choose_rules, other_rules)
        board = tile(
            _("Board"), "board size", board_name(variant), draft.choose_rules, rule_set, other_board
        )
        board.enabled = len(boards) > 1
        turn = tile(
            pgettext("editor", "To move"), "turn", side_name(position.turn), draft.pass_turn
        )
        purses = [self._purse(side) for side in Side if variant.has_purses]
        return [grid([rules, board], 2, gap), Row([replace(turn, grow=1), *purses], gap)]

    def _purse(self, side: Side) -> PurseTile:
        label = _("Red purse") if side is Side.RED else _("Yellow purse")
        now, symbols = self.position.purse(side), self.stage.settings.disc_symbols
        more = partial(self._edit, self.draft.fill_purse, side, following(now, _PURSES))
        id_, look = f"purse {side.value}", self.look
        return PurseTile(label, more, id=id_, value=str(now), side=side, look=look, symbols=symbols)

    def _edits(self) -> list[Button]:
        undo, clear = (partial(self._edit, edit) for edit in (self.draft.undo, self.draft.clear))
        can_undo = self.draft.can_undo
        return [
            Button(_("Undo"), undo, id="undo", icon="undo", action=Action.UNDO, enabled=can_undo),
            Button(_("Clear"), clear, id="clear", icon="trash", action=Action.RESTART),
            Button(_("Paste"), partial(self._edit, self._paste), id="paste", icon="receive"),
            self._use(_("Copy"), self._copy, id="copy", icon="copy"),
        ]

    def _uses(self) -> list[Button]:
        analyze = self.opens(ReviewScene, self._study, Line(self.position), None)
        play = self.opens(PlayFromCard, self._account, self._study, self.position)
        return [
            self._use(_("Analyze"), analyze, id="analyze", action=Action.HINT),
            self._use(_("Play"), play, id="play", tone="primary", action=Action.MENU),
        ]

    def _use(self, label: str, use: Callable[[], None], **looks: Any) -> Button:
        """While the position cannot be played, a press says why."""
        if (flaw := flaw_of(self.position)) and flaw.forbids_play:
            refuse = partial(self._refuse, flaw.error)
            return Button(label, refuse, enabled=False, explains=True, silent=True, **looks)
        return Button(label, use, **looks)

    def _edit(self, edit: Callable[..., object], *arguments: object) -> bool:
        """Says whether the edit was made."""
        try:
            edit(*arguments)
        except RefusedError as error:
            self._refuse(error)
            return False
        self.stage.choose(EDITOR, self.draft.code)
        self._animator.show(self.position)
        self._tool = self._tool if self._tool in self.draft.tools else Tool.IN_TURN
        self._last_drop = ""
        self.stage.invalidate()
        return True

    def _refuse(self, error: RefusedError) -> None:
        self.stage.mixer.play("refuse")
        self.stage.notify(refusal(error))

    def _press(self, cell: Cell) -> None:
        if self._tool is Tool.IN_TURN:
            self._drop(cell[0])
        elif self._edit(self.draft.use, self._tool, cell):
            self._play_sound("clack_0" if self.position.at(*cell) else "click", 0.7)

    def _press_column(self, column: int) -> None:
        """A column's key goes to its lowest empty hole, or with the eraser to the disc under it."""
        _column, row = self.draft.landing(column) or (column, self.position.grid.rows)
        if self._tool is Tool.ERASE:
            row = max(row - 1, 0)
        elif row == self.position.grid.rows:
            self._drop(column)  # Which says that it is full.
            return
        self.screen.focus = hole_id((column, row))
        self._press((column, row))

    def _drop(self, column: int) -> None:
        before, cell = self.position, self.draft.landing(column)
        if self._edit(self.draft.drop, column) and cell == (column, before.height(column)):
            self._animator.apply(moved := Moved(Move(column), before, self.position), FAST_GRAVITY)
            self._last_drop = " ".join(spoken_board.move(moved))

    def _paste(self) -> None:
        """A text that names no rules is taken for Pop Out's while those are chosen."""
        asked = AskedRules("pop-out" if self.position.rules.pops_out else None)
        self.draft.take(read_round(read_clipboard(), asked).end)

    def _copy(self) -> None:
        write_clipboard(self.draft.code)
        self.stage.notify(_("Copied: {code}").format(code=self.draft.code))

    def _play_sound(self, cue: str, volume: float) -> None:
        self.stage.mixer.play(drop_cue(cue, self.look), volume)

    @property
    def _aimed(self) -> Cell | None:
        aimed = self.screen.pointed if self.stage.device.points else self.screen.focus
        holes = self.position.grid.cells_of(self.position.grid.full)
        return next((cell for cell in holes if hole_id(cell) == aimed), None)

    def _paint(self, brush: Brush, rect: Rect) -> None:
        picture, skin, board = self._animator.picture(), brush.skin, self.geometry
        picture.symbols, picture.look = self.stage.settings.disc_symbols, self.look
        picture.reflects = True
        if (flaw := flaw_of(self.position)) and not self.position.winning_cells:
            for cell in board.grid.cells_of(flaw.holes):
                add_glowing_ring(picture, cell, skin["bad"], RING)
                picture.labels.append(_warning_mark(cell))
        if aimed := self._aimed:
            self._show_aim(picture, brush, aimed)
        above = board.grid.rows - 0.3 + brush.view.px(11) / board.cell
        for column in range(board.grid.columns):
            picture.labels.append(number_mark((column, above), column + 1, skin["muted"], 0.2))
        draw_board(brush.canvas, picture, board, skin["holes"], skin["shadow"])

    def _show_aim(self, picture: BoardPicture, brush: Brush, cell: Cell) -> None:
        colour = fade(WHITE, 0.6) if self.stage.device.points else brush.skin["focus"]
        picture.overlays.append(ring_mark(cell, colour, HOLE + 0.07, 0.05))
        is_drop = self._tool is Tool.IN_TURN
        sides = [self.position.turn] if is_drop else DISCS.get(self._tool, [])
        hole = self.draft.landing(cell[0]) if is_drop else cell
        if hole and not self.position.at(*hole):
            picture.moving += [Disc(side, *hole, opacity=0.4) for side in sides]
