"""The card behind Race's `Modes`. It stays under a mode's scene, which returns to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Rect

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.setup import Player
from game.match.table import Table
from game.modes.gauntlet.stages import Progress, StageBook, mapped_stages
from game.modes.network import NETWORK
from game.modes.race.mode import RACE_FOR_TWO, race_setup, two_player_setup
from game.render.arena_marks import ICONS, INKS
from game.render.canvas import square
from game.render.colour import light
from game.render.faces import Mood
from game.rules.race.course import AI, YOU, Twist
from game.rules.race.round import Race
from game.rules.side import Side
from game.scenes.board.characters import faces_in
from game.scenes.gauntlet.map import GauntletScene
from game.scenes.hub.mode_buttons import NETWORK_PICTURE, ModeButton, signs
from game.scenes.hub.open_matches import discard, network_launcher, open_network, ways_back
from game.scenes.play.assemble import open_match
from game.scenes.play.race import RaceLayout
from game.scenes.play.scene import PlayScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.names import GUEST
from game.store.store import Store
from game.system.worker import Worker
from game.text.gauntlet import star_count
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, STRONG, Viewport
from game.ui.node import Brush, Node


class RaceLobby:
    """The way into Race to 21, which asks nobody to sign in."""

    def __init__(self, stage: Stage, store: Store, worker: Worker, rng: Random) -> None:
        self._stage, self._store, self._worker, self._rng = stage, store, worker, rng

    def account(self) -> Account:
        profiles = self._store.profiles
        return self._store.account(profiles.signed_in or profiles.named(GUEST))

    def enter(self, to_gauntlet: bool) -> None:
        stage, account, settings = self._stage, self.account(), self._stage.settings
        setup = race_setup(
            account.player, Level(settings.race_level), AI if settings.race_ai_starts else YOU
        )
        table = Table(
            Mode().new_match(setup), seating(self._worker, self._rng), Mode(), account.matches
        )
        RaceLayout(scene := PlayScene(stage, "race", account, table), self.account, self.open_modes)
        stage.push(scene)
        if to_gauntlet:
            self.open_modes().open_gauntlet()

    def open_modes(self) -> "RaceModesCard":
        study = Study(self._worker, self._rng, list, lambda _lesson: None)
        self._stage.push(card := RaceModesCard(self._stage, self.account, study))
        return card


class RaceModesCard(Card):
    name = "race-modes"
    default_focus = "gauntlet"

    def __init__(self, stage: Stage, account: Callable[[], Account], study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self._book = account, study, StageBook(study.worker)
        self._book.prepare(Progress(account().awards.held()).frontier)

    def title(self) -> str:
        return _("Modes")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 760

    def content(self, view: Viewport) -> Node:
        modes, gap = self._modes(view), GAP if view.small else 12
        shelf = grid(modes, 2 if view.narrow else len(modes), gap)
        account = self._account()
        back = ways_back(
            self.stage,
            account,
            True,
            self._resume,
            partial(discard, account, self._study),
            self._series(account).id,
        )
        return Column(
            [Row([replace(each, grow=1) for each in back], gap) if back else None, shelf], gap
        )

    def open_gauntlet(self) -> None:
        seat = seating(self._study.worker, self._study.rng)
        self.stage.push(GauntletScene(self.stage, self._account, seat, self._book))

    def _series(self, account: Account) -> Match[Race]:
        """The races for two that were played last."""
        fresh = Match[Race](two_player_setup(account.player, Player()))
        return next(iter(account.matches.in_progress(RACE_FOR_TWO)), fresh)

    def _resume(self, match: Match[Race]) -> None:
        self.stage.pop_to(self)
        if match.setup.mode == NETWORK:
            network_launcher(self.stage, self._account(), self._study, race=True).rejoin(match)
        else:
            open_match(self.stage, self._account(), self._study, match)

    def _modes(self, view: Viewport) -> list[ModeButton]:
        mode = partial(ModeButton, style=STRONG, picture_height=96 if view.small else 150)
        account = self._account()
        series = self._series(account)
        red, yellow = faces_in(series.players, account).values()
        reds, yellows = map(series.wins, Side)
        score = _("Score: {red}–{yellow}").format(red=reds, yellow=yellows)
        begun = series.is_touched or reds or yellows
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
                partial(self._resume, series),
                id="two players",
                caption=score if begun else _("On this device"),
                picture=signs("race two", (red, Mood.GLOAT), (yellow, Mood.WORRY)),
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
                partial(open_network, self.stage, account, self._study, True),
                id="network",
                caption=_("Play a friend"),
                picture=NETWORK_PICTURE,
            ),
        ]


def _draw_twists(brush: Brush, rect: Rect) -> None:
    """An arch of the Gauntlet's pictures."""
    twists = (Twist.BROKEN, Twist.PORTALS, Twist.LANDING_WINS, Twist.ONCE, Twist.TARGET)
    pitch = min(rect.width / 5.6, rect.height / 2.2)
    for place, twist in enumerate(twists, -2):
        centre = (rect.centerx + place * pitch, rect.centery + (place**2 - 2) * pitch * 0.2)
        size = pitch * (0.72 if place else 1.05)
        brush.canvas.pool(square(centre, size * 1.2), light(INKS[twist], 0.5))
        brush.canvas.icon(ICONS[twist], size, centre, INKS[twist])
