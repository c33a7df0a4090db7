"""The Network card: the options of a room, and the choice to host or to join."""

from functools import partial

from game.language.i18n import _, pgettext
from game.match.clock import CLOCKS, SLOW, TimeControl
from game.match.setup import Setup
from game.modes.network import NETWORK, bounded
from game.net.protocol.options import RACE, RoomOptions
from game.rules.refusal import RefusedError
from game.scenes.network.hosting import HostCard, rejoin
from game.scenes.network.joining import JoinCard
from game.scenes.network.launcher import NetworkLauncher
from game.scenes.network.rivals import rivals
from game.scenes.parlor.board_preview import Note, preview_width, with_preview
from game.scenes.parlor.versus import set_up, set_up_width, versus
from game.scenes.settings.match_options import chosen_setup, house_choices, length_choice
from game.scenes.settings.server import named_server, server_choice
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.races import RaceHistoryCard
from game.text.house_rules import handicap_sentence, rules_sentence
from game.text.network import problem_text
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import Choice, ChoiceTile
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, SMALL, Viewport
from game.ui.node import Node


class NetworkCard(Card):
    name = "network"
    tube = "green"

    def __init__(self, stage: Stage, launcher: NetworkLauncher, is_race: bool) -> None:
        super().__init__(stage)
        self._launcher, self._is_race, self._problem = launcher, is_race, ""
        self._seat = launcher.account.seats.most_urgent()
        self.default_focus = "rejoin" if self._seat else "host"

    @property
    def _hosting_server(self) -> str | None:
        at_home = self.stage.settings.host_at_home and not self.stage.reach.server
        return None if at_home else named_server(self.stage)

    @property
    def _clocks(self) -> list[TimeControl]:
        return [*(() if self._is_race else CLOCKS), *[SLOW] * bool(self._hosting_server)]

    @property
    def _setup(self) -> Setup:
        return chosen_setup(self.stage.settings, NETWORK, self._clocks)

    def title(self) -> str:
        return _("Network")

    def width(self, view: Viewport) -> float:
        return set_up_width(view) if self._is_race else preview_width(view)

    def on_absence(self) -> None:
        self._seat = self._launcher.account.seats.most_urgent()

    def content(self, view: Viewport) -> Node:
        gap, button = 6 if view.small else GAP, partial(Button, style=view.bold, pad=GAP, grow=1)
        back = partial(rejoin, self.stage, self._launcher, self._seat or "")
        races = self.opens(RaceHistoryCard, self._launcher.account)
        buttons = [
            button(_("Rejoin"), back, id="rejoin", tone="hint") if self._seat else None,
            button(_("Host"), self._host, id="host", tone="primary"),
            button(_("Join"), self.opens(JoinCard, self._launcher), id="join"),
            button(_("History"), races, id="history") if self._is_race else None,
        ]
        colour, pair = "bad" if self._problem else "muted", rivals(self._launcher.client.look)
        setup, symbols = self._setup, self.stage.settings.disc_symbols
        (rules, board), (clock, handicap) = house_choices(self.stage, setup, self._clocks)
        game, length, spectators, *place = self._options()
        starts = grid(buttons, 2, gap) if all(buttons) and not view.short else Row(buttons, gap)
        if self._is_race:
            note = Text(self._problem or self._note(), SMALL, colour, wrap=True, lines=2, drop=0)
            options = [game, length, clock, spectators, *place]
            if not view.small:
                return set_up(view, pair, options, note, starts)
            tiles = grid([ChoiceTile(**vars(each)) for each in options], 2 + view.short, gap)
            picture = versus(pair, _("vs"), 124) if view.height >= 560 else None
            return Column([picture, tiles, note, starts], gap)
        rows = [[game, rules], [board, clock, length], [handicap, spectators], place]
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
        change, may_watch = self.stage.change_settings, self.stage.settings.spectators
        on_server = self._hosting_server is not None
        place = _("On the server") if on_server else _("On this network")
        move = partial(change, host_at_home=on_server) if named_server(self.stage) else None
        game = _("Race to 21") if self._is_race else _("Four Drop")
        allow, allowed = (
            partial(change, spectators=not may_watch),
            pgettext("spectators", "On") if may_watch else pgettext("spectators", "Off"),
        )
        return [
            Choice(_("Game"), self._turn_game, id="game", value=game),
            length_choice(self.stage),
            Choice(_("Spectators"), allow, id="spectators", value=allowed),
            Choice(_("Room"), move or self._explain_room, id="room", value=place),
            server_choice(self),
        ]

    def _turn_game(self) -> None:
        self._is_race = not self._is_race

    def _explain_room(self) -> None:
        self._problem = _("For a friend elsewhere, name a server first.")

    def _note(self) -> str:
        if self._setup.clock == SLOW:
            return _("Each move may take 3 days, and both of you may close the game.")
        if self._hosting_server:
            return _("Host, and send your friend the link. They need only a browser.")
        return _("Host, and a friend on this network joins from the game or any browser.")

    def _room_options(self) -> RoomOptions:
        setup, settings = self._setup, self.stage.settings
        clock, handicap = (str(each) if each else None for each in (setup.clock, setup.handicap))
        options = partial(
            RoomOptions, clock=clock, best_of=setup.best_of, spectators=settings.spectators
        )
        if self._is_race:
            return options(RACE)
        return options(settings.match_rules, str(setup.variant.grid), handicap=handicap)

    def _host(self) -> None:
        self._problem = ""
        try:
            session = self._launcher.client.host(self._room_options(), self._hosting_server)
            self.stage.push(HostCard(self.stage, self._launcher, session, self._fail))
        except RefusedError as error:
            self._fail(problem_text(error.reason))

    def _fail(self, words: str) -> None:
        self._problem = words
        self.stage.mixer.play("refuse")
