"""The panel that says who an opponent is, what its stars ask, and what a win gives."""

from functools import cache, partial

from game.language.i18n import _, ngettext
from game.match.setup import Player
from game.modes.collection import all_sets
from game.modes.tour import cast
from game.modes.tour.cast import Opponent
from game.modes.tour.mode import BOUT
from game.scenes.play.bout import LOSSES_BEFORE_A_TIP, goal_rows
from game.store.account import Account
from game.text.names import level_name
from game.ui.content import Text
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, HEADING, LARGE_CORNER, LOOSE, STRONG, TIGHT, Viewport
from game.ui.node import Node


class Standing:
    """How far a profile has come. It is read once, since the records count every match."""

    def __init__(self, account: Account) -> None:
        self.awards, self.medal = account.awards.held(), account.history.records().best_medal
        self.earned = cast.open_opponents(self.awards, medal=None)
        self.open = cast.open_opponents(self.awards, self.medal)  # A medal lets one skip ahead.
        self.bouts = account.matches.in_progress(BOUT)
        self._record = cache(partial(account.matches.head_to_head, account.player))

    def losses(self, opponent: Opponent) -> int:
        return self._record(Player(bot=opponent.id))[1]


def details(view: Viewport, opponent: Opponent, standing: Standing, buttons: Node) -> Node:
    is_open = opponent in standing.open
    name = _(opponent.name) if is_open else _("Not yet")
    words = [
        Text(name, STRONG if view.small else HEADING),
        Text(_about(opponent, standing), view.body, wrap=True),
        Text(_note(opponent, standing), view.bold, "yellow", wrap=True),
    ]
    rows = goal_rows(view, opponent, standing.awards) if is_open else []
    goals = Column(rows, 0 if view.small else TIGHT)
    if view.height > view.width:
        above = Box(Column(words, 2, justify=0), min_height=100)
        body: Node = Column([above, Row([Box(goals, grow=1), buttons])], TIGHT)
    else:
        left = Column(words, 0 if view.small else TIGHT, grow=1)
        body = Row([left, goals, buttons], GAP if view.small else LOOSE)
    pad, height = ((14, GAP), 104) if view.small else ((LOOSE, 12), 142)
    corner = LARGE_CORNER - 4
    return Panel(body, pad, min_height=height, fill="panel", bottom="panel_low", corner=corner)


def _about(opponent: Opponent, standing: Standing) -> str:
    if opponent not in standing.open:
        return _("Beat the opponent before this one to light the way.")
    is_beaten = opponent.is_beaten(standing.awards)
    stuck = standing.losses(opponent) >= LOSSES_BEFORE_A_TIP and not is_beaten
    return _("“{tip}”").format(tip=_(opponent.tip)) if stuck else _(opponent.about)


def _note(opponent: Opponent, standing: Standing) -> str:
    count, medal = opponent.pay, standing.medal
    if medal and opponent in standing.open and opponent not in standing.earned:
        return _("Your {bot} medal lets you skip ahead.").format(bot=level_name(medal))
    if opponent.is_beaten(standing.awards):
        return _("Beaten. Also yours to play in Duel’s free matches.")
    prize = next((each for each in all_sets() if each.floor == opponent.floor), None)
    if prize and cast.floor_of(opponent).is_cleared(standing.awards | {opponent.stars[0]}):
        words = ngettext(
            "Win {count} token and the {set} set", "Win {count} tokens and the {set} set", count
        )
        return words.format(count=count, set=_(prize.name))
    words = ngettext("Best of 3, for {count} token", "Best of 3, for {count} tokens", count)
    return words.format(count=count)
