"""What the screens between a run's tables share: the trail, the hearts and the slots."""

from collections.abc import Iterable

from game.input.actions import Action
from game.language.i18n import _
from game.modes.after_hours.run import SLOTS, Run
from game.render.easing import clamp, smooth
from game.rules.fourdrop.charms import Bend, Charm, charms, table_rules
from game.scenes.after_hours.ambience import music_of, room_of
from game.scenes.after_hours.tips import Tip
from game.scenes.after_hours.trail import Trail, hearts
from game.scenes.charms.drafting import DraftingScene, is_wide
from game.scenes.parlor.chrome import neon_title
from game.scenes.settings.pause import PauseCard, PauseMenu
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text.matches import bot_name
from game.text.names import shown_player
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, LOOSE, TIGHT, WIDE, Viewport
from game.ui.node import Node

_ARRIVAL = 0.8


def charms_named(names: Iterable[str]) -> list[Charm]:
    return [charms()[name] for name in names]


def floor_name(run: Run) -> str:
    name = (_("Last Orders"), _("The Cellar"), _("The Vault"))[run.floor - 1]
    return _("Floor {number}: {name}").format(number=run.floor, name=name)


class BetweenTables(DraftingScene):
    has_advanced = False  # The trail's light runs on from the table before.
    has_regained_heart = False

    def __init__(self, stage: Stage, account: Account, run: Run, tips: Iterable[Tip]) -> None:
        """It gives the first of the `tips` that is new."""
        super().__init__(stage)
        self.account, self.run, self.setting = account, run, room_of(run)
        self.music = music_of(run)
        self.tip = next((tip for tip in tips if tip.is_new(account.awards)), None)
        self.hand, self._player = charms_named(run.hand), account.profile.name
        self.rival = SignActor(self, run.ahead.opponent, "next")
        rule = [table_rules()[run.ahead.rule]] if run.ahead.rule else []
        self.against: list[Bend] = [*rule, *charms_named(run.ahead.charms)]

    @property
    def rival_name(self) -> str:
        return bot_name(self.run.ahead.opponent, self.run.variant)

    @property
    def pending(self) -> bool:
        return super().pending or self._arrived < 1

    @property
    def _arrived(self) -> float:
        moves = self.has_advanced or self.has_regained_heart
        return (
            clamp(self.time / _ARRIVAL) if moves and not self.stage.settings.reduced_motion else 1
        )

    def update(self, dt: float) -> None:
        if self._arrived < 1:
            self.stage.invalidate()
        super().update(dt)

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK:
            self._pause()
        return super().on_action(action) or action is Action.BACK

    def note_tip(self) -> None:
        """The player has acted on it. Until then it comes back with its screen."""
        if self.tip:
            self.account.awards.note_seen(self.tip.value)

    def own_slots(self, view: Viewport, considered: Charm | None = None) -> Node:
        slots = self.slots(
            view, self.hand, SLOTS, shown_player(self._player), considered=considered
        )
        if not is_wide(view):
            return slots
        return Row([Text(_("Your charms"), view.bold, "muted", spoken=""), slots], WIDE)

    def heading(self, view: Viewport) -> Node:
        """A small window has room for the title or for the tip."""
        height, tip = 34 if view.small else 60, self.tip and self.tip.node(view)
        title = Row([neon_title(self.title(), height, self.skin["violet"])])
        if view.small:
            return Box(tip or title, min_height=height)
        return Box(Column([title, tip and Row([tip])], 0, justify=1), min_height=96 * is_wide(view))

    def framed(self, view: Viewport, middle: Node, counter: Node) -> Node:
        """In a wide window the `middle` holds the heading."""
        menu = Button(
            _("Menu"), self._pause, id="menu", action=Action.MENU, style=view.bold, pad=12
        )
        arrived = smooth(self._arrived) if self.has_advanced else 1
        trail = Trail(self.run, 28 if view.small else 38, arrived)
        gained = self._arrived % 1 * self.has_regained_heart
        left = hearts(self.run.hearts, 22 if view.small else 34, gained)
        if is_wide(view):
            ends = (Box(menu, anchor=(0, 0.5), grow=1), Box(left, anchor=(1, 0.5), grow=1))
            top = Row([ends[0], Box(trail, width=520), ends[1]])
            beneath = Column([Box(middle, grow=1), Box(counter, min_height=80)], LOOSE, grow=1)
            return Box(Column([top, beneath], 0), (20, 12))
        if not view.short:
            top, heading = (
                Row([menu, Box(trail, width=520, anchor=(0.5, 0.5), grow=1), left], 6),
                self.heading(view),
            )
            return Box(Column([top, heading, Box(middle, grow=1), counter], 6), (GAP, 6))
        shown = None if self.tip else Box(trail, width=min(view.width * 0.33, 340))
        top = Row([menu, Box(self.heading(view), grow=1), shown, left], GAP)
        return Box(Column([top, Box(middle, (0, TIGHT), grow=1), counter], TIGHT), (GAP, 6))

    def _pause(self) -> None:
        def menu() -> PauseMenu:
            leave = Button(_("Leave"), self._leave, id="leave", icon="left")
            note = _("The run is saved, so you can leave and come back.")
            return PauseMenu("run-menu", goals=[floor_name(self.run)], note=note, choices=[leave])

        self.stage.push(PauseCard(self.stage, menu))

    def _leave(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()
