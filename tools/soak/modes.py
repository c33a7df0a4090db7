"""The game's modes, and the controls that lead to each, by their ids and so in any language."""

from fnmatch import filter as matching
from random import Random
from typing import NamedTuple

from game.match.setup import Setup
from game.modes.duel import DUEL
from game.modes.editor import EDITOR
from game.modes.puzzles.mistake_source import MistakeSource
from game.modes.puzzles.stream import StreamSource
from game.rules.fourdrop.house_rules import house_variant
from game.scenes.play.scene import PlayScene
from game.scenes.puzzles.puzzle import PuzzleScene
from game.scenes.stage.scene import Scene
from tools.harness.driver import Driver
from tools.harness.screen_walk import LAST_PLAYER


class Mode(NamedTuple):
    ways_in: tuple[str, ...]  # From home. Each step is an id or a pattern; with `?`, if offered.
    scenes: str


MENUS, TWO_PLAYERS, HOUSE_RULES, EDITED = "Menus", "Two players", "House rules", "Edited positions"
RATED, THEMES, MISTAKES = "Rated puzzles", "Themes", "My mistakes"
# First is the mode that needs the prepared save, and last are those whose timing no seed fixes.
MODES = {
    MISTAKES: Mode(("four-drop > puzzles > my mistakes",), ""),
    "Quick rounds": Mode(("four-drop > versus",), "four-drop"),
    "Duel": Mode(
        tuple(f"four-drop > duel{rest}" for rest in (" > start", "", " > two > ?charms > start")),
        "duel match pair-draft",
    ),
    HOUSE_RULES: Mode(
        tuple(
            f"four-drop > duel > {choice} > start"
            for choice in ("rules", "?board", "clock", "?handicap")
        ),
        "",
    ),
    "Editor": Mode(("four-drop > duel > editor",), "editor editor-play"),
    EDITED: Mode(
        tuple(f"four-drop > duel > editor > {rest}?play > ?start" for rest in ("", "?clear > ")), ""
    ),
    "Tour": Mode(("four-drop > tour > opponent * > ?play",), "tour bout ending"),
    "After Hours": Mode(
        ("after-hours > first choice > ?offer * > ?held * > ?play", "four-drop > after-hours"),
        "after-hours seed draft replace-charm next-table table run-summary",
    ),
    "Lessons": Mode(("four-drop > lessons > lesson *",), "lessons lesson"),
    "Puzzles": Mode(("daily", "four-drop > puzzles > pack * > ?puzzle *"), "puzzles pack puzzle"),
    RATED: Mode(("four-drop > puzzles > next puzzle",), ""),
    THEMES: Mode(("four-drop > puzzles > theme * > practice",), "theme"),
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
    if isinstance(scene, PuzzleScene) and isinstance(scene.source, MistakeSource):
        return MISTAKES
    if isinstance(scene, PuzzleScene) and isinstance(scene.source, StreamSource):
        return THEMES if scene.source.theme else RATED
    if isinstance(scene, PlayScene):
        match = scene.table.match
        if scene.name == "four-drop" and not match.level:
            return TWO_PLAYERS
        if match.setup.mode == EDITOR:
            return EDITED
        if match.setup.mode == DUEL and _has_house_rules(match.setup):
            return HOUSE_RULES
    return _MODE_OF.get(scene.name, MENUS)


def _has_house_rules(setup: Setup) -> bool:
    is_usual = setup.variant.is_charmed or setup.variant == house_variant("duel")
    return bool(setup.clock or not is_usual)


def offered(game: Driver) -> list[str]:
    return [key for key, each in game.app.stage.top.screen.widgets.items() if each.control.enabled]


def _turn_to(game: Driver, pattern: str) -> None:
    for _ in range(_MOST_PAGES):
        if not matching(offered(game), pattern) and "next page" in offered(game):
            press(game, "next page")


def press(game: Driver, key: str) -> None:
    """It turns pages to find the control, and waits for the next screen to fade in."""
    _turn_to(game, key)
    game.app.stage.double_click.forget()  # The last control may have been at the same place.
    game.run("click {},{}".format(*game.app.stage.top.screen.widgets[key].rect.center))
    while game.app.stage.transition < 1:
        game.run("wait 100")
    while game.app.stage.top.awaits_mistake:
        game.app.worker.finish()
        game.run("wait 100")


def go_home(game: Driver) -> None:
    for _ in range(_MOST_STEPS_HOME):
        if game.scenes == ["home"]:
            return
        is_asking = game.scenes[-1] == "confirm"  # As on leaving a room or a draft.
        if is_asking and (game.state()["room"] or game.scenes[-2] == "pair-draft"):
            press(game, "confirm")
            game.skip()
        elif way := next((key for key in _WAYS_OUT if key in offered(game)), None):
            press(game, way)
        else:
            game.do("key escape; wait 300")
    raise AssertionError(f"no way home from {game.scenes}")


def follow(game: Driver, way: str, rng: Random) -> None:
    for step in way.split(" > "):
        if not step.startswith("?"):
            _turn_to(game, step)
        choices = matching(offered(game), step.removeprefix("?"))
        if choices or not step.startswith("?"):
            press(game, rng.choice(choices or [step]))
        if game.scenes[-1] == "sign-in":
            game.do(f"type {LAST_PLAYER}")
            press(game, "submit")
