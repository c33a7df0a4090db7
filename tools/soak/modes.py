"""The game's modes, and the controls that lead to each, by their ids and so in any language."""

from fnmatch import filter as matching
from random import Random
from typing import NamedTuple

from game.scenes.play.scene import PlayScene
from game.scenes.stage.scene import Scene
from tools.harness.driver import Driver
from tools.harness.screen_walk import LAST_PLAYER


class Mode(NamedTuple):
    ways_in: tuple[str, ...]  # From home. Each step is an id or a pattern; with `?`, if offered.
    scenes: str


MENUS, TWO_PLAYERS = "Menus", "Two players"
MODES = {
    "Quick rounds": Mode(("four-drop > versus",), "four-drop"),
    "Duel": Mode(("four-drop > duel > start", "four-drop > duel"), "duel match"),
    "Tour": Mode(("four-drop > tour > opponent * > ?play",), "tour bout ending"),
    "After Hours": Mode(
        ("after-hours > first choice > ?offer * > ?held * > ?play", "four-drop > after-hours"),
        "after-hours seed draft replace-charm next-table table run-summary",
    ),
    "Lessons": Mode(("four-drop > lessons > lesson *",), "lessons lesson"),
    "Puzzles": Mode(
        ("daily", "four-drop > puzzles > next puzzle", "four-drop > puzzles > ?pack * > ?puzzle *"),
        "puzzles theme pack puzzle",
    ),
    "Review": Mode(("four-drop > history > ?round *",), "review moves explore retry race-review"),
    "Collection": Mode(("four-drop > collection",), "collection faces"),
    "Race": Mode(("race",), "race"),
    TWO_PLAYERS: Mode(("four-drop > local", "race > modes > two players"), "race-for-two racers"),
    "Gauntlet": Mode(
        ("race > modes > gauntlet > stage * > ?play", "race > modes > gauntlet > ?daily > ?play"),
        "gauntlet whose-gauntlet gauntlet-stage",
    ),
    "Network matches": Mode(("four-drop > network",), "network-match"),
    "Network races": Mode(("race > modes > network",), "network-race"),
    MENUS: Mode(
        ("settings", "four-drop > profile", "four-drop > tutorial", "four-drop > ?rejoin"), ""
    ),
}
_MODE_OF = {scene: name for name, mode in MODES.items() for scene in mode.scenes.split()}
_WAYS_OUT = ("home", "leave", "map", "modes", "close", "back", "done", "next step", "menu")
_MOST_STEPS_HOME, _MOST_PAGES = 30, 10


def mode_of(scene: Scene) -> str:
    if isinstance(scene, PlayScene) and scene.name == "four-drop" and not scene.table.match.level:
        return TWO_PLAYERS
    return _MODE_OF.get(scene.name, MENUS)


def offered(game: Driver) -> list[str]:
    return [key for key, each in game.app.stage.top.screen.widgets.items() if each.control.enabled]


def press(game: Driver, key: str) -> None:
    """It turns pages to find the control, and waits for the next screen to fade in."""
    for _ in range(_MOST_PAGES):
        if key not in offered(game) and "next page" in offered(game):
            press(game, "next page")
    game.app.stage.double_click.forget()  # The last control may have been at the same place.
    game.run("click {},{}".format(*game.app.stage.top.screen.widgets[key].rect.center))
    while game.app.stage.transition < 1:
        game.run("wait 100")


def go_home(game: Driver) -> None:
    for _ in range(_MOST_STEPS_HOME):
        if game.scenes == ["home"]:
            return
        if game.scenes[-1] == "confirm" and game.state()["room"]:  # Leaving asks first.
            press(game, "confirm")
            game.skip()
        elif way := next((key for key in _WAYS_OUT if key in offered(game)), None):
            press(game, way)
        else:
            game.do("key escape; wait 300")
    raise AssertionError(f"no way home from {game.scenes}")


def follow(game: Driver, way: str, rng: Random) -> None:
    for step in way.split(" > "):
        choices = matching(offered(game), step.removeprefix("?"))
        if choices or not step.startswith("?"):
            press(game, rng.choice(choices or [step]))
        if game.scenes[-1] == "sign-in":
            game.do(f"type {LAST_PLAYER}")
            press(game, "submit")
