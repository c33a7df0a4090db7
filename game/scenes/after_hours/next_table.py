"""The table that a run has come to: who sits there, with what, and the way to sit down."""

from itertools import product

from pygame import Rect

from game.language.i18n import _
from game.modes.after_hours.run import Run
from game.render.charm_signs import colour_of
from game.render.faces import Mood
from game.render.room import Light, light_from
from game.rules.side import Side
from game.scenes.after_hours.ambience import table_music
from game.scenes.after_hours.between import BetweenTables, floor_name
from game.scenes.after_hours.rival import (
    FACE_ID,
    introduction,
    no_charms,
    rival_card,
    rival_shelf,
)
from game.scenes.after_hours.tips import Tip
from game.scenes.charms.drafting import is_wide
from game.scenes.charms.flight import Flight, Taken
from game.scenes.parlor.room import sign_light
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text.runs import run_reach
from game.ui.content import Icon, Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Box, Column, FirstFit, Panel, Row, Spacer
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node


class NextTableScene(BetweenTables):
    name = "next-table"
    default_focus = "play"

    def __init__(
        self, stage: Stage, account: Account, run: Run, sit_down: Callback, taken: Taken | None
    ) -> None:
        super().__init__(stage, account, run, [Tip.BOSS] * bool(run.ahead.rule))
        self._sit_down, self.music = sit_down, table_music(run)
        if taken:
            self.flight = Flight(self, taken, f"slot {run.hand.index(taken.charm.id)}")

    def enter(self) -> None:
        self.rival.warm_up()
        if self.run.ahead.rule:
            self.rival.react(Mood.GLOAT, 2.6)
            self.stage.mixer.play("boss_entrance")

    def title(self) -> str:
        return _("Boss table") if self.run.ahead.rule else run_reach(self.run)

    def build(self, view: Viewport) -> Node:
        wide, is_upright = is_wide(view), view.width < view.height
        size = (200, 56) if wide else (104, TOUCH)
        play = Button(_("Play"), self._play, id="play", tone="primary", size=size, style=STRONG)
        counter = Row([self.own_slots(view), Spacer(), play], 2)
        name = Text(self.rival_name, view.title, align=0.5, spoken=introduction(self))
        floor = Text(floor_name(self.run), view.bold, "muted", 0.5, wrap=True)
        face = Picture(self.rival.draw, (88, 88), FACE_ID, grow=1)
        portrait = Column([face, name, floor if self.against else no_charms(view)], TIGHT)
        cards = [rival_card(self, view, bend) for bend in self.against]
        listed = Column(cards, 6 if view.small else 10)
        shelf = Column(rival_shelf(self, view, 52 if wide else TOUCH), GAP)
        # The sentences of the house's charms matter more than the terms that every table has.
        lists = [each if cards else None for each in (listed, shelf)]
        terms = [self._terms(view, in_full) for in_full in (True, False)]
        ways = [*product(lists, terms), (lists[1], None)]
        told = [Column(list(way), GAP if view.small else WIDE) for way in ways]
        if is_upright:
            hung = Box(portrait, min_height=min(view.height * 0.3, 300) * (1 if cards else 1.4))
            options: list[Node] = [Column([hung, each], WIDE) for each in told]
            return self.framed(view, Box(FirstFit(options), width=480, anchor=(0.5, 0.5)), counter)
        hung = Box(
            portrait, width=min(view.width * 0.33, 340), min_height=min(view.height * 0.55, 360)
        )
        width = min(view.width * 0.56, 470)
        options = [Row([hung, Box(each, width=width)], LOOSE) for each in told]
        if not wide:
            return self.framed(view, FirstFit(options), counter)
        middle = Column([self.heading(view), FirstFit(options, grow=1)])
        return self.framed(view, middle, Row([Box(counter, width=min(view.width - 40, 1150))]))

    def lights(self) -> list[Light]:
        lights = [sign_light(self.rival, self.screen.rect_of(FACE_ID) or Rect(), 0.55)]
        if first := self.screen.rect_of("against 0"):
            lights.append(light_from(first, colour_of(self.against[0]), 0.25, 1.0))
        return lights

    def _terms(self, view: Viewport, in_full: bool) -> Node | None:
        """With little room only a slow start is told."""
        start, is_slow = self.run.opening, bool(self.run.variant.shop_opens)
        late = ("lock", _("Powers go on sale at each side’s sixth turn."))
        purses = _("Your purse opens with {own}, and {name}’s with {theirs}.").format(
            own=start.purse(Side.RED), name=self.rival_name, theirs=start.purse(Side.YELLOW)
        )
        is_last = self.run.table == len(self.run.tables)
        prize = _("A win clears the run.") if is_last else _("A win brings another charm.")
        risk = _("A loss costs a heart.") if self.run.hearts > 1 else _("A loss ends the run.")
        usual = [("info", purses), ("star", f"{prize} {risk}")]
        if not (lines := [late] * is_slow + usual * in_full):
            return None
        rows = [
            Row([Icon(icon, 18), Text(words, view.body, wrap=True, grow=1)], 12)
            for icon, words in lines
        ]
        pad = (12, 6) if view.small else (WIDE, 12)
        return Panel(Column(rows, TIGHT if view.small else GAP), pad, fill="panel")

    def _play(self) -> None:
        self.note_tip()
        self._sit_down()
