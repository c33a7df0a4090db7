"""The way into Four Drop: the quick round's board, with the menu over it."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.language.i18n import _
from game.match.match import Match
from game.modes.quick.claims import Claims
from game.modes.quick.mode import QUICK, QuickMode
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.menu import MenuCard
from game.scenes.hub.tutorial import TutorialCard
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.quick import next_setup
from game.scenes.play.quick_layout import QuickLayout
from game.scenes.play.scene import PlayScene
from game.scenes.profile.name_card import SignInCard
from game.scenes.settings.card import SettingsCard
from game.scenes.settings.pause import home_button
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.store.store import Store
from game.system.worker import Worker
from game.ui.controls import Button
from game.ui.metrics import Viewport


class FourDropLobby(Lobby):
    is_race = False
    entrance = "four-drop"

    def __init__(
        self, stage: Stage, store: Store, worker: Worker, claims: Claims, rng: Random, resumes: bool
    ) -> None:
        """If it `resumes` the round that was played last, a guest need not sign in."""
        super().__init__(stage, store, worker, rng)
        self._resumes = resumes
        account = store.player() if resumes else store.account(store.profiles.signed_in or "")
        self._account, mode, rounds = account, QuickMode(), account.matches.in_progress(QUICK)
        match = rounds[0] if rounds else mode.new_match(next_setup(stage.settings, account))
        self._scene = PlayScene(stage, "four-drop", account, self.table_for(match, mode))
        self._quick = QuickLayout(self._scene, self.study, claims, self._open_menu)
        self._tools = ToolsPanel(self._scene, self)

    def account(self) -> Account:
        return self._account

    def enter(self) -> None:
        stage = self.stage
        stage.push(self._scene)
        if self._resumes and (match := self.last_played()):
            self.resume(match)
        elif self._account.profile.id:
            self._open_menu()
        else:
            guest = self.store.player(makes_guest=False)
            stage.push(SignInCard(stage, guest, partial(stage.open, self.entrance)))

    def resume(self, match: Match[Any]) -> None:
        self.stage.pop_to(self._scene)
        if match.setup.mode != QUICK:
            self._open_menu()
            super().resume(match)
        elif match.id != self._scene.table.match.id:
            self._quick.turn_to(match)

    def discard(self, match: Match[Any]) -> None:
        if match.id == self._scene.table.match.id:
            self._quick.start(two_players=not match.level)
        else:
            super().discard(match)

    def _open_menu(self) -> None:
        self.stage.push(MenuCard(self.stage, self, self._quick, self._tools.buttons))


class ToolsPanel(PlayPanel):
    """The buttons that the top bar shares with the menu. None of them belongs to the round."""

    def __init__(self, scene: PlayScene, lobby: Lobby) -> None:
        super().__init__(scene)
        self._lobby = lobby

    def fill(self, parts: Parts, view: Viewport) -> None:
        home, (*own, reset) = replace(home_button(self.stage), icon_only=True), parts.chrome
        parts.chrome = [home, *own, *self.buttons(), reset]

    def buttons(self) -> list[Button]:
        opens = self.scene.opens
        profile = self.stage.loader.entrance(self._lobby.open_profile, "profile.profile")
        settings = opens(SettingsCard, self._reset_tokens)
        return [
            Button(_("Tutorial"), opens(TutorialCard), id="tutorial", icon="help"),
            Button(_("Profile"), profile, id="profile", icon="person"),
            Button(_("Settings"), settings, id="settings", icon="gear"),
            Button(_("Full Screen"), self.stage.toggle_fullscreen, id="full screen", icon="expand"),
        ]

    def _reset_tokens(self) -> None:
        self.table.cancel_armed()
        self.scene.account.reset_tokens()
        self.stage.notify(_("Your balance is now 0"))
