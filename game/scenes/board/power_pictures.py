"""Shows hints and powers: on the board, and as buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_

from game.ai.coach.adviser import Hint
from game.input.actions import Action
from game.render.board import HOLE, BoardGeometry, BoardPicture, mark
from game.render.board_marks import ring_mark
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE
from game.render.power_marks import LabelMark, mark_hint, pulse
from game.render.threat_marks import show_line, show_threats
from game.rules.fourdrop.moves import Move, legal_columns, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import PowerSpec, Then
from game.rules.power import Power
from game.scenes.stage.scene import Scene
from game.text.names import column_name, power_name
from game.ui.controls import Button, Callback
from game.ui.node import Brush
from game.ui.skin import load_skin

ICONS = {
    Power.HINT: "bulb",
    Power.FREEZE: "frost",
    Power.EXTRA_TURN: "double",
    Power.POP: "burst",
    Power.STEAL: "swap",
}


def show_hint(
    picture: BoardPicture, brush: Brush, position: Position, hint: Hint, time: float
) -> None:
    column, font = hint.column, brush.view.font(brush.view.bold)
    row, shown = position.height(column), position.taken
    mark_hint(picture, column, row, time)
    if good_move := hint.good_move:
        filled = shown | position.grid.bit(column, row)
        if good_move.line and good_move.trap.ply > 1:  # The threats come later, so show how.
            lead_up = good_move.line.first(good_move.trap.ply)
            show_line(picture, lead_up, font)
            filled = lead_up.end.taken
        show_threats(picture, good_move.trap.threats, filled)
        shown = reduce(or_, (threat.shape for threat in good_move.trap.threats), filled)
    label = LabelMark(column, row, column_name(column), font, lift=0.05 * pulse(time))
    picture.labels.append(replace(label, avoids=tuple(position.grid.cells_of(shown))))


@mark
def _badge(canvas: Canvas, board: BoardGeometry, power: Power, at: Point, radius: float) -> None:
    tone = load_skin("light").tones[power.value]  # Bright, in any room.
    centre, size = board.centre(*at), radius * board.cell
    rim = max(size * 0.12, 1)
    canvas.box(square(centre, size), size, tone.bottom, border=WHITE, border_width=rim)
    canvas.icon(ICONS[power], size * 1.25, centre, tone.ink)


def show_move_kind(
    picture: BoardPicture, brush: Brush, position: Position, move: Move, time: float
) -> None:
    """Dress the preview disc for the move that a pick would make, and ring its valid targets."""
    preview = picture.preview
    if not move.drops:
        power = move.powers[-1]
        colour, radius = brush.skin.vivid(power.value), HOLE + 0.01 + 0.02 * pulse(time)
        for column in legal_columns(position, move.specs):
            row = touched_row(position, Move(column, move.specs))
            picture.overlays.append(ring_mark((column, row), WHITE, radius, 0.09))
            picture.overlays.append(ring_mark((column, row), colour, radius, 0.05))
            picture.labels.append(_badge(power, (column + 0.3, row + 0.3), 0.19))
        picture.preview = []
        picture.labels += [_badge(power, (disc.column, disc.row), 0.3) for disc in preview]
    elif move.then is not Then.NOTHING:
        picture.preview = [
            replace(disc, column=disc.column + shift, opacity=disc.opacity * 1.25)
            for disc in preview
            for shift in (0.17, -0.17)
        ]
    for disc in preview if move.freezes or (move.ices and move.drops) else ():
        picture.labels.append(_badge(Power.FREEZE, (disc.column + 0.42, disc.row), 0.2))


def considered_power(scene: Scene) -> Power | None:
    """The power whose button has the pointer or the focus."""
    id_ = scene.screen.pointed if scene.stage.device.points else scene.screen.focus
    return next((power for power in Power if power.value == id_), None)


def power_button(
    spec: PowerSpec,
    press: Callback,
    spoken_price: Callable[[int], str],
    *,
    armed: bool,
    enabled: bool,
) -> Button:
    """It buys or cancels a power, for tokens or from a purse. A free one shows no price."""
    power, name = spec.power, power_name(spec.power)
    return Button(
        f"{name} — {spec.price}" if spec.price else name,
        press,
        id=power.value,
        spoken=f"{name}, {spoken_price(spec.price)}" if spec.price else name,
        tone=power.value,
        icon="check" if armed else ICONS[power],
        selected=armed,
        enabled=enabled,
        explains=True,
        silent=True,
        action=Action(power.value),
    )
