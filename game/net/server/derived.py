"""The page's files that are made from the game's own data, so that nothing is written twice."""

import gettext
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import json

from game.language.languages import ENGLISH, languages
from game.match.handicap import EXTRA_PURSE
from game.match.setup import LENGTHS
from game.net.protocol.addresses import CODE_LENGTH, CODE_LETTERS
from game.net.protocol.options import RACE, RoomOptions, choices, setup_for
from game.rules.fourdrop.house_rules import RULE_SETS
from game.store.names import LONGEST_NAME
from game.system.data import load
from game.system.paths import DATA, package_file

_MESSAGE = re.compile(r'\b(?:_\(|pgettext\("([^"]+)",)\s*"([^"]+)"')
_ICONS = ("menu", "close", "gear", "chat", "frost", "burst", "double", "swap", "pull")
_CUES = (
    "refuse", "spill", "win", "lose", "draw", "match_win", "coin", "hint", "blip",
    "arm", "cancel", "chip", "freeze", "pop", "extra_turn", "steal", "pull",
)  # fmt: skip
_FONTS = {
    "Round": "font_fredoka_one/files/FredokaOne-Regular.ttf",
    "Text": "font_manrope/files/Manrope-SemiBold.ttf",
}
_FONT_RULE = (
    '@font-face {{ font-family: "Parlor {0}"; font-weight: 600 700; font-display: swap; '
    "src: url({0}.ttf); }}\n"
)


def page_messages() -> Iterator[tuple[str, str | None, str]]:
    """Each message in the page's scripts: its file, its context if it has one, and its text."""
    for script in sorted((DATA / "web").glob("*.js")):
        for context, text in _MESSAGE.findall(script.read_text("utf-8")):
            yield script.name, context or None, text


def _read(file: str) -> Any:
    return load(file, object)


def _faces(book: dict[str, Any]) -> dict[str, Any]:
    """The Tour's faces are won on the desktop, so the page shows them but does not offer them."""
    won = [each["face"] for floor in _read("tour.json")["floors"] for each in floor["opponents"]]
    free = {n: face for n, face in book["faces"].items() if n not in won and not face.get("staff")}
    return {**book, "faces": free, "free_faces": list(free), "tour_faces": won}


def _cues() -> dict[str, Any]:
    every, timbres = _read("cues.json"), _read("timbres.json")
    cues = {name: every[name] for name in _CUES} | {"clack": _read("drops.json")["plastic"]}
    layers = [layer["timbre"] for cue in cues.values() for layer in cue["layers"]]
    return {"cues": cues, "timbres": {n: timbre for n, timbre in timbres.items() if n in layers}}


def _parlor(face_book: dict[str, Any]) -> dict[str, Any]:
    """data/web/types.js describes it."""
    icons = _read("icons.json")
    limits = {rules: setup_for(RoomOptions(rules)).variant.turn_limit for rules in RULE_SETS}
    return {
        **_faces(face_book),
        **_cues(),
        "icons": {name: icons[name] for name in _ICONS},
        "languages": {code: language.name for code, language in languages().items()},
        "choices": {rules: choices(rules) for rules in (*RULE_SETS, RACE)},
        "lengths": LENGTHS,
        "turn_limits": limits,
        "extra_purse": EXTRA_PURSE,
        "longest_name": LONGEST_NAME,
        "code_letters": CODE_LETTERS,
        "code_length": CODE_LENGTH,
    }


def _words(code: str, messages: list[str]) -> dict[str, str]:
    with (DATA / "built" / f"{code}.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)
    return {text: said for text in messages if (said := catalogue.gettext(text)) != text}


def _fonts() -> dict[str, bytes]:
    """A server may be installed without them, and the page then uses the browser's own."""
    found = {}
    for name, file in _FONTS.items():
        with suppress(FileNotFoundError):
            found[name] = package_file(file).read_bytes()
    rules = "".join(map(_FONT_RULE.format, found)).encode()
    return {"fonts.css": rules} | {f"{name}.ttf": font for name, font in found.items()}


def derived_files() -> dict[str, bytes]:
    """By the name under `web/`, such as `words/de.json`. It is asked once."""
    book = _read("faces.json")
    parlor = _parlor(book)
    faces = {
        f"faces/{name}.json": json.encode(book["faces"][name]) for name in parlor["tour_faces"]
    }
    # As in gettext's own files, a control character joins a context to its message.
    messages = [f"{context}\x04{text}" if context else text for _, context, text in page_messages()]
    messages += [face.capitalize() for face in parlor["free_faces"]]
    words = {
        f"words/{code}.json": json.encode(_words(code, messages))
        for code in languages()
        if code != ENGLISH
    }
    return {"parlor.json": json.encode(parlor), **faces, **words, **_fonts()}
