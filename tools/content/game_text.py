"""Gathers the messages to translate, from the code and from data/."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from game.net.server.derived import page_messages
from game.system.data import load
from game.system.paths import PACKAGE

OCCASIONS = {
    "hello": "at the first meeting",
    "hello_away": "at a first meeting away from the Tour",
    "again": "at a later meeting",
    "blocks": "after blocking the player",
    "blocked": "after being blocked",
    "power": "after using a power",
    "hit": "after the player uses a power",
    "chip": "after taking a chip",
    "chip_taken": "after the player takes a chip",
    "mirrored": "after mirroring the player's move",
    "long": "in a long round",
}
_CONTEXTS = {"gauntlet.json": "stage of the Gauntlet"}  # A stage and a charm may share a name.


def read_json(file: str) -> Any:
    return load(file, object)


def _tour_text() -> Iterator[tuple[str, str]]:
    tour = read_json("tour.json")
    yield tour["farewell"], "The last opponent, at the end of the Tour."
    for floor in tour["floors"]:
        yield floor["name"], "A floor of the Tour."
        for opponent in floor["opponents"]:
            who = f"{opponent['name']} the {opponent['face']}"
            yield opponent["name"], f"The name of {who}, an opponent."
            yield opponent["about"], f"About {who}."
            yield opponent["tip"], f"{who} gives away a weakness."
            for occasion, lines in opponent["lines"].items():
                when = OCCASIONS.get(occasion, f"after a result: {occasion.replace('_', ', ')}")
                yield from ((line, f"{who}, {when}.") for line in lines)


def _lesson_text() -> Iterator[tuple[str, str]]:
    for lesson in read_json("lessons.json"):
        yield lesson["name"], "The name of a lesson."
        for part in (*lesson["pages"], *lesson["tasks"]):
            for field in ("words", "ask", "miss", "praise"):
                if part.get(field):
                    yield part[field], f"Lesson “{lesson['name']}”: {field}."


def _charm_text(file: str, kind: str) -> Iterator[tuple[str, str]]:
    for entry in read_json(file).values():
        yield entry["name"], f"The name of {kind} in After Hours: {entry['text']}"
        yield entry["text"], f"What “{entry['name']}”, {kind}, does."


def _text_in_data() -> dict[str, Iterator[tuple[str, str]]]:
    """Each file's messages, with a note for the translator."""
    sets, faces = read_json("sets.json").values(), read_json("faces.json")["faces"]
    return {
        "tour.json": _tour_text(),
        "lessons.json": _lesson_text(),
        "puzzle_themes.json": (
            (theme[field], "A theme of the puzzles.")
            for theme in read_json("puzzle_themes.json").values()
            for field in ("name", "about")
        ),
        "tutorial.json": (
            (step[field], "A step of the Tutorial.")
            for step in read_json("tutorial.json")
            for field in ("title", "text")
        ),
        "gauntlet.json": (
            (s["name"], "A stage of the Gauntlet.") for s in read_json("gauntlet.json")
        ),
        "sets.json": ((s[f], "A set of board and discs.") for s in sets for f in ("name", "about")),
        "charms.json": _charm_text("charms.json", "a charm"),
        "table_rules.json": _charm_text("table_rules.json", "a boss's rule"),
        "unlocks.json": (
            (deed["text"], "What opens a charm of After Hours.")
            for deed in read_json("unlocks.json").values()
        ),
        "faces.json": ((face.capitalize(), "A neon face.") for face in faces),
    }


@cache
def template() -> Catalog:
    """Every message that a player can read or hear."""
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        place = [(path.relative_to(PACKAGE.parent).as_posix(), 0)]
        for _line, text, notes, context in extract_from_file(
            "python", path, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            found.add(text, locations=place, auto_comments=notes, context=context)
    for name, context, text in page_messages():
        found.add(text, locations=[(f"data/web/{name}", 0)], context=context)
    for name, messages in _text_in_data().items():
        place, context = [(f"data/{name}", 0)], _CONTEXTS.get(name)
        for text, note in messages:
            found.add(text, locations=place, auto_comments=[note], context=context)
    return found
