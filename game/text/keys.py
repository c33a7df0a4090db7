"""What keys and buttons are called."""

import re

from game.input.pads import Make
from game.language.i18n import pgettext
from game.system.data import load

# SDL reports a Nintendo pad's A, B, X and Y by their letters, so they need no entry.
_MARKS = load("pads.json", dict[Make | None, dict[str, str]])


def _printed(name: str) -> str:
    """What is printed on a key in every country, such as F1 or Start, is not translated."""
    named = {
        "return": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "backspace": pgettext("key", "Backspace"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "back": "Select",  # As a badge, "Back" would seem to be the button that goes back.
    }
    return named.get(name) or (name.upper() if len(name) <= 2 else name.title())


def written_name(name: str, make: Make | None = None) -> str:
    """Of any key or button. It must fit beside an action's name, so the stick is RS, like RB."""
    if name.startswith("rs "):
        return f"RS {_printed(name.removeprefix('rs '))}"
    return _MARKS.get(make, {}).get(name) or _printed(name)


def spoken_name(name: str, make: Make | None) -> str:
    return {
        "rs up": pgettext("key", "Right stick up"),
        "rs down": pgettext("key", "Right stick down"),
        "rs left": pgettext("key", "Right stick left"),
        "rs right": pgettext("key", "Right stick right"),
    }.get(name) or written_name(name, make)


def pronounced(text: str, make: Make | None) -> str:
    """With words for the marks on this pad's buttons, which a voice would skip or misread."""
    words = {
        # Translators: this and the next three are the buttons of a PlayStation pad.
        "✕": pgettext("key", "Cross"),
        "○": pgettext("key", "Circle"),
        "□": pgettext("key", "Square"),
        "△": pgettext("key", "Triangle"),
        "+": pgettext("key", "Plus"),
        "−": pgettext("key", "Minus"),
    }
    for mark in words.keys() & _MARKS.get(make, {}).values():
        text = re.sub(f"{re.escape(mark)}(?![0-9])", words[mark], text)  # Not the + of +1.
    return text
