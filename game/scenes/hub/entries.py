"""The modes that home and Four Drop's dock offer, and what there is to do tonight.

Home's first frame needs only their names and signs, so all else is imported when it is used.
"""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from game.language.i18n import _, ngettext
from game.scenes.hub.signs import Headway

if TYPE_CHECKING:
    from game.scenes.hub.lobby import Lobby
    from game.store.account import Account


class ModeEntry(NamedTuple):
    id: str  # Of its control, and for `--game`.
    name: Callable[[], str]
    sign: str  # In data/signs.json, or a character's face.
    screen: str  # The module of `game.scenes` that `open` imports.
    open: "Callable[[Lobby], object]"
    headway: "Callable[[Account], Headway] | None" = None  # With it, it hangs on home's wall.
    in_dock: bool = True


class Daily(NamedTuple):
    id: str
    name: Callable[[], str]
    sign: str
    screen: str
    open: "Callable[[Lobby], object]"
    days: "Callable[[Account], list[date]]"  # On which it was done.


def _tour_headway(account: "Account") -> Headway:
    from game.modes.tour.cast import cast
    from game.scenes.hub.waiting import next_opponent

    awards, everyone = account.awards.held(), cast().values()
    rival = next_opponent(awards)
    words = _("Next: {name}").format(name=_(rival.name)) if rival else _("Champion")
    share = sum(each.is_beaten(awards) for each in everyone) / len(everyone)
    return Headway(words, share, sum(len(awards.intersection(each.stars)) for each in everyone))


def _after_hours_headway(account: "Account") -> Headway:
    from game.text.runs import best_text, run_reach

    if not (run := (current := account.runs.current()) or account.runs.unlocks().best()):
        return Headway(_("Bend the rules"))
    return Headway(run_reach(run) if current else best_text(run), (run.table - 1) / len(run.tables))


def _gauntlet_headway(account: "Account") -> Headway:
    from game.modes.gauntlet.stages import Progress, mapped_stages

    progress, count = Progress(account.awards.held()), len(mapped_stages())
    stars = sum(progress.stars(number) or 0 for number in range(1, progress.frontier))
    words = _("Stage {number}").format(number=progress.frontier)
    return Headway(words, min((progress.frontier - 1) / count, 1), stars)


def _open_duel(lobby: "Lobby") -> None:
    from game.scenes.hub.duel_card import DuelCard

    lobby.stage.push(DuelCard(lobby.stage, lobby.account(), lobby.study))


def _duel_headway(account: "Account") -> Headway:
    from game.ai.bots.plans import RANKS
    from game.match.setup import Player

    won = sum(account.matches.has_beaten(Player(bot=bot)) for bot in RANKS)
    words = ngettext("{count} bot beaten", "{count} bots beaten", won).format(count=won)
    return Headway(words if won else _("Powers for both"), won / len(RANKS))


def _network_headway(account: "Account") -> Headway:
    from game.modes.network import NETWORK, is_your_move

    if any(map(is_your_move, matches := account.matches.in_progress(NETWORK))):
        return Headway(_("Your move"))
    count = len(matches) + len(account.seats.unmatched())
    words = ngettext("{count} open match", "{count} open matches", count).format(count=count)
    return Headway(words if count else _("Play a friend"))


def _open_puzzles(lobby: "Lobby") -> None:
    from game.scenes.hub.puzzles import PuzzlesScene

    lobby.stage.push(PuzzlesScene(lobby.stage, lobby.account(), lobby.study))


def _puzzles_headway(account: "Account") -> Headway:
    if account.tries.count():
        return Headway(_("Rating {rating}").format(rating=account.tries.rating().points))
    count = account.puzzles.solved_count()
    words = ngettext("{count} solved", "{count} solved", count).format(count=count)
    return Headway(words if count else _("New today"))


def _open_lessons(lobby: "Lobby") -> None:
    from game.scenes.lessons.shelf import ShelfScene

    lobby.stage.push(ShelfScene(lobby.stage, lobby.account()))


def _lessons_headway(account: "Account") -> Headway:
    from game.modes.lessons.book import lessons

    awards, count = account.awards.held(), len(lessons())
    done = sum(lesson.is_done(awards) for lesson in lessons().values())
    return Headway(_("{done} of {count}").format(done=done, count=count), done / count)


def _open_collection(lobby: "Lobby") -> None:
    from game.scenes.profile.collection import CollectionScene

    lobby.stage.push(CollectionScene(lobby.stage, lobby.account()))


def _open_history(lobby: "Lobby") -> None:
    from game.scenes.study.history import HistoryCard

    lobby.stage.push(HistoryCard(lobby.stage, lobby.account(), lobby.study))


def _open_daily_puzzle(lobby: "Lobby") -> None:
    """The easy one, for a player who has never solved a puzzle."""
    from game.modes.puzzles.fixed_sources import DailySource
    from game.modes.puzzles.library import daily_puzzle, easy_daily_puzzle
    from game.scenes.puzzles.puzzle import PuzzleScene

    account, today = lobby.account(), lobby.stage.today()
    puzzle = daily_puzzle(today) if account.puzzles.solved_count() else easy_daily_puzzle(today)
    source = DailySource(puzzle, account.puzzles, today)
    lobby.stage.push(PuzzleScene(lobby.stage, account, lobby.study, source))


ENTRIES = (
    ModeEntry(
        "tour",
        lambda: _("Tour"),
        "tour",
        "tour.floor",
        lambda lobby: lobby.open_tour(),
        _tour_headway,
    ),
    ModeEntry(
        "after-hours",
        lambda: _("After Hours"),
        "after-hours",
        "hub.after_hours",
        lambda lobby: lobby.open_after_hours(),
        _after_hours_headway,
    ),
    ModeEntry("duel", lambda: _("Duel"), "duel", "hub.duel_card", _open_duel, _duel_headway),
    ModeEntry(
        "gauntlet",
        lambda: _("Gauntlet"),
        "gauntlet",
        "gauntlet.map",
        lambda lobby: lobby.open_gauntlet(),
        _gauntlet_headway,
        in_dock=False,  # It is Race's.
    ),
    ModeEntry(
        "network",
        lambda: _("Network"),
        "network",
        "network.setup",
        lambda lobby: lobby.open_network(),
        _network_headway,
    ),
    ModeEntry(
        "puzzles", lambda: _("Puzzles"), "puzzles", "hub.puzzles", _open_puzzles, _puzzles_headway
    ),
    ModeEntry(
        "lessons", lambda: _("Lessons"), "coach", "lessons.shelf", _open_lessons, _lessons_headway
    ),
    ModeEntry(
        "collection", lambda: _("Collection"), "collection", "profile.collection", _open_collection
    ),
    ModeEntry("history", lambda: _("History"), "history", "study.history", _open_history),
)

DAILIES = (
    Daily(
        "daily",
        lambda: _("Daily puzzle"),
        "puzzles",
        "puzzles.puzzle",
        _open_daily_puzzle,
        lambda account: account.puzzles.solved_days(),
    ),
    Daily(
        "daily stage",
        lambda: _("Daily stage"),
        "gauntlet",
        "gauntlet.map",
        lambda lobby: lobby.open_gauntlet().play_daily(),
        lambda account: account.stage_days(),
    ),
    Daily(
        "daily run",
        lambda: _("Daily run"),
        "after-hours",
        "hub.after_hours",
        lambda lobby: lobby.open_after_hours().play_daily(),
        lambda account: account.run_days(),
    ),
)
