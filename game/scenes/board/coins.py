"""Coins on their way from a disc to the counter."""

from dataclasses import dataclass

from pygame import FRect, Rect
from pygame.math import lerp

from game.language.i18n import _
from game.match.rewards import Rewarded
from game.render import fonts
from game.render.coin import draw_coin
from game.render.colour import fade, hex_colour
from game.render.easing import bump, clamp, ease_out, smooth
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text import speech
from game.text.names import reward_name
from game.ui.content import Picture, Text
from game.ui.layout import Box, Column, Row
from game.ui.metrics import BOLD, HEADING, SMALL, TIGHT, TINY, Type, Viewport
from game.ui.node import Brush, Node, Telling

_HOVER_SECONDS = 0.35
_FLIGHT_SECONDS = 0.65
_BUMP_SECONDS = 0.35
_SMALL_COUNT = Type(HEADING.family, 20)
_TAG, _TAG_INK = hex_colour("#10244f"), hex_colour("#ffe27a")


@dataclass
class _Coin:
    reward: Rewarded
    age: float  # Negative until its disc has landed.


class Coins(View):
    def __init__(self, scene: Scene, board: BoardView) -> None:
        self._stage, self._screen, self._board = scene.stage, scene.screen, board
        scene.views.append(self)
        self._flying: list[_Coin] = []
        self._since_arrival = _BUMP_SECONDS

    @property
    def pending(self) -> bool:
        return bool(self._flying) or self._since_arrival < _BUMP_SECONDS

    def counter(self, view: Viewport, balance: int) -> Node:
        """The badge. It leaves out the tokens that are still in flight."""

        def swell() -> float:
            return bump(self._since_arrival / _BUMP_SECONDS)

        def draw(brush: Brush, rect: Rect) -> None:
            centre = (rect.centerx, rect.centery - rect.height * 0.04)
            draw_coin(brush.canvas, centre, rect.width * 0.46 * (1 + 0.3 * swell()))

        shown = max(balance - sum(coin.reward.amount for coin in self._flying), 0)
        style = _SMALL_COUNT if view.small else HEADING
        count = Text(str(shown), style, motion=lambda: (1, -5 * swell()))
        count.spoken, count.telling = speech.tokens(balance), Telling.SCORE
        coin = Picture(draw, (32, 32) if view.small else (42, 42), id="counter")
        word = Text(_("Token"), TINY if view.small else SMALL, "muted", spoken="")
        words = Column([count, word], 0) if view.small else Row([count, word], 6)
        return Box(Row([coin, words], 6), (TIGHT, 0))

    def launch(self, reward: Rewarded, delay: float = 0.0) -> None:
        """It sets off `delay` seconds after the last move has landed."""
        self._flying.append(_Coin(reward, -self._board.until_landing - delay))

    def clear(self) -> None:
        self._flying = []

    def update(self, dt: float) -> None:
        for coin in self._flying:
            coin.age += dt
        flying = [coin for coin in self._flying if coin.age < _HOVER_SECONDS + _FLIGHT_SECONDS]
        arrived, self._flying = len(flying) < len(self._flying), flying
        self._since_arrival = 0.0 if arrived else self._since_arrival + dt
        if arrived:
            self._stage.mixer.play("coin")
            self._stage.invalidate()

    def draw_over(self, brush: Brush) -> None:
        board, counter = self._board.geometry, self._screen.rect_of("counter") or Rect()
        canvas, font = brush.canvas, brush.view.font(BOLD)
        for coin in (coin for coin in self._flying if coin.age > 0):
            (column, row), risen = coin.reward.cell, ease_out(coin.age / _HOVER_SECONDS)
            flown = smooth((coin.age - _HOVER_SECONDS) / _FLIGHT_SECONDS)
            x, y = board.centre(column, row + 0.55 * risen)
            x = lerp(x, counter.centerx, flown)
            y = lerp(y, counter.centery, flown) - 4 * flown * (1 - flown) * board.cell * 1.3
            radius = lerp(max(board.cell * 0.26, font.size) * risen, counter.width * 0.42, flown)
            text = f"+{coin.reward.amount} {reward_name(coin.reward.reward)}"
            tag = FRect(0, 0, fonts.width(text, font) + font.size * 1.1, font.size * 1.7)
            tag.midbottom = (x, y - radius - font.size * 0.25)
            tag.clamp_ip((0, 0, *brush.view.size))
            opacity = risen * clamp((1 - flown) * 8)
            canvas.box(tag, tag.height, fade(_TAG, 0.92 * opacity))
            canvas.text(text, font, tag.center, fade(_TAG_INK, opacity))
            draw_coin(canvas, (x, y), max(radius, 1))
        canvas.end_layer()
