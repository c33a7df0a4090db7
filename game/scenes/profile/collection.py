"""The Collection: a shelf of sets, with a live board that shows the one in hand."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext, pgettext
from game.modes.collection import GameSet, SetGroup, all_sets, set_in
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.canvas import square
from game.render.charm_signs import draw_picture
from game.render.coin import draw_coin
from game.render.colour import CLEAR, light
from game.render.looks import Look, look_of
from game.render.room import Light, light_from
from game.render.sign import round_off
from game.rules.fourdrop.charms import charms
from game.rules.fourdrop.notation import parse_line
from game.scenes.board.animator import drop_cue
from game.scenes.board.demo import SHOWPIECE, Demo
from game.scenes.board.prize import PrizeView
from game.scenes.charms.shelf import CharmShelfScene
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene
from game.scenes.profile.faces import FacesCard
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text import speech
from game.text.tour import new_set
from game.ui.content import Picture, Text
from game.ui.controls import Area, Button
from game.ui.fields import Switch
from game.ui.layout import Box, Column, Panel, Row, grid
from game.ui.metrics import (
    CORNER,
    GAP,
    HEADING,
    LARGE_CORNER,
    LOOSE,
    STRONG,
    TIGHT,
    TINY,
    WIDE,
    Viewport,
)
from game.ui.node import Brush, Node, Size

_DEMO_OPENING = 13
_SHOWN_CHARMS = ("top_hat", "espresso", "anvil", "skates")
_SAMPLE = list(discs_of(parse_line("4334").end))


@dataclass(kw_only=True)
class SetTile(Area):
    """A set on the shelf: a corner of its board, over its name or what it takes to own."""

    is_steady = True

    game_set: GameSet
    shown: bool  # On the live board.
    owned: bool
    in_use: bool

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, px, highlight = brush.view, brush.view.px, brush.highlight
        rect = rect.move(0, round(view.scale * (3 * highlight.press - 3 * highlight.hover)))
        window = rect.inflate(-2 * px(6), 0)
        window.top = rect.top + px(6)
        name = self._name(view, rect.width - px(TIGHT))
        window.height = rect.height - px(12) - view.font(TINY).line_height
        window.height -= (len(name) - 1) * view.font(TINY).size
        self._draw_panel(brush, rect)
        self._draw_sample(brush, window)
        self._draw_label(brush, rect, name)
        self.paint_focus(brush, rect)

    def _name(self, view: Viewport, room: int) -> list[str]:
        """On two lines, where one would cut it short."""
        font = view.font(TINY)
        first, *rest = fonts.wrap(self.label, font, room)
        return (
            [first, fonts.shorten(" ".join(rest), font, room)] if rest and self.owned else [first]
        )

    def _draw_panel(self, brush: Brush, rect: Rect) -> None:
        canvas, skin, px = brush.canvas, brush.skin, brush.view.px
        if self.shown:
            glow = light(look_of(self.game_set.id).light, 0.8)
            canvas.box(rect, px(CORNER), glow, softness=px(16))
        border = skin["focus" if self.shown or brush.highlight.hover > 0.5 else "line"]
        top, bottom, width = skin["panel"], skin["panel_low"], px(2 if self.shown else 1)
        canvas.box(rect, px(CORNER), top, bottom, border=border, border_width=width)

    def _draw_sample(self, brush: Brush, window: Rect) -> None:
        canvas, skin, px = brush.canvas, brush.skin, brush.view.px
        cell = round(max(window.height / 2.05, window.width / 5))
        board = BoardGeometry(round(window.centerx - 3 * cell), window.bottom, cell)
        picture = BoardPicture(_SAMPLE, look=look_of(self.game_set.id))
        with canvas.clipped(window):
            draw_board(canvas, picture, board, CLEAR, CLEAR, bloom=None)
        round_off(canvas, window.inflate(px(TIGHT), px(TIGHT)), px(10), px(6))
        if self.in_use or not (self.owned or self.game_set.price):
            corner = (window.right - px(7), window.top + px(7))
            icon, ink = ("check", "good") if self.owned else ("lock", "ink")
            canvas.circle(corner, px(10), skin["panel_low"])
            canvas.icon(icon, px(13), corner, skin[ink])

    def _draw_label(self, brush: Brush, rect: Rect, name: list[str]) -> None:
        canvas, skin, px, font = brush.canvas, brush.skin, brush.view.px, brush.view.font(TINY)
        x, y = rect.centerx, rect.bottom - px(3) - font.line_height / 2
        if self.owned:
            for index, line in enumerate(reversed(name)):
                canvas.text(line, font, (x, y - index * font.size), skin["ink"])
        elif self.game_set.price:
            draw_coin(canvas, (x - px(14), y), px(5.5))
            canvas.text(str(self.game_set.price), font, (x - px(5), y), skin["yellow"], 0)
        else:
            words = _("Floor {number}").format(number=self.game_set.floor)
            canvas.text(words, font, (x, y), skin["muted"])


@dataclass(kw_only=True)
class CharmsDoor(Button):
    """It leads to the charms, and shows a few of them over its label."""

    shown: int

    def measure(self, view: Viewport, room: Size) -> Size:
        return (super().measure(view, room)[0], view.px(72 if view.small else 96))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        font = brush.view.font(self.style)
        side = body.height - font.line_height - px(24)
        for index, charm in enumerate(_SHOWN_CHARMS[: self.shown]):
            x = body.centerx + (index - (self.shown - 1) / 2) * 1.35 * side
            hung = square((x, body.top + px(12) + side / 2), side / 2)
            draw_picture(brush.canvas, charms()[charm], hung)
        brush.canvas.text(
            self.label, font, (body.centerx, body.bottom - px(6) - font.size * 0.7), ink
        )


class CollectionScene(ParlorScene):
    name = "collection"
    music = "home"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._sets, self._awards = account, all_sets(), account.awards.held()
        in_use = set_in(SetGroup.PARLOR, stage.choices)
        self._shown = next(each for each in self._sets if each.id == in_use)
        self.default_focus = f"set {self._sets.index(self._shown)}"
        self._demo = Demo(SHOWPIECE, _DEMO_OPENING, stage, self._play_drop)
        self.views.append(self._demo)
        self.prize = PrizeView(self)

    @property
    def look(self) -> Look:
        return look_of(self._shown.id)

    def lights(self) -> list[Light]:
        return [light_from(self._board.plate, self.look.light, 0.85, 0.85)]

    def counter_top(self) -> float:
        return self._board.plate.bottom

    def build(self, view: Viewport) -> Node:
        gap, upright = 6 if view.small else WIDE, view.width < 1.2 * view.height
        head = header(view, _("Collection"), self.stage.pop, self._account.profile.tokens)
        board: Node = Picture(self._draw_board, (130, 120), id="preview", grow=1)
        tiles = [self._tile(view, index, each) for index, each in enumerate(self._sets)]
        details = self._details(view)
        if view.small or upright:
            board = Row([board, Column([self._charms(view, 1)])], gap, align=None, grow=1)
        if upright:
            return Box(Column([head, board, grid(tiles, 4, gap), details], gap), (GAP, 6))
        if view.small:
            left = Column([board, grid(tiles, 4, TIGHT)], TIGHT, grow=1)
            body = Row([left, Box(details, width=300)], gap, None, grow=1)
            return Box(Column([head, body], TIGHT), (GAP, 6))
        stand = Row(
            [board, Box(Column([self._charms(view, 4), details], 12), width=380)],
            LOOSE,
            align=None,
            grow=1,
        )
        page = Column([Column([stand], grow=1), grid(tiles, len(tiles), 12)], LOOSE + GAP, grow=1)
        body = Row([Box(page, width=1040)], align=None, grow=1)
        return Box(Column([head, body], GAP), (WIDE, 12))

    @property
    def _board(self) -> BoardGeometry:
        return BoardGeometry.fit(self.screen.rect_of("preview") or Rect(0, 0, 9, 9), headroom=False)

    def _tile(self, view: Viewport, index: int, game_set: GameSet) -> SetTile:
        shown, owned = game_set is self._shown, game_set.is_owned(self._awards)
        in_use = any(set_in(place, self.stage.choices) == game_set.id for place in SetGroup)
        barrier = speech.tokens(game_set.price) if game_set.price else speech.locked()
        # Translators: spoken of a set of discs and board in the Collection.
        standing = (pgettext("state of a control", "in use"),) * in_use if owned else (barrier,)
        return SetTile(
            _(game_set.name),
            partial(self._show, game_set),
            id=f"set {index}",
            size=(44, 58 if view.small else 92),
            states=standing + (speech.selected(),) * shown,
            game_set=game_set,
            shown=shown,
            owned=owned,
            in_use=in_use,
        )

    def _details(self, view: Viewport) -> Node:
        shown, gap = self._shown, TIGHT if view.small else GAP
        words = [
            Text(_(shown.name), STRONG if view.small else HEADING),
            Text(_(shown.about), view.body, "muted", wrap=True),
        ]
        offer = self._switches() if shown.is_owned(self._awards) else self._offer(view)
        uses = Box(Column(offer, gap), min_height=3 * 44 + 2 * gap)
        body = Column(
            [Row([Column(words, 0, grow=1), self._face(view) if view.small else None]), uses],
            gap if view.small else WIDE,
        )
        pad = (10, GAP) if view.small else (WIDE + TIGHT,) * 2
        panel = Panel(body, pad, fill="panel", bottom="panel_low", corner=LARGE_CORNER - 4)
        return Column([panel, None if view.small else Row([self._face(view)], justify=1)], 12)

    def _charms(self, view: Viewport, shown: int) -> Button:
        open_ = self.opens(CharmShelfScene, self._account)
        return CharmsDoor(_("Charms"), open_, id="charms", style=view.bold, pad=10, shown=shown)

    def _face(self, view: Viewport) -> Button:
        pick, icon = self.opens(FacesCard, self._awards), None if view.small else "person"
        return Button(_("Your face"), pick, id="face", icon=icon, style=view.bold, pad=12)

    def _switches(self) -> list[Node]:
        labels = {
            SetGroup.FOUR_DROP: _("Use in quick rounds"),
            SetGroup.PARLOR: _("Use in Duel and the Tour"),
            SetGroup.STUDY: _("Use in puzzles and reviews"),
        }
        switches: list[Node] = []
        for place, label in labels.items():
            on = set_in(place, self.stage.choices) == self._shown.id
            choose = partial(self.stage.choose, place.value, "" if on else self._shown.id)
            switches.append(Switch(label, choose, id=place.name, on=on))
        return switches

    def _offer(self, view: Viewport) -> list[Node]:
        price, tokens = self._shown.price, self._account.profile.tokens
        if not price:
            words = _("Beat all of floor {number} on the Tour to win it.")
            goal = words.format(number=self._shown.floor)
            return [Text(goal, view.bold, "yellow", 0.5, wrap=True)]
        short, label = price - tokens, _("Buy — {price}").format(price=price)
        needed = ngettext("You need {count} more token.", "You need {count} more tokens.", short)
        note = needed.format(count=short) if short > 0 else _("It is yours for good.")
        buy = Button(label, partial(self._buy, price), id="buy", tone="primary", enabled=short <= 0)
        saved = Picture(partial(_draw_progress, min(tokens / price, 1)), (60, 14))
        return [saved, buy, Text(note, view.body, "muted", 0.5, wrap=True)]

    def _show(self, game_set: GameSet) -> None:
        self._shown = game_set
        self._play_drop("clack_2", 1.0)

    def _buy(self, price: int) -> None:
        if self._account.awards.buy(self._shown.award, price):
            self._awards = self._account.awards.held()
            self.screen.focus = f"set {self._sets.index(self._shown)}"
            for place in SetGroup:
                self.stage.choose(place.value, self._shown.id)
            self.prize.show(new_set(self._shown))

    def _play_drop(self, cue: str, volume: float) -> None:
        self.stage.mixer.play(drop_cue(cue, self.look), 0.5 * volume)

    def _draw_board(self, brush: Brush, rect: Rect) -> None:
        reflects = not brush.view.small
        self._demo.draw(brush.canvas, self._board, brush.skin, self.look, reflects=reflects)


def _draw_progress(share: float, brush: Brush, rect: Rect) -> None:
    bar = rect.inflate(0, -brush.view.px(6))
    brush.canvas.box(bar, bar.height, brush.skin["well"])
    bar.width = max(round(bar.width * share), bar.height)
    brush.canvas.box(bar, bar.height, brush.skin["yellow"])
