"""The panel that stands beside or under the board in Review, Retry and the puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _
from game.render.canvas import square
from game.render.colour import light
from game.rules.fourdrop.position import Position
from game.rules.side import Side
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.plates import PlateShape
from game.scenes.board.players import Players
from game.scenes.board.power_tiles import tiles
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Scene
from game.scenes.study.hands import hands
from game.text.names import side_name
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, FirstFit, Row, grid
from game.ui.metrics import BOLD, GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.neon import Title, pane
from game.ui.node import Brush, Node, Telling


def caption(text: str, telling: Telling = Telling.ALWAYS) -> Node:
    return Text(text, SMALL_BOLD, "accent", wrap=True, telling=telling)


def words(
    view: Viewport, heading: str, text: str, colour: str = "ink", is_status: bool = False
) -> Node:
    """Speech follows the turns by itself, so it passes over a heading that `is_status`."""
    title = Text(heading, BOLD if view.small else STRONG, colour, wrap=True)
    title.telling = Telling.NEVER if is_status else Telling.ALWAYS
    body = Text(text, view.body, wrap=True, lines=3, drop=0)
    return Column([title, body], 2, justify=0)


def button_row(view: Viewport, buttons: list[Button], gap: float = GAP) -> Node:
    worded = partial(replace, style=view.bold, pad=GAP, grow=1)
    return Row([button if button.icon_only else worded(button) for button in buttons], gap)


def header(
    view: Viewport,
    title: str,
    leave: Callable[[], None],
    corner: Node | None = None,
    tube: str = "violet",
) -> Node:
    back = icon_button(_("Back"), leave, id="back", icon="close", action=Action.BACK)
    return Row([back, Title(title, view.title, shorten=True, grow=1, tube=tube), corner])


def arrange(
    view: Viewport,
    head: Node,
    board: Node,
    parts: Sequence[Node | None],
    gap: float = 12,
    tube: str = "violet",
    signs: Sequence[SignActor] = (),
) -> Node:
    """In a large window, `signs` hang on the wall above the panel."""
    gap, pad = (TIGHT, (12, 10)) if view.small else (gap, (WIDE + TIGHT,) * 2)
    tray = partial(pane, tube=tube)
    if view.height > view.width:
        return Box(Column([head, board, tray(Column(parts, gap), pad, 640)], gap), (6, 6))
    width = 300 if view.width < 760 else 330 if view.width < 1000 else 410
    side: Node = tray(Column([head, *parts], gap), pad, width)
    if signs and _has_wall(view):
        wall = Row([Picture(partial(_hang, sign), grow=1) for sign in signs], 0, None, grow=1)
        side = Box(Column([wall, side, Picture(size=(0, GAP))]), width=width)
    margin = 6 if view.width < 1000 else max((view.width - view.height - 450) / 2, LOOSE)
    row = Row([board, side], 6 if view.width < 1000 else LOOSE, align=None)
    return Box(row, (margin, 4 if view.small else LOOSE))


def _has_wall(view: Viewport) -> bool:
    return view.width >= 1000 and 680 <= view.height <= view.width and not view.small


def _hang(sign: SignActor, brush: Brush, rect: Rect) -> None:
    half = min(min(rect.size) * 0.45, brush.view.px(110))
    centre = (rect.centerx, rect.bottom - half * 1.15)
    brush.canvas.pool(square(centre, half * 1.7), light(sign.face.colour, 0.16))
    sign.draw(brush, square(centre, half))


def by_side(view: Viewport, figure: Callable[[Side], object]) -> list[Text]:
    return [Text(f"{side_name(s)} {figure(s)}", view.bold, s.name.lower()) for s in Side]


def purses(scene: Scene, view: Viewport, position: Position) -> Node | None:
    if position.variant.is_charmed:
        return hands(scene, view, position)
    if not position.variant.has_purses:
        return None
    sides = [replace(each, spoken="") for each in by_side(view, position.purse)]
    return Row([Text(_("Purses"), view.bold, "muted", grow=1, spoken=""), *sides], 12)


def duel_parts(
    scene: Scene, view: Viewport, position: Position, powers: DuelPowers
) -> list[Node | None]:
    buttons, held = powers.buttons(compact=True), purses(scene, view, position)
    if not buttons:
        return [held]
    if not (position.variant.is_charmed or (view.small and position.variant.has_purses)):
        return [held, grid(buttons, min(len(buttons), 2), TIGHT)]
    ways = [grid(tiles(powers.buttons(), is_named), 4, TIGHT) for is_named in (True, False)]
    return [held, FirstFit(ways)]


def plates(view: Viewport, players: Players) -> Node:
    shape = PlateShape.SLIM if view.small else PlateShape.STRIP
    both = [replace(players.plate(side, shape), hung=_has_wall(view)) for side in Side]
    return grid(both, 2, TIGHT if view.small else GAP)
