"""The way into After Hours: a run to resume or to begin, the stakes, and what opens next."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.language.i18n import _
from game.modes.after_hours.run import SLOTS, Run
from game.modes.after_hours.seeds import Deal, daily_deal
from game.modes.after_hours.unlocks import stakes
from game.render.colour import hex_colour
from game.render.faces import Mood
from game.render.room import Light, light_from
from game.rules.fourdrop.charms import Charm, charms
from game.rules.refusal import RefusedError
from game.scenes.after_hours.ambience import MUSIC, ROOMS
from game.scenes.after_hours.flow import open_run
from game.scenes.after_hours.next_deed import nearest_deed, next_deed
from game.scenes.after_hours.report import report
from game.scenes.after_hours.seed_card import SeedCard
from game.scenes.after_hours.stakes import StakeChip
from game.scenes.after_hours.trail import Trail, heart_count, hearts
from game.scenes.charms.sign import Badge, CharmSign
from game.scenes.hub.first_choice import FirstChoice, Offer
from game.scenes.hub.mode_buttons import ModeStrip, signs
from game.scenes.hub.signs import ModeSign
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.awards import AT_AFTER_HOURS, LAST_PLAYED
from game.text import speech
from game.text.house_rules import dotted
from game.text.runs import best_text, run_kind, run_reach, stake_name, stake_sentence
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Layers, Panel, Row
from game.ui.metrics import GAP, HEADING, LOOSE, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node

_VIOLET, _PINK = hex_colour("#b07bff"), hex_colour("#ff3d9a")
_SHOWN_OFF = ("nest_egg", "cold_snap", "window", "anvil", "heist")  # One of each kind.
_SIGN, _FIRST = "after-hours", "first choice"


class FrontScene(ParlorScene):
    """It lies under every other screen of the mode."""

    name = "after-hours"
    music = MUSIC
    setting = ROOMS[0]
    default_focus = _FIRST

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self._runs = account, study, account.runs
        self._sign = ModeSign(self, _SIGN, "front")
        self._top_stake = 0
        self._read()

    def resume(self) -> None:
        self._read()
        if self._run:
            self._open(self._run)

    def play_new(self) -> None:
        if self._stake > self._top_stake:
            self.stage.notify(self._how_to_open())
            self.stage.mixer.play("refuse")
        else:
            self._begin(partial(self._runs.start, self._stake, self._study.rng))

    def play_daily(self) -> None:
        self._read()
        if self._run and self._run.day == self._today:
            self._open(self._run)
        else:
            self._begin(partial(self._runs.start_daily, self._today))

    def play_shared(self, deal: Deal) -> None:
        if deal == daily_deal(self.stage.today()):
            self.play_daily()
        else:
            self._begin(partial(self._runs.start_shared, deal, self.stage.today()))

    def describe_run(self) -> dict[str, Any] | None:
        return report(self._runs, self.stage.scenes)

    def on_absence(self) -> None:
        self._is_stale = True

    def lay_out(self, force: bool = False) -> None:
        if self is self.stage.top and (self._is_stale or self._today != self.stage.today()):
            self._read()
        super().lay_out(force)

    def build(self, view: Viewport) -> Node:
        head = header(view, _("After Hours"), self.stage.pop, self._tokens, _VIOLET)
        shelf, ways, deed = self._shelf(view), self._ways(view), self._next_deed(view)
        chips, about = self._chips(view), self._about_the_stake(view)
        if view.height > view.width:
            rows = [
                head,
                Box(shelf, grow=1),
                ways,
                deed,
                Box(Column([chips, about], TIGHT), (0, GAP)),
            ]
            page = Box(Column(rows, GAP if view.small else LOOSE), width=min(view.width, 600))
            return Box(Row([page], align=None), (10, 6) if view.small else (LOOSE, LOOSE))
        if view.small:
            wall = Row([Column([shelf], grow=1), Column([ways], grow=1)], 12, None, grow=1)
            return Box(Column([head, wall, Row([chips, Box(about, grow=1)], 12, 1)], GAP), (10, 6))
        halves = [Column([shelf], grow=1.25), Column([ways], grow=1)]
        counter = Row([Box(about, grow=1), chips, Box(deed or Picture(), grow=1)], LOOSE)
        rows = [head, Row(halves, 2 * LOOSE, None, grow=1), Box(counter, min_height=136)]
        page = Box(Column(rows, WIDE), width=min(view.height * 1.62, 1400))
        return Box(Row([page], align=None), (LOOSE, WIDE))

    def lights(self) -> list[Light]:
        lit = (("title", _VIOLET, 0.3), ("shelf", _PINK, 0.3), (_FIRST, _VIOLET, 0.45))
        rect_of = self.screen.rect_of
        return [
            light_from(rect_of(id_) or Rect(), colour, power, 0.7) for id_, colour, power in lit
        ]

    def counter_top(self) -> float:
        view, chip = self.screen.view, self.screen.rect_of("stake 1") or Rect()
        return chip.top - view.px(GAP if view.small else LOOSE)

    def _read(self) -> None:
        runs, self._today, self._is_stale = self._runs, self.stage.today(), False
        self._run, self._last, self._unlocks = runs.current(), runs.last_finished(), runs.unlocks()
        self._has_tried, self._tokens = runs.has_tried(self._today), self._account.profile.tokens
        if self._top_stake != self._unlocks.top_stake:
            self._stake = self._top_stake = self._unlocks.top_stake
        self._sign.face_id = self._run.ahead.opponent if self._run else _SIGN
        self._nearest = nearest_deed(self._unlocks)

    def _open(self, run: Run) -> None:
        if not run.is_over:
            self.stage.choose(LAST_PLAYED, AT_AFTER_HOURS)
        self.screen.focus = _FIRST
        open_run(self.stage, self._account, self._study, run)

    def _begin(self, start: Callable[[], Run]) -> None:
        self._read()

        def begin(instead_of: Run | None = self._run) -> None:
            try:
                if instead_of:
                    self._runs.give_up(instead_of)
                self._open(start())
            except RefusedError:
                self.stage.notify(_("This run went on in another window"))
                self._read()

        if self._run:
            self.stage.push(ConfirmCard(self.stage, partial(_giving_up, self._run), begin))
        else:
            begin()

    def _shelf(self, view: Viewport) -> Node:
        """The run that is under way, or else what a run is."""
        run, side = self._run, 52 if view.small else 108
        hand: list[Charm | None] = [charms()[each] for each in (run.hand if run else _SHOWN_OFF)]
        hand += [None] * (SLOTS - len(hand))
        hung = [CharmSign(each, side) if each else Badge(None, side * 0.8) for each in hand]
        row = Row([Box(each, grow=1, anchor=(0.5, 0.5)) for each in hung], TIGHT)
        rows: list[Node] = [Layers([Picture(id="shelf"), row])]
        if run:
            trail = Trail(run, 28 if view.small else 44, grow=1)
            rows.append(Row([trail, hearts(run.hearts, 24 if view.small else 40)], WIDE))
        else:
            pitch = _("Before each, take a charm that bends the rules.")
            heading = _("Nine tables against the house")
            lines = [
                Text(heading, STRONG if view.small else HEADING, align=0.5, wrap=True),
                Text(pitch, view.body if view.small else STRONG, "muted", 0.5, wrap=True),
            ]
            rows.append(Column(lines, 0 if view.small else GAP))
        return Column(rows, GAP if view.small else LOOSE + GAP)

    def _ways(self, view: Viewport) -> Node:
        run, last, gap = self._run, self._last, 6 if view.small else WIDE
        if run:
            lines = (run_reach(run), dotted(run_kind(run), heart_count(run.hearts)))
            offer = Offer(_("Resume run"), run.ahead.opponent, lines)
        else:
            offer = Offer(_("New run"), _SIGN, (stake_name(self._stake),))
        first = FirstChoice(
            offer.label,
            self.resume if run else self.play_new,
            id=_FIRST,
            height=80 if view.small else 140,
            offer=offer,
            pose=self._sign.pose,
            look=self.look,
            symbols=False,
        )
        daily = ModeStrip(
            _("Daily run"),
            self.play_daily,
            id="daily run",
            style=view.bold if view.small else STRONG,
            caption=self._daily_caption(),
            picture=signs("daily run", ("tonight", Mood.CALM)),
            picture_height=44 if view.small else 76,
        )
        button = partial(
            Button, style=view.bold, pad=6, grow=1, size=(44, 44 if view.small else 52)
        )
        seeds = self.opens(SeedCard, run or last, self.play_shared)
        others = [
            button(_("New run"), self.play_new, id="new run") if run else None,
            button(_("Last run"), partial(self._open, last), id="last run") if last else None,
            button(_("Seeds"), seeds, id="seeds"),
        ]
        return Column([first, daily, Row(others, min(gap, 12))], gap)

    def _daily_caption(self) -> str:
        if self._run and self._run.day == self._today:
            return _("Under way") if self._run.counts else _("Practice under way")
        if not self._has_tried:
            return _("One try counts, the same for all")
        tries = (run for run in self._unlocks.runs if run.day == self._today and run.counts)
        return dotted(next(map(run_reach, tries), ""), _("Play again as practice"))

    def _chips(self, view: Viewport) -> Node:
        chips = []
        for stake in stakes():
            best, is_open = self._unlocks.best(stake), stake <= self._top_stake
            chip = StakeChip(
                stake_name(stake),
                partial(setattr, self, "_stake", stake),
                id=f"stake {stake}",
                stake=stake,
                side=52 if view.small else 84,
                is_open=is_open,
                is_cleared=bool(best and best.is_cleared),
                is_chosen=stake == self._stake,
            )
            chip.states = (speech.locked(),) * (not is_open) + (speech.selected(),) * chip.is_chosen
            chips.append(chip)
        return Row(chips, GAP if view.narrow else TIGHT)

    def _how_to_open(self) -> str:
        return _("Clear stake {number} to open it").format(number=self._stake - 1)

    def _about_the_stake(self, view: Viewport) -> Node:
        best, align = self._unlocks.best(self._stake), 0.5 * (view.height > view.width)
        note = self._how_to_open() if self._stake > self._top_stake else ""
        if best:
            note = _("Cleared") if best.is_cleared else best_text(best)
        heading = dotted(stake_name(self._stake), note)
        sentence = stake_sentence(self._stake)
        rows = [
            Text(heading, view.bold if view.small else STRONG, align=align, wrap=True),
            Text(sentence, view.body, "muted", align, wrap=True, lines=2, drop=0),
        ]
        return Column(rows, 0 if view.small else TIGHT)

    def _next_deed(self, view: Viewport) -> Node | None:
        row = next_deed(view, self._nearest)
        return Panel(row, (10, TIGHT), fill="panel") if row and view.height > view.width else row


def _giving_up(run: Run) -> Question:
    details = _("It ends here, at table {number}. What it has won stays yours.")
    if run.day and run.counts:
        details = _("It ends here, at table {number}. It was that day’s one try that counts.")
    return Question(_("Give up your run?"), details.format(number=run.table), _("Give up"))
