"""Finds every state of every screen by pressing every control, one area of the game at a time."""

import re
import shutil
import socket
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.modes.gauntlet.stages import mapped_stages
from game.modes.puzzles.mistake_search import search
from game.modes.puzzles.mistakes import ROUNDS_SEARCHED
from game.modes.tour.cast import cast
from game.net.protocol.addresses import LOOPBACK
from game.net.protocol.options import RoomOptions
from game.scenes.stage.scene import Scene
from game.scenes.stage.spoken_game import COLUMN_IDS
from game.store import exports
from game.store.history import History
from game.store.store import Store
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.charmed import review_ten, sit_with_ten
from tools.harness.driver import Driver, running_app
from tools.harness.finished_run import finish_run
from tools.harness.friend import Friend, play, seat, until
from tools.harness.puzzle_tries import save_tries
from tools.harness.rounds import give_tokens, save_round
from tools.harness.run_under_way import fullest_draft

SIZES = (
    (360, 640), (640, 360), (800, 600), (1280, 720),
    (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160),
)  # fmt: skip
LAST_PLAYER = "W" * 20
_MENU_KEY = ""
_DRAFT_KEY = "a run at its fullest draft"
_FRIEND_KEY = "a friend asks to join"
_REVIEW_KEY = "a review with ten charms"
_CHARMS_KEY = "a table with ten charms"
_FINISHED_KEY = "a finished run"
_MOST_REPEATS = 8  # Of one control, which turns pages or plays a round to its end.


class Area(NamedTuple):
    """A walk stays among its area's screens, so that areas can be walked side by side."""

    way_in: str  # The ids of the controls that lead there from the home screen.
    screens: str
    # Where each step waits for a long search, the ids of the only controls to try.
    only: tuple[str, ...] = ()


AREAS = {
    "home": Area("", "home about tonight"),
    "settings": Area("four-drop > settings", "settings language server controls capture confirm"),
    "quick round": Area("four-drop", "menu four-drop tutorial open-matches confirm"),
    "profile": Area(
        "four-drop > profile",
        "profile faces rename sign-in keyboard profile-file import name-clash delete-profile",
    ),
    "collection": Area("four-drop > collection", "collection"),
    "charms": Area("four-drop > collection > charms", "charms charm"),
    "history": Area("four-drop > history", "history paste review moves retry explore"),
    "lessons": Area("four-drop > lessons", "lessons lesson"),
    "puzzles": Area("four-drop > puzzles", "puzzles theme pack"),
    "pack puzzle": Area("four-drop > puzzles > pack 0 > puzzle 1", "puzzle"),
    "rated puzzle": Area("four-drop > puzzles > next puzzle", "puzzle", ("solution",)),
    "own mistake": Area("four-drop > puzzles > my mistakes", "puzzle", ("solution",)),
    "duel": Area("four-drop > duel", "duel seat new-player match match-menu confirm"),
    "ten charms": Area(_CHARMS_KEY, "match match-menu prices"),
    "ten charms in review": Area(_REVIEW_KEY, "review explore", ("try moves", COLUMN_IDS[0])),
    "pair draft": Area("four-drop > duel > two > charms > start", "pair-draft"),
    "run": Area(_DRAFT_KEY, "draft replace-charm next-table run-menu table match-menu confirm"),
    "editor": Area("four-drop > duel > editor", "editor editor-play"),
    "tour": Area("four-drop > tour", "tour bout ending match-menu confirm"),
    "run summary": Area(
        f"{_FINISHED_KEY} > after-hours > last run", "run-summary run-tries run-unlocks"
    ),
    "after hours": Area("after-hours", "after-hours"),
    "after hours resumed": Area(
        f"{_FINISHED_KEY} > after-hours > first choice > menu > leave", "after-hours seed"
    ),
    "network": Area(
        "four-drop > network", "network host join network-match network-menu emotes confirm"
    ),
    "race": Area("race", "race pause race-modes race-for-two race-menu racers confirm"),
    "network race": Area(
        "race > modes > network", "network network-race race-menu race-history race-review confirm"
    ),
    "gauntlet": Area("race > modes > gauntlet", "gauntlet whose-gauntlet gauntlet-stage race-menu"),
}
SCREENS = {name for area in AREAS.values() for name in area.screens.split()}


def prepare_save(folder: Path) -> None:
    """Several players, a history, a finished Tour, tokens, and a round that one drop can decide."""
    with closing(Store(folder)) as store:
        for name in ("Ada", "Дмитрий", "さくら", "Bo", LAST_PLAYER):
            store.profiles.sign_in(name)
        account = store.account(store.profiles.signed_in or "")
        for stage in mapped_stages()[:-1]:
            account.awards.grant(stage.award(stage.number % 4))
        for opponent in cast().values():
            account.awards.grant(opponent.stars[0])
        for index, moves in enumerate(("4734443433255113515", "71212121", "44E33P35S56") * 5):
            save_round(account, moves, ("easy", "normal", "hard", None)[index % 4])
        give_tokens(store, 1234)
        save_round(account, "446745245561546635", "normal")


def _prepare_rooms(folder: Path, race: bool) -> None:
    """A match to rejoin, hosted on loopback, whose first round has been played."""
    with (
        TemporaryDirectory() as elsewhere,
        closing(Friend(folder, LAST_PLAYER)) as host,
        closing(Friend(Path(elsewhere), "M" * 20)) as guest,
        socket.create_server((LOOPBACK, 0)) as spare,
    ):
        seat(host, guest, RoomOptions("race" if race else "duel", best_of=3, spectators=True))
        play(host, guest, "3 3 3 3 1 1 1 1 resign" if race else "resign")
        # Another test may be holding the usual port.
        moved = host.session.seat._replace(address=f"ws://{LOOPBACK}:{spare.getsockname()[1]}")
        host.account.seats.save(moved, host.match)


def _knock(game: Driver, friends: ExitStack) -> bool:
    """Someone on loopback asks to join the room that is shown, and does no more than that."""
    if not (link := game.state()["link"]) or "/watch/" in link or "Accept" in game.controls:
        return False
    folder = Path(friends.enter_context(TemporaryDirectory()))
    friends.enter_context(closing(Friend(folder, "M" * 20))).join(link)
    until(lambda: "Accept" in game.controls, lambda: game.do("wait 0"))
    return True


def _press(game: Driver, key: str, friends: ExitStack) -> bool:
    screen = game.app.stage.top.screen
    if key == _DRAFT_KEY:
        return bool(fullest_draft(game))
    if key == _FRIEND_KEY:
        return _knock(game, friends)
    if key == _CHARMS_KEY:
        return bool(sit_with_ten(game, "3 1 4 7 3 6", rule="open_tab"))
    if key == _FINISHED_KEY:
        return finish_run(game.account, "regular", 4).is_over  # It has a retry, and opens much.
    if key == _REVIEW_KEY:
        review_ten(game)
        return True
    if key != _MENU_KEY and key not in screen.widgets:
        return False
    game.do(
        "key f1" if key == _MENU_KEY else "click {},{}".format(*screen.widgets[key].rect.center)
    )
    game.skip()
    return game.app.stage.running


def _kind(key: str) -> str:
    """Of a numbered set of controls one is enough, except for the board's columns."""
    return key if key.startswith("column ") else re.sub(r" .*\d.*", "", key)


def _ways_on(scene: Scene) -> list[str]:
    """A disabled control is left for a visit on which it works."""
    if scene.name == "language":  # The walk reads English labels.
        return []
    controls = (widget.control for widget in scene.screen.widgets.values())
    usable = [control.id for control in controls if control.enabled or control.explains]
    return [*usable, _MENU_KEY, *[_FRIEND_KEY] * (scene.name == "host")]


def _identity(game: Driver) -> Hashable:
    top = game.app.stage.top
    page = [text for text in game.texts if top.is_card and re.search(r"\d (/|of) \d", text)]
    return (top.name, frozenset(map(_kind, top.screen.widgets)), tuple(page[:1]))


def _rate_rounds(history: History) -> None:
    """Or each route through the Profile would have its copy of the save searched for seconds."""
    history.forget_old_accuracies()
    for index, past in enumerate(history.newest(history.count())):
        history.note_accuracy(past.id, 100 - 3 * index - 11 * (index % 3))


def prepare_walk(folder: Path) -> None:
    for race in (False, True):
        _prepare_rooms(folder, race)
    prepare_save(folder)  # Last, so that History opens on a round with errors in it.
    with closing(Store(folder)) as store:
        _rate_rounds(store.player().history)
        save_tries(store.player(), 60)
        rounds = (mistakes := store.player().mistakes).unsearched(ROUNDS_SEARCHED)
        mistakes.note_searched(rounds, search(rounds))
        path = exports.free_path(exports.folder_for(store.database))
        exports.write(store.database, store.profiles.find(LAST_PLAYER), path)


def walk(area: Area, window: HiddenWindow, worker: Worker, save: Path) -> Iterator[Driver]:
    """Yields the game once for each screen, page and set of controls. The caller may resize it."""
    seen: set[Hashable] = set()
    tried: set[tuple[str, str]] = set()
    way_in = area.way_in.split(" > ") if area.way_in else []
    routes = deque([way_in])
    while routes:
        route = routes.popleft()
        window.resize(DEFAULT_SIZE, 1)
        with ExitStack() as stack:
            folder = shutil.copytree(save, Path(stack.enter_context(TemporaryDirectory()), "save"))
            friends = stack.enter_context(ExitStack())
            game = Driver(stack.enter_context(running_app(window, worker, "home", folder)))
            going = all(_press(game, key, friends) for key in route)
            for _ in range(_MOST_REPEATS if going else 0):
                top = game.app.stage.top
                assert top.name in SCREENS, f"{route} leads to {top.name}, which is in no area"
                if top.name not in area.screens.split():
                    break
                if (identity := _identity(game)) not in seen:
                    seen.add(identity)
                    yield game
                    game.do("resize {}x{}".format(*DEFAULT_SIZE))
                for key in area.only or _ways_on(top):
                    if (top.name, _kind(key)) not in tried:
                        tried.add((top.name, _kind(key)))
                        routes.append([*route, key])
                before = (game.texts, game.game)
                is_repeated = route != way_in and _press(game, route[-1], friends)
                if not is_repeated or before == (game.texts, game.game):
                    break
                route = [*route, route[-1]]
