"""The way into Four Drop: who is signed in, what its menu leads to, and what can be resumed."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.language.i18n import _, ngettext
from game.match.match import Match
from game.match.seats import seating
from game.match.setup import Setup
from game.match.table import Table
from game.modes.duel import DUEL
from game.modes.first_steps import next_mode
from game.modes.lessons.book import lessons
from game.modes.network import NETWORK
from game.modes.puzzles.library import daily_puzzle, easy_daily_puzzle
from game.modes.quick.claims import Claims
from game.modes.quick.mode import QUICK, QuickMode, quick_setup
from game.modes.tour.cast import cast
from game.modes.tour.mode import BOUT
from game.rules.side import Side
from game.scenes.hub.duel_card import DuelCard
from game.scenes.hub.menu import Entries, MenuCard
from game.scenes.hub.mode_buttons import (
    DUEL_PICTURE,
    LESSON_PICTURE,
    NETWORK_PICTURE,
    PUZZLE_PICTURE,
    TOUR_PICTURE,
    ModeButton,
    ModeStrip,
    Painter,
)
from game.scenes.hub.open_matches import (
    discard,
    is_listed,
    network_launcher,
    open_network,
    ways_back,
)
from game.scenes.hub.tutorial import TutorialCard
from game.scenes.lessons.lesson import LessonScene
from game.scenes.lessons.shelf import ShelfScene
from game.scenes.play.assemble import open_match
from game.scenes.play.quick import QuickLayout
from game.scenes.play.scene import PlayScene
from game.scenes.profile.collection import CollectionScene
from game.scenes.profile.name_card import SignInCard
from game.scenes.profile.profile import ProfileCard
from game.scenes.puzzles.menu import PuzzlesCard
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.history import HistoryCard
from game.scenes.tour.floor import TourScene
from game.store.awards import AT_TOUR
from game.store.store import Store
from game.system.worker import Worker
from game.ui.controls import Button, Callback


class FourDropLobby:
    def __init__(
        self, stage: Stage, store: Store, worker: Worker, claims: Claims, rng: Random
    ) -> None:
        self._stage, self._store = stage, store
        self.account = account = store.account(store.profiles.signed_in or "")
        self.study = Study(worker, rng, account.unfinished_lines, self.open_lesson)
        mode, rounds = QuickMode(), account.matches.in_progress(QUICK)
        match = rounds[0] if rounds else mode.new_match(self.next_setup(two_players=False))
        self._table = Table(match, seating(worker, rng), mode, account.matches)
        self._scene = PlayScene(stage, "four-drop", account, self._table)
        self._quick = QuickLayout(self._scene, self, claims)

    def enter(self, way_in: str) -> None:
        """Once someone is signed in, a `way_in` of `continue` or `daily` leads past the menu."""
        stage = self._stage
        stage.push(self._scene)
        if not self._store.profiles.signed_in:
            stage.push(SignInCard(stage, self._store.profiles, partial(stage.open, way_in)))
        elif way_in == "continue" and self.account.last_played == AT_TOUR:
            self.open_menu()
            self._open_tour()
        elif way_in == "continue" and (match := self._last_played()):
            self.resume(match)
        else:
            self.open_menu()
            if way_in == "daily":
                self._open_daily()

    def next_setup(self, two_players: bool) -> Setup:
        settings = self._stage.settings
        bot, first = (
            None if two_players else settings.bot_level,
            Side.YELLOW if settings.yellow_starts else Side.RED,
        )
        return quick_setup(self.account.player, bot, settings.classic_rules, first)

    def open_menu(self) -> None:
        start = partial(self._quick.start, discards=False)
        self._scene.opens(
            MenuCard, self._entries, start, self._mention_options, self._store.not_saving
        )()

    def resume(self, match: Match[Any]) -> None:
        stage, mode = self._stage, match.setup.mode
        stage.pop_to(self._scene)
        if mode == QUICK:
            if match.id != self._table.match.id:
                self._quick.turn_to(match)
            return
        self.open_menu()
        if mode == BOUT:
            self._open_tour().play(match)
        elif mode == NETWORK:
            network_launcher(stage, self.account, self.study, race=False).rejoin(match)
        else:
            open_match(stage, self.account, self.study, match)

    def open_lesson(self, lesson: str) -> None:
        self._scene.opens(LessonScene, self.account, lesson)()

    def bar_buttons(self) -> list[Button]:
        return [replace(self._home(), icon_only=True), *self._common()]

    def _last_played(self) -> Match[Any] | None:
        matches = self.account.matches.in_progress(QUICK, DUEL, BOUT)
        return next((match for match in matches if is_listed(match)), None)

    def _resumption(self) -> Callback | None:
        """The way back to this board while its round is open, or else to an open match."""
        match = self._table.match
        if self.account.matches.load(match.id):
            return self._stage.pop
        if other := self._last_played():
            return partial(self.resume, other)
        return self._stage.pop if self.account.last_played == match.id else None

    def _discard(self, match: Match[Any]) -> None:
        if match.id == self._table.match.id:
            self._quick.start(two_players=not match.level)
        else:
            discard(self.account, self.study, match)

    def _entries(self) -> Entries:
        stage, account, opens, study = self._stage, self.account, self._scene.opens, self.study
        *cards, full_screen = self._common()
        opponents = ngettext("{count} opponent", "{count} opponents", len(cast()))
        ideas = ngettext("{count} idea that wins", "{count} ideas that win", len(lessons()))
        modes: list[tuple[str, str, str, Painter, Callback]] = [
            (
                "duel",
                _("Duel"),
                _("Powers for both"),
                DUEL_PICTURE,
                opens(DuelCard, account, study),
            ),
            (
                "lessons",
                _("Lessons"),
                ideas.format(count=len(lessons())),
                LESSON_PICTURE,
                opens(ShelfScene, account),
            ),
            (
                "puzzles",
                _("Puzzles"),
                _("A new one daily"),
                PUZZLE_PICTURE,
                opens(PuzzlesCard, account, study.worker),
            ),
            (
                "network",
                _("Network"),
                _("Play a friend"),
                NETWORK_PICTURE,
                partial(open_network, stage, account, study, False),
            ),
        ]
        caption = opponents.format(count=len(cast()))
        return Entries(
            resume=self._resumption(),
            others=ways_back(
                stage, account, False, self.resume, self._discard, self._table.match.id
            ),
            suggested=next_mode(not account.history.is_empty(), account.awards.held()),
            tour=ModeButton(
                _("Tour"), self._open_tour, id="tour", caption=caption, picture=TOUR_PICTURE
            ),
            modes=[
                ModeStrip(label, press, id=id_, caption=line, picture=picture)
                for id_, label, line, picture, press in modes
            ],
            cards=[
                Button(
                    _("Collection"), opens(CollectionScene, account), id="collection", icon="gem"
                ),
                Button(
                    _("History"), opens(HistoryCard, account, study), id="history", icon="clock"
                ),
                *cards,
            ],
            exits=[
                full_screen,
                self._home(),
                Button(_("Quit"), stage.quit, id="quit", icon="power"),
            ],
        )

    def _common(self) -> list[Button]:
        opens = self._scene.opens
        profile = opens(
            ProfileCard, self.account, self.study.worker, self._sign_out, self.open_lesson
        )
        return [
            Button(_("Tutorial"), opens(TutorialCard), id="tutorial", icon="help"),
            Button(_("Profile"), profile, id="profile", icon="person"),
            Button(
                _("Settings"), opens(SettingsCard, self._reset_tokens), id="settings", icon="gear"
            ),
            Button(
                _("Full Screen"), self._stage.toggle_fullscreen, id="full screen", icon="expand"
            ),
        ]

    def _home(self) -> Button:
        return Button(_("Home"), partial(self._stage.open, "home"), id="home", icon="home")

    def _open_tour(self) -> TourScene:
        self._stage.push(tour := TourScene(self._stage, self.account, self.study))
        return tour

    def _open_daily(self) -> None:
        """The easy one, for a player who has never solved a puzzle."""
        today = self._stage.today()
        puzzle = daily_puzzle(today) if self.account.puzzles.solved() else easy_daily_puzzle(today)
        self._scene.opens(PuzzleScene, self.account, self.study.worker, puzzle, today)()

    def _mention_options(self) -> None:
        setup, coming = self._table.match.setup, self.next_setup(two_players=False)
        if not self._table.match.is_over and not self.account.matches.load(self._table.match.id):
            return
        if setup.rules != coming.rules:
            self._scene.say(_("The new rules apply from the next round."))
        elif setup.first is not coming.first:
            self._scene.say(_("The other side starts from the next round."))

    def _sign_out(self) -> None:
        self._store.profiles.sign_out()
        self._stage.open("four-drop")

    def _reset_tokens(self) -> None:
        self._table.cancel_armed()
        self.account.reset_tokens()
        self._stage.notify(_("Your balance is now 0"))
