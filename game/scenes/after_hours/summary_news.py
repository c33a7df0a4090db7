"""What a run has unlocked, as its summary tells it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.render.charm_signs import Glow
from game.render.colour import light
from game.render.easing import bump
from game.rules.fourdrop.charms import Charm
from game.scenes.after_hours.summary_reveal import (
    UNLOCKS,
    Reveal,
)
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.sign import Badge, BadgeButton
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Scene, Stage
from game.text.house_rules import dotted
from game.text.runs import stake_name
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Column, Layers, Panel, Row
from game.ui.metrics import (
    GAP,
    HEADING,
    TIGHT,
    TOUCH,
    WIDE,
    Viewport,
)
from game.ui.neon import Glass
from game.ui.node import Brush, Node

_MOST_UNLOCKS = (5, 3)  # Of the badges, in a large window and in a small one.


def unlocked_panel(
    scene: Scene, view: Viewport, reveal: Reveal, opened: Sequence[Charm], stake: int | None
) -> Node:
    side, pad = TOUCH if view.small else 64, news_padding(view)
    count, most = len(opened), _MOST_UNLOCKS[view.small]
    names = [_(charm.name) for charm in opened]
    if count > (1 if view.small else 2):
        names = [ngettext("{count} charm", "{count} charms", count).format(count=count)]
    shown = opened[: most - (count > most)]
    badges = [_badge(scene, reveal, charm, index, side) for index, charm in enumerate(shown)]
    if count > most:
        more, card = f"+{count - len(shown)}", scene.opens(UnlockedCard, opened)
        badges.append(Button(more, card, id="more", pad=TIGHT, spoken=_("All unlocked charms")))
    motion = partial(reveal.rising, UNLOCKS)
    what = dotted(stake and stake_name(stake), *names)
    words = [
        Text(_("Unlocked"), view.bold if view.small else HEADING, "yellow", motion=motion),
        Text(what, view.bold, wrap=True, motion=motion),
    ]
    body = Row([Column(words, 0, grow=1), *badges], TIGHT if view.small else GAP)
    if reveal.age < UNLOCKS:
        return Panel(body, pad, fill="panel_low")
    return Layers([Picture(partial(_draw_flash, reveal)), Glass(body, pad, tube="gold")])


def news_padding(view: Viewport) -> tuple[int, int]:
    return (GAP, 6) if view.small else (WIDE, WIDE)


def _badge(scene: Scene, reveal: Reveal, charm: Charm, index: int, side: float) -> Node:
    return BadgeButton(
        _(charm.name),
        scene.opens(InspectCard, charm),
        id=f"opened {index}",
        bend=charm,
        side=side,
        glow=Glow.LIT if reveal.age >= UNLOCKS else Glow.LOCKED,
        flare=bump(reveal.since(UNLOCKS)),
    )


def _draw_flash(reveal: Reveal, brush: Brush, rect: Rect) -> None:
    if strength := bump(reveal.since(UNLOCKS)):
        brush.canvas.pool(rect.scale_by(1.5, 4), light(brush.skin["gold"], 0.7 * strength))


class UnlockedCard(ListCard):
    """All the charms that a run has opened, where the summary has room for only a few."""

    name = "run-unlocks"
    tube = "gold"
    row_height = 52

    def __init__(self, stage: Stage, opened: Sequence[Charm]) -> None:
        super().__init__(stage)
        self._opened = opened

    def title(self) -> str:
        return _("Unlocked")

    def rows(self) -> Sequence[Node]:
        def row(charm: Charm) -> Node:
            inspect = self.opens(InspectCard, charm)
            button = Button(
                _(charm.name), inspect, id=f"opened {self._opened.index(charm)}", grow=1
            )
            return Row([Badge(charm, self.row_height), button])

        return [row(charm) for charm in self._opened]
