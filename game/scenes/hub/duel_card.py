"""The card that sets a match up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import TypeVar

from pygame import Rect

from game.ai.engine import jobs
from game.language.i18n import _, ngettext
from game.match import opponents
from game.match.lengths import LENGTHS
from game.match.series import RANKS, Player, Series, Terms
from game.match.series_table import begin
from game.render.faces import face
from game.render.lettering import draw_neon
from game.render.sign import Pose, draw_night, draw_sign
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import faces_in
from game.scenes.match.game import MatchScene
from game.scenes.parlor.chrome import PINK
from game.scenes.profile.seats import SeatCard, take_seat
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text import series as text
from game.text.names import side_name
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Column, Row, grid
from game.ui.metrics import CORNER, GAP, HEADING, SMALL, WIDE, Viewport
from game.ui.node import Brush, Node

T = TypeVar("T")


def _after(current: T, options: Sequence[T]) -> T:
    """The next one, and after the last the first."""
    return dict(pairwise(options)).get(current, options[0])


class DuelCard(Card):
    name = "duel"

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self._against_bot = account, study, True
        self._people = {Side.RED: account.player, Side.YELLOW: Player()}
        self._awards = account.awards.held()
        self._open = account.series.newest_open(bout=False)
        self._head_to_head = cache(account.series.head_to_head)  # It counts every match.
        self.default_focus = "resume" if self._open else "start"

    @property
    def _terms(self) -> Terms:
        settings, (red, yellow) = self.stage.settings, self._people.values()
        is_duel = not settings.match_classic
        if self._against_bot:
            known = settings.match_bot in opponents.available(is_duel, self._awards)
            red, yellow = self._account.player, Player(bot=settings.match_bot if known else "hard")
        return Terms(red=red, yellow=yellow, duel=is_duel, best_of=settings.match_length)

    def title(self) -> str:
        return _("Duel")

    def width(self, view: Viewport) -> float:
        return 620

    def content(self, view: Viewport) -> Node:
        gap, button = 6 if view.small else GAP, partial(Button, style=view.bold, pad=GAP, grow=1)
        modes = [
            self._mode(button(_("Against a bot"), id="bot"), against_bot=True),
            self._mode(button(_("Two players"), id="two"), against_bot=False),
        ]
        starts = [button(_("Start"), self._start, id="start", tone="primary")]
        if self._open:
            resume = partial(self._play, self._open)
            starts.insert(0, button(_("Resume match"), resume, id="resume", tone="hint"))
        rows = [
            Row(modes, gap),
            None if view.short else Picture(self._draw_rivals, (0, 84 if view.small else 130)),
            grid(options := self._options(), 1 if view.narrow else 2 + len(options) % 2, gap),
            Text(" ".join(self._notes()), SMALL, "muted", wrap=True, lines=2, drop=0),
            Row(starts, gap),
        ]
        return Column(rows, gap if view.short else WIDE)

    def _mode(self, button: Button, against_bot: bool) -> Button:
        chosen = against_bot == self._against_bot
        choose = partial(setattr, self, "_against_bot", against_bot)
        return replace(button, on_press=choose, selected=chosen, icon="check" if chosen else None)

    def _draw_rivals(self, brush: Brush, rect: Rect) -> None:
        draw_night(brush.canvas, rect, brush.view.px(CORNER))
        faces = faces_in(self._terms, self._account)
        for (side, face_id), offset, gaze in zip(faces.items(), (-0.9, 0.9), (1, -1), strict=True):
            spot = rect.scale_by(1, 0.8).move(round(offset * rect.height), 0)
            with brush.canvas.clipped(rect):
                draw_sign(brush.canvas, face(face_id), spot, Pose(gaze=gaze), f"rival {side.value}")
        draw_neon(brush.canvas, "versus", _("vs"), brush.view.font(HEADING), rect.center, PINK)

    def _options(self) -> list[Node]:
        terms, change = self._terms, self.stage.change_settings
        who = [self._seat_choice(side) for side in Side]
        if bot := terms.yellow.bot:
            bots = opponents.available(terms.duel, self._awards)
            turn = partial(change, match_bot=_after(bot, bots))
            who = [Choice(_("Bot"), turn, id="level", value=text.bot_name(bot, terms.duel))]
        longer = partial(change, match_length=_after(terms.best_of, LENGTHS))
        other_rules = partial(change, match_classic=terms.duel)
        return [
            *who,
            Choice(_("Rules"), other_rules, id="rules", value=text.rules_name(terms.duel)),
            Choice(_("Best of"), longer, id="length", value=str(terms.best_of)),
        ]

    def _seat_choice(self, side: Side) -> Choice:
        name = text.player_name(self._people[side], True, self._account.profiles.name_of)
        pick = self.opens(SeatCard, self._account, side, partial(self._seat, side))
        return Choice(side_name(side), pick, id=f"seat {side.value}", value=name)

    def _notes(self) -> list[str]:
        terms, notes = self._terms, []
        if terms.duel:
            notes.append(_("Land on chips, and spend them on powers."))
        if terms.yellow.bot:
            count = opponents.pay(terms)
            pays = ngettext("A win pays {count} token.", "A win pays {count} tokens.", count)
            notes.append(pays.format(count=count))
            if (terms.duel or terms.opponent) and not jobs.COMPILED:
                notes.append(text.weaker_bots())
        record = self._head_to_head(terms.red, terms.yellow)
        if terms.duel and terms.yellow.bot == RANKS[0] and not record[0] and not self._open:
            notes.append(_("Even Easy is a tough rival here. The Tour starts more gently."))
        if any(record):
            names = text.names_in(terms, self._account.profiles.name_of)
            notes.append(text.head_to_head(record, *names.values()))
        if self._open:
            notes.append(_("A new match replaces the open one."))
        return notes

    def _seat(self, side: Side, player: Player) -> None:
        take_seat(self._people, side, player)
        self.stage.pop_to(self)

    def _start(self) -> None:
        self._play(begin(self._account.series, self._terms, self._study.rng))

    def _play(self, series: Series) -> None:
        self.close()
        self.stage.push(MatchScene(self.stage, self._account, self._study, series))
