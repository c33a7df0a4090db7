"""What the screens of a draft share, in a run and for two players."""

from collections.abc import Sequence
from dataclasses import replace

from game.input.actions import Action
from game.language.i18n import _
from game.rules.fourdrop.charms import Charm
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.offer import Flight
from game.scenes.charms.sign import Badge, BadgeButton
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.ui.content import Picture
from game.ui.layout import Row
from game.ui.metrics import GAP, TOUCH, Viewport
from game.ui.node import Node

COUNTER = 104  # Its height in a wide window, in units.
_DOUBLE_PRESS = 0.3


def is_wide(view: Viewport) -> bool:
    return not view.small and view.width >= max(1000, view.height)


class DraftingScene(ParlorScene):
    """A charm cannot be put back, so the second half of a double press takes none."""

    flight: Flight | None = None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._guarded_until = 0.0
        self.on_absence()

    @property
    def pending(self) -> bool:
        return super().pending or self.time < self._guarded_until

    def on_absence(self) -> None:
        self._guarded_until = 0.0 if self.stage.device.points else self.time + _DOUBLE_PRESS

    def on_action(self, action: Action) -> bool:
        is_doubled = action is Action.CONFIRM and self.time < self._guarded_until
        self._guarded_until = 0.0
        return is_doubled or super().on_action(action)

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
