"""A floor of the Tour: its signs on the wall, and what a bout with the chosen one offers."""

from dataclasses import replace
from functools import cache, partial

from pygame import Rect

from game.input.actions import Action, Context
from game.language.i18n import _, ngettext
from game.match.match import Match
from game.match.setup import Player
from game.modes.collection import all_sets
from game.modes.tour import cast
from game.modes.tour.cast import Floor, Opponent
from game.modes.tour.mode import BOUT, bout_setup, opponent_in
from game.render import fonts
from game.render.coin import draw_star
from game.render.colour import fade, hex_colour, mix
from game.render.faces import Mood
from game.render.room import Light, light_from
from game.rules.fourdrop.round import Round
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.play.assemble import open_match
from game.scenes.play.bout import LOSSES_BEFORE_A_TIP, goal_rows
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.tour.ending import EndingScene
from game.store.account import Account
from game.text import speech
from game.text.house_rules import rules_name
from game.text.names import level_name, shown_player
from game.ui.content import Text
from game.ui.controls import Area, Button, icon_button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import CORNER, GAP, HEADING, LARGE_CORNER, LOOSE, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node


class Standing:
    """How far a profile has come. It is read once, since the records count every match."""

    def __init__(self, account: Account) -> None:
        self.awards, self.medal = account.awards.held(), account.history.records().best_medal
        self.earned = cast.open_opponents(self.awards, medal=None)
        self.open = cast.open_opponents(self.awards, self.medal)  # A medal lets one skip ahead.
        self.bouts = account.matches.in_progress(BOUT)
        self._record = cache(partial(account.matches.head_to_head, account.player))

    def losses(self, opponent: Opponent) -> int:
        return self._record(Player(bot=opponent.id))[1]


def details(view: Viewport, opponent: Opponent, standing: Standing, buttons: Node) -> Node:
    is_open = opponent in standing.open
    name = _(opponent.name) if is_open else _("Not yet")
    words = [
        Text(name, STRONG if view.small else HEADING),
        Text(_about(opponent, standing), view.body, wrap=True),
        Text(_note(opponent, standing), view.bold, "yellow", wrap=True),
    ]
    rows = goal_rows(view, opponent, standing.awards) if is_open else []
    goals = Column(rows, 0 if view.small else TIGHT)
    if view.height > view.width:
        above = Box(Column(words, 2, justify=0), min_height=100)
        body: Node = Column([above, Row([Box(goals, grow=1), buttons])], TIGHT)
    else:
        left = Column(words, 0 if view.small else TIGHT, grow=1)
        body = Row([left, goals, buttons], GAP if view.small else LOOSE)
    pad, height = ((14, GAP), 104) if view.small else ((LOOSE, 12), 142)
    corner = LARGE_CORNER - 4
    return Panel(body, pad, min_height=height, fill="panel", bottom="panel_low", corner=corner)


def _about(opponent: Opponent, standing: Standing) -> str:
    if opponent not in standing.open:
        return _("Beat the opponent before this one to light the way.")
    is_beaten = opponent.is_beaten(standing.awards)
    stuck = standing.losses(opponent) >= LOSSES_BEFORE_A_TIP and not is_beaten
    return _("“{tip}”").format(tip=_(opponent.tip)) if stuck else _(opponent.about)


def _note(opponent: Opponent, standing: Standing) -> str:
    count, medal = opponent.pay, standing.medal
    if medal and opponent in standing.open and opponent not in standing.earned:
        return _("Your {bot} medal lets you skip ahead.").format(bot=level_name(medal))
    if opponent.is_beaten(standing.awards):
        return _("Beaten. Also yours to play in Duel’s free matches.")
    prize = next((each for each in all_sets() if each.floor == opponent.floor), None)
    if prize and cast.floor_of(opponent).is_cleared(standing.awards | {opponent.stars[0]}):
        words = ngettext(
            "Win {count} token and the {set} set", "Win {count} tokens and the {set} set", count
        )
        return words.format(count=count, set=_(prize.name))
    words = ngettext("Best of 3, for {count} token", "Best of 3, for {count} tokens", count)
    return words.format(count=count)


class TourScene(ParlorScene):
    name = "tour"
    context = Context.FOUR_DROP
    default_focus = "play"

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study = account, study
        places = range(max(len(floor.opponents) for floor in cast.floors()))
        self._all_signs = [SignActor(self, "ghost", f"tour {place}") for place in places]
        self._away, self._standing = False, Standing(account)
        bouts, earned = self._standing.bouts, self._standing.earned
        unbeaten = [each for each in earned if not each.is_beaten(self._standing.awards)]
        awaiting = opponent_in(bouts[0].setup) if bouts else None
        self._choose(awaiting or (unbeaten or earned)[-1], quietly=True)

    @property
    def _floor(self) -> Floor:
        return cast.floor_of(self._chosen)

    @property
    def _signs(self) -> list[SignActor]:
        return self._all_signs[: len(self._floor.opponents)]

    def play(self, match: Match[Round]) -> None:
        self._away = True
        self._choose(opponent_in(match.setup) or self._chosen, quietly=True)
        open_match(self.stage, self._account, self._study, match)

    def update(self, dt: float) -> None:
        if self._away:
            self._come_back()
        super().update(dt)

    def build(self, view: Viewport) -> Node:
        floor, gap = self._floor, TIGHT if view.small else GAP
        tokens, colour = self._account.profile.tokens, hex_colour(floor.colour)
        head = header(view, _(floor.name), self.stage.pop, tokens, colour)
        places = [self._place(view, n, each) for n, each in enumerate(floor.opponents)]
        down, up = (self._stairs(floor.number + step) for step in (-1, 1))
        caption = Text(self._caption(), view.bold, "muted", 0.5, wrap=True, grow=1)
        panel = details(view, self._chosen, self._standing, self._buttons(view))
        if view.height > view.width:
            half = (len(places) + 1) // 2
            halves = filter(None, (places[:half], places[half:]))
            wall = Column([Row(each, 0, None, grow=1) for each in halves], 0, grow=1)
            return Box(Column([head, Row([down, caption, up]), wall, panel], gap), (GAP, 6))
        signs = Row([Column([down]), *places, Column([up])], gap, align=None, grow=1)
        rows = [head, None if view.small else Row([caption]), signs, Row([Box(panel, width=820)])]
        return Box(Column(rows, 2 if view.small else GAP), (GAP, 6) if view.small else (WIDE, WIDE))

    def lights(self) -> list[Light]:
        rect_of = self.screen.rect_of
        title = light_from(rect_of("title") or Rect(), hex_colour(self._floor.colour), 0.3, 1)
        x, y, _across, down = title.place
        lights = [title._replace(place=(x, y, 4 / self.screen.view.size[0], down / 1.6))]
        for place, sign in enumerate(self._signs):
            hung = self._hanging(rect_of(f"opponent {place}") or Rect())
            lights.append(sign_light(sign, hung, 0.52 if sign.face_id == self._chosen.id else 0.3))
        return lights

    def counter_top(self) -> float:
        view = self.screen.view
        last = self.screen.rect_of(f"opponent {len(self._signs) - 1}") or Rect()
        return last.bottom - view.px(0 if view.small else WIDE)

    def _come_back(self) -> None:
        fought, was_beaten = self._chosen, self._chosen.is_beaten(self._standing.awards)
        self._away, self.screen.focus = False, "play"
        self._standing = Standing(self._account)
        self.stage.invalidate()
        if was_beaten or not fought.is_beaten(self._standing.awards):
            return
        everyone = list(cast.cast().values())
        if fought is everyone[-1]:
            self._show_ending()
        self._choose(everyone[min(everyone.index(fought) + 1, len(everyone) - 1)], quietly=True)
        self._signs[self._floor.opponents.index(self._chosen)].warm_up()
        self.stage.mixer.play("warm_up")

    def _choose(self, opponent: Opponent, quietly: bool = False) -> None:
        self._chosen, self.music = opponent, cast.floor_of(opponent).music
        self.setting = self._floor.room
        at, is_open = self._floor.opponents.index(opponent), opponent in self._standing.open
        for place, (sign, each) in enumerate(zip(self._signs, self._floor.opponents, strict=True)):
            sign.face_id, sign.gaze = each.id, (at > place) - (at < place)
            sign.lit = each.is_beaten(self._standing.awards) or (each is opponent and is_open)
        if not quietly and is_open:
            self._signs[at].react(Mood.GLOAT, 1.2)
            self.stage.mixer.play(f"voice_{opponent.id}_say")

    def _name_of(self, opponent: Opponent) -> str:
        return _(opponent.name) if opponent in self._standing.open else "?"

    def _caption(self) -> str:
        floor = self._floor
        stars = [star for each in floor.opponents for star in each.stars]
        words = _("Floor {number} of {floors} · {rules} · {won} of {count} stars")
        won = len(self._standing.awards.intersection(stars))
        rules = rules_name(floor.opponents[0].rules)
        return words.format(
            number=floor.number, floors=len(cast.floors()), rules=rules, won=won, count=len(stars)
        )

    def _place(self, view: Viewport, place: int, opponent: Opponent) -> Area:
        choose, draw = partial(self._choose, opponent), partial(self._draw_place, place, opponent)
        name, size = self._name_of(opponent), (60, 84 if view.small else 150)
        area = Area(name, choose, id=f"opponent {place}", draw=draw, size=size, grow=1)
        if opponent in self._standing.open:
            area.states = (speech.stars(len(self._standing.awards.intersection(opponent.stars))),)
        else:
            area.spoken, area.states = _("Not yet"), (speech.locked(),)
        area.states += (speech.selected(),) * (opponent is self._chosen)
        return area

    def _stairs(self, number: int) -> Button:
        if number > self._floor.number:
            label, icon, action = _("Next floor"), "right", Action.REDO
        else:
            label, icon, action = _("Previous floor"), "left", Action.UNDO
        exists = 1 <= number <= len(cast.floors())
        go = partial(self._choose, cast.floors()[number - 1].opponents[0], True) if exists else None
        return replace(icon_button(label, go, id=icon, icon=icon, action=action), enabled=exists)

    def _buttons(self, view: Viewport) -> Node:
        chosen, standing = self._chosen, self._standing
        bout = next((bout for bout in standing.bouts if opponent_in(bout.setup) is chosen), None)
        play = partial(self.play, bout or Match(bout_setup(self._account.player, chosen)))
        label, size = _("Resume") if bout else _("Play"), (84, 44) if view.small else (132, 56)
        large = partial(Button, tone="primary", size=size, style=STRONG, pad=GAP)
        ending = Button(_("Ending"), self._show_ending, id="ending", style=view.bold, pad=GAP)
        has_ended = chosen is standing.open[-1] and chosen.is_beaten(standing.awards)
        start = large(label, play, id="play", enabled=chosen in standing.open)
        return Column([start, ending if has_ended else None], TIGHT)

    def _show_ending(self) -> None:
        name = shown_player(self._account.profile.name)
        self.stage.push(EndingScene(self.stage, name, self._standing.awards))

    def _hanging(self, rect: Rect) -> Rect:
        """Where the sign is, above its name and its stars."""
        view = self.screen.view
        words = _words_height(view)
        side = min(rect.width * 0.92, rect.height - words - view.px(TIGHT), view.px(240))
        return Rect(rect.centerx - side / 2, rect.centery - (side + words) / 2, side, side)

    def _draw_place(self, place: int, opponent: Opponent, brush: Brush, rect: Rect) -> None:
        canvas, view, px, highlight = brush.canvas, brush.view, brush.view.px, brush.highlight
        hung, chosen, sign = self._hanging(rect), opponent is self._chosen, self._signs[place]
        shown = hung if chosen else hung.scale_by(0.8).move(0, round(hung.height * 0.1))
        sunk = round(view.scale * (3 * highlight.press - 4 * highlight.hover))
        sign.draw(brush, shown.move(0, sunk))
        font, radius = view.font(STRONG if view.small else HEADING), px(6.5 if view.small else 10)
        at = (rect.centerx, hung.bottom + px(12 if view.small else 24))
        ink = brush.skin["ink" if opponent in self._standing.open else "muted"]
        ink = mix(sign.face.colour, ink, 0.45) if chosen and sign.lit else ink
        name, font = fonts.fit(self._name_of(opponent), font, rect.width, px(13))
        canvas.text(name, font, at, ink)
        for index, star in enumerate(opponent.stars if opponent in self._standing.open else ()):
            centre = (at[0] + (index - 1) * radius * 2.6, at[1] + px(20 if view.small else 32))
            draw_star(canvas, centre, radius, star in self._standing.awards)
        if highlight.focus:
            frame = Rect(hung.topleft, (hung.width, hung.height + _words_height(view)))
            ring = fade(brush.skin["focus"], highlight.focus)
            canvas.outline(frame.inflate(px(GAP), 0), px(CORNER), ring, px(2))


def _words_height(view: Viewport) -> int:
    """Of the name and the stars under a sign."""
    return view.px(42 if view.small else 76)
