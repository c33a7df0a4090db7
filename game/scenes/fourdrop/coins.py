"""Coins on their way from a disc to the counter."""

from dataclasses import dataclass

from pygame import FRect, Rect

from game.play.events import Rewarded
from game.render import fonts
from game.render.board import BoardGeometry
from game.render.coin import draw_coin
from game.render.colour import fade, hex_colour
from game.render.easing import bump, clamp, ease_out, lerp, smooth
from game.ui.metrics import BOLD
from game.ui.node import Brush

_HOVER_SECONDS = 0.35
_FLIGHT_SECONDS = 0.65
_BUMP_SECONDS = 0.35
_TAG, _TAG_INK = hex_colour("#10244f"), hex_colour("#ffe27a")


@dataclass
class _Coin:
    reward: Rewarded
    age: float  # Negative until its disc has landed.


class Coins:
    def __init__(self) -> None:
        self._flying: list[_Coin] = []
        self._since_arrival = _BUMP_SECONDS

    @property
    def moving(self) -> bool:
        return bool(self._flying) or self._since_arrival < _BUMP_SECONDS

    @property
    def in_flight(self) -> int:
        """Tokens that are in the balance but not yet on the counter."""
        return sum(coin.reward.amount for coin in self._flying)

    @property
    def bump(self) -> float:
        return bump(self._since_arrival / _BUMP_SECONDS)

    def launch(self, reward: Rewarded, delay: float) -> None:
        self._flying.append(_Coin(reward, -delay))

    def update(self, dt: float) -> bool:
        """Says whether a coin has arrived."""
        for coin in self._flying:
            coin.age += dt
        flying = [coin for coin in self._flying if coin.age < _HOVER_SECONDS + _FLIGHT_SECONDS]
        arrived, self._flying = len(flying) < len(self._flying), flying
        self._since_arrival = 0.0 if arrived else self._since_arrival + dt
        return arrived

    def draw(self, brush: Brush, board: BoardGeometry, counter: Rect) -> None:
        canvas, font = brush.canvas, brush.view.font(BOLD)
        for coin in (coin for coin in self._flying if coin.age > 0):
            (column, row), risen = coin.reward.cell, ease_out(coin.age / _HOVER_SECONDS)
            flown = smooth((coin.age - _HOVER_SECONDS) / _FLIGHT_SECONDS)
            x, y = board.centre(column, row + 0.55 * risen)
            x = lerp(x, counter.centerx, flown)
            y = lerp(y, counter.centery, flown) - 4 * flown * (1 - flown) * board.cell * 1.3
            radius = lerp(max(board.cell * 0.26, font.size) * risen, counter.width * 0.42, flown)
            text = f"+{coin.reward.amount} {coin.reward.reward.title}"
            tag = FRect(0, 0, fonts.width(text, font) + font.size * 1.1, font.size * 1.7)
            tag.midbottom = (x, y - radius - font.size * 0.25)
            tag.clamp_ip((0, 0, *brush.view.size))
            opacity = risen * clamp((1 - flown) * 8)
            canvas.box(tag, tag.height, fade(_TAG, 0.92 * opacity))
            canvas.text(text, font, tag.center, fade(_TAG_INK, opacity))
            draw_coin(canvas, (x, y), max(radius, 1))
        canvas.flush()
