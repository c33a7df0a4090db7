"""The end of a run, cleared or lost."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.input.actions import Action
from game.language.i18n import _, ngettext
from game.modes.after_hours.highlights import best_moment
from game.modes.after_hours.run import SLOTS, Run
from game.modes.after_hours.seeds import write_code
from game.modes.after_hours.unlocks import charms_opened_in, stake_opened_in
from game.render.canvas import Canvas
from game.render.charm_signs import Glow, colour_of
from game.render.coin import draw_coin
from game.render.colour import Colour, light
from game.render.easing import bump, clamp
from game.render.room import Light, light_from
from game.rules.fourdrop.charms import Charm, charms
from game.rules.outcome import Outcome, Result
from game.rules.side import Side
from game.scenes.after_hours.ambience import music_of, room_of
from game.scenes.after_hours.next_deed import nearest_deed, next_deed
from game.scenes.after_hours.summary_parts import (
    HungCharm,
    Stop,
    TriesCard,
    UnlockedCard,
    draw_highlight,
    highlight_text,
    opponent_name,
    result_text,
)
from game.scenes.after_hours.trail import hearts
from game.scenes.board import confetti
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.sign import BadgeButton
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.scenes.stage.view import View
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.text import speech
from game.text.formats import day_text
from game.text.house_rules import dotted
from game.text.runs import run_kind, run_reach, stake_name
from game.ui.clipboard import write_clipboard
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, Layers, Panel, Row, Spacer
from game.ui.metrics import GAP, HEADING, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.neon import Glass
from game.ui.node import Brush, Node, Telling

# The seconds at which each part lights up.
_TRAIL, _HAND, _TRACE, _TOKENS, _UNLOCKS, _END = 0.15, 0.85, 1.1, 1.2, 1.7, 2.3
_BETWEEN_SIGNS, _FLARE = 0.075, 0.5
_MOST_UNLOCKS = (5, 3)  # Of the badges, in a large window and in a small one.
_MOST_WIDTH = 1180


class _Reveal(View):
    """The summary's clock, which any press runs to its end."""

    def __init__(self, is_still: bool) -> None:
        self.age = _END if is_still else 0.0
        self._was_hurried = False

    @property
    def pending(self) -> bool:
        return self.age < _END

    def update(self, dt: float) -> None:
        self.age = min(self.age + dt, _END)

    def on_press(self) -> None:
        self._was_hurried, self.age = self.pending, _END

    def on_action(self, action: Action) -> bool:
        """The key that left the last table must not also leave the summary."""
        return self._was_hurried and action is Action.CONFIRM

    def since(self, start: float, seconds: float = _FLARE) -> float:
        return clamp((self.age - start) / seconds)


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
        self._reveal = _Reveal(stage.settings.reduced_motion)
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
        if self._owes_fanfare and self.time >= _UNLOCKS:
            self._owes_fanfare = False
            self.stage.mixer.play("charm_unlock")

    def title(self) -> str:
        return _("Run cleared!") if self.run.is_cleared else _("Closing time")

    @property
    def _tube(self) -> Colour:
        return self.skin["gold" if self.run.is_cleared else "pink"]

    def build(self, view: Viewport) -> Node:
        moment, hand, news = self._best_moment(view), self._charms(view), self._news(view)
        page: list[Node | None] = [self._top(view), self._trail(view)]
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

    def _trail(self, view: Viewport) -> Node:
        """A phone has no room for nine fingers in a row."""
        count = len(self.run.tables)
        stops = [self._stop(view, table) for table in range(1, count + 1)]
        if view.width >= view.height and not view.narrow:
            return Row(stops, 0)
        return Column(
            [Row(stops[:5], 0), Row([Spacer(grow=0.5), *stops[5:], Spacer(grow=0.5)], 0)], 0
        )

    def _stop(self, view: Viewport, table: int) -> Node:
        run, name = self.run, opponent_name(self.run, table)
        tries = [
            (attempt.result, self._review(index))
            for index, attempt in enumerate(run.attempts)
            if attempt.table == table
        ]
        results = tuple(result for result, _review in tries)
        is_lit = bool(tries) and self._reveal.age >= _TRAIL + _BETWEEN_SIGNS * table
        goes_on = is_lit and Result.RED in results
        return Stop(
            name,
            tries[0][1] if len(tries) == 1 else self.opens(TriesCard, run, table, tries),
            id=f"tries {table}" if len(tries) > 1 else f"table {table}",
            enabled=any(review for _result, review in tries),
            states=(_("Table {number}").format(number=table), *map(result_text, results)),
            face_id=run.tables[table - 1].opponent,
            is_boss=bool(run.tables[table - 1].rule),
            results=results,
            is_lit=is_lit,
            height=70 if view.small else 134,
            links=(is_lit if table > 1 else None, goes_on if table < len(run.tables) else None),
            grow=1,
        )

    def _best_moment(self, view: Viewport) -> Node | None:
        if not (moment := self._moment):
            return None
        symbols, traced = self.stage.settings.disc_symbols, self._reveal.since(_TRACE)
        draw = partial(draw_highlight, moment, self.look, symbols, traced)
        board = Picture(draw, (110, 92), "moment", grow=0.85 if view.short else 1.35)
        review = Button(_("Review"), self._review(moment.attempt), id="review", icon="search")
        heading = Text(_("Best moment"), view.bold if view.small else HEADING, "yellow", wrap=True)
        words = Text(
            highlight_text(self.run, moment), view.body if view.small else STRONG, wrap=True
        )
        parts: list[Node] = [
            heading,
            words,
            Box(review, (0, 0 if view.small else GAP), anchor=(0, 0)),
        ]
        if view.short:
            review.icon_only, heading.grow = True, 1
            parts = [Row([heading, review], TIGHT), words]
        beside = Column(parts, TIGHT)
        return Row([board, Box(beside, grow=1)], 12 if view.small else WIDE, None, grow=1.1)

    def _charms(self, view: Viewport) -> Node | None:
        cells: list[Node] = []
        for index, charm in enumerate(self._hand):
            start = _HAND + _BETWEEN_SIGNS * index
            sign = HungCharm(
                _(charm.name),
                self.opens(InspectCard, charm),
                id=f"charm {index}",
                charm=charm,
                side=58 if view.small else 104,
                is_lit=self._reveal.age >= start,
                flare=bump(self._reveal.since(start)),
            )
            name = Text(_(charm.name), view.bold, align=0.5, wrap=True, telling=Telling.NEVER)
            cells.append(Column([sign, None if view.small else name], 0, justify=0, grow=1))
        spare = Spacer(grow=(SLOTS - len(cells)) / 2) if len(cells) < SLOTS else None
        shelf = Row([spare, *cells, spare], 0, None)
        said = dotted(_("Your charms"), *(_(charm.name) for charm in self._hand))
        caption = Text(_("Your charms"), view.bold, "muted", 0.5, spoken=said)
        parts = [Picture(spoken=said) if view.short else caption, shelf]
        return Column(parts, 0, grow=view.height <= view.width) if cells else None

    def _news(self, view: Viewport) -> Node | None:
        """What the run has opened, or else the charm that is nearest to opening."""
        side, pad = (TOUCH, (GAP, 6)) if view.small else (64, (WIDE, WIDE))
        if not (self._opened or self._stake):
            deed = next_deed(view, self._nearest)
            return deed and Panel(deed, pad, fill="panel_low")
        count, most = len(self._opened), _MOST_UNLOCKS[view.small]
        names = [_(charm.name) for charm in self._opened]
        if count > (1 if view.small else 2):
            names = [ngettext("{count} charm", "{count} charms", count).format(count=count)]
        shown = self._opened[: most - (count > most)]
        badges = [self._opened_badge(charm, side) for charm in shown]
        if count > most:
            more, card = f"+{count - len(shown)}", self.opens(UnlockedCard, self._opened)
            badges.append(Button(more, card, id="more", pad=TIGHT, spoken=_("All unlocked charms")))
        motion = partial(self._rising, _UNLOCKS)
        what = dotted(self._stake and stake_name(self._stake), *names)
        words = [
            Text(_("Unlocked"), view.bold if view.small else HEADING, "yellow", motion=motion),
            Text(what, view.bold, wrap=True, motion=motion),
        ]
        body = Row([Column(words, 0, grow=1), *badges], TIGHT if view.small else GAP)
        if self._reveal.age < _UNLOCKS:
            return Panel(body, pad, fill="panel_low")
        return Layers([Picture(self._draw_flash), Glass(body, pad, tube="gold")])

    def _opened_badge(self, charm: Charm, side: float) -> Node:
        return BadgeButton(
            _(charm.name),
            self.opens(InspectCard, charm),
            id=f"opened {self._opened.index(charm)}",
            bend=charm,
            side=side,
            glow=Glow.LIT if self._reveal.age >= _UNLOCKS else Glow.LOCKED,
            flare=bump(self._reveal.since(_UNLOCKS)),
        )

    def _footer(self, view: Viewport) -> Node:
        pay = math.ceil(self.run.pay * self._reveal.since(_TOKENS))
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

    def _rising(self, start: float) -> tuple[float, float]:
        shown = self._reveal.since(start, _FLARE / 2)
        return shown, 8 * (1 - shown)

    def _draw_flash(self, brush: Brush, rect: Rect) -> None:
        if strength := bump(self._reveal.since(_UNLOCKS)):
            brush.canvas.pool(rect.scale_by(1.5, 4), light(brush.skin["gold"], 0.7 * strength))

    def _review(self, attempt: int) -> Callable[[], None] | None:
        if not (past := self._rounds[attempt]):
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
