"""Tonight: the things that are new each day, and the one streak that any of them keeps."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _, ngettext
from game.modes.puzzles.library import streak
from game.render.colour import fade, light
from game.render.faces import Mood
from game.scenes.hub.entries import DAILIES, Daily
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.mode_buttons import ModeButton, ModeStrip, signs
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Column, grid
from game.ui.metrics import GAP, HEADING, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_WEEK = 7


class TonightCard(Card):
    name = "tonight"
    tube = "violet"

    def __init__(self, stage: Stage, lobby: Lobby) -> None:
        super().__init__(stage)
        self._lobby = lobby
        account, today = lobby.account(), stage.today()
        undone = (daily.id for daily in DAILIES if today not in daily.days(account))
        self.default_focus = next(undone, "home")

    def title(self) -> str:
        return _("Tonight")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 620

    def corner(self, view: Viewport) -> list[Node]:
        return [Button(_("Home"), self.close, id="home", icon="home", action=Action.BACK)]

    def content(self, view: Viewport) -> Node:
        account, today = self._lobby.account(), self.stage.today()
        days = account.streak_days()
        count = streak(days, today)
        run = ngettext("A streak of {count} day", "A streak of {count} days", count)
        heading = run.format(count=count) if count else _("Start a streak")
        rule = _("Any one of these keeps the streak going.")
        week = Picture(partial(_draw_week, today, {*days}), (0, 34 if view.small else 52))
        choices = [self._choice(view, each, today in each.days(account)) for each in DAILIES]
        parts = [
            Text(heading, STRONG if view.small else HEADING, "yellow", 0.5),
            week,
            Text(rule, view.body, "muted", 0.5, wrap=True),
        ]
        rows = [Column(parts, TIGHT if view.small else GAP), grid(choices, 1 if view.narrow else 3)]
        return Column(rows, GAP if view.small else WIDE)

    def _choice(self, view: Viewport, daily: Daily, is_done: bool) -> Button:
        kind = ModeStrip if view.narrow else ModeButton
        return kind(
            daily.name(),
            self.stage.loader.entrance(partial(daily.open, self._lobby), daily.screen),
            id=daily.id,
            style=STRONG,
            picture_height=64 if view.small else 108,
            tone="hint" if is_done else "plain",
            caption=_("Done for today") if is_done else _("New today"),
            picture=signs(daily.id, (daily.sign, Mood.CHEER if is_done else Mood.CALM)),
        )


def _draw_week(today: date, days: set[date], brush: Brush, rect: Rect) -> None:
    """A lamp for each of the last seven days, with today's on the right."""
    canvas, view, skin = brush.canvas, brush.view, brush.skin
    pitch = min(rect.width / _WEEK, rect.height * 1.2)
    for place in range(_WEEK):
        day, radius = today - timedelta(_WEEK - 1 - place), rect.height * 0.42
        centre = (rect.centerx + (place - _WEEK // 2) * pitch, rect.centery)
        if day in days:
            glow = Rect(0, 0, 4 * radius, 4 * radius)
            glow.center = (round(centre[0]), centre[1])
            canvas.pool(glow, light(skin["yellow"], 0.5))
            canvas.circle(centre, radius, skin["yellow"])
            canvas.icon("check", radius * 1.2, centre, skin["sky_rim"])
        else:
            ring = skin["yellow"] if day == today else fade(skin["muted"], 0.4)
            canvas.ring(centre, radius, ring, view.px(2))
            canvas.text(str(day.day), view.font(view.bold), centre, skin["muted"])
