"""The card that starts a match from the editor's position."""

from functools import partial

from game.ai.bots.plans import RANKS
from game.language.i18n import _
from game.match.match import Match
from game.match.setup import Player
from game.modes.editor import editor_setup
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.scenes.board.characters import faces_in
from game.scenes.parlor.versus import Rival, versus
from game.scenes.play.assemble import open_match
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.matches import bot_name, names_in
from game.text.names import side_name
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import Choice, following
from game.ui.layout import Column, Row, grid
from game.ui.metrics import SMALL, Viewport
from game.ui.node import Node


class PlayFromCard(Card):
    name = "editor-play"
    tube = "orange"
    default_focus = "start"

    def __init__(self, stage: Stage, account: Account, study: Study, start: Position) -> None:
        super().__init__(stage)
        self._account, self._study, self._start = account, study, start
        usual = stage.settings.match_bot
        self._bot: str | None = usual if usual in RANKS else "hard"
        self._side = start.turn

    @property
    def _match(self) -> Match[Round]:
        players = {self._side: self._account.player, self._side.other: Player(bot=self._bot)}
        return Match(editor_setup(self._start, players[Side.RED], players[Side.YELLOW]))

    def title(self) -> str:
        return _("Play from here")

    def width(self, view: Viewport) -> float:
        return 560

    def content(self, view: Viewport) -> Node:
        match, bot = self._match, self._bot
        faces = faces_in(match.players, self._account)
        names = names_in(match, self._account.profiles.name_of)
        red, yellow = (Rival(faces[side], names[side], disc=side) for side in Side)
        rival = bot_name(bot, self._start.variant) if bot else _("A friend")
        next_rival = partial(setattr, self, "_bot", following(bot, [*RANKS, None]))
        other_side = partial(setattr, self, "_side", self._side.other)
        options = [
            Choice(_("Opponent"), next_rival, id="opponent", value=rival),
            Choice(_("You play"), other_side, id="side", value=side_name(self._side)),
        ]
        words = _("{side} moves first. The round goes into History, but earns no tokens or medals.")
        note = Text(words.format(side=side_name(self._start.turn)), SMALL, "muted", wrap=True)
        start = Button(_("Start"), self._play, id="start", tone="primary", style=view.bold, grow=1)
        picture = versus((red, yellow), _("vs"), 110 if view.short else 150 if view.small else 240)
        return Column([picture, grid(options, 1 if view.narrow else 2), note, Row([start])])

    def _play(self) -> None:
        self.close()
        open_match(self.stage, self._account, self._study, self._match)
