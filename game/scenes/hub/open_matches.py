"""The list of a profile's open matches, each to resume or to discard."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.language.i18n import _
from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.setup import Ends
from game.match.table import Table
from game.modes.gauntlet.mode import GAUNTLET
from game.modes.network import NETWORK
from game.modes.quick.mode import QUICK, QuickMode
from game.scenes.stage.card import ListCard
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text import series as text
from game.ui.content import Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Row
from game.ui.metrics import GAP, TIGHT
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.network.launcher import NetworkLauncher

Choose = Callable[[Match[Any]], None]


def is_listed(match: Match[Any]) -> bool:
    """A stage of the Gauntlet waits on its map, and an unused board is nothing to come back to."""
    return match.setup.mode != GAUNTLET and (match.is_touched or match.setup.ends is Ends.BY_WINS)


def listed(account: Account, race: bool) -> list[Match[Any]]:
    matches = account.matches.in_progress()
    return [match for match in matches if match.setup.is_race == race and is_listed(match)]


def discard(account: Account, study: Study, match: Match[Any]) -> None:
    mode = QuickMode() if match.setup.mode == QUICK else Mode()  # It refunds what is armed.
    Table(match, seating(study.worker, study.rng), mode, account.matches).discard()


def network_launcher(stage: Stage, account: Account, study: Study, race: bool) -> "NetworkLauncher":
    """Nothing of network play is imported until the player asks for it."""
    from game.scenes.network.launcher import NetworkLauncher

    return NetworkLauncher(stage, account, study, race)


def open_network(stage: Stage, account: Account, study: Study, race: bool) -> None:
    from game.scenes.network.setup import NetworkCard

    stage.push(NetworkCard(stage, network_launcher(stage, account, study, race)))


def ways_back(
    stage: Stage, account: Account, race: bool, resume: Choose, discard: Choose, shown: str = ""
) -> list[Button]:
    """For a menu: `Rejoin`, and the list if it holds more than the match with the id `shown`."""
    matches, buttons = listed(account, race), []
    if room := next((match for match in matches if match.setup.mode == NETWORK), None):
        buttons.append(
            Button(_("Rejoin"), partial(resume, room), id="rejoin", tone="hint", icon="link")
        )
    if any(match.id != shown for match in matches):
        card = stage.top.opens(OpenMatchesCard, account, race, resume, discard)
        buttons.append(Button(_("Open matches"), card, id="open matches", icon="clock"))
    return buttons


class OpenMatchesCard(ListCard):
    name = "open-matches"
    default_focus = "match 0"

    def __init__(
        self, stage: Stage, account: Account, race: bool, resume: Choose, discard: Choose
    ) -> None:
        super().__init__(stage)
        self._account, self._race, self._resume, self._discard = account, race, resume, discard

    def title(self) -> str:
        return _("Open matches")

    def rows(self) -> list[Node]:
        rows: list[Node] = []
        for index, match in enumerate(listed(self._account, self._race)):
            label = text.listing(match, self._account.profiles.name_of)
            resume = Button(
                label,
                partial(self._resume, match),
                id=f"match {index}",
                shorten=True,
                pad=GAP,
                grow=1,
            )
            ask = self.opens(
                ConfirmCard, partial(_discarding, label), partial(self._discard, match)
            )
            rows.append(
                Row(
                    [resume, icon_button(_("Discard"), ask, id=f"discard {index}", icon="close")],
                    TIGHT,
                )
            )
        return rows or [Text(_("No match is open."), colour="muted", wrap=True)]


def _discarding(label: str) -> Question:
    words = _("{match} ends with no result. Its finished rounds stay in History.")
    return Question(_("Discard it?"), words.format(match=label), _("Yes, discard"))
