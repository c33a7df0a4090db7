"""What the screens of a draft share, in a run and for two players."""

from collections.abc import Sequence
from dataclasses import replace

from game.language.i18n import _
from game.rules.fourdrop.charms import Charm
from game.scenes.charms.flight import Flight
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.sign import Badge, BadgeButton
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.double_press import DoublePressGuard
from game.scenes.stage.scene import Stage
from game.ui.content import Picture
from game.ui.layout import Row
from game.ui.metrics import GAP, TOUCH, Viewport
from game.ui.node import Node

COUNTER = 104  # Its height in a wide window, in units.


def is_wide(view: Viewport) -> bool:
    return not view.small and view.width >= max(1000, view.height)


class DraftingScene(ParlorScene):
    """A charm cannot be put back, so the second half of a double press takes none."""

    flight: Flight | None = None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._guard = DoublePressGuard(self)

    def on_absence(self) -> None:
        self._guard.arm()

    def counter_top(self) -> float:
        view = self.screen.view
        return view.size[1] - view.px(COUNTER if is_wide(view) else TOUCH + 14)

    def slots(
        self,
        view: Viewport,
        hand: Sequence[Charm],
        count: int,
        owner: str,
        id_: str = "slot",
        considered: Charm | None = None,
    ) -> Node:
        """The charms that go with the one being `considered` light up."""
        side, slots = 56 if is_wide(view) else 40, list[Node]()
        for index, charm in enumerate(hand):
            inspect = self.opens(InspectCard, charm, owner, hand)
            slot = BadgeButton(_(charm.name), inspect, id=f"{id_} {index}", bend=charm, side=side)
            slot.states = (_(charm.text),)
            if self.flight and self.flight.holds_back(charm):
                slots.append(Picture(Badge(None, side).paint, (max(side, TOUCH),) * 2, slot.id))
            elif self.flight and (flare := self.flight.flare_of(charm)):
                slots.append(replace(slot, flare=flare))
            else:
                slots.append(
                    replace(slot, flare=0.6 * bool(considered and considered.suits(charm)))
                )
        empty = Picture(Badge(None, side).paint, (max(side, TOUCH),) * 2)
        return Row([*slots, *[empty] * (count - len(hand))], GAP if is_wide(view) else 0)
