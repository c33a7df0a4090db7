"""The way into Four Drop: the quick round's board, with the menu over it."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.language.i18n import _
from game.match.match import Match
from game.modes.puzzles.library import daily_puzzle, easy_daily_puzzle
from game.modes.quick.claims import Claims
from game.modes.quick.mode import QUICK, QuickMode
from game.modes.tour.mode import BOUT
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.menu import MenuCard
from game.scenes.hub.tutorial import TutorialCard
from game.scenes.lessons.lesson import LessonScene
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.quick import next_setup
from game.scenes.play.quick_layout import QuickLayout
from game.scenes.play.scene import PlayScene
from game.scenes.profile.name_card import SignInCard
from game.scenes.profile.profile import ProfileCard
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.settings.card import SettingsCard
from game.scenes.settings.pause import home_button
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.awards import AT_TOUR
from game.store.store import Store
from game.system.worker import Worker
from game.ui.controls import Button
from game.ui.metrics import Viewport


class FourDropLobby(Lobby):
    def __init__(
        self, stage: Stage, store: Store, worker: Worker, claims: Claims, rng: Random
    ) -> None:
        self._account = account = store.account(store.profiles.signed_in or "")
        super().__init__(stage, store, Study(worker, rng, account.unfinished_lines, self._teach))
        mode, rounds = QuickMode(), account.matches.in_progress(QUICK)
        match = rounds[0] if rounds else mode.new_match(next_setup(stage.settings, account))
        self._scene = PlayScene(stage, "four-drop", account, self.table_for(match, mode))
        self._quick = QuickLayout(self._scene, self.study, claims, self._open_menu)
        self._tools = ToolsPanel(self._scene, self.study)

    def account(self) -> Account:
        return self._account

    def enter(self, way_in: str) -> None:
        """Once someone is signed in, a `way_in` of `continue` or `daily` leads past the menu."""
        stage = self.stage
        stage.push(self._scene)
        if not self.store.profiles.signed_in:
            stage.push(SignInCard(stage, self.store.profiles, partial(stage.open, way_in)))
        elif way_in == "continue" and self._account.last_played == AT_TOUR:
            self._open_menu().open_tour()
        elif way_in == "continue" and (match := self.last_played()):
            self.resume(match)
        else:
            self._open_menu()
            if way_in == "daily":
                self._open_daily()

    def resume(self, match: Match[Any]) -> None:
        self.stage.pop_to(self._scene)
        if match.setup.mode == BOUT:
            self._open_menu().open_tour().play(match)
        elif match.setup.mode != QUICK:
            self._open_menu()
            super().resume(match)
        elif match.id != self._scene.table.match.id:
            self._quick.turn_to(match)

    def discard(self, match: Match[Any]) -> None:
        if match.id == self._scene.table.match.id:
            self._quick.start(two_players=not match.level)
        else:
            super().discard(match)

    def _open_menu(self) -> MenuCard:
        self.stage.push(menu := MenuCard(self.stage, self, self._quick, self._tools.buttons))
        return menu

    def _teach(self, lesson: str) -> None:
        self.stage.push(LessonScene(self.stage, self._account, lesson))

    def _open_daily(self) -> None:
        """The easy one, for a player who has never solved a puzzle."""
        account, today = self._account, self.stage.today()
        puzzle = daily_puzzle(today) if account.puzzles.solved() else easy_daily_puzzle(today)
        self.stage.push(PuzzleScene(self.stage, account, self.study.worker, puzzle, today))


class ToolsPanel(PlayPanel):
    """The buttons that the top bar shares with the menu. None of them belongs to the round."""

    def __init__(self, scene: PlayScene, study: Study) -> None:
        super().__init__(scene)
        self._study = study

    def fill(self, parts: Parts, view: Viewport) -> None:
        home, (*own, reset) = replace(home_button(self.stage), icon_only=True), parts.chrome
        parts.chrome = [home, *own, *self.buttons(), reset]

    def buttons(self) -> list[Button]:
        opens, account, study = self.scene.opens, self.scene.account, self._study
        profile = opens(ProfileCard, account, study.worker, self._sign_out, study.open_lesson)
        settings = opens(SettingsCard, self._reset_tokens)
        return [
            Button(_("Tutorial"), opens(TutorialCard), id="tutorial", icon="help"),
            Button(_("Profile"), profile, id="profile", icon="person"),
            Button(_("Settings"), settings, id="settings", icon="gear"),
            Button(_("Full Screen"), self.stage.toggle_fullscreen, id="full screen", icon="expand"),
        ]

    def _sign_out(self) -> None:
        self.scene.account.profiles.sign_out()
        self.stage.open("four-drop")

    def _reset_tokens(self) -> None:
        self.table.cancel_armed()
        self.scene.account.reset_tokens()
        self.stage.notify(_("Your balance is now 0"))
