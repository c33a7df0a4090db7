"""The buttons that lead from Four Drop to its cards, and to the other screens."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.language.i18n import _, ngettext
from game.match.record import RoundRecord
from game.match.series import Series
from game.modes.first_steps import next_mode
from game.modes.lessons.book import lessons
from game.modes.puzzles.library import daily_puzzle, easy_daily_puzzle
from game.modes.tour.cast import cast
from game.rules.fourdrop.position import Side
from game.scenes.hub.duel_card import DuelCard
from game.scenes.hub.menu import Entries
from game.scenes.hub.mode_buttons import (
    DUEL_PICTURE,
    LESSON_PICTURE,
    NETWORK_PICTURE,
    PUZZLE_PICTURE,
    TOUR_PICTURE,
    ModeButton,
    ModeStrip,
)
from game.scenes.hub.tutorial import TutorialCard
from game.scenes.lessons.lesson import LessonScene
from game.scenes.lessons.shelf import ShelfScene
from game.scenes.match.game import MatchScene
from game.scenes.network.doors import Doors
from game.scenes.profile.collection import CollectionScene
from game.scenes.profile.profile import ProfileCard
from game.scenes.puzzles.menu import PuzzlesCard
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.scene import Scene
from game.scenes.study.board import Study
from game.scenes.study.history import HistoryCard
from game.scenes.study.review import ReviewScene
from game.scenes.tour.floor import TourScene
from game.store.account import Account
from game.system.worker import Worker
from game.ui.controls import Button

if TYPE_CHECKING:
    from game.net.client.client import Desk


@dataclass
class Cards:
    scene: Scene
    account: Account
    worker: Worker
    rng: Random
    reset_tokens: Callable[[], None]
    sign_out: Callable[[], None]

    def bar_entries(self) -> list[Button]:
        return [replace(self._home(), icon_only=True), *self._common()]

    def menu_entries(self) -> Entries:
        account, opens = self.account, self.scene.opens
        duel, puzzles = (
            opens(DuelCard, account, self._study()),
            opens(PuzzlesCard, account, self.worker),
        )
        *cards, full_screen = self._common()
        network = Doors(self.scene.stage, account, False, self._network_match)
        cast_size, lesson_count = len(cast()), len(lessons())
        opponents = ngettext("{count} opponent", "{count} opponents", cast_size)
        ideas = ngettext("{count} idea that wins", "{count} ideas that win", lesson_count)
        return Entries(
            rejoin=network.rejoin_button(),
            suggested=next_mode(not account.history.is_empty(), account.awards.held()),
            tour=ModeButton(
                _("Tour"),
                self.open_tour,
                id="tour",
                caption=opponents.format(count=cast_size),
                picture=TOUR_PICTURE,
                late=True,
            ),
            modes=[
                ModeStrip(
                    _("Duel"), duel, id="duel", caption=_("Powers for both"), picture=DUEL_PICTURE
                ),
                ModeStrip(
                    _("Lessons"),
                    opens(ShelfScene, account),
                    id="lessons",
                    caption=ideas.format(count=lesson_count),
                    picture=LESSON_PICTURE,
                ),
                ModeStrip(
                    _("Puzzles"),
                    puzzles,
                    id="puzzles",
                    caption=_("A new one daily"),
                    picture=PUZZLE_PICTURE,
                ),
                ModeStrip(
                    _("Network"),
                    network.open,
                    id="network",
                    caption=_("Play a friend"),
                    picture=NETWORK_PICTURE,
                ),
            ],
            cards=[
                Button(
                    _("Collection"), opens(CollectionScene, account), id="collection", icon="gem"
                ),
                Button(
                    _("History"),
                    opens(HistoryCard, account, self._study()),
                    id="history",
                    icon="clock",
                ),
                *cards,
            ],
            exits=[
                full_screen,
                self._home(),
                Button(_("Quit"), self.scene.stage.quit, id="quit", icon="power"),
            ],
        )

    def open_match(self, series: Series) -> None:
        stage, study = self.scene.stage, self._study()
        if series.terms.bout:
            stage.push(floor := TourScene(stage, self.account, study))
            floor.play(series)
        else:
            stage.push(MatchScene(stage, self.account, study, series))

    def open_daily(self) -> None:
        """The easy one, for a player who has never solved a puzzle."""
        today = self.scene.stage.today()
        puzzle = daily_puzzle(today) if self.account.puzzles.solved() else easy_daily_puzzle(today)
        self.scene.opens(PuzzleScene, self.account, self.worker, puzzle, today)()

    def open_tour(self) -> None:
        self.scene.opens(TourScene, self.account, self._study())()

    def open_review(self, record: RoundRecord) -> None:
        line, side = record.state.line, Side.RED if record.level else None
        self.scene.opens(ReviewScene, self._study(), line, record.credited_level, side)()

    def open_lesson(self, lesson: str) -> None:
        self.scene.opens(LessonScene, self.account, lesson)()

    def _common(self) -> list[Button]:
        stage, opens = self.scene.stage, self.scene.opens
        profile = opens(ProfileCard, self.account, self.worker, self.sign_out, self.open_lesson)
        settings = opens(SettingsCard, self.reset_tokens)
        return [
            Button(_("Tutorial"), opens(TutorialCard), id="tutorial", icon="help"),
            Button(_("Profile"), profile, id="profile", icon="person"),
            Button(_("Settings"), settings, id="settings", icon="gear"),
            Button(_("Full Screen"), stage.toggle_fullscreen, id="full screen", icon="expand"),
        ]

    def _network_match(self, desk: "Desk") -> Scene:
        from game.scenes.network.four_drop import NetworkMatchScene

        return NetworkMatchScene(self.scene.stage, self.account, self._study(), desk)

    def _home(self) -> Button:
        return Button(_("Home"), partial(self.scene.stage.open, "home"), id="home", icon="home")

    def _study(self) -> Study:
        return Study(self.worker, self.rng, self.account.unfinished_lines, self.open_lesson)
