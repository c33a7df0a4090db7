"""The card that asks who is playing."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.input.actions import Action
from game.scenes.profile.name_card import NameCard
from game.scenes.scene import Stage
from game.store.names import GUEST
from game.store.profiles import Profiles
from game.ui.controls import Button
from game.ui.layout import Column, Row, Spacer, grid
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node
from game.ui.pager import Pager


class SignInCard(NameCard):
    name = "sign-in"
    closable = False

    def __init__(self, stage: Stage, profiles: Profiles, on_signed_in: Callable[[], None]) -> None:
        super().__init__(stage)
        self._profiles, self._on_signed_in = profiles, on_signed_in
        self._names = profiles.known_names()
        self._pager = Pager()

    def title(self) -> str:
        return _("Welcome to Four Drop")

    def accept_name(self, name: str) -> None:
        self._profiles.sign_in(name)
        self._on_signed_in()

    def content(self, view: Viewport) -> Node:
        sign_in = Button(_("Sign In"), self.submit, id="submit", tone="primary", grow=1)
        guest = Button(
            _("Play as Guest"), partial(self.accept_name, GUEST), id="play as guest", grow=1
        )
        home = Button(
            _("Home"), partial(self.stage.open, "home"), id="home", icon="home", action=Action.BACK
        )
        names = [
            Button(
                name,
                partial(self.accept_name, name),
                id=f"name {name}",
                icon="person",
                shorten=True,
                pad=GAP,
            )
            for name in (
                self._names[i] for i in self._pager.shown(len(self._names), 3 if view.short else 4)
            )
        ]
        pages = self._pager.controls()
        return Column(
            [
                self.entry(_("Your tokens and record are kept under this name.")),
                Row([sign_in, guest]),
                grid(names, 3 if view.short else 2) if names else None,
                Row([home, Spacer(), pages] if pages else [home]),
            ],
            GAP if view.small else WIDE,
        )
