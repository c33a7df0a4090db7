"""Shows hints and powers: on the board, and as buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_

from game.ai.coach.adviser import Hint
from game.input.actions import Action
from game.language.i18n import _
from game.render.board import HOLE, BoardGeometry, BoardPicture, Disc, mark
from game.render.board_marks import RING, last_move_mark, ring_mark
from game.render.canvas import Canvas, Point, square
from game.render.charm_marks import anvil_mark, trapdoor_mark
from game.render.colour import WHITE, hex_colour
from game.render.power_marks import LabelMark, mark_hint, pulse
from game.render.threat_marks import show_line, show_threats
from game.rules.fourdrop.moves import Move, legal_columns, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect, PowerSpec, Then
from game.rules.power import Power
from game.scenes.stage.scene import Scene
from game.text.names import column_name, power_name
from game.ui.controls import Button, Callback
from game.ui.metrics import SMALL_BOLD
from game.ui.node import Brush
from game.ui.skin import load_skin

ICONS = {
    Power.HINT: "bulb",
    Power.FREEZE: "frost",
    Power.EXTRA_TURN: "double",
    Power.POP: "burst",
    Power.STEAL: "swap",
    Power.ANVIL: "anvil",
    Power.TRAPDOOR: "pull",
    Power.STONE: "stone",
}
_HELD_TAG = hex_colour("#5a2fc2")
_FREEZE = PowerSpec(Power.FREEZE, 0, ices=True)  # Its badge stands for any power that ices.


def icon_of(spec: PowerSpec) -> str:
    return "pull" if spec.effect is Effect.PULL else ICONS[spec.power]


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
def _badge(canvas: Canvas, board: BoardGeometry, spec: PowerSpec, at: Point, radius: float) -> None:
    tone = load_skin("light").tones[spec.power.value]  # Bright, in any room.
    centre, size = board.centre(*at), radius * board.cell
    rim = max(size * 0.12, 1)
    canvas.box(square(centre, size), size, tone.bottom, border=WHITE, border_width=rim)
    canvas.icon(icon_of(spec), size * 1.25, centre, tone.ink)


def ring_targets(
    picture: BoardPicture,
    brush: Brush,
    position: Position,
    specs: tuple[PowerSpec, ...],
    time: float,
) -> None:
    colour, radius = brush.skin.vivid(specs[-1].power.value), HOLE + 0.01 + 0.02 * pulse(time)
    for column in legal_columns(position, specs):
        row = touched_row(position, Move(column, specs))
        picture.overlays.append(ring_mark((column, row), WHITE, radius, 0.09))
        picture.overlays.append(ring_mark((column, row), colour, radius, 0.05))
        picture.labels.append(_badge(specs[-1], (column + 0.3, row + 0.3), 0.19))


def sink_column(picture: BoardPicture, column: int, rows: float = 0.22) -> None:
    """It is on its way down, as a pop would send it. A band would wash its colours out."""
    dots = [last_move_mark(column, round(d.row)) for d in picture.discs if d.column == column]
    picture.overlays = [each for each in picture.overlays if each not in dots]
    picture.moving += [replace(d, row=d.row - rows) for d in picture.discs if d.column == column]
    picture.discs = [disc for disc in picture.discs if disc.column != column]
    picture.bands = [(at, band) for at, band in picture.bands if round(at) != column]


def show_outcome(picture: BoardPicture, position: Position, move: Move) -> None:
    """What a power that works on a whole column, or a stone, would leave there."""
    column = move.column
    if move.effect is Effect.PULL:
        sink_column(picture, column)
    if Power.TRAPDOOR in move.powers:
        picture.overlays.append(trapdoor_mark(column, 0.35))
    if move.effect is Effect.CRUSH:
        picture.discs = [
            replace(d, opacity=0.25) if d.column == column else d for d in picture.discs
        ]
        picture.front.append(Disc(position.turn, column, 0, size=0.72))
    if move.effect is Effect.STONE:
        picture.front.append(Disc(None, column, position.height(column), size=0.8))


def show_held_move(picture: BoardPicture, brush: Brush, position: Position, move: Move) -> None:
    """What a second press would do. Its tag stands above the board, where it hides nothing."""
    hole = (move.column, touched_row(position, move))
    show_outcome(picture, position, move)
    if move.effect is Effect.REMOVE:
        faded = (replace(d, opacity=0.3) if (d.column, d.row) == hole else d for d in picture.discs)
        picture.discs = list(faded)
    elif move.effect in (Effect.DROP, Effect.CONVERT):
        picture.front.append(Disc(position.turn, *hole, size=0.72))
    if move.fills:
        picture.overlays.append(ring_mark(hole, WHITE, RING, 0.06))
    top, font = position.grid.rows - 1, brush.view.font(SMALL_BOLD)
    picture.labels.append(LabelMark(move.column, top, _("Press again"), font, _HELD_TAG))


def show_move_kind(
    picture: BoardPicture, brush: Brush, position: Position, move: Move, time: float
) -> None:
    """Dress the preview disc for the move that a pick would make, and ring its valid targets."""
    preview = picture.preview
    if move.effect is Effect.STONE:
        picture.preview = [replace(disc, side=None) for disc in preview]
    elif move.effect is Effect.CRUSH:
        ring_targets(picture, brush, position, move.specs, time)
        picture.preview = []
        feet = ((disc.column, disc.row - 0.42) for disc in preview)
        picture.labels += [anvil_mark(foot, position.turn, size=0.85) for foot in feet]
    elif not move.drops:
        ring_targets(picture, brush, position, move.specs, time)
        picture.preview = []
        picture.labels += [_badge(move.specs[-1], (disc.column, disc.row), 0.3) for disc in preview]
    elif move.then is not Then.NOTHING:
        picture.preview = [
            replace(disc, column=disc.column + shift, opacity=disc.opacity * 1.25)
            for disc in preview
            for shift in (0.17, -0.17)
        ]
    for disc in preview if move.freezes or (move.ices and move.drops) else ():
        picture.labels.append(_badge(_FREEZE, (disc.column + 0.42, disc.row), 0.2))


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
        icon="check" if armed else icon_of(spec),
        selected=armed,
        enabled=enabled,
        explains=True,
        silent=True,
        action=Action(power.value),
    )
