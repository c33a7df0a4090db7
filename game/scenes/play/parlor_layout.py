"""Where the board, the plates and the powers of a match stand in the parlor."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from pygame import Rect

from game.render.canvas import Canvas
from game.render.room import PARLOR, draw_room, light_from
from game.rules.events import Bought
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side
from game.scenes.board.plates import Plate, PlateShape
from game.scenes.board.power_pictures import icon_of
from game.scenes.board.power_tiles import tiles
from game.scenes.parlor.room import sign_light
from game.scenes.play.panel import Parts, compact
from game.scenes.play.parlor import ParlorPlay
from game.text import matches as text
from game.ui.content import Icon, Picture, Text
from game.ui.layout import Box, Column, FirstFit, Panel, Row, Spacer, grid
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, TOUCH, WIDE, Type, Viewport
from game.ui.node import Node, Telling

_BANNER_ROOM = 70
_SIDE_WIDTH = 256
_CLEAR_OF_LAMP = 200  # Larger text in the corner wraps at this width.
_COUNTER_HEIGHT = 92
_USUAL_POWERS = 4  # A table with more has smaller buttons.
_AROUND_SIGN = 440  # The height that a side with a shelf needs for all but its sign and its clock.


class Arrangement(Enum):
    WIDE = auto()  # The signs hang on the wall beside the board.
    UPRIGHT = auto()
    LOW = auto()


def arrangement(view: Viewport) -> Arrangement:
    if view.width < 1.25 * view.height:
        return Arrangement.UPRIGHT
    return Arrangement.LOW if view.small or view.width < 1000 else Arrangement.WIDE


class ParlorLayout(ParlorPlay):
    setting = PARLOR  # A room in data/rooms.json.
    has_steps: Callable[[], bool] = bool  # Whether a panel explains the game beside the board.

    @property
    def _is_broad(self) -> bool:
        """Whether the board has so many columns that they need all the width there is."""
        return self.board.grid.columns > CLASSIC.grid.columns

    @property
    def _is_tiled(self) -> bool:
        """Whether a small window shows the powers as tiles, to leave room for the shelves."""
        return self.table.state.line.variant.is_charmed and not self.scene.is_over

    @property
    def _stretch(self) -> float:
        """How much wider it is than the usual board of its height."""
        grid, usual = self.board.grid, CLASSIC.grid
        return max(grid.columns / grid.rows * usual.rows / usual.columns, 1)

    def fill(self, parts: Parts, view: Viewport) -> None:
        super().fill(parts, view)
        if self.scene.is_over:
            parts.beside[Side.RED] = self._tally(view)

    def caption(self, style: Type, align: float) -> Node:
        return Text(self.title(), style, "muted", align, wrap=True)

    def brief_caption(self) -> Node | None:
        """What must stay in view while a remark has the caption's place."""
        return None

    def arrange(self, parts: Parts, view: Viewport) -> Node:
        shape = arrangement(view)
        if shape is Arrangement.WIDE:
            return self._wide(parts, self.board.node(self._banner(True), room=_BANNER_ROOM), view)
        build = self._upright if shape is Arrangement.UPRIGHT else self._low
        # A first Duel's steps need a side of their own.
        if shape is Arrangement.LOW and self._is_broad and not self.has_steps():
            build = self._low_and_broad
        return build(parts, self.board.node(self._banner(False), room=TOUCH), view)

    def draw_background(self, canvas: Canvas) -> None:
        screen, plate = self.scene.screen, self.board.geometry.plate
        lights = [light_from(plate, self.scene.look.light, 0.62, 0.72)]
        for side, sign in self.signs.items():
            if hung := screen.rect_of(f"sign {side.value}"):
                lights.append(sign_light(sign, hung))
            else:
                strip = next(r for n, r in screen.placed if isinstance(n, Plate) and n.side is side)
                lights.append(sign_light(sign, strip.inflate(0, strip.width), 0.25))
        window = Rect((0, 0), screen.view.size)
        draw_room(
            canvas, window, screen.view.scale, round(plate.bottom), lights, None, self.setting
        )

    def _wide(self, parts: Parts, board: Node, view: Viewport) -> Node:
        def side(side: Side, top: Node) -> Node:
            plate = self._plate(parts, side, PlateShape.STAND)
            # The sign gives way to a long tally.
            sizes = ((sign_size * share,) * 2 for share in (1, 0.8, 0.6))
            signs = (Picture(plate.face, size, f"sign {side.value}") for size in sizes)
            stand = FirstFit(
                [Column([Spacer(), parts.beside.get(side), sign, plate], 12) for sign in signs]
            )
            middle = Row([Box(stand, width=_SIDE_WIDTH)], align=None, grow=1)
            return Column([top, middle, Picture(size=(0, 26))], 0, grow=1)

        sign_size = min(view.height * (0.27 if self.table.clocks else 0.31), 250)
        if any(parts.shelves.values()):
            sign_size = min(sign_size, view.height - _AROUND_SIGN - 52 * bool(self.table.clocks))
        menu = Box(Box(Row(parts.chrome), anchor=(0, 0)), min_height=TOUCH)
        caption = Box(self.caption(view.bold, 1), min_height=TOUCH)
        if view.text_scale > 1:
            caption.width, caption.anchor = _CLEAR_OF_LAMP, (1, 0)
        sized = [replace(each, size=(140, 48)) for each in parts.controls]
        buttons = Box(Row(sized, 12), min_height=48)
        if len(sized) > _USUAL_POWERS:
            named = [replace(each, grow=0, size=(88, 48)) for each in tiles(sized, True)]
            buttons = Box(Row(named), min_height=48)
        room = view.width - 2 * (_SIDE_WIDTH + WIDE + GAP) - (0 if self._is_broad else 32)
        width = min((view.height - _COUNTER_HEIGHT) * self._stretch, room)
        table = [side(Side.RED, menu), Box(board, width=width), side(Side.YELLOW, caption)]
        counter = Column([buttons, parts.status(view.bold)], GAP)
        return Box(Column([Row(table, GAP, align=None, grow=1), counter], WIDE), (WIDE, GAP))

    def _upright(self, parts: Parts, board: Node, view: Viewport) -> Node:
        plates = (self._plate(parts, side, PlateShape.STRIP) for side in Side)
        red, yellow = (replace(plate, grow=1, is_long=True) for plate in plates)
        small, speech = compact(parts.controls, 5), parts.beside.get(Side.YELLOW)
        ways = [Row(parts.controls), Row(small, TIGHT), grid(small, 2, TIGHT)]
        buttons = FirstFit(self._tiled(parts, [len(small)]) if self._is_tiled else ways)
        caption = self.caption(SMALL_BOLD, 1)
        note = parts.beside.get(Side.RED) or parts.status(view.bold)
        words = Box(speech or caption, min_height=TOUCH + GAP, grow=1)
        rows = [
            Row([Row(parts.chrome, 6), words, self.brief_caption() if speech else None]),
            Row([yellow]),
            board,
            Row([red]),
            Box(buttons, min_height=TOUCH) if parts.controls else None,
            # It takes the buttons' room while there are none, so that the board keeps its size.
            Box(note, min_height=38 if parts.controls else 38 + 6 + TOUCH),
        ]
        margin = 0 if self._is_broad else GAP  # Of the board. All else keeps a full one.
        rows = [row if row is board else row and Box(row, (GAP - margin, 0)) for row in rows]
        width = max(view.height * 0.62 * self._stretch, 360 - 2 * margin)
        return Box(Row([Box(Column(rows, 6), width=width)], align=None), (margin, 6))

    def _low(self, parts: Parts, board: Node, view: Viewport) -> Node:
        red, yellow = (self._plate(parts, side, PlateShape.STRIP) for side in Side)
        buttons, speech = compact(parts.controls, 5, grow=0), parts.beside.get(Side.YELLOW)
        caption = self.caption(SMALL_BOLD, 1)
        left = [red, Row(parts.chrome, 6, justify=0), Spacer(), *buttons]
        if self._is_tiled:
            ways = (Column([Spacer(), way], 0) for way in self._tiled(parts, [2, 3]))
            left[2:] = [FirstFit(list(ways), grow=1)]
        words = [speech, Spacer(), parts.beside.get(Side.RED) or parts.status(view.bold)]
        corner = Row([self.brief_caption()], justify=1) if speech else caption
        right = [yellow, Picture(size=(0, TIGHT)), *words, Spacer(), corner]
        width = max(view.width * 0.22, 160)
        sides = [Box(Column(column, TIGHT), width=width) for column in (left, right)]
        return Box(Row([sides[0], board, sides[1]], 6, align=None), (6, 6))

    def _low_and_broad(self, parts: Parts, board: Node, view: Viewport) -> Node:
        """Everything else stands on one side, so that a finger can tell the columns apart."""
        plates = [replace(self._plate(parts, s, PlateShape.STRIP), is_long=True) for s in Side]
        caption = self.caption(SMALL_BOLD, 0.5)
        status = parts.status(SMALL_BOLD) if parts.message else caption
        words = parts.beside.get(Side.RED) or parts.beside.get(Side.YELLOW) or status
        small = compact(parts.controls, 5)
        rows = [Row(row, TIGHT) for row in (small[:-2], small[-2:]) if row]
        buttons = FirstFit([Row(small, TIGHT), Column(rows, TIGHT)]) if small else None
        if self._is_tiled:
            buttons = FirstFit(self._tiled(parts, [4]))
        corner = None if words is caption else self.brief_caption()
        chrome = Row([*parts.chrome, Spacer(), corner], 6)
        column = [*plates, Spacer(), words, Spacer(), buttons, chrome]
        least = 276 if self.table.clocks else 206
        side = Box(Column(column, TIGHT), width=max(view.width * 0.3, least))
        return Box(Row([side, board], 6, align=None), (6, 6))

    def _tiled(self, parts: Parts, columns: list[int]) -> list[Node]:
        """The powers as tiles: in grids of so many columns, with their names and then without."""
        pictured = self.powers.buttons(shows_locks=False)  # With no name, the picture must tell.
        ways = (tiles(parts.controls, True), tiles(pictured, False))
        return [grid(each, count, TIGHT) for count in columns for each in ways]

    def _tally(self, view: Viewport) -> Node | None:
        result, shape = self.scene.result, arrangement(view)
        if shape is Arrangement.WIDE:
            return result.tally()
        listed = result.listed(view, 2 if shape is Arrangement.UPRIGHT else None, Telling.ALWAYS)
        emblems = result.emblems()
        return FirstFit([listed, emblems]) if listed and emblems else None

    def _plate(self, parts: Parts, side: Side, shape: PlateShape) -> Plate:
        match, plate = self.table.match, self.players.plate(side, shape)
        wins = match.wins(side) - (self.scene.winner is side and not self.scene.is_over)
        note = parts.note(side, plate.note)
        plate.shelf = parts.shelves.get(side)
        plate.purse = plate.purse and max(plate.purse - parts.owed.get(side, 0), 0)
        has_score = match.setup.best_of > 1 or not match.setup.variant.is_charmed
        needed = match.setup.wins_needed * has_score
        return replace(plate, wins=wins, wins_needed=needed, note=note)

    def _banner(self, wide: bool) -> Node | None:
        if self.scene.is_over:
            return self.scene.result.banner(*((560, 62) if wide else (340, 36)))
        bought = [(side, spec) for side, spec in self.table.state.armed if spec.price]
        if self.table.seat.takes_input or not bought:
            return None
        side, spec = bought[0]
        price = self.table.state.position.price(spec, side)
        words = text.purchase(self.name_of(side), Bought(spec.power, price))
        row = Row([Icon(icon_of(spec)), Text(words, STRONG if wide else SMALL_BOLD)])
        return Panel(row, (WIDE, GAP), fill="panel", border="accent", corner=LOOSE)
