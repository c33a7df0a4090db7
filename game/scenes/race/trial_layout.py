"""Where the words and controls of a Gauntlet stage go."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.input.actions import Action
from game.language.i18n import _
from game.match.gauntlet_table import GauntletTable
from game.modes.gauntlet.debrief import CourseDebrief
from game.rules.race.course import Twist
from game.rules.race.round import AI, YOU
from game.scenes.board.characters import Character
from game.scenes.board.result import ResultView
from game.scenes.race import parts
from game.scenes.ring.rule_list import rule_list, star_row
from game.scenes.stage.actor import SignActor
from game.text import gauntlet as text
from game.text.names import shown_player
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row, Spacer
from game.ui.metrics import BODY, BOLD, GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node, Telling


class Trial(Protocol):
    """What the layout reads from the scene, and what it may ask of it."""

    table: GauntletTable
    player: Character
    you: SignActor
    rival: SignActor
    result: ResultView
    debrief: CourseDebrief | None
    refusal: str
    onward: Callable[[], None]

    def flash(self, twist: Twist) -> float: ...
    def show_why(self) -> None: ...
    def open_menu(self) -> None: ...


def build(trial: Trial, view: Viewport) -> Node:
    arena, menu = Picture(id="arena", grow=1), parts.menu_button(trial.open_menu, view)
    words, controls, status = _words(trial, view), _controls(trial, view), _status(trial, view)
    if view.narrow:
        head = Row([_face(trial.you, 40), _heading(trial, view), _stars(trial, 8), menu], 6)
        body = [head, Box(words, (TIGHT, 0), min_height=60), arena, status, Row(controls)]
        return Box(Column(body, 6), (GAP, GAP))
    if view.short:
        head = Row([_heading(trial, view), menu], TIGHT)
        below = [None if trial.debrief else status, Box(Row(controls, 6), (0, 3))]
        side = Column([head, words, Spacer(), *below], TIGHT)
        return Box(Row([arena, Box(side, width=244)], GAP, align=None), (6, 6))
    panel = Panel(words, (WIDE, WIDE), fill="panel", bottom="panel_low")
    if view.width < 1000 and view.width > view.height * 1.1:
        stars = Row([_stars(trial, 11), Spacer(), menu])
        side = Column([Row([_heading(trial, view)]), stars, words, trial.result.tally(), Spacer()])
        right = Column([arena, status, Row(controls, 12)], grow=1)
        return Box(Row([Box(side, width=230), right], align=None), (WIDE, WIDE))
    if view.width < 1000:
        head = Row([_face(trial.you, 56), _heading(trial, view), _stars(trial, 13), menu], 12)
        return Box(Column([head, panel, arena, status, Row(controls, 12)]), (WIDE, WIDE))
    at_stake = Row([_stars(trial, 13), _stake(trial)], justify=0)
    about = Column([Row([_heading(trial, view)]), at_stake])
    side = Column([about, panel, trial.result.tally(), Spacer(), _rivals(trial)], WIDE)
    foot = Row([*controls, replace(status, grow=1, align=0), menu], 12)
    if trial.table.choosing and not trial.refusal:  # The answers stand under the question.
        foot = Row([Spacer(), *controls, Row([menu], justify=1, grow=1)], 12)
    right = Column([arena, foot], GAP, grow=1)
    return Box(Row([Box(side, width=290), right], LOOSE, align=None), (LOOSE, LOOSE))


def _heading(trial: Trial, view: Viewport) -> Node:
    stage = trial.table.stage
    whose = _("{stage} · {player}").format(
        stage=text.stage_label(stage), player=shown_player(trial.player.name)
    )
    label = Text(whose, SMALL_BOLD if view.small else BOLD, "accent", shorten=True)
    name = Text(text.stage_name(stage), STRONG if view.small else view.title, shorten=True)
    return Column([label, name], 0, grow=1)


def _stars(trial: Trial, radius: float) -> Node:
    return star_row(trial.table.stars, radius)


def _stake(trial: Trial) -> Node | None:
    table = trial.table
    if table.match.state.winner is YOU:
        return None
    return Text(text.stake(table.attempt.losses, table.won), BODY, "muted", wrap=True, grow=1)


def _face(sign: SignActor, side: float) -> Node:
    return Picture(sign.draw, (side, side))


def _rivals(trial: Trial) -> Node:
    def named(sign: SignActor, name: str) -> Node:
        label = Text(name, BOLD, align=0.5, shorten=True, spoken="")
        return Column([Picture(sign.draw, (60, 96)), label], TIGHT, grow=1)

    return Row(
        [named(trial.you, shown_player(trial.player.name)), named(trial.rival, _("Perfect AI"))]
    )


def _words(trial: Trial, view: Viewport) -> Node:
    """The rule, which a small window gives up for an explanation or a tally."""
    course = trial.table.stage.course
    if trial.debrief:
        slip, *reading = text.explanation(trial.debrief, course)
        lines = [Text(slip, SMALL_BOLD if view.small else STRONG, "yellow", wrap=True)]
        lines += [Text(line, view.body, wrap=True) for line in reading]
        return Column(lines, 2 if view.small else GAP)
    if view.short and (tally := trial.result.tally()):
        return tally
    return rule_list(course, view, trial.flash, STRONG if view.width >= 1000 else BOLD)


def _status(trial: Trial, view: Viewport) -> Text:
    table, colour = trial.table, "bad" if trial.refusal else "ink"
    race = table.match.state
    words = trial.refusal or text.news(race)
    if trial.debrief:
        words = ""  # The arena has gone back to before the ending.
    elif table.choosing and not trial.refusal:
        wide = view.width >= 1000 and not view.small
        words = "" if wide else text.stake(table.attempt.losses, table.won)
    elif trial.result.summary and view.width < 1000 and not view.short:
        words, colour = trial.result.summary, "yellow"
    style = SMALL_BOLD if view.small else STRONG
    is_routine = words == trial.result.summary or (table.attempt.first and not race.outcome)
    telling = Telling.NEVER if is_routine else Telling.ALWAYS
    return Text(words, style, colour, 0.5, wrap=True, lines=1 + view.narrow, telling=telling)


def _controls(trial: Trial, view: Viewport) -> list[Node]:
    table, winner = trial.table, trial.table.match.state.winner
    size = (44 if view.small else 170, parts.control_height(view))
    style = view.bold if view.short else STRONG
    button = partial(Button, size=size, style=style, pad=6 if view.small else WIDE, grow=view.small)
    if table.choosing:
        return [
            button(_("I start"), partial(table.begin, YOU), id="first", tone="freeze"),
            button(_("AI starts"), partial(table.begin, AI), id="second", tone="freeze"),
        ]
    if winner is YOU:
        label = _("Map") if table.stage.day else _("Next stage")
        return [button(label, trial.onward, id="onward", tone="primary")]
    if winner is AI:
        again = button(_("Try again"), table.set_up, id="again", action=Action.RESTART)
        if trial.debrief:
            return [replace(again, tone="primary")]
        return [button(_("Show me why"), trial.show_why, id="why", tone="primary"), again]
    return parts.step_buttons(table.match, YOU, view)
