"""The Profile card."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import Rect
from pygame.math import lerp

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.modes.lessons.habits import Habit, lesson_named
from game.render.coin import draw_medal
from game.rules.outcome import Result
from game.scenes.profile.faces import FacesCard
from game.scenes.profile.name_card import RenameCard
from game.scenes.profile.recent import RecentRounds
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.store.records import Records
from game.system.worker import Worker
from game.text.formats import percent_text
from game.text.mistakes import error_name
from game.text.names import level_name, shown_player
from game.ui.content import Picture, Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Box, Column, Panel, Row, grid
from game.ui.metrics import (
    BOLD,
    CORNER,
    GAP,
    HEADING,
    LOOSE,
    SMALL,
    STRONG,
    TIGHT,
    TINY,
    TOUCH,
    WIDE,
    Viewport,
)
from game.ui.node import Brush, Node
from game.ui.pager import Pager

_LISTED = 3


def _draw_bulb(brush: Brush, body: Rect) -> None:
    px = brush.view.px
    brush.canvas.icon(
        "bulb", px(20), (body.right - px(TOUCH / 2), body.centery), brush.skin["accent"]
    )


_habit_row = partial(CaptionedButton, size=(0, 50), margins=(14, TOUCH), draw=_draw_bulb)


def _trend(habit: Habit) -> tuple[str, str]:
    """The words, and the role of their colour."""
    times = ngettext("{count} time", "{count} times", habit.count).format(count=habit.count)
    if not habit.halves:
        return times, "muted"
    earlier, later = habit.halves
    if later < earlier:
        words, colour = _("{times} · rarer: {earlier}, then {later}"), "good"
    elif later > earlier:
        words, colour = _("{times} · more often: {earlier}, then {later}"), "bad"
    else:
        words, colour = _("{times} · no change"), "muted"
    return words.format(times=times, earlier=earlier, later=later), colour


def habit_list(view: Viewport, recent: RecentRounds, learn: Callable[[str], None]) -> Node:
    habits, rounds = recent.habits, recent.count
    title = ngettext("Errors in your last round", "Errors in your last {count} rounds", rounds)
    rows: list[Node] = []
    for number, habit in enumerate((habits or ())[:_LISTED]):
        (caption, colour), lesson = _trend(habit), partial(learn, lesson_named(habit.name))
        button = partial(_habit_row, id=f"habit {number}", style=view.bold)
        rows.append(button(error_name(habit.name), lesson, caption=caption, caption_colour=colour))
    if rows:
        note = _("Trends compare earlier rounds with later ones. Pick an error for its lesson.")
    elif habits is None:
        note = _("Looking through your rounds…")
    else:
        note = _("None that a few moves’ foresight would show.") if rounds else ""
    head = Text(title.format(count=rounds) if rounds else _("Errors: no rounds yet"), BOLD)
    about = None if rows and view.short else Text(note, SMALL, "muted", wrap=True)
    return Column([head, *rows, about], TIGHT if view.small else GAP, justify=0)


def accuracy_chart(recent: RecentRounds) -> Node:
    title = _("Accuracy: working it out…") if recent.count else _("Accuracy: no rounds yet")
    if known := recent.accuracies:
        title = _("Accuracy: {value}% lately").format(value=round(sum(known) / len(known)))
    return Column([Text(title, BOLD), Picture(partial(_paint_chart, known), (120, 112))], 6)


def _paint_chart(values: list[int], brush: Brush, rect: Rect) -> None:
    canvas, px, skin = brush.canvas, brush.view.px, brush.skin
    canvas.box(rect, px(CORNER), skin["well"])
    left, right = rect.left + px(54), rect.right - px(WIDE)
    top, bottom, font = rect.top + px(WIDE), rect.bottom - px(WIDE), brush.view.font(TINY)
    for percent in (0, 50, 100):
        y = lerp(bottom, top, percent / 100)
        canvas.line((left, y), (right, y), skin["line"], px(1))
        canvas.text(percent_text(percent), font, (left - px(GAP), y), skin["muted"], align=1)
    points = [
        (lerp(left, right, (i + 0.5) / len(values)), lerp(bottom, top, v / 100))
        for i, v in enumerate(values)
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, skin["accent"], px(2))
    for point in points:
        canvas.circle(point, px(3.5), skin["accent"])


def _figure(label: str, value: object) -> Node:
    name = Text(label, SMALL, "muted", 0.5, spoken=f"{label}: {value}")
    lines = [name, Text(str(value), HEADING, align=0.5, spoken="")]
    return Panel(Column(lines, 0), (0, TIGHT + 2), fill="well", border=None)


class ProfileCard(Card):
    name = "profile"
    default_focus = "rename"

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

    def title(self) -> str:
        return _("Profile")

    def width(self, view: Viewport) -> float:
        return 1120 if self._is_roomy(view) else 620 if view.short else 480

    def leave(self) -> None:
        self._recent.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._recent.update()

    def content(self, view: Viewport) -> Node:
        button = partial(Button, style=view.bold, grow=1)
        actions: list[Node] = [
            button(_("Rename"), self.opens(RenameCard, self._account.rename), id="rename"),
            button(_("Face"), self.opens(FacesCard, self._account.awards.held()), id="face"),
            button(_("Sign Out"), self._sign_out, id="sign out", tone="danger"),
        ]
        figures, bots, trend = self._figures(view), self._bots(view), accuracy_chart(self._recent)
        habits = habit_list(view, self._recent, self._open_lesson)
        if self._is_roomy(view):
            columns = ([figures, trend], [bots], [habits])
            thirds = [Column(parts, WIDE, grow=1, justify=0) for parts in columns]
            return Column([Row(thirds, LOOSE, align=None), Row(actions)], WIDE)
        page = (figures, bots, trend, habits)[self._pager.shown(4, 1)[0]]
        body = Box(Column([page], justify=0), min_height=196 if view.short else 320)
        if view.narrow:
            return Column([body, self._pager.controls(), Row(actions)])
        return Column([body, Row([*actions, self._pager.controls()])])

    def _is_roomy(self, view: Viewport) -> bool:
        return view.width >= 1140 and view.height >= 620

    def _figures(self, view: Viewport) -> Node:
        profile, records = self._account.profile, self._records
        figures = [
            _figure(_("Tokens"), profile.tokens),
            _figure(_("Games"), records.rounds.total()),
            _figure(_("Wins"), records.count(Result.RED)),
            _figure(_("Losses"), records.count(Result.YELLOW)),
            _figure(_("Draws"), records.count(Result.DRAW)),
            _figure(_("Tokens earned"), profile.earned),
        ]
        name = Text(shown_player(profile.name), STRONG, "accent", shorten=True)
        return Column([name, grid(figures, 2 if view.narrow else 3)])

    def _bots(self, view: Viewport) -> Node:
        records = self._records
        rows = [_bot_record(records, level, view) for level in Level]
        streak = _("Best streak: {count}").format(count=records.best_streak)
        wins, losses = self._races
        race = _("Race to 21: {wins} won, {losses} lost").format(wins=wins, losses=losses)
        rule = _("A medal takes a win without powers, hints or undo.")
        about = Text(rule, SMALL, "muted", wrap=True)
        parts = [Text(streak, STRONG), grid(rows, 2 if view.short else 1, 6), about]
        return Column([*parts, Text(race, BOLD)], TIGHT if view.small else GAP)


def _bot_record(records: Records, level: Level, view: Viewport) -> Node:
    wins, losses, draws = (records.count(result, level) for result in Result)
    bot, clean = level_name(level), records.unassisted_wins(level)
    words = _("{wins} won, {losses} lost, {draws} drawn")
    tally = Text(words.format(wins=wins, losses=losses, draws=draws), SMALL, "muted", shorten=True)
    note = _("{bot} · {count} unassisted").format(bot=bot, count=clean) if clean else bot
    says = (_("Medal: {bot}").format(bot=bot),) if clean else ()
    medal = Picture(partial(_paint_medal, bool(clean)), (30, 36), says=says)
    tally.spoken = f"{note}: {tally.text}"
    lines = Column([Text(note, view.bold, shorten=True, spoken=""), tally], 0, grow=1)
    pad = (10, TIGHT if view.small else 7)
    return Panel(Row([medal, lines], 10), pad, fill="well", border=None)


def _paint_medal(won: bool, brush: Brush, rect: Rect) -> None:
    if won:
        draw_medal(brush.canvas, rect)
    else:
        brush.canvas.ring(rect.center, rect.width * 0.36, brush.skin["line"], brush.view.px(2))
