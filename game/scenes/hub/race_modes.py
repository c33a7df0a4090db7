"""The card behind Race's `Modes`. It stays under a mode's scene, which returns to it."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.match.match import Match
from game.match.mode import Mode
from game.match.setup import Player
from game.modes.gauntlet.stages import Progress, mapped_stages
from game.modes.race.mode import RACE_FOR_TWO, race_setup, two_player_setup
from game.render.arena_marks import ICONS, INKS
from game.render.canvas import square
from game.render.colour import light
from game.render.faces import Mood
from game.rules.race.course import AI, YOU, Twist
from game.rules.race.round import Race
from game.rules.side import Side
from game.scenes.board.characters import faces_in
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.mode_buttons import ModeButton, Painter, signs
from game.scenes.hub.open_matches import ways_back
from game.scenes.play.race import RaceLayout
from game.scenes.play.scene import PlayScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text.gauntlet import star_count
from game.ui.controls import Callback
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, STRONG, Viewport
from game.ui.node import Brush, Node


class RaceLobby(Lobby):
    """The way into Race to 21, which asks nobody to sign in."""

    is_race = True

    def enter(self) -> None:
        account, settings = self.account(), self.stage.settings
        level, first = Level(settings.race_level), AI if settings.race_ai_starts else YOU
        match = Mode().new_match(race_setup(account.player, level, first))
        scene = PlayScene(self.stage, "race", account, self.table_for(match, Mode()))
        RaceLayout(scene, self.account, scene.opens(RaceModesCard, self))
        self.stage.push(scene)


class RaceModesCard(Card):
    name = "race-modes"
    default_focus = "gauntlet"

    def __init__(self, stage: Stage, lobby: Lobby) -> None:
        super().__init__(stage)
        self._lobby = lobby
        lobby.stages.prepare(Progress(lobby.account().awards.held()).frontier)

    def title(self) -> str:
        return _("Modes")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 760

    def content(self, view: Viewport) -> Node:
        account, gap = self._lobby.account(), GAP if view.small else 12
        fresh = Match[Race](two_player_setup(account.player, Player()))
        match = next(iter(account.matches.in_progress(RACE_FOR_TWO)), fresh)
        modes = self._modes(view, account, match)
        back = [replace(each, grow=1) for each in ways_back(self, self._lobby, match)]
        if view.narrow:
            back = [replace(each, icon=None, style=view.bold, pad=6) for each in back]
        shelf = grid(modes, 2 if view.narrow else len(modes), gap)
        return Column([Row(back, gap) if back else None, shelf], gap)

    def _modes(self, view: Viewport, account: Account, match: Match[Race]) -> list[ModeButton]:
        """`match` holds the races for two that were played last."""
        mode = partial(ModeButton, style=STRONG, picture_height=96 if view.small else 150)
        red, yellow = faces_in(match.players, account).values()
        reds, yellows = map(match.wins, Side)
        score = _("Score: {red}–{yellow}").format(red=reds, yellow=yellows)
        if not (match.is_touched or reds or yellows):
            score = _("On this device")
        progress = Progress(account.awards.held())
        lure = _("{count} rules to crack").format(count=len(mapped_stages()))
        stars = lure if progress.stars(1) is None else star_count(progress)
        robot = signs("race versus", ("robot", Mood.THINK))
        pair = signs("race two", (red, Mood.GLOAT), (yellow, Mood.WORRY))
        resume, entrance = self._lobby.way_to(match), self.stage.loader.entrance
        gauntlet = entrance(self._lobby.open_gauntlet, "gauntlet.map")
        network = entrance(self._lobby.open_network, "network.setup")
        modes: list[tuple[str, str, str, Painter, Callback]] = [
            ("versus", _("Versus AI"), _("Don’t hit 21"), robot, self.close),
            ("two players", _("Two players"), score, pair, resume),
            ("gauntlet", _("Gauntlet"), stars, _draw_twists, gauntlet),
            (
                "network",
                _("Network"),
                _("Play a friend"),
                signs("network", ("network", Mood.CALM)),
                network,
            ),
        ]
        tones = {"gauntlet": "primary"}
        return [
            mode(label, press, id=id_, caption=line, picture=picture, tone=tones.get(id_, "plain"))
            for id_, label, line, picture, press in modes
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
