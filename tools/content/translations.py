"""Brings the catalogues in data/locale/ up to date with the game's text, and lists their faults:
`uv run -m tools.content.translations [CODE ...]`."""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from game.languages import ENGLISH, languages
from game.render.typefaces import Typefaces
from game.system.data import read_json
from game.system.paths import DATA, PACKAGE

TRANSLATED = [code for code in languages() if code != ENGLISH]
_COUNT = "count"  # The placeholder that a plural form for just one number may leave out.
OCCASIONS = {
    "hello": "at the first meeting",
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


def _text_in_data() -> dict[str, Iterator[tuple[str, str]]]:
    """Each file's messages, with a note for the translator."""
    sets, faces = read_json("sets.json").values(), read_json("faces.json")["faces"]
    return {
        "tour.json": _tour_text(),
        "lessons.json": _lesson_text(),
        "gauntlet.json": (
            (s["name"], "A stage of the Gauntlet.") for s in read_json("gauntlet.json")
        ),
        "sets.json": ((s[f], "A set of board and discs.") for s in sets for f in ("name", "about")),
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
    for name, messages in _text_in_data().items():
        for text, note in messages:
            found.add(text, locations=[(f"data/{name}", 0)], auto_comments=[note])
    return found


def path_of(code: str) -> Path:
    return DATA / "locale" / f"{code}.po"


def load(code: str) -> Catalog:
    with path_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def save(code: str, catalogue: Catalog) -> None:
    with path_of(code).open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _blank(code: str) -> Catalog:
    nobody = "none"
    return Catalog(
        code,
        header_comment=f"# Neon Parlor in {languages()[code].name}.",
        project="neon-parlor",
        version="1",
        msgid_bugs_address=nobody,
        last_translator=nobody,
        language_team=nobody,
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def updated(code: str) -> Catalog:
    """Where the English has changed, the old translation stays, marked as fuzzy."""
    catalogue = load(code) if path_of(code).exists() else _blank(code)
    catalogue.update(template(), update_creation_date=False)
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _placeholders(text: str) -> dict[str, str]:
    """Each one's format."""
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _placeholder_faults(english: str, form: str, may_omit: set[str]) -> Iterator[str]:
    try:
        given, wanted = _placeholders(form), _placeholders(english)
        # Only a placeholder that has a format in English is known to hold a number.
        form.format(*"012", **{name: 1 if spec else "text" for name, spec in wanted.items()})
    except (ValueError, LookupError, AttributeError):
        yield "a placeholder is unknown or badly written"
        return
    yield from (f"{{{name}}} is unknown" for name in given.keys() - wanted.keys())
    yield from (f"{{{name}}} is left out" for name in wanted.keys() - given.keys() - may_omit)
    for name in given.keys() & wanted.keys():
        if ("%" in given[name]) != ("%" in wanted[name]):
            yield f"{{{name}}} has another format"


def _message_faults(message: Message, catalogue: Catalog, faces: Typefaces) -> Iterator[str]:
    written, english = forms(message.string), forms(message.id)[-1]
    if not all(written) or len(written) != (catalogue.num_plurals if message.pluralizable else 1):
        yield "missing"
        return
    if message.fuzzy:
        yield "stale: check it, and remove its fuzzy mark"
    counts = list(map(c2py(catalogue.plural_expr), range(200))) if message.pluralizable else []
    for index, form in enumerate(written):
        is_for_one_number = counts.count(index) == 1
        yield from _placeholder_faults(english, form, {_COUNT} if is_for_one_number else set())
        letters = re.sub(r"\{.*?\}", "", form)
        yield from (f"no glyph for {c} U+{ord(c):04X}" for c in set(letters) if not faces.has(c))


def faults(code: str, catalogue: Catalog) -> Iterator[str]:
    faces = Typefaces(languages()[code])
    for wanted in filter(lambda message: message.id, template()):
        message = catalogue.get(forms(wanted.id)[0], wanted.context)
        if not message or forms(message.id) != forms(wanted.id):
            yield f"{wanted.id!r}: missing"
        else:
            yield from (f"{wanted.id!r}: {f}" for f in _message_faults(message, catalogue, faces))
    for message in filter(lambda message: message.id, catalogue):
        if not template().get(forms(message.id)[0], message.context):
            yield f"{message.id!r}: stale: the game no longer says it"


def main(codes: list[str]) -> int:
    if unknown := [code for code in codes if code not in TRANSLATED]:
        sys.exit(f"{unknown[0]} is not one of {' '.join(TRANSLATED)}: see data/languages.json")
    found = []
    for code in codes or TRANSLATED:
        save(code, catalogue := updated(code))
        found += [f"{code}: {fault}" for fault in faults(code, catalogue)]
    print(*found, f"{len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
