"""The Profile card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.faces import face
from game.render.sign import Pose, draw_sign
from game.rules.outcome import Result
from game.scenes.board.characters import chosen_face
from game.scenes.profile import shelves
from game.scenes.profile.faces import FacesCard
from game.scenes.profile.name_card import RenameCard, TakeNameCard
from game.scenes.profile.progress import accuracy_chart, habit_list
from game.scenes.profile.recent import RecentRounds
from game.scenes.profile.transfer import DeleteCard, ImportCard, export_profile
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.store.names import GUEST
from game.system.worker import Worker
from game.text.names import shown_player
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row, Spacer, grid
from game.ui.metrics import (
    GAP,
    HEADING,
    LOOSE,
    SMALL,
    TIGHT,
    WIDE,
    Viewport,
)
from game.ui.neon import Title
from game.ui.node import Brush, Node
from game.ui.pager import Pager

_ICONS = {
    "rename": "pencil", "face": "person", "sign out": "door",
    "export": "send", "import": "receive", "delete": "trash",
}  # fmt: skip


def _figure(label: str, value: object, colour: str = "ink") -> Node:
    name = Text(label, SMALL, "muted", 0.5, wrap=True, spoken=f"{label}: {value}", grow=1, drop=1)
    return Column([name, Text(str(value), HEADING, colour, 0.5, spoken="")], 0)


class ProfileCard(Card):
    name = "profile"
    default_focus = "rename"
    tube = "violet"

    def __init__(
        self,
        stage: Stage,
        account: Account,
        worker: Worker,
        sign_out: Callable[[], None],
        open_lesson: Callable[[str], None],
    ) -> None:
        super().__init__(stage)
        self._account, history = account, account.history
        self._sign_out, self._open_lesson, self._pager = sign_out, open_lesson, Pager()
        self._records, self._races = history.records(), history.races_won_and_lost()
        self._recent = RecentRounds(history, self._records.rounds.total(), worker)
        self._awards, self._puzzles = account.awards.held(), account.puzzles.solved_count()

    def title(self) -> str:
        return _("Profile")

    def width(self, view: Viewport) -> float:
        return 1220 if self._is_roomy(view) else 720 if view.short else 520

    def leave(self) -> None:
        self._recent.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._recent.update()

    def build(self, view: Viewport) -> Node:
        self._pager.shown(1 if self._is_roomy(view) else 5 if view.short else 3, 1)
        return super().build(view)

    def header(self, view: Viewport) -> Node:
        """The pages' controls leave the title little room, and a second line would not fit."""
        title = Title(self.title(), view.title, shorten=True, grow=1, tube=self.tube)
        return Row([title, self._pager.controls(), self.close_button()])

    def content(self, view: Viewport) -> Node:
        plate, figures, actions = self._plate(view), self._figures(view), self._actions(view)
        medals = shelves.medal_shelf(view, self._records)
        tour = shelves.tour_shelves(view, self._awards)
        trophies = shelves.trophy_shelf(view, self._awards, self._puzzles, self._races[0])
        trend, habits = (
            accuracy_chart(self._recent),
            habit_list(view, self._recent, self._open_lesson),
        )
        if self._is_roomy(view):
            plate.grow = 1
            player = Box(Column([plate, figures], WIDE, justify=0), width=230)
            progress = Box(Column([trend, habits], WIDE), width=300)
            case = Column([medals, tour, trophies], WIDE, grow=1, justify=0)
            own = [replace(each, grow=0, pad=WIDE) for each in actions]
            bar = Row([*own[:3], Spacer(), *own[3:]])
            return Column([Row([player, case, progress], LOOSE, align=None), bar], WIDE)
        if view.short:
            pages = [[plate, figures], [tour], [medals], [trophies], [trend, habits]]
            parts = pages[self._pager.page]
            body = Column([grid(parts, len(parts), WIDE)])
            return Column([Box(body, min_height=216), Row(actions, TIGHT)])
        parts = [[plate, figures, medals], [tour, trophies], [trend, habits]][self._pager.page]
        body = Column(parts, GAP + TIGHT, justify=0)
        buttons = grid(actions, 3, TIGHT) if view.narrow else Row(actions, TIGHT)
        return Column([Box(body, min_height=430 if view.narrow else 400), buttons])

    def _is_roomy(self, view: Viewport) -> bool:
        return view.width >= 1140 and view.height >= 620

    def _actions(self, view: Viewport) -> list[Button]:
        account, pad = self._account, 6 if view.small else GAP
        button = partial(Button, style=view.bold, pad=pad, grow=1)
        buttons = [
            button(_("Rename"), self.opens(RenameCard, account.rename), id="rename"),
            button(_("Face"), self.opens(FacesCard, self._awards), id="face"),
            button(_("Sign Out"), self._sign_out, id="sign out"),
            button(_("Export"), partial(export_profile, self.stage, account), id="export"),
            button(_("Import"), self.opens(ImportCard, account), id="import"),
            button(_("Delete"), self.opens(DeleteCard, account), id="delete", tone="danger"),
        ]
        if not self._is_roomy(view):
            return buttons
        return [replace(each, icon=_ICONS[each.id]) for each in buttons]

    def _plate(self, view: Viewport) -> Node:
        name, is_wide = self._account.profile.name, not view.short and not self._is_roomy(view)
        align, side = 0.0 if is_wide else 0.5, 140 if self._is_roomy(view) else 92
        streak = _("Best streak: {count}").format(count=self._records.best_streak)
        ask = self.opens(TakeNameCard, self._account.rename)
        take = Button(_("Take a name"), ask, id="take a name", tone="primary", style=view.bold)
        words = [
            Text(shown_player(name), view.title, align=align, shorten=True),
            Text(streak, SMALL, "muted", align),
            Box(take, (0, 0 if view.short else TIGHT)) if name == GUEST else None,
        ]
        sign = Picture(self._paint_face, (side, side))
        if is_wide:
            return Row([sign, Column(words, TIGHT, grow=1)], WIDE)
        return Column([sign, *words], TIGHT)

    def _paint_face(self, brush: Brush, rect: Rect) -> None:
        own = face(chosen_face(self.stage.choices))
        draw_sign(brush.canvas, own, rect, Pose(), "profile")

    def _figures(self, view: Viewport) -> Node:
        profile, records = self._account.profile, self._records
        figures = [
            _figure(_("Tokens"), profile.tokens, "yellow"),
            _figure(_("Tokens earned"), profile.earned, "yellow"),
            _figure(_("Games"), records.rounds.total()),
            _figure(_("Wins"), records.count(Result.RED), "good"),
            _figure(_("Losses"), records.count(Result.YELLOW), "bad"),
            _figure(_("Draws"), records.count(Result.DRAW)),
        ]
        table = grid(
            figures, 2 if view.short or self._is_roomy(view) else 3, TIGHT if view.narrow else GAP
        )
        return Panel(Column([table]), (GAP, GAP if view.small else WIDE), fill="well", border=None)
