"""A playable board: its columns, the preview disc, and the motion and sound of each event."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.input.actions import COLUMN_PICKS, Action, Device
from game.match import pace
from game.match.table import Refused, Table
from game.render.board import BoardGeometry, BoardPicture, Disc, draw_board
from game.render.board_marks import column_mark, number_mark
from game.render.canvas import AnyRect
from game.render.colour import WHITE, fade, light
from game.render.easing import approach
from game.render.shape_marks import mark_shapes
from game.rules.events import Bought, Ended, Event, Refunded, Rewound
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.house_rules import rule_set_of
from game.rules.fourdrop.moves import Move, Moved, objection
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.scenes.board import confetti
from game.scenes.board.animator import BoardAnimator, drop_cue
from game.scenes.board.node import BoardNode
from game.scenes.board.power_pictures import show_held_move
from game.scenes.settings.pause import pause_for_lost_pad
from game.scenes.stage.scene import Scene
from game.scenes.stage.spoken_game import COLUMN_IDS
from game.scenes.stage.view import View
from game.text import spoken_board
from game.ui.metrics import TINY
from game.ui.node import Brush, Node

OFFER_ID = "offer"  # The button over a finished board that takes the focus.
_GUARD_SECONDS = 1.0
_PAN_PER_COLUMN = 0.2

Decorate = Callable[[BoardPicture, Brush], None]


class BoardView(View):
    def __init__(
        self,
        scene: Scene,
        accepts: Callable[[], bool],
        pick: Callable[[int], None],
        decorate: Decorate | None = None,
    ) -> None:
        """`accepts` says whether a column can be picked, and `decorate` adds the scene's marks."""
        self.animator = BoardAnimator(self._play_sound)
        self._scene, self._stage, self._screen = scene, scene.stage, scene.screen
        self.accepts, self._pick = accepts, pick
        self.decorators = [decorate] if decorate else []
        self._confetti: confetti.Confetti | None = None
        self._ending_cue: str | None = None
        self._aim, self._aim_opacity = float(self.grid.columns // 2), 0.0
        self._guard = 0.0
        self._before = self.animator.position  # Its marks stay until the last move has landed.
        self.table: Table[Round] | None = None  # The one whose events it shows.
        self.moves_count = True  # Whether the setting that confirms moves holds here.
        self._held: int | None = None
        self._was_let_go = False
        scene.views.append(self)
        scene.default_focus = scene.default_focus or COLUMN_IDS[self.grid.columns // 2]

    @property
    def guards_ending(self) -> bool:
        """Just after a round ends, a press that was meant for the board must not clear it."""
        return self._guard > 0

    @property
    def gravity(self) -> float:
        return pace.FAST_GRAVITY if self._stage.settings.fast_drops else pace.GRAVITY

    @property
    def grid(self) -> Grid:
        return self.animator.position.grid

    @property
    def geometry(self) -> BoardGeometry:
        return BoardGeometry.fit(self._screen.rect_of("board") or Rect(0, 0, 1, 1), grid=self.grid)

    @property
    def covers(self) -> AnyRect | None:
        return None if self._scene.look.holes else self.geometry.area

    @property
    def until_landing(self) -> float:
        return max(-self.animator.since_landing, 0.0)

    @property
    def held_move(self) -> Move | None:
        """The one that has been pressed once, and waits to be confirmed."""
        waits = self._stage.settings.confirm_moves and self.accepts()
        if self._held is None or not self.table or not waits:
            return None
        return self.table.state.move(self._held)

    @property
    def aimed_column(self) -> int | None:
        """The column under the pointer, or with the focus when keys or a pad are in use."""
        aimed = self._screen.pointed if self._stage.device.points else self._screen.focus
        if aimed in COLUMN_IDS[: self.grid.columns]:
            return COLUMN_IDS.index(aimed)
        return self._held if self._stage.device.points and self.held_move else None

    @property
    def pending(self) -> bool:
        return self.animator.moving or self.guards_ending

    @property
    def moving(self) -> bool:
        gliding = (self._aim, self._aim_opacity) != self._aim_target()
        return self.pending or gliding or self._confetti is not None

    def node(self, offer: Node | None = None, says: tuple[str, ...] = (), room: float = 0) -> Node:
        """`room` is kept free above the plate, so that an offer moves nothing when it comes."""
        prompt = spoken_board.let_go() if self._was_let_go else ""
        if move := self.held_move:
            prompt = spoken_board.held(self.animator.position, move)
        enabled, says = self.accepts(), (*says, prompt) if move else says
        return BoardNode(
            self._paint, self.press, self.grid, enabled, offer, says, room, spoken=prompt
        )

    def press(self, column: int) -> None:
        """Where moves are confirmed, a first press only holds one. A refusal comes at once."""
        table, self._was_let_go = self.table, False
        confirms = self.moves_count and self._stage.settings.confirm_moves and self.accepts()
        is_legal = table and not objection(table.state.position, table.state.move(column))
        if confirms and is_legal and column != self._held:
            self._held = column
            self._stage.mixer.play("arm")
        else:
            self._held = None
            self._pick(column)

    def let_go(self) -> bool:
        """Says whether a move was held."""
        if was_held := bool(self.held_move):
            self._held, self._was_let_go = None, True
            self._stage.mixer.play("cancel")
        return was_held

    def focus(self) -> None:
        self._screen.focus = COLUMN_IDS[min(round(self._aim), self.grid.columns - 1)]

    def follow(self, table: Table[Any]) -> None:
        self.show(table, Rewound())
        table.listeners.append(partial(self.show, table))

    def show(self, table: Table[Any], event: Event) -> None:
        self.table = table
        self._stage.invalidate()
        if isinstance(event, Moved | Rewound | Bought | Refunded | Ended):
            self._held, self._was_let_go = None, False
        if isinstance(event, Ended):  # A resignation has no move to land.
            self.animator.since_landing = min(self.animator.since_landing, 0.0)
        match event:
            case Moved(before=before):
                self.animator.apply(event, table.gravity)
                self._before = before
                self._confetti = self._ending_cue = None
                if table.seats[before.turn].takes_input:
                    self._aim_opacity = 0.0  # The preview has become the falling disc.
            case Ended(outcome) if outcome.winner and table.seats[outcome.winner].takes_input:
                self.celebrate()
            case Ended(outcome):
                self._ending_cue = "lose" if outcome.winner else "draw"
            case Rewound():
                if (grid := table.state.position.grid) != self.grid:
                    self._aim = grid.columns // 2
                self.animator.show_line(table.state.line)
                if self._scene.default_focus in COLUMN_IDS:
                    self._scene.default_focus = COLUMN_IDS[self.grid.columns // 2]
            case Refused(error):
                self.refuse(shake="number" in error.details)

    def celebrate(self, cheer: bool = True) -> None:
        """Cheer as soon as the last move has landed, or call that off."""
        self._ending_cue = "win" if cheer else None
        throws = cheer and not self._stage.settings.reduced_motion
        self._confetti = confetti.Confetti(self._stage.visual_rng) if throws else None

    def refuse(self, shake: bool = True) -> None:
        self.animator.refuse(shake and not self._stage.settings.reduced_motion)

    def on_action(self, action: Action) -> bool:
        if action in COLUMN_PICKS[: self.grid.columns] and self.accepts():
            self._screen.focus = COLUMN_IDS[COLUMN_PICKS.index(action)]
            self.press(COLUMN_PICKS.index(action))
        return action in COLUMN_PICKS or (action is Action.BACK and self.let_go())

    def on_pad_lost(self) -> None:
        pause_for_lost_pad(self._stage)

    def update(self, dt: float) -> None:
        self.animator.update(dt)
        aim, opacity = self._aim_target()
        self._aim = approach(self._aim, aim, dt, 24) if self._aim_opacity else aim
        self._aim_opacity = approach(self._aim_opacity, opacity, dt)
        if self.guards_ending:
            self._guard -= dt
            if OFFER_ID in self._screen.widgets and self._screen.focus in COLUMN_IDS:
                self._screen.focus = OFFER_ID
            if not self.guards_ending:
                self._stage.invalidate()
        if self._ending_cue and self.animator.since_landing > 0:
            self._mark_ending(self._ending_cue)
        if self.animator.since_landing > confetti.SECONDS:
            self._confetti = None

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        for decorate in self.decorators:
            decorate(picture, brush)

    def draw_over(self, brush: Brush) -> None:
        if self._confetti:
            self._confetti.draw(
                brush.canvas, self.geometry.plate, self.animator.since_landing, brush.skin.is_neon
            )

    def _mark_ending(self, cue: str) -> None:
        if self.animator.since_landing < confetti.SECONDS:  # Not if the board has been cleared.
            self._guard = _GUARD_SECONDS
            self._stage.mixer.play(cue)
            self._stage.rumble(0.35, 0.3)
        self._ending_cue = None
        self._stage.invalidate()

    def _play_sound(self, cue: str, volume: float) -> None:
        pan = (self.animator.column - (self.grid.columns - 1) / 2) * _PAN_PER_COLUMN
        self._stage.mixer.play(drop_cue(cue, self._scene.look), volume, pan)
        if volume == 1:  # Not for a disc's rebounds.
            self._stage.rumble(0.22)

    def _paint(self, brush: Brush, board: BoardGeometry) -> None:
        picture, skin, aimed = self.animator.picture(), brush.skin, self.aimed_column
        picture.symbols, picture.look = self._stage.settings.disc_symbols, self._scene.look
        picture.reflects, held = skin.is_neon, self.held_move
        if self._aim_opacity:
            shine = light(picture.look.light, 0.3) if picture.look.holes else fade(WHITE, 0.22)
            band = column_mark(self._aim, fade(shine, self._aim_opacity))
            picture.bands.append((self._aim, band))
            side = self.animator.position.turn
            opacity = (0.88 if skin.is_neon else 0.62) * self._aim_opacity
            if not held or held.column != aimed:
                picture.preview.append(Disc(side, self._aim, pace.drop_row(self.grid), opacity))
        landed = self.animator.position
        if landed.variant.is_charmed:
            is_early = self.until_landing and self._before.variant == landed.variant
            shown = self._before if is_early else landed
            mark_shapes(picture, shown, self.animator.since_landing, aimed)
        self.decorate(picture, brush)
        if held:
            show_held_move(picture, brush, self.animator.position, held)
        if aimed is not None and not self._stage.device.points:
            picture.overlays.append(column_mark(aimed, fade(WHITE, 0.01), border=0.9))
        jolt = 0 if self._stage.settings.reduced_motion else round(self.animator.jolt * board.cell)
        left = board.left + self.animator.shake * board.cell
        shaken = replace(board, left=left, bottom=board.bottom + jolt)
        if self._stage.device is Device.KEYBOARD and self.accepts() and not held:
            self.paint_column_keys(brush, board)  # First, since a label may stand on one.
        draw_board(brush.canvas, picture, shaken, skin["holes"], skin["shadow"])

    def number_columns(self, picture: BoardPicture, brush: Brush) -> None:
        """For words that name a column. On a keyboard its keys stand there already."""
        if self._stage.device is Device.KEYBOARD and self.accepts():
            return
        under_preview = self.aimed_column if self.accepts() else None
        row = self.grid.rows - 0.05
        for column in (column for column in range(self.grid.columns) if column != under_preview):
            picture.labels.append(number_mark((column, row), column + 1, brush.skin["muted"]))

    def paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        font = brush.view.font(TINY)
        for column, action in enumerate(COLUMN_PICKS[: self.grid.columns]):
            at = (board.centre(column, 0)[0], board.plate.top - font.size * 0.8)
            if column != self.aimed_column and (prompt := brush.prompt(action)):
                brush.canvas.text(prompt, font, at, brush.skin["muted"])

    def _aim_target(self) -> tuple[float, float]:
        column = self.aimed_column
        return (self._aim, 0) if column is None else (column, float(self.accepts()))


def describe_position(position: Position) -> dict[str, Any]:
    result = position.result.value if position.result else None
    game: dict[str, Any] = {"board": position.cells, "turn": position.turn.value, "result": result}
    game["size"] = [position.grid.columns, position.grid.rows]
    game["rules"] = rule_set_of(position.variant)
    if position.variant.has_purses or position.variant.chips:
        game["duel"] = {
            "purses": {side.value: position.purse(side) for side in Side},
            "chips": position.grid.names(position.chips),
            "ice": position.ice[0] + 1 if position.ice else None,
        }
    return game
