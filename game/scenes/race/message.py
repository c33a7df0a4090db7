"""The arena's message, which slides and fades in and, unless it stays, out again."""

from dataclasses import dataclass

from game.render.easing import clamp, ease_out

_FADE = 0.25


@dataclass
class Message:
    words: str
    colour: str = "ink"
    stays: bool = False
    age: float = 0.0

    @property
    def _seconds_left(self) -> float:
        return _FADE if self.stays else 1.6 + len(self.words) / 16 - self.age

    @property
    def text(self) -> str:
        return self.words if self._seconds_left > 0 else ""

    @property
    def arrival(self) -> float:
        return ease_out(self.age / _FADE)

    @property
    def opacity(self) -> float:
        return self.arrival * clamp(self._seconds_left / _FADE)

    @property
    def moving(self) -> bool:
        return self.age < _FADE or (not self.stays and bool(self.text))
