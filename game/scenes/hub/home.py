"""The parlor's front: what to do next, both games alive, and a sign for each mode."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache, partial
from itertools import chain
from typing import TYPE_CHECKING

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _, ngettext
from game.render import fonts
from game.render.canvas import Canvas, centred
from game.render.colour import hex_colour, mix
from game.render.faces import Mood
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.room import Light, light_from
from game.render.typefaces import Family
from game.scenes.hub.about import AboutCard
from game.scenes.hub.badges import Badge
from game.scenes.hub.cabinets import BLUE, CAPTIONS, VIOLET, Cabinets, attention
from game.scenes.hub.entries import DAILIES, ENTRIES
from game.scenes.hub.first_choice import FirstChoice, Offer
from game.scenes.hub.signs import Headway, ModeSign, WallSign, hanging
from game.scenes.parlor.chrome import PINK
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.stage.loader import Entrance
from game.scenes.stage.scene import Stage
from game.store.awards import AT_AFTER_HOURS
from game.store.profiles import STARTING_TOKENS
from game.store.store import Store
from game.system.imports import import_in_steps
from game.ui.content import Picture
from game.ui.controls import Area, Button
from game.ui.layout import Box, Column, FirstFit, Row, Spacer
from game.ui.metrics import GAP, LOOSE, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

if TYPE_CHECKING:  # The first frame is drawn before the rules of play are imported.
    from game.scenes.hub.lobby import Lobby
    from game.scenes.hub.slow_matches import SlowMatchWatch
    from game.scenes.hub.waiting import WaitingGame

DESERTED_AFTER = 60.0

_NAME = "Neon Parlor"
_CYAN = hex_colour("#22c8ff")
_NAMES_LIGHT = mix(PINK, BLUE, 0.45)
_GAMES = ("four-drop", "race")
_FIRST = "first choice"
_ON_THE_WALL = [entry for entry in ENTRIES if entry.headway]
_SIGNS_THAT_LIGHT = 6  # The games and the name have the room's other two lights.
_HEADLINE = 1.35  # How much more room After Hours has than another sign, each way.
_SCREENS = {entry.id: entry.screen for entry in ENTRIES} | {
    "four-drop": "hub.four_drop", "race": "hub.race_modes", "profile": "profile.profile",
}  # fmt: skip


class HomeScene(ParlorScene):
    name = "home"
    music = "home"
    default_focus = _FIRST

    def __init__(self, stage: Stage, store: Store, make_lobby: "Callable[[], Lobby]") -> None:
        super().__init__(stage)
        self._store, self._lobby = store, cache(make_lobby)
        self._cabinets = Cabinets(self)
        hung = {_FIRST: "tour"} | {entry.id: entry.sign for entry in _ON_THE_WALL}
        self._signs = {id_: ModeSign(self, sign, id_) for id_, sign in hung.items()}
        self._waiting: WaitingGame | None = None
        self._offered_screen = _SCREENS["tour"]
        self._headways: dict[str, Headway] = {}
        self._face = self._player = self._tokens = self._tonight = ""
        self._read_on: date | None = None  # The day for which all of that holds.
        self._is_starting = False
        self._slow_matches: SlowMatchWatch | None = None

    @property
    def awaits_answer(self) -> bool:
        is_asking = self._slow_matches and self._slow_matches.is_asking
        return bool(is_asking) and self.stage.top is self

    @property
    def moving(self) -> bool:
        has_wound_down = self._is_deserted and self._cabinets.have_ended
        return not (self.stage.settings.reduced_motion or has_wound_down)

    @property
    def _is_deserted(self) -> bool:
        """Each game then plays on to a good picture, and stops there until the next input."""
        return self.stage.unattended_for > DESERTED_AFTER

    def put_off(self, canvas: Canvas) -> Iterator[object]:
        """The signs hang cold and the race's screen is off, until they come on as in any arcade."""
        self._cabinets.switch_off()
        for sign in self._signs.values():
            sign.is_cold = True
        if self.stage.speaks:  # The first choice is the first thing that it says.
            self._read()
        self._is_starting = True
        self.lay_out()
        return self._switch_on(canvas)

    def enter_mode(self, mode: str) -> None:
        """By the id of its control."""
        if mode == "profile":
            self._lobby().open_profile()
        elif mode == "editor":
            self._lobby().open_editor()
        else:
            next(entry for entry in ENTRIES if entry.id == mode).open(self._lobby())

    def on_absence(self) -> None:
        self._read_on = None

    def leave(self) -> None:
        if self._slow_matches:
            self._slow_matches.close()

    def on_language(self) -> None:
        if self._waiting:
            self._read()

    def update(self, dt: float) -> None:
        if self._read_on != self.stage.today() and (self._waiting or not self._is_starting):
            self._read()
        if self._slow_matches and not self._is_starting:
            self._slow_matches.update(partial(self._store.player, makes_guest=False))
        for id_, sign in self._signs.items():
            is_heeded = id_ in self.screen.widgets and attention(self.screen, id_) > 0.5
            sign.mood = Mood.CHEER if is_heeded else Mood.CALM
        self._cabinets.update(dt, self._is_deserted)
        super().update(dt)

    def build(self, view: Viewport) -> Node:
        name = Picture(self._draw_name, (0, TOUCH if view.small else 96), "title", (_NAME,), grow=1)
        games = [
            self._game("four-drop", _("Four Drop"), self._cabinets.draw_four_drop),
            self._game("race", _("Race to 21"), self._cabinets.draw_race),
        ]
        shelf = Row(games, GAP if view.small else WIDE, align=None, grow=1)
        ways, wall = self._ways_back(view), self._wall()
        profile, tonight, daily, *tools = self._buttons(view)
        icons = [replace(tool, icon_only=True) for tool in tools]
        if view.small and view.height <= view.width:
            left = Column([self._first_choice(82), shelf], grow=1)
            badges = [replace(badge, grow=1) for badge in (profile, tonight)]
            bars = [Row([*badges, replace(daily, icon_only=i), *icons], 6) for i in (False, True)]
            body = Row([left, wall], align=None, grow=1)
            return Box(Column([Row([name, *ways]), body, FirstFit(bars)], 6), (10, 6))
        height = (76 if view.small else 124) + (0 if ways else 24 if view.small else TOUCH + 10)
        others = Row([replace(way, grow=1) for way in ways]) if ways else None
        top = Column([self._first_choice(height), others], 6 if view.small else 10)
        if view.height > view.width:
            nightly = Row([replace(tonight, grow=1), daily])
            bar = Row([replace(profile, grow=1), *icons], TIGHT if view.small else GAP)
            rows = [Row([name]), top, wall, replace(shelf, grow=0.85), nightly, bar]
            page = Box(Column(rows, 6 if view.small else WIDE), width=min(view.width, 760))
            return Box(Row([page], align=None), (10, GAP) if view.small else (LOOSE, LOOSE))
        over_the_counter = Column([wall, Picture(size=(0, CAPTIONS))], 0, grow=1)
        halves = [Column([top, shelf], WIDE, grow=1.08), over_the_counter]
        bars = [Row([profile, tonight, daily, Spacer(), *each]) for each in (tools, icons)]
        rows = [Row([name]), Row(halves, LOOSE, align=None, grow=1), FirstFit(bars)]
        page = Box(Column(rows, 12), width=min(view.height * 1.66, 1500))
        return Box(Row([page], align=None), (LOOSE, WIDE))

    def lights(self) -> list[Light]:
        rect_of, view = self.screen.rect_of, self.screen.view
        board, arena = (self._cabinets.plate(game) for game in _GAMES)
        name = rect_of("title") or Rect()
        lights = [
            light_from(board.union(arena), mix(self.look.light, VIOLET, 0.25), 0.6, 0.8),
            light_from(centred(name.center, 4 * name.height, name.height), _NAMES_LIGHT, 0.5),
        ]
        for entry in _ON_THE_WALL[:_SIGNS_THAT_LIGHT]:
            hung = hanging(view, rect_of(entry.id) or Rect())
            lights.append(sign_light(self._signs[entry.id], hung, 0.34))
        return lights

    def hidden(self) -> Rect | None:
        return self._cabinets.race_screen()

    def counter_top(self) -> float:
        if (view := self.screen.view).small and view.height <= view.width:  # Clear of the words.
            return (self.screen.rect_of("race") or Rect()).bottom + view.px(2)
        return self._cabinets.plate("race").bottom

    def _switch_on(self, canvas: Canvas) -> Iterator[object]:
        """The wall's signs need nothing from the save, so they strike while it is being read."""
        reading = chain(import_in_steps("game.scenes.hub.waiting"), self._reading())
        for entry in _ON_THE_WALL:
            self._signs[entry.id].warm_up()
            yield next(reading, None)
        self._signs[_FIRST].warm_up()
        yield from reading
        self._is_starting = False
        yield from self._cabinets.switch_on(canvas)

    def _read(self) -> None:
        for _step in self._reading():
            pass

    def _reading(self) -> Iterator[None]:
        """Looks at the save a part at a time. No frame does, so a long history slows none."""
        from game.modes.puzzles.library import streak
        from game.scenes.board.characters import chosen_face
        from game.scenes.hub.waiting import screen_of, waiting_for
        from game.text.names import shown_player

        account, today = self._store.player(makes_guest=False), self.stage.today()
        self._waiting, self._read_on = waiting_for(account), today
        target = self._waiting.leads_to
        self._offered_screen = _SCREENS[target] if isinstance(target, str) else screen_of(target)
        if not self._slow_matches and account.seats.slow():
            from game.scenes.hub.slow_matches import SlowMatchWatch

            self._slow_matches = SlowMatchWatch(self.stage, self.on_absence)
        self._signs[_FIRST].face_id = self._waiting.offer.sign
        profile, self._face = account.profile, chosen_face(self.stage.choices)
        self._player = shown_player(profile.name)
        self._tokens = str(profile.tokens if profile.id else STARTING_TOKENS)
        done = sum(today in daily.days(account) for daily in DAILIES)
        self._tonight = _("{done} of {count}").format(done=done, count=len(DAILIES))
        if days := streak(account.streak_days(), today):
            run = ngettext("{count} day", "{count} days", days).format(count=days)
            self._tonight += f" · {run}"
        for entry in ENTRIES:
            if entry.headway:
                self._headways[entry.id] = entry.headway(account)
                self.stage.invalidate()
                yield None

    def _entrance(self, action: Callable[[], object], *screens: str) -> Entrance:
        return self.stage.loader.entrance(action, "hub.lobby", *screens)

    def _way_into(self, mode: str) -> Entrance:
        return self._entrance(partial(self.enter_mode, mode), _SCREENS[mode])

    def _first_choice(self, height: float) -> FirstChoice:
        offer = self._waiting.offer if self._waiting else Offer("")
        return FirstChoice(
            offer.label or _("Play"),
            self._entrance(self._take_offer, self._offered_screen),
            id=_FIRST,
            height=height,
            offer=offer,
            pose=self._signs[_FIRST].pose,
            look=self.look,
            symbols=self.stage.settings.disc_symbols,
        )

    def _take_offer(self) -> None:
        self._read()  # Another window may have played on.
        assert self._waiting
        if (target := self._waiting.leads_to) == AT_AFTER_HOURS:
            self._lobby().open_after_hours().resume()
        elif isinstance(target, str):
            self.enter_mode(target)
        else:
            self._lobby().resume(target)

    def _ways_back(self, view: Viewport) -> list[Button]:
        button, ways = partial(Button, style=view.bold, pad=10), []
        if self._waiting and (room := self._waiting.room):
            rejoin = self._entrance(lambda: self._lobby().rejoin(room), "network.hosting")
            ways.append(button(_("Rejoin"), rejoin, id="rejoin", tone="hint", icon="link"))
        if self._waiting and self._waiting.has_others:
            listed = self._entrance(self._open_list, "hub.open_matches")
            ways.append(button(_("Open matches"), listed, id="open matches", icon="menu"))
        return ways

    def _wall(self) -> Node:
        signs = [
            WallSign(
                entry.name(),
                self._way_into(entry.id),
                id=entry.id,
                grow=_HEADLINE if entry.id == AT_AFTER_HOURS else 1,
                sign=entry.sign,
                pose=self._signs[entry.id].pose,
                headway=self._headways.get(entry.id, Headway()),
            )
            for entry in _ON_THE_WALL
        ]
        half = len(signs) // 2
        above, below = (Row(row, 0, None, grow=1) for row in (signs[:half], signs[half:]))
        return Column([replace(above, grow=_HEADLINE), below], 0, grow=1)

    def _game(self, key: str, label: str, draw: Callable[[Brush, Rect], None]) -> Area:
        enter = self._entrance(partial(self.stage.open, key), _SCREENS[key])
        return Area(label, enter, id=key, grow=1, draw=draw, size=(130, 110))

    def _buttons(self, view: Viewport) -> list[Button]:
        size = (TOUCH, TOUCH if view.small else 50)
        button = partial(Button, style=view.bold, pad=10 if view.small else 14, size=size)
        badge, enter = partial(Badge, style=view.bold, size=size), self._way_into
        daily = self._entrance(self._open_daily_puzzle, "hub.tonight", DAILIES[0].screen)
        settings = self.stage.loader.entrance(self._open_settings, "settings.card")
        return [
            badge(
                _("Profile"),
                enter("profile"),
                id="profile",
                sign=self._face or None,
                heading=self._player,
                note=self._tokens,
                has_coin=True,
            ),
            badge(
                _("Tonight"),
                self._entrance(self._open_tonight, "hub.tonight"),
                id="tonight",
                sign="tonight" if self._tonight else None,
                heading=_("Tonight"),
                note=self._tonight,
            ),
            button(_("Daily puzzle"), daily, id="daily", icon="bulb"),
            button(_("Collection"), enter("collection"), id="collection", icon="gem"),
            button(_("Settings"), settings, id="settings", icon="gear", action=Action.MENU),
            button(_("About"), self.opens(AboutCard), id="about", icon="info"),
            button(_("Quit"), self.stage.quit, id="quit", icon="power"),
        ]

    def _open_list(self) -> None:
        from game.scenes.hub.open_matches import OpenMatchesCard

        self.stage.push(OpenMatchesCard(self.stage, self._lobby()))

    def _open_tonight(self) -> None:
        from game.scenes.hub.tonight import TonightCard

        self.stage.push(TonightCard(self.stage, self._lobby()))

    def _open_daily_puzzle(self) -> None:
        """Leaving it shows the streak, and what else there is tonight."""
        self._open_tonight()
        DAILIES[0].open(self._lobby())

    def _open_settings(self) -> None:
        from game.scenes.settings.card import SettingsCard

        self.stage.push(SettingsCard(self.stage))

    def _draw_name(self, brush: Brush, rect: Rect) -> None:
        font = Font(Family.LOGO, round(min(rect.height * 0.76, rect.width / 6.2)))
        left, whole = rect.centerx - fonts.width(_NAME, font) / 2, fonts.width(_NAME, font)
        for index, (word, colour) in enumerate(zip(_NAME.split(), (PINK, _CYAN), strict=True)):
            half = fonts.width(word, font) / 2
            centre = (left + (whole - half if index else half), rect.centery)
            draw_neon(brush.canvas, word, word, font, centre, colour)
