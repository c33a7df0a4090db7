"""Shows hints and powers on the board."""

from dataclasses import replace
from functools import reduce
from operator import or_

from game.ai.coach.adviser import Hint
from game.render.board import HOLE, BoardPicture
from game.render.board_marks import RingMark
from game.render.colour import WHITE
from game.render.power_marks import BadgeMark, LabelMark, mark_hint, pulse
from game.render.threat_marks import show_line, show_threats
from game.rules.fourdrop.moves import Move, legal_columns
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Then
from game.rules.power import Power
from game.scenes.stage.scene import Scene
from game.text.names import column_name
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


def show_move_kind(
    picture: BoardPicture, brush: Brush, position: Position, move: Move, time: float
) -> None:
    """Dress the preview disc for the move that a pick would make, and ring its valid targets."""

    def badge(power: Power, column: float, row: float, radius: float = 0.3) -> BadgeMark:
        tone = load_skin("light").tones[power.value]  # Bright, in any room.
        return BadgeMark(column, row, ICONS[power], tone.bottom, tone.ink, radius)

    preview = picture.preview
    if not move.drops:
        power = move.powers[-1]
        colour, radius = brush.skin.vivid(power.value), HOLE + 0.01 + 0.02 * pulse(time)
        for column in legal_columns(position, move.specs):
            row = position.height(column) - 1
            picture.overlays.append(RingMark(column, row, WHITE, radius, 0.09))
            picture.overlays.append(RingMark(column, row, colour, radius, 0.05))
            picture.labels.append(badge(power, column + 0.3, row + 0.3, 0.19))
        picture.preview = []
        picture.labels += [badge(power, disc.column, disc.row) for disc in preview]
    elif move.then is not Then.NOTHING:
        picture.preview = [
            replace(disc, column=disc.column + shift, opacity=disc.opacity * 1.25)
            for disc in preview
            for shift in (0.17, -0.17)
        ]
    for disc in preview if Power.FREEZE in move.powers else ():
        picture.labels.append(badge(Power.FREEZE, disc.column + 0.42, disc.row, 0.2))


def considered_power(scene: Scene) -> Power | None:
    """The power whose button has the pointer or the focus."""
    id_ = scene.screen.pointed if scene.stage.device.points else scene.screen.focus
    return next((power for power in Power if power.value == id_), None)
