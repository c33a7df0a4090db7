"""The Gauntlet's map, and what the chosen stage offers."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache, partial

from pygame import Rect

from game.input.actions import Context
from game.language.i18n import _
from game.match.match import Match
from game.match.mode import Mode
from game.match.table import Table
from game.modes.gauntlet.mode import GauntletMode, stage_match
from game.modes.gauntlet.stages import GauntletStage, Progress, StageBook, mapped_stages
from game.render.arena import ArenaPicture, draw_arena
from game.render.arena_marks import INKS
from game.render.room import Light, light_from
from game.rules.race.course import AI, Course, Twist
from game.rules.race.round import Race
from game.scenes.gauntlet.trail import TUBE, Stop, Trail
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene
from game.scenes.play.scene import PlayScene
from game.scenes.play.stage_layout import StageLayout
from game.scenes.profile.name_card import name_buttons
from game.scenes.profile.seats import NewPlayerCard
from game.scenes.ring.rule_list import rule_list, star_row
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.store.awards import AT_GAUNTLET, LAST_PLAYED
from game.store.names import GUEST
from game.text import gauntlet as text
from game.text import speech
from game.text.names import shown_player
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row, Spacer, tray
from game.ui.metrics import BOLD, GAP, HEADING, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_SMALLEST_PREVIEW = 130
_LAST_DAILY = "last daily stage"  # A choice: the day of the one that was opened last.

TableFor = Callable[[Match[Race], Mode], Table[Race]]


class GauntletScene(ParlorScene):
    name = "gauntlet"
    context = Context.RACE
    default_focus = "play"

    def __init__(
        self, stage: Stage, account: Callable[[], Account], table_for: TableFor, book: StageBook
    ) -> None:
        super().__init__(stage)
        self._current_account, self._table_for, self._book = account, table_for, book
        self._away = False
        self._read_progress()

    def update(self, dt: float) -> None:
        if self._away:
            self._away, self.screen.focus = False, "play"
            self._read_progress()
        super().update(dt)

    def build(self, view: Viewport) -> Node:
        head = header(view, _("Gauntlet"), self.stage.pop, self._account.profile.tokens, TUBE)
        trail, gap = Trail([*map(self._stop, mapped_stages())], grow=1), 6 if view.small else 12
        details, others = self._details(view), self._others(view)
        if view.height > view.width:
            margin = (GAP, 6) if view.small else (WIDE, WIDE)
            return Box(Column([head, trail, others, details], gap), margin)
        if view.small:
            left = Column([head, trail, others], TIGHT, grow=1)
            return Box(Row([left, Box(details, width=232)], gap, align=None), (6, 6))
        left = Column([trail, others], WIDE, grow=1)
        body = Row([left, Box(details, width=330)], 24, None, grow=1)
        return Box(Column([head, body], GAP), (24, WIDE))

    def lights(self) -> list[Light]:
        title, trail = (self.screen.rect_of(id_) or Rect() for id_ in ("title", "trail"))
        lights = [light_from(title, TUBE, 0.16, 0.5), light_from(trail, TUBE, 0.14, 0.7)]
        if stop := self.screen.rect_of(f"stage {self._chosen.number}"):
            lights.append(light_from(stop, INKS[_emblem(self._chosen)], 0.36, 2.4))
        return lights

    def counter_top(self) -> float:
        return (self.screen.rect_of("trail") or Rect()).bottom + self.screen.view.px(2)

    def _read_progress(self) -> None:
        self._account = self._current_account()
        self._progress = Progress(self._account.awards.held())
        self._choose(self._book.get(self._progress.frontier))
        for which in (self.stage.today(), self._last_daily(), self._next_endless):
            self._book.prepare(which)
        self.stage.invalidate()

    def _match_at(self, stage: GauntletStage) -> Match[Race]:
        fresh = stage_match(self._account.player, stage)
        return self._account.matches.load(fresh.id) or fresh

    def _choose(self, stage: GauntletStage) -> None:
        self._chosen, self._chosen_match = stage, self._match_at(stage)

    def _choose_or_play(self, which: date | int) -> None:
        if (stage := self._book.get(which)) == self._chosen and self._is_open(stage):
            self.play(stage)
        self._choose(stage)

    def _last_daily(self) -> date:
        try:
            return date.fromisoformat(self._account.awards.choices().get(_LAST_DAILY, ""))
        except ValueError:
            return self.stage.today()

    def _choose_daily(self) -> None:
        """Today's, unless a try at an earlier one is still under way."""
        last = self._book.get(self._last_daily())
        self._choose_or_play(last.which if self._match_at(last).is_live else self.stage.today())

    @property
    def _next_endless(self) -> int:
        return max(self._progress.frontier, len(mapped_stages()) + 1)

    def _is_open(self, stage: GauntletStage) -> bool:
        return stage.number <= self._progress.frontier

    def play_daily(self) -> None:
        self._choose(today := self._book.get(self.stage.today()))
        self.play(today)

    def play(self, stage: GauntletStage) -> None:
        account, self._away = self._account, True
        self.stage.choose(LAST_PLAYED, AT_GAUNTLET)
        if stage.day:
            account.awards.choose(_LAST_DAILY, stage.day.isoformat())
        else:
            self._book.prepare(stage.number + 1)
        mode = GauntletMode(stage, account.awards.held)
        table = self._table_for(self._match_at(stage), mode)
        if not table.is_live:
            table.next_round()
        scene = PlayScene(self.stage, "gauntlet-stage", account, table)
        StageLayout(scene, mode, partial(self._go_on, stage))
        self.stage.push(scene)

    def _go_on(self, won: GauntletStage) -> None:
        self.stage.pop_to(self)
        if not won.day:
            self.play(self._book.get(won.number + 1))

    def _sign_in(self, name: str) -> None:
        self._account.profiles.sign_in(name)
        self.stage.pop_to(self)
        self._read_progress()

    def _stop(self, stage: GauntletStage) -> Stop:
        won, is_open = self._progress.stars(stage.number), self._is_open(stage)
        return Stop(
            text.stage_label(stage),
            partial(self._choose_or_play, stage.number),
            id=f"stage {stage.number}",
            number=stage.number,
            twist=_emblem(stage),
            stars=won,
            is_open=is_open,
            states=(speech.stars(won or 0) if is_open else speech.locked(),),
            selected=stage == self._chosen,
        )

    def _others(self, view: Viewport) -> Node:
        """Whose map it is, and the stages that are not on it."""
        button = partial(Button, style=view.bold, pad=GAP if view.small else WIDE)
        progress, chosen, count = self._progress, self._chosen, len(mapped_stages())
        switch = self.opens(WhoseCard, self._account, self._sign_in)
        name = shown_player(self._account.profile.name)
        who = button(name, switch, id="player", icon="person", shorten=True)
        stars = Text(text.star_count(progress), BOLD, "yellow", grow=1)
        daily = button(_("Daily"), self._choose_daily, id="daily")
        daily.icon = "clock" if progress.stars(self.stage.today()) is None else "check"
        next_one = partial(self._choose_or_play, self._next_endless)
        endless = button(_("Endless"), next_one, id="endless")
        endless.icon = "endless" if progress.frontier > count else "lock"
        daily.selected, endless.selected = bool(chosen.day), chosen.number > count
        whose = [replace(who, grow=view.small), None if view.small else stars]
        return Row([*whose, daily, endless], 6 if view.small else 12)

    def _details(self, view: Viewport) -> Node:
        stage, match, is_open = self._chosen, self._chosen_match, self._is_open(self._chosen)
        won = self._progress.stars(stage.which)
        label = Text(text.stage_label(stage), view.bold, "accent")
        name = Text(text.stage_name(stage), STRONG if view.small else HEADING, shorten=True, grow=1)
        stars = star_row(won or 0, 8 if view.small else 11)
        notes = text.offer(stage, match.wins(AI), won, is_open)
        words = _("Resume") if match.is_live else _("Play")
        play = Button(words, partial(self.play, stage), id="play", tone="primary", enabled=is_open)
        play = replace(play, style=STRONG, size=(96, 44 if view.small else 56))
        rules = rule_list(stage.course, view, style=BOLD)
        note = Column([Text(each, view.body, "muted", wrap=True) for each in notes], 0)
        if view.height > view.width:
            rules = Box(rules, min_height=58 if view.small else 100)
            foot = Row([replace(note, grow=1), play])
            body = Column([Row([label, name, stars]), rules, foot], TIGHT)
        else:
            head = Column([Row([label, Spacer(), stars]), Row([name])], 0)
            preview = Picture(self._draw_preview, id=stage.key, grow=1)
            crowded = view.small and len(stage.course.twists) > 2 and is_open
            parts = [head, rules, preview, None if crowded else note, play]
            body = Column(parts, TIGHT if view.small else 12)
        pad = 10 if view.small else 20
        return tray(body, (pad, pad - 2), anchor=None)

    def _draw_preview(self, brush: Brush, rect: Rect) -> None:
        """The stage's arena, if there is room to make it out."""
        if rect.height >= brush.view.px(_SMALLEST_PREVIEW):
            course = self._chosen.course
            brush.remembered(course, partial(_draw_course, course), rect)


class WhoseCard(ListCard):
    name = "whose-gauntlet"

    def __init__(self, stage: Stage, account: Account, sign_in: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._sign_in, self._names = sign_in, [*account.profiles.known_names(), GUEST]

    def title(self) -> str:
        return _("Who is playing?")

    def rows(self) -> list[Node]:
        return name_buttons(self._names, self._sign_in)

    def footer(self, view: Viewport) -> list[Node]:
        new = self.opens(NewPlayerCard, self._sign_in)
        return [Button(_("New player"), new, id="new player", style=view.bold, grow=1)]


def _draw_course(course: Course, brush: Brush, rect: Rect) -> None:
    picture = ArenaPicture(course=course, shows_goal=True, result=str(course.target))
    draw_arena(brush.canvas, picture, rect, rect.inflate(brush.view.px(WIDE), 0))


@cache
def _twists_in_order() -> list[Twist]:
    return list(dict.fromkeys(twist for each in mapped_stages() for twist in each.course.twists))


def _emblem(stage: GauntletStage) -> Twist:
    """The twist that a stage is known by: the one that came into the Gauntlet last."""
    return max(stage.course.twists, key=_twists_in_order().index)
