"""The cards of a draft, which warm up one after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.charm_signs import colour_of
from game.render.easing import clamp
from game.render.room import Light, light_from
from game.rules.fourdrop.charms import Charm
from game.scenes.charms.cards import Cut, charm_card, partner_note
from game.scenes.charms.drafting import is_wide
from game.scenes.charms.example import Example
from game.scenes.charms.flight import Taken
from game.scenes.charms.inspect import InspectCard
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.controls import icon_button
from game.ui.layout import Box, Column, FirstFit, Row
from game.ui.metrics import GAP, LOOSE, TIGHT, Viewport
from game.ui.node import Node

FIRST_CARD = "offer 0"
WIDTH = 820  # Of the cards in a wide window.
_BETWEEN_CARDS, _WARM_UP = 0.22, 0.6


class Offer(View):
    def __init__(
        self,
        scene: Scene,
        offered: Sequence[Charm],
        hand: Sequence[Charm],
        take: Callable[[Taken], object],
    ) -> None:
        self._scene, self._offered, self._hand, self._take = scene, offered, hand, take
        self._examples = [Example(scene, charm) for charm in offered]
        self._age = 0.0
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self._warmth(len(self._offered) - 1) < 1

    @property
    def considered(self) -> Charm | None:
        """The one that has the focus, or is under the pointer."""
        screen = self._scene.screen
        id_ = screen.pointed if self._scene.stage.device.points else screen.focus
        return next((c for index, c in enumerate(self._offered) if id_ == f"offer {index}"), None)

    @property
    def spoken(self) -> str:
        names = ", ".join(_(charm.name) for charm in self._offered)
        return _("On offer: {charms}").format(charms=names)

    def update(self, dt: float) -> None:
        before, self._age = self._age, self._age + dt
        considered = self.considered
        for index, example in enumerate(self._examples):
            example.playing = self._warmth(index) == 1 and considered in (None, example.bend)
            if before <= index * _BETWEEN_CARDS < self._age:
                self._scene.stage.mixer.play("tally", 0.6, (index - 1) / 2)

    def node(self, view: Viewport) -> Node:
        """It takes the spare room of its column, and the cards as much of that as suits them."""
        if is_wide(view):
            return Box(self._fitting(view), width=WIDTH, anchor=(0.5, 0.5), grow=1)
        width, height = (560, 800) if view.width < view.height else (900, 620)
        cards = Box(self._fitting(view), (0, max(view.height - height, 0) / 2), width)
        return Row([cards], align=None, grow=1)

    def _fitting(self, view: Viewport) -> Node:
        """Where the examples have no room, each card has a button that shows its own."""
        if view.width < view.height:
            fits = [self._cards(view, Cut.LONG), self._without_examples(view, Cut.LONG)]
            return FirstFit([Column(cards, GAP) for cards in fits])
        tall = () if view.small else (Cut.TALL, Cut.CROWDED)
        gap = LOOSE if view.width >= 1000 else 12
        options: list[Node] = [
            *(Row(self._cards(view, cut), gap, None) for cut in tall),
            Row(self._cards(view, Cut.SQUAT), GAP, None),
            Column(self._without_examples(view, Cut.FLAT), 6),
        ]
        return FirstFit(options)

    def lights(self) -> list[Light]:
        return [
            light_from(self._place(index), colour_of(charm), 0.3, 1.0)
            for index, charm in enumerate(self._offered)
        ]

    def _warmth(self, index: int) -> float:
        if self._scene.stage.settings.reduced_motion:
            return 1.0
        return clamp((self._age - index * _BETWEEN_CARDS) / _WARM_UP)

    def _place(self, index: int) -> Rect:
        return self._scene.screen.rect_of(f"offer {index}") or Rect()

    def _press(self, index: int) -> None:
        self._take(Taken(self._offered[index], self._place(index)))

    def _cards(self, view: Viewport, cut: Cut, with_examples: bool = True) -> list[Node]:
        cards: list[Node] = []
        for index, charm in enumerate(self._offered):
            press, note = partial(self._press, index), partner_note(charm, self._hand)
            example = self._examples[index] if with_examples else None
            card = charm_card(view, charm, cut, press, f"offer {index}", note, example)
            cards.append(replace(card, warmth=partial(self._warmth, index), silent=True))
        return cards

    def _without_examples(self, view: Viewport, cut: Cut) -> list[Node]:
        rows: list[Node] = []
        for index, card in enumerate(self._cards(view, cut, with_examples=False)):
            charm = self._offered[index]
            label = _("Example of {charm}").format(charm=_(charm.name))
            show = self._scene.opens(InspectCard, charm)
            button = icon_button(label, show, id=f"example {index}", icon="play")
            rows.append(Row([card, Box(button, anchor=(0.5, 0.5))], TIGHT, None, grow=1))
        return rows
