"""The opponent at the next table, beside a draft, with its charms and a boss's rule."""

from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.canvas import square
from game.render.colour import fade
from game.rules.fourdrop.charms import Bend, TableRule
from game.rules.side import Side
from game.scenes.after_hours.between import BetweenTables
from game.scenes.charms.cards import CharmCard, Cut, charm_card
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.sign import BadgeButton, draw_badge
from game.text.charms_in_play import held_sentence, sentence, whose
from game.ui.content import Picture, Text
from game.ui.controls import Area, Callback
from game.ui.layout import Column, Row
from game.ui.metrics import CORNER, GAP, HEADING, SMALL_BOLD, TIGHT, TINY, TOUCH, Viewport
from game.ui.node import Brush, Node

FACE_ID = "rival"


def _inspect(scene: BetweenTables, bend: Bend) -> Callback:
    return scene.opens(InspectCard, bend, scene.rival_name, scene.against, Side.YELLOW)


def _label(scene: BetweenTables, bend: Bend) -> str:
    """The same charm may be on offer, or in the player's hand, under its bare name."""
    return _("{name}’s {charm}").format(name=scene.rival_name, charm=_(bend.name))


def _caption(scene: BetweenTables) -> str:
    words = _("Boss, at table {number}") if scene.run.ahead.rule else _("Next, at table {number}")
    return words.format(number=scene.run.table)


def introduction(scene: BetweenTables) -> str:
    """For speech."""
    held = ", ".join(_(bend.name) for bend in scene.against) or _("no charms")
    words = _("{name}, with {charms}").format(name=scene.rival_name, charms=held)
    return f"{_caption(scene)}: {words}"


def rival_card(scene: BetweenTables, view: Viewport, bend: Bend) -> CharmCard:
    is_rule = isinstance(bend, TableRule)
    note = _("Rule of the table") if is_rule else whose(bend, scene.rival_name)
    id_ = f"against {scene.against.index(bend)}"
    card = charm_card(view, bend, Cut.LONG, _inspect(scene, bend), id_, note)
    card.label, card.grow = _label(scene, bend), 0
    return card


def rival_shelf(scene: BetweenTables, view: Viewport, side: float) -> list[Node]:
    """The charms as badges, over the rule's card."""
    badges, rule = list[Node](), list[Node]()
    for index, bend in enumerate(scene.against):
        if isinstance(bend, TableRule):
            rule.append(rival_card(scene, view, bend))
            continue
        badge = partial(BadgeButton, id=f"against {index}", bend=bend, side=side)
        said = (_(bend.text), whose(bend, scene.rival_name))
        badges.append(badge(_label(scene, bend), _inspect(scene, bend), states=said))
    return [Row(badges, TIGHT) if badges else no_charms(view), *rule]


def no_charms(view: Viewport) -> Node:
    return Text(_("No charms"), view.body, "muted", 0.5, spoken="")


def rival_column(scene: BetweenTables, view: Viewport) -> Node:
    is_boss = bool(scene.run.ahead.rule)
    caption = Text(_caption(scene), view.bold, "yellow" if is_boss else "muted", 0.5, wrap=True)
    caption.spoken = introduction(scene)
    face = Picture(scene.rival.draw, (170 if is_boss else 210,) * 2, FACE_ID)
    name = Text(scene.rival_name, HEADING, align=0.5, shorten=True, spoken="")
    return Column([caption, face, name, *rival_shelf(scene, view, 48)], GAP)


def rival_strip(scene: BetweenTables, view: Viewport) -> Node:
    """One control stands for all its charms, since a finger could not tell them apart."""
    face = Picture(scene.rival.draw, (TOUCH - 4, TOUCH), FACE_ID)
    colour = "yellow" if scene.run.ahead.rule else "muted"
    align = float(view.width >= view.height)  # Away from the player's own slots.
    heading = _("Boss") if scene.run.ahead.rule else _("Up next")
    caption = Text(heading, TINY, colour, align, wrap=True, spoken=introduction(scene))
    words = Column(
        [caption, Text(scene.rival_name, SMALL_BOLD, "ink", align, spoken="")], 0, grow=1
    )
    who = [words, face] if align else [face, words]
    if not scene.against:
        return Row([*who, None if align else no_charms(view)], 6)
    label = _("{name}’s charms").format(name=scene.rival_name)
    size = (max(min(28 * len(scene.against), 116 if view.short else 140) + 12, TOUCH), TOUCH)
    shelf = Area(label, _inspect(scene, scene.against[0]), id="against", size=size)
    shelf.draw = partial(_draw_shelf, scene.against)
    shelf.states = tuple(
        sentence(bend) if isinstance(bend, TableRule) else held_sentence(bend, scene.rival_name)
        for bend in scene.against
    )
    return Row([*who, shelf], 6)


def _draw_shelf(bends: list[Bend], brush: Brush, rect: Rect) -> None:
    px, lit = brush.view.px, brush.highlight
    edge = brush.skin["focus"] if lit.focus else fade(brush.skin["accent"], 0.3 + 0.5 * lit.hover)
    fill, width = brush.skin["well" if lit.press else "panel"], px(1 + 1.5 * lit.focus)
    brush.canvas.box(rect, px(CORNER), fill, border=edge, border_width=width)
    step = (rect.width - px(42)) / max(len(bends) - 1, 1)
    for index, bend in enumerate(bends):
        x = rect.centerx + step * (index - (len(bends) - 1) / 2)
        draw_badge(brush, bend, square((x, rect.centery), px(14)))
