"""Finds every screen of the game by pressing every control, so that none is listed by hand."""

import re
import shutil
import socket
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.match.payouts import TokenChange
from game.match.record import record_of
from msgspec.structs import replace

from game.ai.bots.levels import Level
from game.modes.gauntlet.stages import mapped_stages
from game.modes.network import RESIGN
from game.modes.tour.cast import cast
from game.net.protocol.addresses import LOOPBACK
from game.net.protocol.messages import RoomOptions
from game.rules.fourdrop.notation import parse_line
from game.scenes.stage.scene import Scene
from game.store.store import Store
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.driver import Driver, running_app
from tools.harness.friend import Friend, agree, seat, until

SIZES = (
    (360, 640), (640, 360), (800, 600), (1280, 720),
    (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160),
)  # fmt: skip
LAST_PLAYER = "W" * 20
_MENU_KEY = ""
_FRIEND_KEY = "a friend asks to join"
_MOST_REPEATS = 8  # Of one control, which turns pages or plays a round to its end.


def prepare_save(folder: Path) -> None:
    """Several players, a history, a finished Tour, tokens, and a round that one drop can decide."""
    with closing(Store(folder)) as store:
        for name in ("Ada", "Дмитрий", "さくら", "Bo", LAST_PLAYER):
            store.profiles.sign_in(name)
        account = store.account(store.profiles.signed_in or "")
        rounds = account.rounds
        for stage in mapped_stages()[:-1]:
            account.awards.grant(stage.award(stage.number % 4))
        for opponent in cast().values():
            account.awards.grant(opponent.stars[0])
        for index, moves in enumerate(("4734443433255113515", "71212121", "44E33P35S56") * 5):
            level = (Level.EASY, Level.NORMAL, Level.HARD, None)[index % 4]
            rounds.save(record_of(parse_line(moves), level))
        gift = TokenChange("gift", 1234)
        rounds.save(record_of(parse_line("446745245561546635"), Level.NORMAL), changes=[gift])


def _prepare_rooms(folder: Path, race: bool) -> None:
    """A match to rejoin, hosted on loopback, whose first round has been played."""
    with (
        TemporaryDirectory() as elsewhere,
        closing(Friend(folder, LAST_PLAYER, race)) as host,
        closing(Friend(Path(elsewhere), "M" * 20, race)) as guest,
        socket.create_server((LOOPBACK, 0)) as spare,
    ):
        seat(host, guest, RoomOptions("race" if race else "duel", 3))
        for word in "33331111" * race:
            (host, guest)[len(host.saved.log) % 2].session.play(word)
            agree(host, guest)
        host.session.play(RESIGN)
        # Another test may be holding the usual port.
        host.seats.keep(replace(host.saved, address=f"ws://{LOOPBACK}:{spare.getsockname()[1]}"))


def _knock(game: Driver, friends: ExitStack) -> bool:
    """Someone on loopback asks to join the room that is shown, and does no more than that."""
    address = re.search(r"127\.0\.0\.1\S*", " ".join(game.texts))
    if not address or "Accept" in game.controls:
        return False
    folder = Path(friends.enter_context(TemporaryDirectory()))
    friend = friends.enter_context(closing(Friend(folder, "M" * 20, race="race" in game.scenes)))
    friend.client.join(address[0], None)
    until(lambda: "Accept" in game.controls, lambda: game.do("wait 0"))
    return True


def _press(game: Driver, key: str, friends: ExitStack) -> bool:
    screen = game.app.stage.top.screen
    if key == _FRIEND_KEY:
        return _knock(game, friends)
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


def every_screen(window: HiddenWindow, worker: Worker) -> Iterator[Driver]:
    """Yields the game once for each screen, page and set of controls. The caller may resize it."""
    seen: set[Hashable] = set()
    tried: set[tuple[str, str]] = set()
    routes: deque[list[str]] = deque([[]])
    with TemporaryDirectory() as scratch:
        template = Path(scratch) / "template"
        for race in (False, True):
            _prepare_rooms(template, race)
        prepare_save(template)  # Last, so that History opens on a round with errors in it.
        while routes:
            route, folder = routes.popleft(), Path(scratch) / "save"
            shutil.rmtree(folder, ignore_errors=True)
            window.resize(DEFAULT_SIZE, 1)
            shutil.copytree(template, folder)
            with ExitStack() as friends, running_app(window, worker, "home", folder) as app:
                game = Driver(app)
                going = all(_press(game, key, friends) for key in route)
                for _ in range(_MOST_REPEATS if going else 0):
                    top = app.stage.top
                    if (identity := _identity(game)) not in seen:
                        seen.add(identity)
                        yield game
                        game.do("resize {}x{}".format(*DEFAULT_SIZE))
                    for key in _ways_on(top):
                        if (top.name, _kind(key)) not in tried:
                            tried.add((top.name, _kind(key)))
                            routes.append([*route, key])
                    before = (game.texts, game.game)
                    if (
                        not route
                        or not _press(game, route[-1], friends)
                        or before == (game.texts, game.game)
                    ):
                        break
                    route = [*route, route[-1]]
