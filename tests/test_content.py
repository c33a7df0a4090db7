"""The files in data/ agree with each other, and the game takes its counts from them."""

import json
import re
import shutil

import pytest

from game.ai.bots.levels import Level
from game.ai.bots.plans import tour_styles
from game.audio.cues import all_cues
from game.language.languages import ENGLISH, languages
from game.modes.collection import all_sets, set_data
from game.modes.gauntlet.stages import mapped_stages
from game.modes.lessons.book import lessons
from game.modes.tour import cast
from game.rules.fourdrop.notation import parse_chips
from game.system import data
from game.system.data import DataError, load
from game.system.paths import DATA, SHADERS
from game.text.tour import goal_text
from tools.content.game_text import OCCASIONS
from tools.content.translations import path_of

RESULTS = re.compile("(won|lost)(_upright|_level|_diagonal)?|draw|match_(won|lost)")
READERS = (cast._book, cast.cast, tour_styles, set_data, mapped_stages, lessons)


@pytest.mark.parametrize("opponent", cast.cast().values(), ids=lambda each: each.id)
def test_an_opponent_has_all_that_it_needs(opponent):
    assert opponent.id in load("faces.json", object)["faces"], "add its face to faces.json"
    assert opponent.id in tour_styles(), "add its style to tour_styles.json"
    assert not opponent.chips or parse_chips("".join(opponent.chips), opponent.rules)
    assert all(column in range(opponent.rules.grid.columns) for column in opponent.placed)
    assert all(map(goal_text, opponent.goals))
    unheard = {key for key in opponent.lines if key not in OCCASIONS and not RESULTS.fullmatch(key)}
    assert not unheard, "modes/tour/remarks.py has no such occasion"


def test_each_face_has_a_voice_and_each_floor_its_music():
    assert {*load("faces.json", object)["faces"]} == {*load("voices.json", object)}
    assert {floor.music for floor in cast.floors()} <= {*load("music.json", object)["tracks"]}


@pytest.mark.parametrize("game_set", all_sets(), ids=lambda each: each.id)
def test_a_set_has_all_that_it_needs(game_set):
    assert game_set.floor in (None, *(floor.number for floor in cast.floors()))
    assert (SHADERS / "materials" / f"{game_set.material}.glsl").exists()
    assert game_set.material in load("drops.json", object), "add its sound to drops.json"


def test_each_language_has_a_catalogue():
    assert [code for code in languages() if not path_of(code).exists()] == [ENGLISH]


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Changes a file in a copy of data/, which the game then reads."""
    folder = shutil.copytree(DATA, tmp_path / "data", ignore=lambda *_: ["built", "locale"])
    monkeypatch.setattr(data, "DATA", folder)

    def forget():
        for reader in READERS:
            reader.cache_clear()

    def edit(file, change):
        change(content := load(file, object))
        (folder / file).write_text(json.dumps(content))
        forget()

    yield edit
    forget()


@pytest.mark.parametrize(
    ("file", "mistake", "read", "said"),
    [
        ("tour.json", lambda d: d["floors"][0]["opponents"][1].pop("pay"), cast.floors,
         r"data/tour.json: .*`pay`.*floors\[0\].opponents\[1\]"),
        ("tour_styles.json", lambda d: d["fox"].update(sihgt=3), tour_styles, "fox: .*sihgt"),
        ("gauntlet.json", lambda d: d[4]["course"].update(holes=[3]), mapped_stages,
         r"`holes`.*\[4\].course"),
        ("cues.json", lambda d: d["win"]["layers"][0].update(gap="x"), all_cues, "win: .*gap"),
        ("voices.json", lambda d: d["owl"]["timbre"].update(dcay=1), all_cues, "owl: .*`dcay`"),
        ("lessons.json", lambda d: d[1]["tasks"][0].update(want="luck"),
         lambda: lessons()["centre"].tasks, "centre: .*luck"),
        ("sets.json", lambda d: d["frost"].pop("about"), all_sets, "frost: .*`about`"),
    ],
)  # fmt: skip
def test_a_mistake_is_placed_in_its_file_and_entry(edit, file, mistake, read, said):
    edit(file, mistake)
    with pytest.raises(DataError, match=said):
        read()


def test_a_bug_does_not_pass_for_a_mistake_in_a_file():
    with pytest.raises(TypeError), data.reading("tour.json"):
        len(4)


def test_the_tour_takes_a_fifth_on_a_floor_and_a_floor_of_one(edit, launch):
    def grow(book):
        del book["floors"][3:], book["floors"][0]["opponents"][4:]
        lobby = book["floors"][0]
        pip = lobby["opponents"][0]
        lobby["opponents"].append(pip | {"face": "cat", "name": "Mog"})
        book["floors"].append(lobby | {"opponents": [pip | {"face": "dog", "name": "Rex"}]})

    edit("tour.json", grow)
    opened = [cast.open_opponents(frozenset(), medal)[-1].name for medal in Level]
    assert opened == ["Puddle", "Floe", "Tangle", "Rex"]
    game = launch("four-drop", (360, 640))
    game.do("click Play as Guest; click Tour; settle")
    game.picture()
    assert [each["label"] for each in game.state()["controls"]].count("?") == 4
    game.do("click Next floor; click Next floor; click Next floor")
    game.picture()
    assert game.says("Floor 4 of 4 · Classic · 0 of 3 stars")


def test_the_map_takes_a_number_of_stages_that_fills_no_grid(edit, launch):
    edit("gauntlet.json", lambda stages: stages.extend(stages[: max(26 - len(stages), 0)]))
    game = launch("race", (640, 360))
    game.do("click Modes; settle; click Gauntlet; settle")
    assert game.controls["Stage 26"]["rect"][2:] == game.controls["Stage 1"]["rect"][2:]


def test_an_eleventh_lesson_has_a_tile_like_the_others(edit, launch):
    edit("lessons.json", lambda course: course.append(course[0] | {"id": "more", "name": "More"}))
    game = launch("four-drop")
    game.do("click Play as Guest; click Lessons; settle")
    assert game.controls["More"]["rect"][2:] == game.controls["Seeing threats"]["rect"][2:]
