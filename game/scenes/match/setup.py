"""The cards that set a match up."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.ai import duel
from game.i18n import _, ngettext
from game.match import opponents
from game.match.series import LENGTHS, Player, Series, Terms
from game.match.series_table import begin
from game.rules.board import Side
from game.scenes.card import Card, ListCard
from game.scenes.match.game import MatchScene
from game.scenes.profile.name_card import NameCard
from game.scenes.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text import series as text
from game.text.names import side_name
from game.text.series import player_name, rank_name, rules_name
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, SMALL, TIGHT, WIDE, Viewport
from game.ui.node import Node

Seating = Callable[[Player], None]


class DuelCard(Card):
    name = "duel"

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self._against_bot = account, study, True
        self._people = {Side.RED: account.player, Side.YELLOW: Player()}
        self._open = next(iter(account.series.in_progress()), None)
        self.default_focus = "resume" if self._open else "start"

    @property
    def _terms(self) -> Terms:
        settings, (red, yellow) = self.stage.settings, self._people.values()
        if self._against_bot:
            red, yellow = self._account.player, Player(bot=settings.match_bot)
        duel_rules = not settings.match_classic
        return Terms(red=red, yellow=yellow, duel=duel_rules, best_of=settings.match_length)

    def title(self) -> str:
        return _("Duel")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 520

    def content(self, view: Viewport) -> Node:
        gap, button = (
            TIGHT + 2 if view.small else GAP,
            partial(Button, style=view.bold, pad=GAP, grow=1),
        )
        modes = [
            button(
                label,
                partial(setattr, self, "_against_bot", bot),
                id=id_,
                selected=chosen,
                icon="check" if chosen else None,
            )
            for label, id_, bot in (
                (_("Against a bot"), "bot", True),
                (_("Two players"), "two", False),
            )
            for chosen in [bot == self._against_bot]
        ]
        start = button(_("Start"), self._start, id="start", tone="primary")
        resume = None
        if self._open:
            resume = button(
                _("Resume match"), partial(self._play, self._open), id="resume", tone="hint"
            )
        options = grid(self._options(), 2 if view.short else 1, gap)
        note = Text(" ".join(self._notes()), SMALL, "muted", wrap=True, lines=2, drop=0)
        return Column(
            [Row(modes, gap), options, note, Row([resume, start], gap)], gap if view.small else WIDE
        )

    def _options(self) -> list[Node]:
        terms, change, settings = self._terms, self.stage.change_settings, self.stage.settings
        if self._against_bot:
            ranks = opponents.ranks(terms.duel)
            harder = dict(pairwise(ranks)).get(settings.match_bot, ranks[0])
            level = rank_name(settings.match_bot, terms.duel)
            who = [Choice(_("Bot"), partial(change, match_bot=harder), id="level", value=level)]
        else:
            who = [self._seat_choice(side) for side in Side]
        longer = LENGTHS[(LENGTHS.index(terms.best_of) + 1) % len(LENGTHS)]
        return [
            *who,
            Choice(
                _("Rules"),
                partial(change, match_classic=terms.duel),
                id="rules",
                value=rules_name(terms.duel),
            ),
            Choice(
                _("Best of"),
                partial(change, match_length=longer),
                id="length",
                value=str(terms.best_of),
            ),
        ]

    def _seat_choice(self, side: Side) -> Choice:
        name = player_name(self._people[side], True, self._account.profiles.name_of)
        pick = self.opens(SeatCard, self._account, side, partial(self._seat, side))
        return Choice(side_name(side), pick, id=f"seat {side.value}", value=name)

    def _notes(self) -> list[str]:
        terms, notes = self._terms, []
        if terms.duel:
            notes.append(_("Land on chips, and spend them on powers."))
        if terms.yellow.bot:
            count = opponents.pay(terms.yellow.bot, terms)
            notes.append(
                ngettext("A win pays {count} token.", "A win pays {count} tokens.", count).format(
                    count=count
                )
            )
            if terms.duel and not duel.COMPILED:
                notes.append(_("This copy’s engine is not compiled, so its bots play more weakly."))
        if any(record := self._account.series.head_to_head(terms.red, terms.yellow)):
            notes.append(
                text.head_to_head(
                    record, *text.names_in(terms, self._account.profiles.name_of).values()
                )
            )
        return notes + [_("A new match replaces the open one.")] * bool(self._open)

    def _seat(self, side: Side, player: Player) -> None:
        """A profile that sits on the other side changes places."""
        if player.profile and self._people[side.other] == player:
            self._people[side.other] = self._people[side]
        self._people[side] = player
        self.stage.pop_to(self)

    def _start(self) -> None:
        self._play(begin(self._account.series, self._terms, self._study.rng))

    def _play(self, series: Series) -> None:
        self.close()
        self.stage.push(MatchScene(self.stage, self._account, self._study, series))


class SeatCard(ListCard):
    name = "seat"

    def __init__(self, stage: Stage, account: Account, side: Side, seat: Seating) -> None:
        super().__init__(stage)
        self._account, self._side, self._seat = account, side, seat
        self._names = list(dict.fromkeys([account.profile.name, *account.profiles.known_names()]))

    def title(self) -> str:
        return _("Who plays {side}?").format(side=side_name(self._side))

    def rows(self) -> list[Node]:
        known = partial(Button, icon="person", shorten=True, pad=GAP)
        return [
            known(name, partial(self._seat_named, name), id=f"name {name}") for name in self._names
        ]

    def footer(self, view: Viewport) -> list[Node]:
        button = partial(Button, style=view.bold, pad=GAP, grow=1)
        return [
            button(_("A guest"), partial(self._seat, Player()), id="guest"),
            button(_("New player"), self.opens(NewPlayerCard, self._seat_named), id="new player"),
        ]

    def _seat_named(self, name: str) -> None:
        self._seat(Player(profile=self._account.profiles.named(name)))


class NewPlayerCard(NameCard):
    name = "new-player"

    def __init__(self, stage: Stage, on_named: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._on_named = on_named

    def title(self) -> str:
        return _("New player")

    def accept_name(self, name: str) -> None:
        self._on_named(name)

    def content(self, view: Viewport) -> Node:
        sit = Button(_("Take the seat"), self.submit, id="submit", tone="primary", grow=1)
        return Column([self.entry(_("Their results are kept under this name.")), Row([sit])], WIDE)
