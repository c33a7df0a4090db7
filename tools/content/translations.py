"""Brings the catalogues in data/locale/ up to date with the game's text, and lists their faults:
`uv run -m tools.content.translations [CODE ...]`."""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.language.languages import ENGLISH, languages
from game.render.typefaces import Typefaces
from game.system.paths import DATA
from tools.content.game_text import template

TRANSLATED = [code for code in languages() if code != ENGLISH]
_COUNT = "count"  # The placeholder that a plural form for just one number may leave out.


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


def bring_up_to_date(catalogue: Catalog) -> None:
    """Where the English has changed, the old translation stays, marked as fuzzy."""
    wanted = template()
    catalogue.update(wanted, update_creation_date=False)
    still_said = {forms(message.id)[0] for message in wanted}
    for message in catalogue:
        # Babel also guesses from messages that merely look alike, as `Delete` does to `Delve`.
        others = set(message.previous_id[:1]) - set(forms(message.id))  # A new context is no guess.
        if message.fuzzy and others & still_said:
            message.string = ("",) * catalogue.num_plurals if message.pluralizable else ""
            message.flags.discard("fuzzy")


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
        catalogue = load(code) if path_of(code).exists() else _blank(code)
        bring_up_to_date(catalogue)
        save(code, catalogue)
        found += [f"{code}: {fault}" for fault in faults(code, catalogue)]
    print(*found, f"{len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
