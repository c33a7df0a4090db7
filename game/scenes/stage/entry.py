"""Cards with a text field, and the on-screen keyboard that serves pads and touch."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from game.input.actions import Action, Device
from game.language.i18n import _, language
from game.rules.refusal import RefusedError
from game.scenes.stage.card import Card
from game.system.data import Record, entries
from game.text.refusals import refusal
from game.ui.content import Text
from game.ui.controls import Button, icon_button
from game.ui.fields import TextField
from game.ui.layout import Column, Row, grid
from game.ui.metrics import SMALL, SMALL_BOLD, STRONG, TIGHT, Viewport
from game.ui.node import Node


class Page(Record, frozen=True):
    label: str  # Of the key that turns to it.
    wide: str
    narrow: str = ""  # Where its order differs.


class EntryCard(Card):
    default_focus = "field"
    limit: ClassVar[int]
    pages: ClassVar[tuple[str, str] | None] = None  # The keyboard's, if not those for a name.
    text = ""
    problem = ""

    def placeholder(self) -> str:
        raise NotImplementedError

    def accept(self, text: str) -> None:
        """Use the text, or raise a RefusedError."""
        raise NotImplementedError

    def submit(self, accept: Callable[[str], None] | None = None) -> None:
        """A second button may `accept` the text in another way."""
        try:
            (accept or self.accept)(self.text)
        except RefusedError as error:
            self.problem, self.screen.focus = refusal(error), "field"
            self.stage.mixer.play("refuse")

    def edit(self, text: str) -> None:
        self.text, self.problem = text[: self.limit], ""

    def field(self) -> TextField:
        field = partial(TextField, id="field", text=self.text, limit=self.limit, grow=1)
        return field(self.placeholder(), self.submit, on_change=self.edit)

    def entry(self, note: str) -> Node:
        field = self.field()
        field.on_touch = self._open_keyboard
        if self.stage.device is Device.PAD:
            field.on_press, field.action = self._open_keyboard, None
        keyboard = icon_button(_("Keyboard"), self._open_keyboard, id="keyboard", icon="keyboard")
        message = Text(self.problem or note, SMALL, "bad" if self.problem else "muted", wrap=True)
        return Column([Row([field, keyboard]), message], TIGHT)

    def _open_keyboard(self) -> None:
        self.stage.push(KeyboardCard(self))


class KeyboardCard(Card):
    name = "keyboard"
    default_focus = "key 0"

    def __init__(self, owner: EntryCard) -> None:
        super().__init__(owner.stage)
        self._owner = owner
        self._shifted = not owner.text and not owner.pages
        self._more = False
        if owner.pages:
            letters, self._figures = map(Page, ("abc", "123"), owner.pages)
            self._alphabets = deque([letters])
        else:
            pages = entries("keyboards.json", Page)
            self._figures, self._alphabets = pages.pop("figures"), deque(pages.values())
            self._alphabets.rotate(-list(pages).index(language().keyboard))

    def title(self) -> str:
        return self._owner.placeholder()

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 620

    def content(self, view: Viewport) -> Node:
        letters, figures = self._alphabets[0], self._figures
        page, following = (figures, letters) if self._more else (letters, figures)
        characters = (view.narrow and page.narrow) or page.wide
        columns, gap = (7, 2) if view.narrow else (max(10, -(-len(characters) // 3)), TIGHT)
        gap = gap if columns <= 10 else 2
        shown = [c.upper() if self._shifted and len(c.upper()) == 1 else c for c in characters]
        letter = partial(Button, style=STRONG, pad=0)
        keys = [letter(c, partial(self._type, c), id=f"key {i}") for i, c in enumerate(shown)]
        key = partial(Button, style=SMALL_BOLD, pad=6, grow=1)
        icon_key = partial(key, icon_only=True)
        commands = [
            icon_key(_("Shift"), self._shift, id="shift", icon="shift", selected=self._shifted),
            key(following.label, self._turn_page, id="page"),
            key(_("Space"), partial(self._type, " "), id="space", grow=2),
            icon_key(_("Delete"), self._delete, id="delete", icon="backspace"),
            key(_("Done"), self._done, id="done", tone="primary", action=Action.MENU, grow=1.5),
        ]
        field = self._owner.field()
        field.on_press = self._done
        others = list(self._alphabets)[1:2]
        turn = [key(each.label, self._next_alphabet, id="alphabet", grow=0) for each in others]
        return Column(
            [Row([field, *turn]), Column([grid(keys, columns, gap), Row(commands, gap)], gap)]
        )

    def _type(self, character: str) -> None:
        self._owner.edit(self._owner.text + character)
        self._shifted = False

    def _delete(self) -> None:
        self._owner.edit(self._owner.text[:-1])

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._more = not self._more

    def _next_alphabet(self) -> None:
        self._alphabets.rotate(-1)
        self._more = False

    def _done(self) -> None:
        self.close()
        self._owner.screen.focus = "submit"
