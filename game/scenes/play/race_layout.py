"""The text and controls over the arena."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from game.ai.bots.levels import Level
from game.input.actions import ADDS, Action, Device
from game.language.i18n import _
from game.match.table import Table
from game.modes.race.debrief import RaceDebrief
from game.render.easing import clamp, ease_out
from game.rules.commands import Add
from game.rules.race.course import AI, STEPS, YOU
from game.rules.race.round import Race
from game.scenes.play.ring import LARGE
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.scene import Stage
from game.text.names import level_name
from game.text.race import debrief_text
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Box, Column, FirstFit, Layers, Panel, Row, Spacer
from game.ui.metrics import BOLD, GAP, LOOSE, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node, Telling

_TITLE, _SMALL_TITLE = replace(STRONG, tracking=0.26), replace(BOLD, tracking=0.22)
_FADE = 0.25  # The seconds that a message takes to come or go.
_BESIDE = 196  # The width of a panel beside the arena.


@dataclass
class FadingText:
    """It slides and fades in and, unless it stays, out again."""

    words: str
    colour: str = "ink"
    stays: bool = False
    age: float = 0.0
    telling: Telling = Telling.ALWAYS

    @property
    def _seconds_left(self) -> float:
        return _FADE if self.stays else 1.6 + len(self.words) / 16 - self.age

    @property
    def text(self) -> str:
        return self.words if self._seconds_left > 0 else ""

    @property
    def arrival(self) -> float:
        return ease_out(self.age / _FADE)

    @property
    def opacity(self) -> float:
        return self.arrival * clamp(self._seconds_left / _FADE)

    @property
    def moving(self) -> bool:
        return self.age < _FADE or (not self.stays and bool(self.text))


class Hud(Protocol):
    """What the controls read from the race's panel, and what they may ask of it."""

    stage: Stage
    table: Table[Race]
    open_modes: Callback
    message: FadingText
    debrief: RaceDebrief | None
    offers_a_chance: bool
    has_had_input: bool

    @property
    def level(self) -> Level: ...
    def restart(self) -> None: ...
    def next_level(self) -> None: ...
    def swap_first(self) -> None: ...
    def show_why(self) -> None: ...


def build(hud: Hud, view: Viewport) -> Node:
    margin = GAP if view.small else LOOSE
    header, footer = _header(hud, view), _footer(hud, view)
    arena = Picture(id="arena")
    lost = hud.table.state.winner is AI
    offer = _after_a_loss(hud, view) if lost and not view.narrow else None
    if view.width > 1000:  # The header stays in the corners, so the arc may rise between them.
        over = Column([header, Layers([Spacer(), offer], grow=1), footer])
        between = Column([Picture(size=(0, 44)), replace(arena, grow=1), Picture(size=(0, 100))], 0)
        return Box(Layers([between, over]), (margin, margin))
    middle: Node = Layers([arena, offer], grow=1)
    if view.short:  # Over so small an arena, the offer would hide tiles.
        middle = Row([replace(arena, grow=1), offer], align=None, grow=1)
    return Box(Column([header, middle, footer], TIGHT if view.short else GAP), (margin, margin))


def _instructions(hud: Hud) -> str:
    stage = hud.stage
    if stage.device is Device.TOUCH:
        return _("Tap +1, +2 or +3")
    device = Device.PAD if stage.device is Device.PAD else Device.KEYBOARD
    adds = "/".join(stage.prompt(action, device) or "–" for action in ADDS)
    if device is Device.PAD:
        words = _("Press {adds} — {restart} to restart")
    else:
        words = _("Press {adds} (or click) — {restart} to restart")
    return words.format(adds=adds, restart=stage.prompt(Action.RESTART, device))


def _header(hud: Hud, view: Viewport) -> Node:
    race, message = hud.table.state, hud.message
    title = Text(_("RACE TO 21"), _SMALL_TITLE if view.small else _TITLE)
    hint = Text(_instructions(hud), SMALL, "muted", telling=Telling.AT_FIRST)
    turn = _("Turn: You") if race.turn is YOU else _("Turn: AI")
    total = _("Total: {total} / 21").format(
        total=(hud.debrief.shown if hud.debrief else race).total
    )
    readings = (total, _("Game over") if race.winner else turn)
    style, pad = (SMALL_BOLD, (12, TIGHT)) if view.small else (BOLD, (WIDE, GAP))
    pill = partial(Panel, pad=pad, corner=LOOSE)
    pills = Row([pill(Text(text, style, spoken="")) for text in readings], justify=0)
    slide = 0 if hud.stage.settings.reduced_motion else 10
    note = Text(
        message.text,
        BOLD if view.small else LARGE if view.width > 1000 else STRONG,
        message.colour,
        align=1,
        wrap=True,
        lines=2 if view.narrow else 1,
        motion=lambda: (hud.message.opacity, slide * (hud.message.arrival - 1)),
        grow=0 if view.narrow else 1,
        telling=message.telling,
    )
    heading = FirstFit([Row([title, hint], WIDE, justify=0), Column([title, hint], 0)])
    if view.narrow:
        return Column([heading, Row([pills, Spacer(), _modes(hud, view)], 0), note], TIGHT)
    if view.width > 1000:
        return Row([Column([heading, pills], 12), note], WIDE, align=0)
    words = Column([heading, Row([pills, note])], TIGHT if view.short else GAP, grow=1)
    return Row([words, _modes(hud, view)], 12, align=0)


def _modes(hud: Hud, view: Viewport) -> Button:
    modes = Button(_("Modes"), hud.open_modes, id="modes", tone="extra_turn", style=view.bold)
    return replace(modes, icon=None if view.small else "gem")


def _first_label(hud: Hud) -> str:
    return _("Let the AI start") if hud.table.state.first is YOU else _("Let me start")


def _footer(hud: Hud, view: Viewport) -> Node:
    stage, style = hud.stage, SMALL_BOLD if view.width < 900 else BOLD
    size = (46, 44) if view.short else (60, 60) if view.width < 1000 else (92, 68)
    add = partial(Button, style=STRONG if view.short else LARGE, size=size, pad=GAP, silent=True)
    add = partial(add, enabled=hud.table.awaits_input, grow=view.small)
    adds: list[Node] = [
        add(f"+{step}", partial(hud.table.play, Add(step)), id=f"+{step}", action=action)
        for step, action in zip(STEPS, ADDS, strict=True)
    ]
    option = partial(Button, style=style, pad=GAP if view.small else 14, grow=view.narrow)
    label = _("Level: {level}").format(level=level_name(hud.level))
    level = option(label, hud.next_level, id="level")
    first = option(_first_label(hud), hud.swap_first, id="first")
    tool = partial(option, icon_only=view.width < 1200 and not view.narrow)
    tools = [
        tool(_("Restart"), hud.restart, id="restart", icon="reset", action=Action.RESTART),
        tool(_("Settings"), lambda: stage.push(SettingsCard(stage)), id="settings", icon="gear"),
        tool(_("Home"), partial(stage.open, "home"), id="home", icon="home", action=Action.BACK),
    ]
    tip = Text(_tip(hud), SMALL, "muted", align=1, telling=Telling.NEVER)
    if view.narrow and hud.table.state.winner is AI:  # Over the arena it would hide tiles.
        repeats_options = hud.offers_a_chance and not hud.debrief
        choices = None if repeats_options else Row([level, first])
        return Column([_after_a_loss(hud, view), choices, Row(tools), tip])
    if view.narrow:
        return Column([Row(adds), Row([level, first]), Row(tools), tip])
    gap = TIGHT if view.short else GAP
    options = Row([_modes(hud, view) if view.width > 1000 else None, level, first, *tools], gap)
    if view.short:
        return Column([Row([*adds, options], gap), tip], 0)
    return Row([Row(adds, 12), Spacer(), Column([options, tip], 6)], 0, align=1)


def _tip(hud: Hud) -> str:
    if not hud.has_had_input:
        return _("Tip: first click enables audio.")
    stage, muted = hud.stage, hud.stage.settings.muted
    key = stage.prompt(Action.MUTE, Device.KEYBOARD if stage.device is Device.MOUSE else None)
    if key:
        words = _("Tip: {key} turns the sound on.") if muted else _("Tip: {key} mutes the sound.")
        return words.format(key=key)
    if muted:
        return _("Tip: Settings turns the sound on.")
    return _("Tip: Settings has a Mute switch.")


def _after_a_loss(hud: Hud, view: Viewport) -> Node:
    beside = view.short and not view.narrow
    anchor, style = (0.5, 0.5 if beside else 0.8), view.body
    panel = partial(Panel, fill="panel", bottom="panel_low", shadow=20, anchor=anchor)
    if hud.debrief:
        words = Text(debrief_text(hud.debrief), style, align=0.5, wrap=True)
        return panel(words, (12, 10), _BESIDE if beside else 380)
    button = partial(Button, tone="primary", style=view.bold, pad=GAP)
    why = button(_("Show me why"), hud.show_why, id="why")
    if not hud.offers_a_chance:
        return Box(replace(why, pad=14), width=_BESIDE if beside else None, anchor=anchor)
    choices = [
        button(_first_label(hud), hud.swap_first, id="offer first"),
        button(_("Try an easier level"), hud.next_level, id="try an easier level"),
        replace(why, tone="plain"),
    ]
    words = Text(_("Perfect cannot be beaten when you move first."), style, align=0.5, wrap=True)
    if beside:
        return panel(Column([words, *choices], TIGHT), (GAP, 6), _BESIDE * view.text_scale)
    shared = [replace(choice, grow=1) for choice in choices]
    rows = [Row(shared[:2]), Row(shared[2:])] if view.narrow else [Row(shared)]
    return panel(Column([words, *rows]), (12, 12), 540)
