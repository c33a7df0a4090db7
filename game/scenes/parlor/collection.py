"""The Collection: a shelf of sets, with a live board that shows the one in hand."""

from functools import partial

from pygame import Rect

from game.i18n import _, ngettext
from game.match.collection import GameSet, Place, all_sets, set_in
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.coin import draw_coin
from game.render.colour import CLEAR, fade, light
from game.render.looks import Look, look_of
from game.render.room import Light, light_from
from game.render.sign import round_off
from game.rules.notation import parse_line
from game.scenes.board.animator import drop_cue
from game.scenes.board.demo import Demo
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene
from game.scenes.profile.faces import FacesCard
from game.scenes.scene import Stage
from game.store.account import Account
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
from game.ui.node import Brush, Node

_ROUND, _OPENING = parse_line("4467452455615466353"), 13
_SAMPLE = list(discs_of(parse_line("4334").end))


class CollectionScene(ParlorScene):
    name = "collection"
    music = "home"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._sets, self._awards = account, all_sets(), account.awards.held()
        in_use = set_in(Place.PARLOR, stage.choices)
        self._shown = next(each for each in self._sets if each.id == in_use)
        self.default_focus = f"set {self._sets.index(self._shown)}"
        self._demo = Demo(_ROUND, _OPENING, stage, self._play_drop)

    @property
    def look(self) -> Look:
        return look_of(self._shown.id)

    @property
    def moving(self) -> bool:
        return not self.stage.settings.reduced_motion

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.moving:
            self._demo.update(dt)

    def lights(self) -> list[Light]:
        return [light_from(self._board.plate, self.look.light, 0.85, 0.85)]

    def counter_top(self) -> float:
        return self._board.plate.bottom

    def build(self, view: Viewport) -> Node:
        gap, upright = 6 if view.small else WIDE, view.width < 1.2 * view.height
        head = header(view, _("Collection"), self.stage.pop, self._account.profile.tokens)
        board = Picture(self._draw_board, (130, 120), id="preview", grow=1)
        size = (44, 58 if view.small else 92)
        tiles = [
            Area(
                _(each.name),
                partial(self._show, each),
                id=f"set {index}",
                size=size,
                draw=partial(self._draw_tile, each),
            )
            for index, each in enumerate(self._sets)
        ]
        details = self._details(view)
        if upright:
            return Box(Column([head, board, grid(tiles, 4, gap), details], gap), (GAP, 6))
        if view.small:
            left = Column([board, grid(tiles, 4, TIGHT)], TIGHT, grow=1)
            return Box(
                Column([head, Row([left, Box(details, width=300)], gap, None, grow=1)], TIGHT),
                (GAP, 6),
            )
        stand = Row([board, Box(Column([details]), width=380)], LOOSE, align=None, grow=1)
        page = Column([Column([stand], grow=1), grid(tiles, len(tiles), 12)], LOOSE + GAP, grow=1)
        return Box(
            Column([head, Row([Box(page, width=1040)], align=None, grow=1)], GAP), (WIDE, 12)
        )

    @property
    def _board(self) -> BoardGeometry:
        return BoardGeometry.fit(self.screen.rect_of("preview") or Rect(0, 0, 9, 9), headroom=False)

    def _details(self, view: Viewport) -> Node:
        shown, gap = self._shown, TIGHT if view.small else GAP
        face = Button(
            _("Your face"),
            self.opens(FacesCard, self._awards),
            id="face",
            icon=None if view.small else "person",
            style=view.bold,
            pad=GAP,
        )
        words = [
            Text(_(shown.name), STRONG if view.small else HEADING),
            Text(_(shown.about), view.body, "muted", wrap=True),
        ]
        offer = self._switches() if shown.is_owned(self._awards) else self._offer(view)
        uses = Box(Column(offer, gap), min_height=3 * 44 + 2 * gap)
        body = Column([Row([Column(words, 0, grow=1), face]), uses], gap if view.small else WIDE)
        pad = (10, GAP) if view.small else (WIDE + TIGHT,) * 2
        return Panel(body, pad, fill="panel", bottom="panel_low", corner=LARGE_CORNER - 4)

    def _switches(self) -> list[Node]:
        labels = {
            Place.FOUR_DROP: _("Use in quick rounds"),
            Place.PARLOR: _("Use in Duel and the Tour"),
            Place.STUDY: _("Use in puzzles and reviews"),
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
            return [
                Text(words.format(number=self._shown.floor), view.bold, "yellow", 0.5, wrap=True)
            ]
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
            self._awards, self.screen.focus = self._account.awards.held(), Place.FOUR_DROP.name
            self.stage.mixer.play("unlock")

    def _play_drop(self, cue: str, volume: float) -> None:
        self.stage.mixer.play(drop_cue(cue, self.look), 0.5 * volume)

    def _draw_board(self, brush: Brush, rect: Rect) -> None:
        self._demo.draw(
            brush.canvas, self._board, brush.skin, self.look, reflects=not brush.view.small
        )

    def _draw_tile(self, game_set: GameSet, brush: Brush, rect: Rect) -> None:
        canvas, view, px, highlight = brush.canvas, brush.view, brush.view.px, brush.highlight
        look, shown, skin = look_of(game_set.id), game_set is self._shown, brush.skin
        rect = rect.move(0, round(view.scale * (3 * highlight.press - 3 * highlight.hover)))
        if shown:
            canvas.box(rect, px(CORNER), light(look.light, 0.8), softness=px(16))
        border = skin["focus"] if shown or highlight.hover > 0.5 else skin["line"]
        canvas.box(
            rect,
            px(CORNER),
            skin["panel"],
            skin["panel_low"],
            border=border,
            border_width=px(2 if shown else 1),
        )
        font = view.font(TINY)
        window = Rect(
            rect.left + px(6),
            rect.top + px(6),
            rect.width - 2 * px(6),
            rect.height - px(12) - font.line_height,
        )
        cell = round(max(window.height / 2.05, window.width / 5))
        board = BoardGeometry(round(window.centerx - 3 * cell), window.bottom, cell)
        with canvas.clipped(window):
            draw_board(canvas, BoardPicture(_SAMPLE, look=look), board, CLEAR, CLEAR, bloom=None)
        round_off(canvas, window.inflate(px(TIGHT), px(TIGHT)), px(10), px(6))
        at, owned = (
            (rect.centerx, rect.bottom - px(3) - font.line_height / 2),
            game_set.is_owned(self._awards),
        )
        in_use = any(set_in(place, self.stage.choices) == game_set.id for place in Place)
        if in_use or not owned:
            corner = (window.right - px(7), window.top + px(7))
            canvas.circle(corner, px(10), skin["panel_low"])
            canvas.icon(
                "check" if owned else "lock", px(13), corner, skin["good" if owned else "ink"]
            )
        if owned:
            canvas.text(fonts.shorten(_(game_set.name), font, window.width), font, at, skin["ink"])
        elif game_set.price:
            draw_coin(canvas, (at[0] - px(14), at[1]), px(5.5))
            canvas.text(str(game_set.price), font, (at[0] - px(5), at[1]), skin["yellow"], 0)
        else:
            canvas.text(_("Floor {number}").format(number=game_set.floor), font, at, skin["muted"])
        if highlight.focus:
            canvas.outline(
                rect.inflate(px(8), px(8)),
                px(CORNER + 4),
                fade(skin["focus"], highlight.focus),
                px(2.5),
            )


def _draw_progress(share: float, brush: Brush, rect: Rect) -> None:
    bar = rect.inflate(0, -brush.view.px(6))
    brush.canvas.box(bar, bar.height, brush.skin["well"])
    bar.width = max(round(bar.width * share), bar.height)
    brush.canvas.box(bar, bar.height, brush.skin["yellow"])
