"""The Profile card."""

from collections.abc import Callable

from game.i18n import _
from game.rules.board import Result
from game.scenes.card import Card
from game.scenes.fourdrop.rename import RenameCard
from game.scenes.stage import Stage
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Panel, Row, grid
from game.ui.metrics import GAP, HEADING, SMALL, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node


def figure(label: str, value: object) -> Node:
    lines = [Text(label, SMALL, "muted", 0.5), Text(str(value), HEADING, align=0.5)]
    return Panel(Column(lines, 0), (0, TIGHT + 2), fill="well", border=None)


class ProfileCard(Card):
    name = "profile"

    def __init__(self, stage: Stage, profile: str, sign_out: Callable[[], None]) -> None:
        super().__init__(stage)
        self._profile, self._sign_out = profile, sign_out
        self._results = stage.store.rounds.results(profile)

    def title(self) -> str:
        return _("Profile")

    def content(self, view: Viewport) -> Node:
        profile, results = self.stage.store.profiles.get(self._profile), self._results
        figures = [
            figure(_("Tokens"), profile.tokens),
            figure(_("Games"), results.total()),
            figure(_("Wins"), results[Result.RED]),
            figure(_("Losses"), results[Result.YELLOW]),
            figure(_("Draws"), results[Result.DRAW]),
            figure(_("Tokens earned"), profile.earned),
        ]
        rename = Button(
            _("Rename"), lambda: self.stage.push(RenameCard(self.stage, profile.id)), grow=1
        )
        return Column(
            [
                Text(profile.name, STRONG, "accent", shorten=True),
                grid(figures, 2 if view.narrow else 3),
                Row([rename, Button(_("Sign Out"), self._sign_out, tone="danger", grow=1)]),
            ],
            GAP if view.small else WIDE,
        )
