"""The locked charm that is nearest to opening, and what opens it."""

from game.language.i18n import _
from game.modes.after_hours.unlocks import STARS, Deed, Unlocks, deeds
from game.render.charm_signs import Glow
from game.rules.fourdrop.charms import charms
from game.scenes.charms.sign import Badge
from game.text.house_rules import dotted
from game.ui.content import Text
from game.ui.layout import Column, Row
from game.ui.metrics import TIGHT, Viewport
from game.ui.node import Node

Nearest = tuple[Deed, int]  # With its progress.


def nearest_deed(unlocks: Unlocks) -> Nearest | None:
    locked = ((d, unlocks.progress(d)) for d in deeds().values() if not unlocks.is_open(d.charm))
    return max(locked, key=lambda at: (at[1] / at[0].count, at[0].feat != STARS), default=None)


def next_deed(view: Viewport, nearest: Nearest | None) -> Node | None:
    if not nearest:
        return None
    deed, done = nearest
    charm = charms()[deed.charm]
    heading = _("Next charm: {name}").format(name=_(charm.name))
    progress = _("{done} of {count}").format(done=done, count=deed.count)
    words = [
        Text(dotted(heading, deed.count > 1 and progress), view.bold, wrap=True),
        Text(_(deed.text), view.body, "muted", wrap=True),
    ]
    badge = Badge(charm, 40 if view.small else 64, Glow.LOCKED)
    return Row([badge, Column(words, 0 if view.small else TIGHT, grow=1)], 12)
