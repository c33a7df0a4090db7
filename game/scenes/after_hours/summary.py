"""The end of a run, cleared or lost."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.input.actions import Action
from game.language.i18n import _
from game.modes.after_hours.highlights import best_moment
from game.modes.after_hours.run import Run
from game.modes.after_hours.seeds import write_code
from game.modes.after_hours.unlocks import charms_opened_in, stake_opened_in
from game.render.canvas import Canvas
from game.render.charm_signs import colour_of
from game.render.coin import draw_coin
from game.render.colour import Colour
from game.render.room import Light, light_from
from game.rules.fourdrop.charms import charms
from game.rules.outcome import Outcome
from game.rules.side import Side
from game.scenes.after_hours.ambience import music_of, room_of
from game.scenes.after_hours.next_deed import nearest_deed, next_deed
from game.scenes.after_hours.summary_hand import hung_charms
from game.scenes.after_hours.summary_moment import moment_panel
from game.scenes.after_hours.summary_news import news_padding, unlocked_panel
from game.scenes.after_hours.summary_reveal import (
    TOKENS,
    UNLOCKS,
    Reveal,
)
from game.scenes.after_hours.summary_trail import Review, trail
from game.scenes.after_hours.trail import hearts
from game.scenes.board import confetti
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.store.history import PastRound
from game.text import speech
from game.text.formats import day_text
from game.text.house_rules import dotted
from game.text.runs import run_kind, run_reach
from game.ui.clipboard import write_clipboard
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, Panel, Row, Spacer
from game.ui.metrics import GAP, HEADING, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

_MOST_WIDTH = 1180


class SummaryScene(ParlorScene):
    name = "run-summary"

    default_focus = "new run"

    def __init__(
        self, stage: Stage, account: Account, study: Study, run: Run, new_run: Callable[[], object]
    ) -> None:
        """The run is over, and in the save. `new_run` is called once this scene has left."""
        super().__init__(stage)
        self.setting, self.music = room_of(run), music_of(run)
        self.run, self._study, self._new_run = run, study, new_run
        self._rounds = account.runs.rounds_of(run)
        self._moment = best_moment(run, [past.line if past else None for past in self._rounds])
        self._hand = [charms()[each] for each in run.hand if each in charms()]
        self._opened = [charms()[each] for each in charms_opened_in(run)]
        self._stake, self._nearest = stake_opened_in(run), nearest_deed(account.runs.unlocks())
        self._reveal = Reveal(stage.settings.reduced_motion)
        self._confetti = confetti.Confetti(stage.visual_rng)
        self._owes_fanfare = bool(self._opened or self._stake)
        self.views.append(self._reveal)

    @property
    def moving(self) -> bool:
        return self.pending or self._celebrates

    @property
    def _celebrates(self) -> bool:
        is_still = self.stage.settings.reduced_motion
        return self.run.is_cleared and not is_still and self.time < confetti.SECONDS

    def enter(self) -> None:
        self.stage.mixer.play("run_cleared" if self.run.is_cleared else "run_lost")

    def update(self, dt: float) -> None:
        was_pending = self.pending
        super().update(dt)
        if was_pending:
            self.stage.invalidate()
        if self._owes_fanfare and self.time >= UNLOCKS:
            self._owes_fanfare = False
            self.stage.mixer.play("charm_unlock")

    def title(self) -> str:
        return _("Run cleared!") if self.run.is_cleared else _("Closing time")

    @property
    def _tube(self) -> Colour:
        return self.skin["gold" if self.run.is_cleared else "pink"]

    def build(self, view: Viewport) -> Node:
        reveal, run, best = self._reveal, self.run, self._moment
        reviews = [self._review(past) for past in self._rounds]
        moment = (
            moment_panel(self, view, reveal, run, best, reviews[best.attempt]) if best else None
        )
        hand, news = hung_charms(self, view, reveal, self._hand), self._news(view)
        page: list[Node | None] = [self._top(view), trail(self, view, reveal, run, reviews)]
        if view.height > view.width:
            page += [hand, moment or Spacer(), news]
        else:
            gap = GAP if view.small else LOOSE
            page += [Row([moment, Column([hand, news], GAP, grow=1)], gap, None, grow=1)]
        page += [Picture(size=(0, 1 if view.small else GAP), id="counter"), self._footer(view)]
        margin = max((view.width - _MOST_WIDTH) / 2, GAP if view.small else LOOSE)
        return Box(Column(page, TIGHT if view.small else 12), (margin, 6 if view.small else WIDE))

    def lights(self) -> list[Light]:
        """The room takes only so many, so every other charm stands for its neighbour too."""
        sources = [("title", self._tube, 0.3, 0.6), ("moment", self.look.light, 0.45, 0.75)]
        sources += [(f"charm {n}", colour_of(each), 0.2, 1.3) for n, each in enumerate(self._hand)][
            ::2
        ]
        return [
            light_from(rect, colour, strength, reach)
            for name, colour, strength, reach in sources
            if (rect := self.screen.rect_of(name))
        ]

    def counter_top(self) -> float:
        return (self.screen.rect_of("counter") or Rect()).top

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._celebrates:
            area = FRect((0, 0), self.screen.view.size).scale_by(0.7, 0.75)
            self._confetti.draw(canvas, area, self.time, sparks=True)

    def _top(self, view: Viewport) -> Node:
        back = Button(
            _("Back"), self.stage.pop, id="back", action=Action.BACK, style=view.bold, pad=12
        )
        title, deal = (
            neon_title(self.title(), 44 if view.small else 76, self._tube),
            self._deal(view),
        )
        if view.short:
            return Row([back, title, deal])
        width = 66 if view.small else 120
        corner = Box(Row([back], justify=0), width=width)
        return Column([Row([corner, title, Picture(size=(width, 0))], align=0), deal], 0)

    def _deal(self, view: Viewport) -> Node:
        """What a friend needs to play the same run, and how far this one came."""
        run = self.run
        seed = _("Seed {code}").format(code=write_code(run))
        kind = dotted(run_kind(run), run.day and day_text(run.day))
        facts = [dotted(kind, not run.is_cleared and run_reach(run)), seed]
        copy = icon_button(_("Copy"), self._copy, id="copy", icon="copy", quiet=True)
        if view.small:
            lines = Column([Text(each, view.bold, align=0.5) for each in facts], 0)
            return Row([lines, copy], TIGHT)
        return Row([Text(dotted(*facts), view.bold), copy], TIGHT)

    def _news(self, view: Viewport) -> Node | None:
        """What the run has opened, or else the charm that is nearest to opening."""
        if self._opened or self._stake:
            return unlocked_panel(self, view, self._reveal, self._opened, self._stake)
        deed = next_deed(view, self._nearest)
        return deed and Panel(deed, news_padding(view), fill="panel_low")

    def _footer(self, view: Viewport) -> Node:
        pay = math.ceil(self.run.pay * self._reveal.since(TOKENS))
        tokens = Text(f"+{pay}", STRONG if view.small else HEADING, "yellow")
        tokens.spoken = speech.tokens(self.run.pay)
        coin = Picture(_draw_coin, (20, 20) if view.small else (28, 28))
        left = hearts(self.run.hearts, 18 if view.small else 36)
        earned: Node = Row([coin, tokens], 6)
        button = partial(Button, style=view.bold, size=(TOUCH, TOUCH) if view.small else (170, 52))
        return Row(
            [
                Column([left, earned], 0) if view.narrow else Row([left, earned], LOOSE),
                Spacer(),
                button(_("Home"), partial(self.stage.open, "home"), id="home"),
                button(_("New run"), self._start_again, id="new run", tone="primary"),
            ],
            GAP if view.small else WIDE,
        )

    def _review(self, past: PastRound | None) -> Review:
        if not past:
            return None
        outcome = Outcome(past.winner, past.ending) if past.ending else None
        return self.opens(ReviewScene, self._study, past.line, past.level, Side.RED, outcome)

    def _copy(self) -> None:
        write_clipboard(code := write_code(self.run))
        self.stage.notify(_("Copied: {code}").format(code=code))

    def _start_again(self) -> None:
        self.stage.pop()
        self._new_run()


def _draw_coin(brush: Brush, rect: Rect) -> None:
    draw_coin(brush.canvas, rect.center, min(rect.size) / 2)
