"""Home: every mode is one press away, and the first choice is the right one."""

from datetime import timedelta

import pygame
import pytest

from game.modes.gauntlet.stages import daily, mapped_stages
from game.modes.lessons.book import lessons
from game.scenes.hub.entries import ENTRIES
from game.scenes.hub.signs import sign_named
from game.store import exports
from game.store.store import Store
from game.system.options import GAMES
from tools.harness.driver import DAY
from tools.harness.rounds import save_round

ON_TOP_OF_HOME = [name for name in GAMES if name not in ("four-drop", "race", "editor")]
DEVICES = {
    "mouse": ("click Play the Tour", "click Play", "click Column 4"),
    "touch": ("tap Play the Tour", "tap Play", "tap Column 4"),
    "keyboard": ("key return",) * 3,
    "pad": ("pad a",) * 3,
}
WAYS_TO_A_MATCH = {
    "four-drop": "click Four Drop; click Play as Guest; click 2 Player Local; key 4",
    "bout": "click Tour; click Play; key 4",
    "match": "click Duel; click Start; key 4",
    "race-for-two": "click Race to 21; click Modes; click Two players; click +2",
    "gauntlet-stage": "click Gauntlet; click Play; click I start; click +1",
}


def press(game, id_, device="mouse"):
    """Moving the focus is not counted as a press."""
    screen = game.app.stage.top.screen
    if device in ("mouse", "touch"):
        x, y = screen.widgets[id_].rect.center
        game.do(f"{'click' if device == 'mouse' else 'tap'} {x},{y}")
    else:
        screen.focus = id_
        game.do(DEVICES[device][0])
    game.skip()


def focused(game):
    return next(label for label, control in game.controls.items() if control["focused"])


@pytest.mark.parametrize("device", DEVICES)
def test_a_first_disc_falls_in_the_tour_within_three_presses(launch, device):
    game = launch(size=(360, 640) if device == "touch" else (1280, 720))
    for command in DEVICES[device]:
        game.do(command)
        game.skip()
    assert game.scenes == ["home", "tour", "bout"]
    assert game.table.match.is_touched


def test_speech_begins_with_the_first_choice(launch):
    game = launch()
    game.app.stage.speech.forced = True
    game.do("wait 100")
    assert "Play the Tour" in " ".join(game.state()["spoken"])


@pytest.mark.parametrize("name", ON_TOP_OF_HOME)
def test_a_mode_starts_at_once_and_leaving_it_returns_to_home(launch, name):
    game = launch(name)
    assert game.scenes == ["home", name]
    game.picture()
    game.do("key escape; settle")
    press(game, name)
    assert game.scenes == ["home", name]
    game.do("key escape; settle; click Four Drop")
    assert game.scenes == ["four-drop", "sign-in"]


@pytest.mark.parametrize("scene", WAYS_TO_A_MATCH)
def test_the_match_that_was_played_last_is_the_first_choice(launch, scene):
    game = launch()
    game.do(f"{WAYS_TO_A_MATCH[scene]}; settle")
    left = game.game
    game = launch()
    assert (focused(game), "Open matches" in game.controls) == ("Continue", False)
    game.do("pad a; settle" + "; pad a; settle" * (scene == "gauntlet-stage"))
    assert (game.scenes[-1], game.game.get("board")) == (scene, left.get("board"))
    assert game.game.get("total") == left.get("total")


@pytest.mark.parametrize("device", DEVICES)
def test_any_open_match_of_either_game_resumes_in_two_presses(launch, device):
    game = launch()
    stage, reached = game.app.stage, set()
    for way in WAYS_TO_A_MATCH.values():
        game.do(way)
        game.skip()
        stage.open("home")
        game.skip()
    stage.store.profiles.sign_out()  # A guest's matches wait for the guest all the same.
    for _ in WAYS_TO_A_MATCH:
        press(game, "open matches", device)
        matches = stage.top._lobby.open_matches()
        row = next(n for n, match in enumerate(matches) if match.id not in reached)
        press(game, f"match {row}", device)
        assert (game.table.match.id, stage.top) == (matches[row].id, game.play_scene)
        reached.add(matches[row].id)
        stage.open("home")
        game.skip()


def test_a_guests_choices_and_tokens_are_kept_without_a_sign_in(launch):
    game = launch("profile")
    game.app.stage.choose("face", "cat")
    game = launch()
    assert game.app.stage.choices == {"face": "cat"}
    assert {"Guest", "10"} <= set(game.texts)


def test_each_sign_shows_its_progress_when_the_player_comes_back(launch):
    game = launch()
    assert {"Next: Pip", "Stage 1", "0 of 12"} <= set(game.texts)
    game.do("click Lessons")
    tasks = [task.award for task in next(iter(lessons().values())).tasks]
    for award in ("beaten chick", mapped_stages()[0].award(3), *tasks):
        game.account.awards.grant(award)
    game.do("click Back")
    assert {"Next: Puddle", "Puddle is waiting", "Stage 2", "1 of 12"} <= set(game.texts)


def test_a_puzzle_or_a_stage_keeps_the_one_streak(launch):
    account = launch().account
    for back in (3, 1):
        account.puzzles.note_solved(f"puzzle {back}", None, DAY - timedelta(back))
    assert launch().says("0 of 3 · 1 day")
    account = launch().account
    for back in (2, 0):
        account.awards.grant(daily(DAY).award(3).replace(str(DAY), str(DAY - timedelta(back))))
    game = launch()
    assert game.says("1 of 3 · 4 days")
    game.do("click Puzzles")
    assert "Daily puzzle · Streak: 4" in game.controls
    game.do("key escape; click Tonight")
    assert game.says("A streak of 4 days") and focused(game) == "Daily puzzle"
    game.do("click Daily stage")
    assert game.game["gauntlet"]["stage"] == str(DAY)


def test_the_dock_offers_four_drops_modes_and_every_entry_has_a_sign(launch):
    game = launch("four-drop")
    game.do("click Play as Guest")
    assert {entry.name() for entry in ENTRIES if entry.in_dock} <= set(game.controls)
    for entry in ENTRIES:
        assert list(sign_named(entry.sign).tubes(frozenset({"calm"})))


def test_a_sign_at_rest_is_not_painted_again(launch):
    game = launch()

    def paintings():
        for _ in range(5):
            game.do("wait 110")
            game.picture()
        targets = game.app.canvas.gl._targets
        return [(id(targets[name]), targets[name].version) for name in signs]

    signs = [f"sign mode {name}" for name in ("tour", "gauntlet", "duel", "network", "puzzles")]
    assert paintings() == paintings()


@pytest.mark.parametrize(
    "finish",
    [
        "click Tour; click Play"
        + "; click Menu; click Resign; click Yes, resign; settle; key return" * 2,
        "click Gauntlet; click Play; click I start; click Menu; click Give up; click Yes, give up",
    ],
    ids=["bout", "stage"],
)
def test_after_a_finished_match_the_first_choice_is_one_that_is_open(launch, finish):
    game = launch()
    game.do(f"{WAYS_TO_A_MATCH['match']}; settle")
    left = game.table.match.id
    game = launch()
    game.do(finish.removesuffix("; key return"))
    game = launch()
    assert "Open matches" not in game.controls
    game.do("click Continue")
    assert (game.scenes[-1], game.table.match.id) == ("match", left)


def test_a_try_at_the_daily_stage_is_what_continue_leads_to(launch):
    launch().do("click Tonight; click Daily stage; click I start")
    game = launch()
    game.do("click Continue")
    assert game.game["gauntlet"]["stage"] == str(DAY)


def test_home_shows_what_a_dropped_file_or_another_window_has_brought(launch, tmp_path):
    def post(kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        game.do("wait 0; settle")

    game = launch(folder=tmp_path / "old")
    game.do("click Tour; click Play; key 4; settle")
    exports.write(game.account.database, game.account.profile.id, path := tmp_path / "a.parlor")
    game = launch()
    post(pygame.DROPFILE, file=str(path))
    game.do("click Done")
    assert focused(game) == "Continue"
    post(pygame.WINDOWFOCUSLOST)
    with Store(tmp_path) as other:
        save_round(other.player(), "44")
    post(pygame.WINDOWFOCUSGAINED)
    assert "Open matches" in game.controls
