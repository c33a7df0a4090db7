"""The race against the AI, with its words and controls over the arena."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.ai.bots.levels import RACE_LEVELS, Level
from game.input.actions import ADDS, Action, Device
from game.language.i18n import _
from game.match.table import Refused
from game.modes.race.debrief import Debrief
from game.modes.race.mode import race_setup
from game.render.arena import SAFE, SLIP
from game.render.easing import clamp, ease_out
from game.rules.events import Added, Ended, Event
from game.rules.race.course import AI, LOSING_TOTAL, STEPS, YOU
from game.rules.race.round import is_safe
from game.rules.side import Side
from game.scenes.play.panel import Parts
from game.scenes.play.ring import LARGE, RingLayout
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.card import SettingsCard
from game.scenes.settings.pause import PauseMenu, home_button
from game.store.account import Account
from game.text.names import level_name
from game.text.race import debrief_text
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.fields import following
from game.ui.layout import Box, Column, FirstFit, Layers, Panel, Row, Spacer
from game.ui.metrics import BOLD, GAP, LOOSE, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node, Telling

_FADE = 0.25  # The seconds that a message takes to come or go.
_TITLE, _SMALL_TITLE = replace(STRONG, tracking=0.26), replace(BOLD, tracking=0.22)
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

    def motion(self, slide: float) -> tuple[float, float]:
        arrival = ease_out(self.age / _FADE)
        return (arrival * clamp(self._seconds_left / _FADE), slide * (arrival - 1))

    @property
    def moving(self) -> bool:
        return self.age < _FADE or (not self.stays and bool(self.text))


class RacePlay(RingLayout):
    def __init__(
        self, scene: TableScene, account: Callable[[], Account], open_modes: Callback
    ) -> None:
        super().__init__(scene)
        self._account, self.open_modes = account, open_modes
        self.has_had_input = self.offers_a_chance = self._has_explained = False
        self.message = self._standing()

    @property
    def moving(self) -> bool:
        return self.pending or self.message.moving

    @property
    def level(self) -> Level:
        return Level(self.table.match.setup.yellow.bot)

    def restart(self, level: Level | None = None, first: Side | None = None) -> None:
        """As whoever is signed in by now."""
        account, first = self._account(), first or self.table.state.first
        self.table.store = account.matches
        self.table.start(race_setup(account.player, level or self.level, first))

    def next_level(self) -> None:
        self._change(following(self.level, RACE_LEVELS), self.table.state.first)

    def swap_first(self) -> None:
        self._change(self.level, self.table.state.first.other)

    def show_why(self) -> None:
        self.debrief, self.scene.screen.focus = Debrief(self.table.state, whole=True), "restart"
        self.picture.tints = {total: SAFE for total in range(1, LOSING_TOTAL) if is_safe(total)}
        self.picture.tints |= {self.debrief.slip_tile: SLIP} if self.debrief.slip_tile else {}
        self.show_race()

    def enter(self) -> None:
        self.message, self.offers_a_chance, self.picture.tints = self._standing(), False, {}
        super().enter()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.message.age += dt
        self.arena.dimmed = self.scene.winner is AI
        if self.debrief:
            self.picture.preview = self.debrief.slip_tile

    def on_press(self) -> None:
        self.has_had_input = True

    def on_language(self) -> None:
        super().on_language()
        self.message = self._standing()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Refused):
            self.message = FadingText(self.scene.message, "bad")
        elif isinstance(event, Added) and event.side is AI:
            words = _("AI plays +{step}").format(step=event.step)
            self.message = FadingText(words, telling=Telling.NEVER)
        elif isinstance(event, Ended):
            self._end()

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.choices.append(home_button(self.stage))

    def _change(self, level: Level, first: Side) -> None:
        self.stage.change_settings(race_level=level.value, race_ai_starts=first is AI)
        focus = self.scene.screen.focus
        self.restart(level, first)
        self.scene.screen.focus = focus

    def _end(self) -> None:
        self.message = self._standing()
        if self.scene.winner is YOU:
            self.picture.tints = {LOSING_TOTAL: SAFE}
            return
        hopeless = self.level is Level.PERFECT and self.table.state.first is YOU
        self.offers_a_chance = hopeless and not self._has_explained
        self._has_explained |= hopeless
        self.scene.screen.focus = "why"

    def _standing(self) -> FadingText:
        return {
            None: FadingText(_("Don’t hit 21 — whoever lands on 21 loses.")),
            YOU: FadingText(_("AI loses — it hit 21. You win."), "good", stays=True),
            AI: FadingText(_("You lose — you hit 21."), "bad", stays=True),
        }[self.scene.winner]


class RaceLayout(RacePlay):
    """The text and controls over the arena."""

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
