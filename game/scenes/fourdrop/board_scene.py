"""What all scenes with a playable board share: columns, the preview disc, and motion."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pygame import Rect

from game.i18n import _
from game.input.actions import COLUMN_PICKS, Action, Context, Device
from game.play import pace
from game.play.events import Moved
from game.render.board import BoardGeometry, BoardPicture, Disc, draw_board
from game.render.board_marks import ColumnMark
from game.render.canvas import Canvas
from game.render.colour import WHITE, fade
from game.render.easing import approach
from game.rules.bitboard import COLUMNS
from game.rules.board import Position, Result
from game.scenes.fourdrop import confetti
from game.scenes.fourdrop.animator import BoardAnimator
from game.scenes.pause import pause_for_lost_pad
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.ui.controls import Area
from game.ui.metrics import TINY, Viewport
from game.ui.node import Brush, Node, Placed, Size

COLUMN_KEYS = tuple(f"column {column}" for column in range(COLUMNS))
OFFER_KEY = "offer"  # The button over a finished board that takes the focus.
_SMALLEST_BOARD = 220
_GUARD_SECONDS = 1.0


def column_label(column: int) -> str:
    return _("Column {number}").format(number=column + 1)


@dataclass
class BoardNode(Node):
    """The board, as large as fits, with its columns as controls and an offer above it."""

    scene: "BoardScene" = field(compare=False)
    offer: Node | None = None
    says: tuple[str, ...] = ()
    grow: float = field(default=1, kw_only=True)
    headroom: float = 0  # The least room above the plate, so that an offer moves nothing.
    key: str = "board"
    enabled: bool = field(init=False)

    def __post_init__(self) -> None:
        self.enabled = self.scene.accepts_moves

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(_SMALLEST_BOARD), view.px(_SMALLEST_BOARD + self.headroom))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        short_by = view.px(self.headroom) - (BoardGeometry.fit(rect).plate.top - rect.top)
        if short_by > 0:
            rect = Rect(rect.left, rect.top + short_by, rect.width, rect.height - short_by)
        yield Placed(self, rect)
        board = BoardGeometry.fit(rect)
        if self.offer:
            offer = Rect((0, 0), self.offer.measure(view, rect.size))
            spare = board.plate.top - board.column(0, True).top - offer.height
            lift = max(spare / 2, view.px(6))
            offer.midbottom = (round(board.plate.centerx), round(board.plate.top - lift))
            yield from self.offer.place(view, offer)
        for column, key in enumerate(COLUMN_KEYS):
            label = column_label(column)
            pick = partial(self.scene.pick_column, column)
            control = Area(
                label, pick, key=key, enabled=self.enabled, silent=True, slides=True, size=(0, 0)
            )
            yield Placed(control, Rect(board.column(column, headroom=not self.offer)))

    def paint(self, brush: Brush, rect: Rect) -> None:
        self.scene.paint_board(brush, BoardGeometry.fit(rect))

    def texts(self) -> list[str]:
        return list(self.says)


class BoardScene(Scene):
    context = Context.FOUR_DROP
    default_focus: str | None = COLUMN_KEYS[COLUMNS // 2]

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.animator = BoardAnimator(self._play_sound)
        self._confetti: confetti.Confetti | None = None
        self._ending_cue: str | None = None
        self._aim = float(COLUMNS // 2)
        self._aim_opacity = 0.0
        self._guard = 0.0

    @property
    def guards_ending(self) -> bool:
        """Just after a round ends, a press that was meant for the board must not clear it."""
        return self._guard > 0

    @property
    def accepts_moves(self) -> bool:
        raise NotImplementedError

    def pick_column(self, column: int) -> None:
        raise NotImplementedError

    @property
    def shows_column_keys(self) -> bool:
        return self.stage.device is Device.KEYBOARD and self.accepts_moves

    @property
    def gravity(self) -> float:
        return pace.FAST_GRAVITY if self.stage.settings.fast_drops else pace.GRAVITY

    @property
    def board(self) -> BoardGeometry:
        return BoardGeometry.fit(self.screen.rect_of("board") or Rect(0, 0, 1, 1))

    @property
    def aimed_column(self) -> int | None:
        """The column under the pointer, or with the focus when keys or a pad are in use."""
        for column, key in enumerate(COLUMN_KEYS):
            if widget := self.screen.widgets.get(key):
                pointed = widget.hovered or (
                    widget.held and widget.rect.collidepoint(self.stage.gui.pointer)
                )
                if pointed if self.stage.device.points else key == self.screen.focus:
                    return column
        return None

    @property
    def pending(self) -> bool:
        return self.animator.moving or self.guards_ending

    @property
    def moving(self) -> bool:
        gliding = (self._aim, self._aim_opacity) != self._aim_target()
        return self.pending or gliding or self._confetti is not None

    def on_action(self, action: Action) -> bool:
        if action not in COLUMN_PICKS:
            return False
        if self.accepts_moves:
            self.screen.focus = COLUMN_KEYS[COLUMN_PICKS.index(action)]
            self.pick_column(COLUMN_PICKS.index(action))
        return True

    def on_pad_lost(self) -> None:
        pause_for_lost_pad(self.stage)

    def _play_sound(self, cue: str, volume: float) -> None:
        self.stage.mixer.play(cue, volume)
        if volume == 1:  # Not for a disc's rebounds.
            self.stage.rumble(0.22)

    def animate(self, event: Moved) -> None:
        self.animator.apply(event, self.gravity)
        self._confetti = self._ending_cue = None
        if not event.by_bot:
            self._aim_opacity = 0.0  # The preview has become the falling disc.
        if event.after.result is Result.DRAW:
            self._ending_cue = "draw"
        elif event.after.result and event.by_bot:
            self._ending_cue = "lose"
        elif event.after.result:
            self.celebrate()

    def celebrate(self) -> None:
        """Cheer as soon as the last move has landed."""
        self._ending_cue = "win"
        if not self.stage.settings.reduced_motion:
            self._confetti = confetti.Confetti(self.stage.visual_rng)

    def refuse(self, shake: bool = True) -> None:
        self.animator.refuse(shake and not self.stage.settings.reduced_motion)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.animator.update(dt)
        aim, opacity = self._aim_target()
        self._aim = approach(self._aim, aim, dt, 24) if self._aim_opacity else aim
        self._aim_opacity = approach(self._aim_opacity, opacity, dt)
        since_landing = self.animator.since_landing
        if self.guards_ending:
            self._guard -= dt
            if not self.guards_ending:
                self.stage.invalidate()
        if self._ending_cue and since_landing > 0:
            if since_landing < confetti.SECONDS:  # Not if the board has been cleared meanwhile.
                self._guard = _GUARD_SECONDS
                self.stage.mixer.play(self._ending_cue)
                self.stage.rumble(0.35, 0.3)
            self._ending_cue = None
            self.stage.refresh()
            if OFFER_KEY in self.screen.widgets and self.screen.focus in COLUMN_KEYS:
                self.screen.focus = OFFER_KEY
        if since_landing > confetti.SECONDS:
            self._confetti = None

    def focus_board(self) -> None:
        self.screen.focus = COLUMN_KEYS[round(self._aim)]

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """Add the scene's own marks."""

    def paint_board(self, brush: Brush, board: BoardGeometry) -> None:
        picture, skin = self.animator.picture(), brush.skin
        picture.symbols = self.stage.settings.disc_symbols
        aimed = self.aimed_column
        if self._aim_opacity:
            band = ColumnMark(self._aim, fade(WHITE, 0.22 * self._aim_opacity))
            picture.bands.append((self._aim, band))
            side, opacity = self.animator.position.turn, 0.62 * self._aim_opacity
            picture.preview.append(Disc(side, self._aim, pace.DROP_ROW, opacity))
        self.decorate(picture, brush)
        if aimed is not None and not self.stage.device.points:
            picture.overlays.append(ColumnMark(aimed, fade(WHITE, 0.01), border=0.9))
        shaken = BoardGeometry(
            board.left + self.animator.shake * board.cell, board.bottom, board.cell
        )
        draw_board(brush.canvas, picture, shaken, skin["holes"], skin["shadow"])
        if self.shows_column_keys:
            self._paint_column_keys(brush, board)

    def draw_background(self, canvas: Canvas) -> None:
        self.draw_sky(canvas, hidden=self.board.grid)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas, self.board.plate, self.animator.since_landing)

    def _paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        font = brush.view.font(TINY)
        for column, action in enumerate(COLUMN_PICKS):
            at = (board.centre(column, 0)[0], board.plate.top - font.size * 0.8)
            if column != self.aimed_column and (prompt := brush.prompt(action)):
                brush.canvas.text(prompt, font, at, brush.skin["muted"])

    def _aim_target(self) -> tuple[float, float]:
        column = self.aimed_column
        return (self._aim, 0) if column is None else (column, float(self.accepts_moves))


def describe_position(position: Position) -> dict[str, Any]:
    result = position.result.value if position.result else None
    return {"board": position.cells, "turn": position.turn.value, "result": result}
