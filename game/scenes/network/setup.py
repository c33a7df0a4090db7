"""The Network card: the options of a room, and the choice to host or to join."""

from functools import partial

from game.language.i18n import _
from game.match.setup import Setup
from game.modes.network import NETWORK, bounded, write_game
from game.net.protocol.messages import RoomOptions
from game.rules.refusal import RefusedError
from game.scenes.network.launcher import NetworkLauncher
from game.scenes.network.meeting import HostCard, JoinCard
from game.scenes.network.rivals import rivals
from game.scenes.parlor.board_preview import Note, preview_width, with_preview
from game.scenes.parlor.versus import set_up, set_up_width
from game.scenes.settings.match_options import (
    chosen_rules,
    chosen_setup,
    house_choices,
    length_choice,
)
from game.scenes.settings.server import named_server, server_choice
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.races import RaceHistoryCard
from game.text.house_rules import handicap_sentence, rules_sentence
from game.text.network import problem_text
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Row, grid
from game.ui.metrics import GAP, SMALL, Viewport
from game.ui.node import Node


class NetworkCard(Card):
    name = "network"
    tube = "green"

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage)
        self._launcher, self._seats, self._problem = launcher, launcher.client.seats, ""
        self._open = self._seats.latest()
        self.default_focus = "rejoin" if self._open else "host"

    @property
    def _hosting_server(self) -> str | None:
        at_home = self.stage.settings.host_at_home and not self.stage.reach.server
        return None if at_home else named_server(self.stage)

    @property
    def _setup(self) -> Setup:
        return chosen_setup(self.stage.settings, NETWORK)

    def title(self) -> str:
        return _("Network")

    def width(self, view: Viewport) -> float:
        return set_up_width(view) if self._seats.race else preview_width(view)

    def content(self, view: Viewport) -> Node:
        gap, button = 6 if view.small else GAP, partial(Button, style=view.bold, pad=GAP, grow=1)
        rejoin = self._open and partial(self._launcher.rejoin, self._open)
        races = self.opens(RaceHistoryCard, self._launcher.account)
        buttons = [
            button(_("Rejoin"), rejoin, id="rejoin", tone="hint") if rejoin else None,
            button(_("Host"), self._host, id="host", tone="primary"),
            button(_("Join"), self.opens(JoinCard, self._launcher), id="join"),
            button(_("History"), races, id="history") if self._seats.race else None,
        ]
        colour, pair = "bad" if self._problem else "muted", rivals(self._launcher.client.look)
        words, options = self._problem or self._note(), self._options()
        starts = grid(buttons, 2, gap) if all(buttons) and not view.short else Row(buttons, gap)
        if self._seats.race:
            note = Text(words, SMALL, colour, wrap=True, lines=2, drop=0)
            return set_up(view, pair, options, note, starts)
        setup, symbols = self._setup, self.stage.settings.disc_symbols
        rows = [*house_choices(self.stage, setup), options[:2], options[2:]]
        more = [self._problem] if self._problem else self._notes()
        told = Note(
            rules_sentence(self.stage.settings.match_rules), more, None, bool(self._problem)
        )
        return with_preview(view, setup, pair, symbols, rows, told, starts)

    def _notes(self) -> list[str]:
        """Only a handicap needs to say which side the host takes."""
        setup, notes = self._setup, []
        if setup.handicap:
            notes += [handicap_sentence(setup.handicap), _("The host plays Red.")]
        if turns := bounded(setup.variant).turn_limit:
            notes.append(_("On the network, {count} turns make a draw.").format(count=turns))
        return notes or [self._note()]

    def _options(self) -> list[Choice]:
        change = self.stage.change_settings
        on_server = self._hosting_server is not None
        place = _("On the server") if on_server else _("On this network")
        move = partial(change, host_at_home=on_server) if named_server(self.stage) else None
        return [
            length_choice(self.stage),
            Choice(_("Room"), move or self._explain_room, id="room", value=place),
            server_choice(self),
        ]

    def _explain_room(self) -> None:
        self._problem = _("For a friend elsewhere, name a server first.")

    def _note(self) -> str:
        if self._hosting_server:
            return _("One of you hosts, and tells the other the code. Both name the same server.")
        return _("One of you hosts, and the other joins. On one network that needs no set-up.")

    def _host(self) -> None:
        setup, server, self._problem = self._setup, self._hosting_server, ""
        rules = chosen_rules(self.stage.settings)
        game = "race" if self._seats.race else write_game(rules, setup.handicap)
        try:
            options = RoomOptions(game, setup.best_of, None if self._seats.race else setup.clock)
            self.stage.push(HostCard(self.stage, self._launcher, options, server, self._fail))
        except RefusedError as error:
            self._fail(problem_text(error.reason))

    def _fail(self, words: str) -> None:
        self._problem = words
        self.stage.mixer.play("refuse")
