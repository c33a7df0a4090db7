"""The text and controls over the arena."""

from dataclasses import replace
from functools import partial

from game.input.actions import ADDS, Action, Device
from game.language.i18n import _
from game.rules.race.course import AI, STEPS, YOU
from game.scenes.play.panel import Parts
from game.scenes.play.race import RacePlay
from game.scenes.play.ring import LARGE
from game.scenes.settings.card import SettingsCard
from game.text.names import level_name
from game.text.race import debrief_text
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Layers, Panel, Row, Spacer
from game.ui.metrics import BOLD, GAP, LOOSE, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node, Telling

_TITLE, _SMALL_TITLE = replace(STRONG, tracking=0.26), replace(BOLD, tracking=0.22)
_BESIDE = 196  # The width of a panel beside the arena.


class RaceLayout(RacePlay):
    def arrange(self, parts: Parts, view: Viewport) -> Node:
        margin = GAP if view.small else LOOSE
        header, footer = self._header(view), self._footer(view)
        arena = Picture(id="arena", grow=1)
        lost = self.table.state.winner is AI
        offer = self._after_a_loss(view) if lost and not view.narrow else None
        if view.width > 1000:  # The header stays in the corners, so the arc may rise between them.
            over = Column([header, Layers([Spacer(), offer], grow=1), footer])
            between = Column([Picture(size=(0, 44)), arena, Picture(size=(0, 100))], 0)
            return Box(Layers([between, over]), (margin, margin))
        middle: Node = Layers([arena, offer], grow=1)
        if view.short:  # Over so small an arena, the offer would hide tiles.
            middle = Row([arena, offer], align=None, grow=1)
        return Box(Column([header, middle, footer], TIGHT if view.short else GAP), (margin, margin))

    def _instructions(self) -> str:
        stage = self.stage
        if stage.device is Device.TOUCH:
            return _("Tap +1, +2 or +3")
        device = Device.PAD if stage.device is Device.PAD else Device.KEYBOARD
        adds = "/".join(stage.prompt(action, device) or "–" for action in ADDS)
        if device is Device.PAD:
            words = _("Press {adds} — {restart} to restart")
        else:
            words = _("Press {adds} (or click) — {restart} to restart")
        return words.format(adds=adds, restart=stage.prompt(Action.RESTART, device))

    def _header(self, view: Viewport) -> Node:
        race, message = self.table.state, self.message
        title = Text(_("RACE TO 21"), _SMALL_TITLE if view.small else _TITLE)
        hint = Text(self._instructions(), SMALL, "muted", telling=Telling.AT_FIRST)
        turn = _("Turn: You") if race.turn is YOU else _("Turn: AI")
        shown = self.debrief.shown if self.debrief else race
        total = _("Total: {total} / 21").format(total=shown.total)
        readings = (total, _("Game over") if race.winner else turn)
        style, pad = (SMALL_BOLD, (12, TIGHT)) if view.small else (BOLD, (WIDE, GAP))
        pill = partial(Panel, pad=pad, corner=LOOSE)
        pills = Row([pill(Text(text, style, spoken="")) for text in readings], justify=0)
        slide = 0 if self.stage.settings.reduced_motion else 10
        style = BOLD if view.small else LARGE if view.width > 1000 else STRONG
        note = Text(message.text, style, message.colour, 1, wrap=True, telling=message.telling)
        note.lines, note.grow = (2, 0) if view.narrow else (1, 1)
        note.motion = lambda: self.message.motion(slide)
        heading = FirstFit([Row([title, hint], WIDE, justify=0), Column([title, hint], 0)])
        if view.narrow:
            return Column([heading, Row([pills, Spacer(), self._modes(view)], 0), note], TIGHT)
        if view.width > 1000:
            return Row([Column([heading, pills], 12), note], WIDE, align=0)
        words = Column([heading, Row([pills, note])], TIGHT if view.short else GAP, grow=1)
        return Row([words, self._modes(view)], 12, align=0)

    def _modes(self, view: Viewport) -> Button:
        modes = Button(_("Modes"), self.open_modes, id="modes", tone="extra_turn", style=view.bold)
        return replace(modes, icon=None if view.small else "gem")

    def _first_label(self) -> str:
        return _("Let the AI start") if self.table.state.first is YOU else _("Let me start")

    def _footer(self, view: Viewport) -> Node:
        home, style = partial(self.stage.open, "home"), SMALL_BOLD if view.width < 900 else BOLD
        size = (46, 44) if view.short else (60, 60) if view.width < 1000 else (92, 68)
        adds = [replace(self.step_button(step, view), size=size) for step in STEPS]
        option = partial(Button, style=style, pad=GAP if view.small else 14, grow=view.narrow)
        label = _("Level: {level}").format(level=level_name(self.level))
        level = option(label, self.next_level, id="level")
        first = option(self._first_label(), self.swap_first, id="first")
        tool = partial(option, icon_only=view.width < 1200 and not view.narrow)
        tools = [
            tool(_("Restart"), self.restart, id="restart", icon="reset", action=Action.RESTART),
            tool(_("Settings"), self.scene.opens(SettingsCard), id="settings", icon="gear"),
            tool(_("Home"), home, id="home", icon="home", action=Action.BACK),
        ]
        tip = Text(self._tip(), SMALL, "muted", align=1, telling=Telling.NEVER)
        if view.narrow and self.table.state.winner is AI:  # Over the arena it would hide tiles.
            repeats_options = self.offers_a_chance and not self.debrief
            choices = None if repeats_options else Row([level, first])
            return Column([self._after_a_loss(view), choices, Row(tools), tip])
        if view.narrow:
            return Column([Row(adds), Row([level, first]), Row(tools), tip])
        gap = TIGHT if view.short else GAP
        options = Row([self._modes(view) if view.width > 1000 else None, level, first, *tools], gap)
        if view.short:
            return Column([Row([*adds, options], gap), tip], 0)
        return Row([Row(adds, 12), Spacer(), Column([options, tip], 6)], 0, align=1)

    def _tip(self) -> str:
        if not self.has_had_input:
            return _("Tip: first click enables audio.")
        stage, muted = self.stage, self.stage.settings.muted
        key = stage.prompt(Action.MUTE, Device.KEYBOARD if stage.device is Device.MOUSE else None)
        if key and muted:
            return _("Tip: {key} turns the sound on.").format(key=key)
        if key:
            return _("Tip: {key} mutes the sound.").format(key=key)
        if muted:
            return _("Tip: Settings turns the sound on.")
        return _("Tip: Settings has a Mute switch.")

    def _after_a_loss(self, view: Viewport) -> Node:
        beside = view.short
        anchor, style = (0.5, 0.5 if beside else 0.8), view.body
        panel = partial(Panel, fill="panel", bottom="panel_low", shadow=20, anchor=anchor)
        if self.debrief:
            words = Text(debrief_text(self.debrief), style, align=0.5, wrap=True)
            return panel(words, (12, 10), _BESIDE if beside else 380)
        button = partial(Button, tone="primary", style=view.bold, pad=GAP)
        why = button(_("Show me why"), self.show_why, id="why")
        if not self.offers_a_chance:
            return Box(replace(why, pad=14), width=_BESIDE if beside else None, anchor=anchor)
        choices = [
            button(self._first_label(), self.swap_first, id="offer first"),
            button(_("Try an easier level"), self.next_level, id="try an easier level"),
            replace(why, tone="plain"),
        ]
        hopeless = _("Perfect cannot be beaten when you move first.")
        words = Text(hopeless, style, align=0.5, wrap=True)
        if beside:
            return panel(Column([words, *choices], TIGHT), (GAP, 6), _BESIDE * view.text_scale)
        shared = [replace(choice, grow=1) for choice in choices]
        rows = [Row(shared[:2]), Row(shared[2:])] if view.narrow else [Row(shared)]
        return panel(Column([words, *rows]), (12, 12), 540)
