"""Where the words and controls of a Gauntlet stage go."""

from dataclasses import replace
from typing import Protocol

from game.language.i18n import _
from game.match.table import Table
from game.modes.gauntlet.debrief import CourseDebrief
from game.modes.gauntlet.stages import GauntletStage
from game.rules.race.course import AI, YOU, Twist
from game.rules.race.round import Race
from game.rules.side import Side
from game.scenes.play.scene import Parts, PlayScene
from game.scenes.ring.rule_list import rule_list, star_row
from game.scenes.stage.actor import SignActor
from game.text import gauntlet as text
from game.ui.content import Picture, Text
from game.ui.layout import Box, Column, Panel, Row, Spacer
from game.ui.metrics import BODY, BOLD, GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node


class Trial(Protocol):
    """What the layout reads from the stage's panel."""

    scene: PlayScene
    table: Table[Race]
    gauntlet_stage: GauntletStage
    signs: dict[Side, SignActor]
    debrief: CourseDebrief | None
    won: int | None

    @property
    def losses(self) -> int: ...
    @property
    def stars(self) -> int: ...
    def flash(self, twist: Twist) -> float: ...


def build(trial: Trial, parts: Parts, view: Viewport) -> Node:
    arena, (menu,), controls = Picture(id="arena", grow=1), parts.chrome, parts.controls
    words, style = _words(trial, view), SMALL_BOLD if view.small else STRONG
    status = Text(
        parts.message,
        style,
        parts.colour,
        0.5,
        wrap=True,
        lines=1 + view.narrow,
        telling=parts.telling,
    )
    if view.narrow:
        head = Row(
            [_face(trial.signs[YOU], 40), _heading(trial, view), star_row(trial.stars, 8), menu], 6
        )
        body = [head, Box(words, (TIGHT, 0), min_height=60), arena, status, Row(controls)]
        return Box(Column(body, 6), (GAP, GAP))
    if view.short:
        head = Row([_heading(trial, view), menu], TIGHT)
        below = [None if trial.debrief else status, Box(Row(controls, 6), (0, 3))]
        side = Column([head, words, Spacer(), *below], TIGHT)
        return Box(Row([arena, Box(side, width=244)], GAP, align=None), (6, 6))
    panel = Panel(words, (WIDE, WIDE), fill="panel", bottom="panel_low")
    if view.width < 1000 and view.width > view.height * 1.1:
        stars = Row([star_row(trial.stars, 11), Spacer(), menu])
        side = Column(
            [Row([_heading(trial, view)]), stars, words, trial.scene.result.tally(), Spacer()]
        )
        right = Column([arena, status, Row(controls, 12)], grow=1)
        return Box(Row([Box(side, width=230), right], align=None), (WIDE, WIDE))
    if view.width < 1000:
        head = Row(
            [_face(trial.signs[YOU], 56), _heading(trial, view), star_row(trial.stars, 13), menu],
            12,
        )
        return Box(Column([head, panel, arena, status, Row(controls, 12)]), (WIDE, WIDE))
    at_stake = Row([star_row(trial.stars, 13), _stake(trial)], justify=0)
    about = Column([Row([_heading(trial, view)]), at_stake])
    side = Column([about, panel, trial.scene.result.tally(), Spacer(), _rivals(trial)], WIDE)
    foot = Row([*controls, replace(status, grow=1, align=0), menu], 12)
    if trial.table.is_choosing and not parts.message:  # The answers stand under the question.
        foot = Row([Spacer(), *controls, Row([menu], justify=1, grow=1)], 12)
    right = Column([arena, foot], GAP, grow=1)
    return Box(Row([Box(side, width=290), right], LOOSE, align=None), (LOOSE, LOOSE))


def _heading(trial: Trial, view: Viewport) -> Node:
    stage = trial.gauntlet_stage
    whose = _("{stage} · {player}").format(
        stage=text.stage_label(stage), player=trial.scene.names[YOU]
    )
    label = Text(whose, SMALL_BOLD if view.small else BOLD, "accent", shorten=True)
    name = Text(text.stage_name(stage), STRONG if view.small else view.title, shorten=True)
    return Column([label, name], 0, grow=1)


def _stake(trial: Trial) -> Node | None:
    words = Text(text.stake(trial.losses, trial.won), BODY, "muted", wrap=True, grow=1)
    return None if trial.scene.winner is YOU else words


def _face(sign: SignActor, side: float) -> Node:
    return Picture(sign.draw, (side, side))


def _rivals(trial: Trial) -> Node:
    def named(sign: SignActor, name: str) -> Node:
        label = Text(name, BOLD, align=0.5, shorten=True, spoken="")
        return Column([Picture(sign.draw, (60, 96)), label], TIGHT, grow=1)

    return Row(
        [named(trial.signs[YOU], trial.scene.names[YOU]), named(trial.signs[AI], _("Perfect AI"))]
    )


def _words(trial: Trial, view: Viewport) -> Node:
    """The rule, which a small window gives up for an explanation or a tally."""
    course = trial.gauntlet_stage.course
    if trial.debrief:
        slip, *reading = text.explanation(trial.debrief, course)
        lines = [Text(slip, SMALL_BOLD if view.small else STRONG, "yellow", wrap=True)]
        lines += [Text(line, view.body, wrap=True) for line in reading]
        return Column(lines, 2 if view.small else GAP)
    if view.short and (tally := trial.scene.result.tally()):
        return tally
    return rule_list(course, view, trial.flash, STRONG if view.width >= 1000 else BOLD)
