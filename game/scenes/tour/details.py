"""The panel that says who an opponent is, what its stars ask, and what a win gives."""

from dataclasses import dataclass
from functools import partial

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.modes.collection import all_sets
from game.modes.tour import cast
from game.modes.tour.cast import Opponent
from game.scenes.play.bout import LOSSES_BEFORE_A_TIP
from game.scenes.play.goals import goal_rows
from game.text.names import level_name
from game.ui.content import Text
from game.ui.controls import Button, Callback
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, HEADING, LARGE_CORNER, LOOSE, STRONG, TIGHT, Viewport
from game.ui.node import Node


@dataclass(frozen=True, kw_only=True)
class Offer:
    opponent: Opponent
    awards: frozenset[str]
    is_open: bool
    resumes: bool
    medal: Level | None  # That lets the player skip ahead to it.
    losses: int
    play: Callback
    show_ending: Callback | None


def details(view: Viewport, offer: Offer) -> Node:
    name = _(offer.opponent.name) if offer.is_open else _("Not yet")
    words = [
        Text(name, STRONG if view.small else HEADING),
        Text(_about(offer), view.body, wrap=True),
        Text(_note(offer), view.bold, "yellow", wrap=True),
    ]
    rows = goal_rows(view, offer.opponent, offer.awards) if offer.is_open else []
    goals = Column(rows, 0 if view.small else TIGHT)
    buttons = _buttons(view, offer)
    if view.height > view.width:
        above = Box(Column(words, 2, justify=0), min_height=100)
        body: Node = Column([above, Row([Box(goals, grow=1), buttons])], TIGHT)
    else:
        left = Column(words, 0 if view.small else TIGHT, grow=1)
        body = Row([left, goals, buttons], GAP if view.small else LOOSE)
    pad, height = ((14, GAP), 104) if view.small else ((LOOSE, 12), 142)
    corner = LARGE_CORNER - 4
    return Panel(body, pad, min_height=height, fill="panel", bottom="panel_low", corner=corner)


def _buttons(view: Viewport, offer: Offer) -> Node:
    label, size = _("Resume") if offer.resumes else _("Play"), (84, 44) if view.small else (132, 56)
    large = partial(Button, tone="primary", size=size, style=STRONG, pad=GAP)
    buttons = [large(label, offer.play, id="play", enabled=offer.is_open)]
    if show := offer.show_ending:
        buttons.append(Button(_("Ending"), show, id="ending", style=view.bold, pad=GAP))
    return Column(buttons, TIGHT)


def _about(offer: Offer) -> str:
    opponent = offer.opponent
    if not offer.is_open:
        return _("Beat the opponent before this one to light the way.")
    stuck = offer.losses >= LOSSES_BEFORE_A_TIP and not opponent.is_beaten(offer.awards)
    return _("“{tip}”").format(tip=_(opponent.tip)) if stuck else _(opponent.about)


def _note(offer: Offer) -> str:
    opponent, count = offer.opponent, offer.opponent.pay
    if offer.medal:
        return _("Your {bot} medal lets you skip ahead.").format(bot=level_name(offer.medal))
    if opponent.is_beaten(offer.awards):
        return _("Beaten. Also yours to play in Duel’s free matches.")
    prize = next((each for each in all_sets() if each.floor == opponent.floor), None)
    if prize and cast.floor_of(opponent).is_cleared(offer.awards | {opponent.stars[0]}):
        words = ngettext(
            "Win {count} token and the {set} set", "Win {count} tokens and the {set} set", count
        )
        return words.format(count=count, set=_(prize.name))
    words = ngettext("Best of 3, for {count} token", "Best of 3, for {count} tokens", count)
    return words.format(count=count)
