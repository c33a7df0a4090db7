"""What the server derives for the guest's page."""

import json
import re
import sys
from urllib.parse import urlencode

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.net.protocol.options import RoomOptions, setup_for
from game.net.server.derived import derived_files, page_messages
from game.net.server.pages import WEB
from game.net.server.qr_codes import qr_code_for
from game.render.faces import PLAYER_FACES, wearable_faces
from tools.content.game_text import template
from tools.content.translations import TRANSLATED, load

SCRIPTS = "".join(file.read_text("utf-8") for file in WEB.glob("*.js") if file.name != "words.js")


@pytest.fixture(scope="module")
def files():
    return derived_files()


@pytest.fixture(scope="module")
def parlor(files):
    return json.loads(files["parlor.json"])


def test_every_message_of_the_page_reaches_the_catalogues():
    messages = list(page_messages())
    calls = re.findall(r"\b(?:_|pgettext)\((?!face\[)", SCRIPTS)  # Faces are named in their data.
    assert len(messages) == len(calls)
    assert all(template().get(text, context) for _file, context, text in messages)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_the_pages_words_and_no_others(files, code):
    words, catalogue = json.loads(files[f"words/{code}.json"]), load(code)
    assert words["Column {number}"] == catalogue["Column {number}"].string
    assert words["on the board\x04empty"] == catalogue.get("empty", "on the board").string
    assert words["Ghost"] == catalogue["Ghost"].string
    assert "Play vs AI" not in words


def test_the_page_shows_any_players_face_and_offers_the_free_ones(files, parlor):
    fetched = {name: json.loads(files[f"faces/{name}.json"]) for name in parlor["tour_faces"]}
    shown = {name: face["parts"] for name, face in (fetched | parlor["faces"]).items()}
    assert shown == {face.id: face.parts for face in wearable_faces()}
    assert tuple(parlor["free_faces"]) == PLAYER_FACES


def test_every_choice_that_the_form_offers_can_be_hosted(parlor):
    assert list(parlor["choices"]) == ["duel", "classic", "pop-out", "five", "race"]
    for rules, fields in parlor["choices"].items():
        for field in ("board", "clock", "handicap"):
            for value in fields[field]:
                assert setup_for(RoomOptions(rules, **{field: value})).is_race == (rules == "race")


def test_every_sound_that_the_page_plays_is_whole(parlor):
    assert set(re.findall(r'(?<!\.)\bplay\("(\w+)"', SCRIPTS)) <= set(parlor["cues"])
    timbres = (layer["timbre"] for cue in parlor["cues"].values() for layer in cue["layers"])
    assert {name for name in timbres if isinstance(name, str)} == set(parlor["timbres"])


def test_a_server_without_fonts_names_none(files, monkeypatch):
    assert re.findall(r"url\((.*?)\)", files["fonts.css"].decode()) == ["Round.ttf", "Text.ttf"]
    for package in ("font_fredoka_one", "font_manrope"):
        monkeypatch.setitem(sys.modules, package, None)
    bare = derived_files()
    assert bare["fonts.css"] == b""
    assert files.keys() - bare.keys() == {"Round.ttf", "Text.ttf"}


@pytest.mark.parametrize(
    ("link", "is_drawn"),
    [
        ("https://parlor.test/room/ACDEFH", True),
        ("http://parlor.test/games/parlor/room/ACDEFH", True),
        ("https://other.test/room/ACDEFH", False),
        ("https://parlor.test@other.test/room/ACDEFH", False),
        ("https://parlor.test/room/ACDEFH?then=elsewhere", False),
        ("https://parlor.test/elsewhere", False),
        (f"https://parlor.test/{'long/' * 50}room/ACDEFH", False),
        ("", False),
    ],
)
def test_a_qr_code_is_drawn_only_for_the_servers_own_rooms(link, is_drawn):
    request = Request(f"/web/qr.svg?{urlencode({'link': link})}", Headers())
    response = qr_code_for(request, "parlor.test")
    assert bool(response and response.body.startswith(b"<svg")) == is_drawn
