"""Decides what is said, by comparing each screen with what was last said of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.input.actions import COLUMN_PICKS, Action, Device, Input, Phase, Pointer, Press
from game.language.i18n import _
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.speech.commentary import Commentary
from game.scenes.stage.speech.focus import Attention, describe
from game.text import speech as text
from game.text.keys import pronounced, spoken_name
from game.ui.content import Text
from game.ui.controls import Control, Role
from game.ui.node import Telling

_PAUSES = re.compile(r"\s+[—·]\s+")  # Some voices would read these out.
_MOST_REPEATED = 12  # Of the older phrases, when much is said with no input between.


@dataclass
class _Memory:
    """What is known of a scene on the stack."""

    commentary: Commentary
    told: set[str] | None = None  # None until the scene has been on top.
    attention: Attention = field(default_factory=Attention)


class Narrator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._memories: dict[Scene, _Memory] = {}
        self._top: Scene | None = None
        # Translators: spoken. The placeholders are keys or buttons, such as F3.
        words = _("{screen} reads the screen, and {repeat} repeats.")
        screen, repeat = self._keys(Action.READ_SCREEN, Action.REPEAT)
        welcome = words.format(screen=screen, repeat=repeat)
        self._toasts = [text.switched(True), welcome]
        self._explained: set[str] = set()  # The games' keys are named once.
        self._input: Input | None = None  # This and the next three are since the last look.
        self._key: Press | None = None
        self._pressed = False
        self._asked: Action | None = None
        self._asked_before: Action | None = None
        self._times_asked = 0
        self._latest: list[str] = []  # What a repeat says.

    def note_input(self, given: Input) -> None:
        self._input = given
        if isinstance(given, Press):
            self._key, self._pressed = given, self._pressed or not given.repeat
        elif isinstance(given, Pointer) and given.phase in (Phase.DOWN, Phase.CANCEL):
            self._pressed = True

    def note_toast(self, words: str) -> None:
        self._toasts.append(words)

    def ask(self, reading: Action) -> None:
        self._asked = reading

    def follow(self, scenes: Sequence[Scene]) -> tuple[list[str], bool]:
        """The phrases that are due, and whether they cut off what is being said.

        Only the player's input cuts anything off, so a reply waits for the move that it answers.
        """
        top, events = scenes[-1], self._follow_games(scenes)
        toasts, self._toasts = self._toasts, []
        memory, arrives, self._top = self._memories[top], top is not self._top, top
        news = _news(top, memory)
        focus = memory.attention.follow(top, memory.commentary, arrives, self._input)
        if arrives:
            changes = [_title(top), *news, *focus, *self._explain_keys(memory.commentary)]
        else:
            changes = self._in_order(top, news, focus, after_events=bool(events))
        phrases = [*toasts, *events, *changes]
        if self._asked:
            phrases = [*self._answer(self._asked, scenes), *phrases]
        elif self._pressed:
            self._asked_before = None
            phrases = phrases or self._after_idle_press(top)
        make = self._stage.pads.make_of(Device.PAD)
        phrases = _tidy(pronounced(phrase, make) for phrase in phrases)
        interrupt = self._pressed or bool(self._input and focus and not events)
        if phrases and self._asked is not Action.REPEAT:
            self._latest = phrases if interrupt else [*self._latest[-_MOST_REPEATED:], *phrases]
        self._input, self._key, self._pressed, self._asked = None, None, False, None
        return phrases, interrupt

    def close(self) -> None:
        for memory in self._memories.values():
            memory.commentary.close()

    def _keys(self, *actions: Action) -> list[str]:
        device = Device.PAD if self._stage.device is Device.PAD else Device.KEYBOARD
        names = (self._stage.bindings.name(device, action) for action in actions)
        make = self._stage.pads.make_of(device)
        return [spoken_name(name, make) if name else text.blank() for name in names]

    def _follow_games(self, scenes: Sequence[Scene]) -> list[str]:
        """A network round goes on beneath a card, so every scene's game is followed."""
        for gone in self._memories.keys() - scenes:
            self._memories.pop(gone).commentary.close()
        said = []
        for scene in scenes:
            if scene not in self._memories:
                self._memories[scene] = _Memory(Commentary(scene))
            if scene is scenes[-1] or scene.runs_beneath:
                said += self._memories[scene].commentary.follow(scene is scenes[-1])
        return said

    def _in_order(
        self, top: Scene, news: list[str], focus: list[str], after_events: bool
    ) -> list[str]:
        """What the player has just done comes first."""
        action = self._action(top)
        points = isinstance(self._input, Pointer)
        if after_events and (points or action in COLUMN_PICKS):  # The move has named its column.
            return news
        is_browsing = (points and not self._pressed) or (action and action.repeats)
        return [*focus, *news] if is_browsing or action is Action.SHOP else [*news, *focus]

    def _explain_keys(self, game: Commentary) -> list[str]:
        keys = self._keys(Action.READ_COLUMN, Action.READ_ROW, Action.READ_MOVE, Action.READ_SCORE)
        fresh = [words for words in game.keys(*keys) if words not in self._explained]
        self._explained.update(fresh)
        return fresh

    def _action(self, top: Scene) -> Action | None:
        key = self._key
        return self._stage.bindings.action(key.device, key.name, top.context) if key else None

    def _after_idle_press(self, top: Scene) -> list[str]:
        """Silence would not tell a key that did nothing from a game that has stopped."""
        action, focused = self._action(top), top.screen.focused
        is_letter = top.screen.entry and action is not Action.CONFIRM
        if not action or not focused or is_letter or top.pending:
            return []
        lines = (node for node, _ in top.screen.placed if isinstance(node, Text))
        warnings = [line.text for line in lines if line.colour == "bad" and line.text]
        if warnings and not action.repeats:
            return warnings
        return [describe(focused.control, top, self._memories[top].commentary)]

    def _answer(self, asked: Action, scenes: Sequence[Scene]) -> list[str]:
        if asked is Action.REPEAT:
            return self._latest
        self._times_asked = self._times_asked + 1 if asked is self._asked_before else 0
        self._asked_before, top = asked, scenes[-1]
        if asked is Action.READ_SCREEN:
            return self._whole_screen(top)
        shown = next(scene for scene in reversed(scenes) if not isinstance(scene, Card))
        said = self._memories[shown].commentary.read(asked, self._times_asked)
        if asked is Action.READ_SCORE:
            said += _words(shown, Telling.SCORE)
        # Translators: spoken, when the key that reads a column is pressed on a screen with no game.
        return said or [_("Nothing to read here.")]

    def _whole_screen(self, top: Scene) -> list[str]:
        game, focused = self._memories[top].commentary, top.screen.focused
        controls = [widget.control for widget in top.screen.widgets.values()]
        others = [describe(each, top, game) for each in controls if each.role is not Role.COLUMN]
        focus = [describe(focused.control, top, game)] if focused else []
        words = [*_words(top, *Telling), *top.pointed_out(), *game.whole()]
        return [_title(top), *words, *focus, *others]


def _news(scene: Scene, memory: _Memory) -> list[str]:
    """The words that were not there at the last look."""
    game, told, drawn = memory.commentary, memory.told, scene.pointed_out()
    shown = _words(scene, Telling.ALWAYS)
    memory.told = {*shown, *drawn, *game.turn()}
    if told is None:
        told, shown = set(), _words(scene, Telling.ALWAYS, Telling.AT_FIRST)
    return [each for each in (*shown, *drawn, *game.opening(), *game.turn()) if each not in told]


def _words(scene: Scene, *tellings: Telling) -> list[str]:
    nodes = (node for node, _ in scene.screen.placed if not isinstance(node, Control))
    return [words for node in nodes if node.telling in tellings for words in node.words() if words]


def _title(scene: Scene) -> str:
    return scene.title() or next(iter(_words(scene, Telling.ALWAYS, Telling.AT_FIRST)), "")


def _tidy(phrases: Iterable[str]) -> list[str]:
    """Without what is said twice, as when a refusal is both an event and a line on the screen."""
    said: list[str] = []
    for phrase in filter(str.strip, phrases):
        phrase = _PAUSES.sub(", ", phrase)
        if phrase not in said or not any(map(str.isalpha, phrase)):  # Figures may well be equal.
            said.append(phrase)
    return said
