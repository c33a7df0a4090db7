"""The card behind Race's `Modes`. It stays under a mode's scene, which returns to it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from pygame import Rect

from game.language.i18n import _
from game.modes.gauntlet.stages import Progress, StageBook, mapped_stages
from game.render.arena_marks import ICONS, INKS
from game.render.canvas import square
from game.render.colour import light
from game.render.faces import Mood
from game.rules.fourdrop.position import Side
from game.rules.race.course import Twist
from game.scenes.gauntlet.map import GauntletScene
from game.scenes.hub.mode_buttons import NETWORK_PICTURE, ModeButton, signs
from game.scenes.network.doors import Doors
from game.scenes.race.two_players import TwoPlayerScene, cast_of, shared_table
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Scene, Stage
from game.store.account import Account
from game.system.worker import Worker
from game.text.gauntlet import star_count
from game.ui.layout import Column, grid
from game.ui.metrics import GAP, STRONG, Viewport
from game.ui.node import Brush, Node

if TYPE_CHECKING:
    from game.net.client.client import Desk


class RaceModesCard(Card):
    name = "race-modes"
    default_focus = "gauntlet"

    def __init__(
        self,
        stage: Stage,
        account: Callable[[], Account],
        rng: Random,
        worker: Worker | None = None,
    ) -> None:
        super().__init__(stage)
        self._book = StageBook(worker)
        self._book.prepare(Progress(account().awards.held()).frontier)
        self._account, self._rng = account, rng
        self._doors = Doors(stage, account(), True, self._network_race)

    def title(self) -> str:
        return _("Modes")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 760

    def content(self, view: Viewport) -> Node:
        modes, gap = self._modes(view), GAP if view.small else 12
        shelf = grid(modes, 2 if view.narrow else len(modes), gap)
        return Column([self._doors.rejoin_button(), shelf], gap)

    def open_gauntlet(self) -> None:
        self.stage.push(GauntletScene(self.stage, self._account, self._rng, self._book))

    def _modes(self, view: Viewport) -> list[ModeButton]:
        mode = partial(ModeButton, style=STRONG, picture_height=96 if view.small else 150)
        account = self._account()
        table = shared_table(account)
        red, yellow = cast_of(table, account).values()
        reds, yellows = map(table.wins, Side)
        score = _("Score: {red}–{yellow}").format(red=reds, yellow=yellows)
        begun = table.match.log or reds or yellows
        progress = Progress(account.awards.held())
        lure = _("{count} rules to crack").format(count=len(mapped_stages()))
        return [
            mode(
                _("Versus AI"),
                self.close,
                id="versus",
                caption=_("Don’t hit 21"),
                picture=signs("race versus", ("robot", Mood.THINK)),
            ),
            mode(
                _("Two players"),
                self.opens(TwoPlayerScene, account),
                id="two players",
                caption=score if begun else _("On this device"),
                picture=signs("race two", (red.face, Mood.GLOAT), (yellow.face, Mood.WORRY)),
            ),
            mode(
                _("Gauntlet"),
                self.open_gauntlet,
                id="gauntlet",
                tone="primary",
                caption=lure if progress.stars(1) is None else star_count(progress),
                picture=_draw_twists,
            ),
            mode(
                _("Network"),
                self._doors.open,
                id="network",
                caption=_("Play a friend"),
                picture=NETWORK_PICTURE,
            ),
        ]

    def _network_race(self, desk: "Desk") -> Scene:
        from game.scenes.race.network import NetworkRaceScene

        return NetworkRaceScene(self.stage, self._account(), desk)


def _draw_twists(brush: Brush, rect: Rect) -> None:
    """An arch of the Gauntlet's pictures."""
    twists = (Twist.BROKEN, Twist.PORTALS, Twist.LANDING_WINS, Twist.ONCE, Twist.TARGET)
    pitch = min(rect.width / 5.6, rect.height / 2.2)
    for place, twist in enumerate(twists, -2):
        centre = (rect.centerx + place * pitch, rect.centery + (place**2 - 2) * pitch * 0.2)
        size = pitch * (0.72 if place else 1.05)
        brush.canvas.pool(square(centre, size * 1.2), light(INKS[twist], 0.5))
        brush.canvas.icon(ICONS[twist], size, centre, INKS[twist])
