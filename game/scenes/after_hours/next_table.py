"""The table that a run has come to: who sits there, with what, and the way to sit down."""

from pygame import Rect

from game.language.i18n import _
from game.modes.after_hours.run import Run
from game.render.charm_signs import colour_of
from game.render.faces import Mood
from game.render.room import Light, light_from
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
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Box, Column, FirstFit, Row, Spacer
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
        if is_upright:
            hung = Box(portrait, min_height=min(view.height * 0.3, 300) * (1 if cards else 1.6))
            options: list[Node] = [
                Column([hung, each if cards else None], WIDE) for each in (listed, shelf)
            ]
            return self.framed(view, Box(FirstFit(options), width=480, anchor=(0.5, 0.5)), counter)
        hung = Box(
            portrait, width=min(view.width * 0.33, 340), min_height=min(view.height * 0.55, 360)
        )
        width = min(view.width * 0.56, 470)
        options = [
            Row([hung, Box(each, width=width) if cards else None], LOOSE)
            for each in (listed, shelf)
        ]
        if not wide:
            return self.framed(view, FirstFit(options), counter)
        middle = Column([self.heading(view), FirstFit(options, grow=1)])
        return self.framed(view, middle, Row([Box(counter, width=min(view.width - 40, 1150))]))

    def lights(self) -> list[Light]:
        lights = [sign_light(self.rival, self.screen.rect_of(FACE_ID) or Rect(), 0.55)]
        if first := self.screen.rect_of("against 0"):
            lights.append(light_from(first, colour_of(self.against[0]), 0.25, 1.0))
        return lights

    def _play(self) -> None:
        self.note_tip()
        self._sit_down()
