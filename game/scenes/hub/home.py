"""The parlor's front: both games alive on the counter, under its sign."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from pygame import FRect, Rect

from game import VERSION
from game.input.actions import Action
from game.language.i18n import _
from game.render import fonts
from game.render.board import BoardGeometry, draw_halo, draw_tube_halo
from game.render.canvas import Canvas
from game.render.colour import WHITE, Colour, fade, hex_colour, light, mix
from game.render.faces import Mood
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.room import Light, light_from
from game.render.typefaces import Family
from game.scenes.board.demo import SHOWPIECE, Demo
from game.scenes.parlor.chrome import PINK
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.ring.demo import RaceDemo
from game.scenes.stage.actor import SignActor
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Picture, Text
from game.ui.controls import Area, Button
from game.ui.layout import Box, Column, Row, Spacer
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_NAME = "Neon Parlor"
_CYAN, _BLUE, _VIOLET = map(hex_colour, ("#22c8ff", "#1a66ff", "#b14dff"))
_DEMO_OPENING = 15
_GAMES = ("four-drop", "race")


class AboutCard(Card):
    """The About card."""

    name = "about"

    def title(self) -> str:
        return _("About")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 540

    def content(self, view: Viewport) -> Node:
        paragraphs = [
            _("Made by the Neon Parlor developers, and free under the MIT licence."),
            _(
                "Built with Python, pygame-ce and SDL, pygame-gui, ModernGL, PyGLM, NumPy and "
                "SQLite."
            ),
            _("The opening book is bitbully-databases, by Markus Thill."),
            _(
                "The fonts are Fredoka One, Manrope, Nunito and Noto Sans, under the Open Font "
                "License."
            ),
            _("The desktop program has every licence in its “licences” folder."),
        ]
        heading = Text(f"Neon Parlor {VERSION}", STRONG, "accent")
        style = view.body
        return Column([heading, *(Text(words, style, wrap=True) for words in paragraphs)], GAP)


@lru_cache(maxsize=2)
def _cabinet_in(view: Viewport, left: int, top: int, width: int, height: int) -> BoardGeometry:
    """Each game stands in a frame of the board's size, over its caption."""
    room = Rect(left, top, width, height - view.px(34 if view.small else 78))
    board = BoardGeometry.fit(room.inflate(-view.px(GAP), -view.px(GAP)), headroom=False)
    return replace(board, bottom=board.bottom + room.bottom - board.plate.bottom)


class HomeScene(ParlorScene):
    name = "home"
    music = "home"
    default_focus = "four-drop"

    def __init__(self, stage: Stage, can_continue: bool) -> None:
        super().__init__(stage)
        self._can_continue = can_continue
        self._demo = Demo(SHOWPIECE, _DEMO_OPENING, stage)
        self._race = RaceDemo(self)
        self._hosts = [SignActor(self, face, f"host {face}") for face in ("frog", "fox")]

    @property
    def moving(self) -> bool:
        return not self.stage.settings.reduced_motion

    def put_off(self, canvas: Canvas) -> Iterator[object]:
        """The hosts and the race's screen come on just after the rest, as in any arcade."""
        self._race.switch_off()
        for host in self._hosts:
            host.hung = False
        return self._switch_on(canvas)

    def update(self, dt: float) -> None:
        for host, game, gaze in zip(self._hosts, _GAMES, (1, -1), strict=True):
            chosen = game in self.screen.widgets and self._attention(game) > 0.5
            host.mood, host.gaze = (Mood.CHEER, 0) if chosen else (Mood.CALM, gaze)
        super().update(dt)
        if self.moving:
            self._demo.update(dt)

    def build(self, view: Viewport) -> Node:
        games = [
            self._game("four-drop", _("Four Drop"), self._draw_four_drop),
            self._game("race", _("Race to 21"), self._draw_race),
        ]
        height = 56 if view.small else 140
        name = Picture(self._draw_name, (0, height), "name", (_NAME,), grow=1)
        left, right = (Picture(host.draw, (height, height), host.face_id) for host in self._hosts)
        line = Column if view.height > view.width else Row
        shelf = line(games, GAP if view.small else LOOSE, align=None, grow=1)
        counter = Picture(size=(0, 0 if view.small else 12))
        rows = [Row([left, name, right], 0), shelf, counter, self._bar(view)]
        width = view.width if view.small else min(view.height * 1.55, 1500)
        page = Box(Column(rows, TIGHT if view.small else GAP), width=width)
        return Box(Row([page], align=None), (WIDE, GAP if view.small else WIDE))

    def lights(self) -> list[Light]:
        rect_of = self.screen.rect_of
        board, arena = (self._cabinet(rect_of(game) or Rect()).plate for game in _GAMES)
        name = rect_of("name") or Rect()

        def word(shift: float) -> Rect:
            left = name.centerx + shift * name.height - name.height
            return Rect(left, name.top, 2 * name.height, name.height)

        return [
            light_from(board, self.look.light, 0.6, 0.75),
            light_from(arena, _VIOLET, 0.42, 0.75),
            light_from(word(-1.3), PINK, 0.5),
            light_from(word(1.1), _CYAN, 0.5),
            *(sign_light(host, rect_of(host.face_id) or Rect()) for host in self._hosts),
        ]

    def hidden(self) -> Rect | None:
        return self._race_screen()

    def counter_top(self) -> float:
        return self._cabinet(self.screen.rect_of("race") or Rect()).plate.bottom

    def _switch_on(self, canvas: Canvas) -> Iterator[object]:
        for host in self._hosts:
            host.hung = True
            host.warm_up()
            yield None
        yield from self._race.switch_on(canvas)

    def _game(self, key: str, label: str, draw: Callable[[Brush, Rect], None]) -> Area:
        enter = partial(self.stage.open, key)
        return Area(label, enter, id=key, grow=1, draw=draw, size=(150, 130))

    def _bar(self, view: Viewport) -> Node:
        button = partial(Button, style=view.bold, pad=10 if view.small else 14, grow=view.narrow)

        def shortcut(key: str, label: str, icon: str, tone: str) -> Button:
            return button(label, partial(self.stage.open, key), id=key, icon=icon, tone=tone)

        shortcuts = [
            shortcut("continue", _("Continue"), "play", "primary") if self._can_continue else None,
            shortcut("daily", _("Daily puzzle"), "bulb", "plain"),
        ]
        settings = self._open_settings
        tools = [
            button(_("Settings"), settings, id="settings", icon="gear", action=Action.MENU),
            button(_("About"), self.opens(AboutCard), id="about", icon="info"),
            button(_("Quit"), self.stage.quit, id="quit", icon="power"),
        ]
        if view.narrow:
            return Column([Row(shortcuts), Row(tools)])
        return Row([*shortcuts, Spacer(), *tools])

    def _attention(self, game: str) -> float:
        highlight = self.screen.widgets[game].highlight
        return max(highlight.hover, highlight.focus)

    def _open_settings(self) -> None:
        from game.scenes.settings.card import SettingsCard  # Not needed for the first frame.

        self.stage.push(SettingsCard(self.stage))

    def _draw_name(self, brush: Brush, rect: Rect) -> None:
        font = Font(Family.LOGO, round(min(rect.height * 0.68, rect.width / 6.2)))
        left, whole = rect.centerx - fonts.width(_NAME, font) / 2, fonts.width(_NAME, font)
        for index, (word, colour) in enumerate(zip(_NAME.split(), (PINK, _CYAN), strict=True)):
            half = fonts.width(word, font) / 2
            centre = (left + (whole - half if index else half), rect.centery)
            draw_neon(brush.canvas, word, word, font, centre, colour)

    def _cabinet(self, rect: Rect) -> BoardGeometry:
        return _cabinet_in(self.screen.view, *rect)

    def _draw_caption(self, brush: Brush, rect: Rect, game: str, line: str, colour: Colour) -> None:
        canvas, view, plate = brush.canvas, brush.view, self._cabinet(rect).plate
        if lit := self._attention(game) - 0.4 * brush.highlight.press:
            draw_halo(canvas, plate, plate.width / 20, light(colour, 1.3 * lit), plate.width / 7)
        label, font = self.screen.widgets[game].control.label, view.font(view.title)
        x, y = rect.centerx, plate.bottom + view.px(20 if view.small else 32)
        draw_neon(canvas, game, label, font, (x, y), colour)
        if focus := brush.highlight.focus:
            frame = FRect(0, 0, fonts.width(label, font) + font.size, font.size * 1.3)
            frame.center = (x, y)
            canvas.outline(frame, view.px(12), fade(brush.skin["focus"], focus), view.px(2))
        if not view.small:
            canvas.text(line, view.font(view.body), (x, y + view.px(34)), brush.skin["muted"])

    def _draw_four_drop(self, brush: Brush, rect: Rect) -> None:
        line = _("Connect four, with tokens and powers")
        self._draw_caption(brush, rect, "four-drop", line, _BLUE)
        self._demo.draw(brush.canvas, self._cabinet(rect), brush.skin, self.look)

    def _draw_race(self, brush: Brush, rect: Rect) -> None:
        self._draw_caption(brush, rect, "race", _("A number duel. Don’t hit 21"), _VIOLET)
        canvas, board, night = brush.canvas, self._cabinet(rect), brush.skin["sky_rim"]
        frame, cell, screen = board.plate, board.cell, self._race_screen()
        draw_tube_halo(canvas, board, light(_VIOLET, 0.85))
        tube, width = mix(_VIOLET, WHITE, 0.75), max(0.07 * cell, 1.5)
        canvas.box(frame, 0.36 * cell, night, border=tube, border_width=width, hidden=screen)
        self._race.draw(canvas, screen, frame.scale_by(0.9))

    def _race_screen(self) -> Rect:
        board = self._cabinet(self.screen.rect_of("race") or Rect())
        return Rect(board.plate.inflate(-0.36 * board.cell, -0.36 * board.cell))
