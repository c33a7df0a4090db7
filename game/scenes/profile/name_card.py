"""The cards that ask for a name: to sign in, and to rename a profile."""

from collections.abc import Callable, Iterable
from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.render.fonts import can_draw
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.store.names import GUEST, clean_name
from game.text.names import shown_player
from game.ui.controls import Button
from game.ui.layout import Column, Row, Spacer, grid
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node
from game.ui.pager import Pager


def name_buttons(names: Iterable[str], pick: Callable[[str], None]) -> list[Node]:
    known = partial(Button, icon="person", shorten=True, pad=GAP)
    return [known(shown_player(name), partial(pick, name), id=f"name {name}") for name in names]


class NameCard(EntryCard):
    limit = 80  # More than a name may have, so that a long one is refused and not cut short.

    def __init__(self, stage: Stage, on_named: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._on_named = on_named

    def placeholder(self) -> str:
        return _("Player name")

    def accept(self, text: str) -> None:
        self._on_named(clean_name(text, can_draw))


class RenameCard(NameCard):
    name = "rename"

    def title(self) -> str:
        return _("Rename")

    def accept(self, text: str) -> None:
        super().accept(text)
        self.close()

    def content(self, view: Viewport) -> Node:
        save = Button(_("Save"), self.submit, id="submit", tone="primary", grow=1)
        buttons = Row([Button(_("Cancel"), self.close, id="cancel", grow=1), save])
        return Column([self.entry(_("Your tokens and record come along.")), buttons], WIDE)


class TakeNameCard(RenameCard):
    """A guest's way to a profile of their own."""

    def title(self) -> str:
        return _("Take a name")


class SignInCard(NameCard):
    name = "sign-in"
    closable = False

    def __init__(self, stage: Stage, guest: Account, on_signed_in: Callable[[], None]) -> None:
        super().__init__(stage, self._sign_in)
        self._guest, self._profiles, self._on_signed_in = guest, guest.profiles, on_signed_in
        self._guest_has_played, self._pager = guest.has_played(), Pager()

    def title(self) -> str:
        return _("Welcome to Four Drop")

    def _sign_in(self, name: str) -> None:
        self._profiles.sign_in(name)
        self._on_signed_in()

    def _name_the_guest(self, text: str) -> None:
        name = clean_name(text, can_draw)
        if self._guest.profile.name == GUEST:  # Another window may have named them since.
            self._guest.rename(name)
        self._sign_in(name)

    def content(self, view: Viewport) -> Node:
        sign_in = Button(_("Sign In"), self.submit, id="submit", tone="primary", grow=1)
        as_guest, leave = partial(self._sign_in, GUEST), partial(self.stage.open, "home")
        guest = Button(_("Play as Guest"), as_guest, id="play as guest", grow=1)
        home = Button(_("Home"), leave, id="home", icon="home", action=Action.BACK)
        known = self._profiles.known_names()  # A dropped file may add to them.
        shown = self._pager.shown(len(known), 3 if view.short else 4)
        page = known[shown.start : shown.stop]
        names = name_buttons(page, self._sign_in)
        pages = self._pager.controls()
        note, keep = _("Your tokens and record are kept under this name."), None
        if self._guest_has_played:
            note = _("A new name starts afresh, unless you keep what you played as Guest.")
            name_guest = partial(self.submit, self._name_the_guest)
            keep = Button(_("Keep my progress"), name_guest, id="keep progress", grow=1)
        parts = [
            self.entry(note),
            Row([sign_in, keep if view.short else None, guest]),
            None if view.short else keep,
            grid(names, 3 if view.short else 2) if names else None,
            Row([home, Spacer(), pages]) if pages else home,
        ]
        return Column(parts, GAP if view.small else WIDE)
