"""Why a round of Race to 21 was lost."""

from game.i18n import _
from game.rules.race import Race, Racer, is_safe

_STEP_SECONDS = 0.7


class RaceLesson:
    """Replays a round, and stops on the move that gave it away."""

    def __init__(self, history: list[Race]) -> None:
        self.age = 0.0
        self._totals = [race.total for race in history]
        chances = [
            i
            for i, race in enumerate(history[:-1])
            if race.turn is Racer.YOU and not is_safe(race.total)
        ]
        # The round was lost, so the last chance was missed.
        self.slip = (self._totals[chances[-1]], self._totals[chances[-1] + 1]) if chances else None

    @property
    def playing(self) -> bool:
        return self.age < _STEP_SECONDS * len(self._totals)

    @property
    def total(self) -> int:
        return self._totals[int(self.age / _STEP_SECONDS)] if self.playing else self._totals[-1]

    @property
    def text(self) -> str:
        rule = _("Land on 4, 8, 12, 16 and 20 to win.")
        if not self.slip:
            return f"{rule} {_('No move gave it away: the AI held them all.')}"
        start, end = self.slip
        words = _("At {start} your +{played} gave the game away; +{better} wins.")
        return f"{rule} {words.format(start=start, played=end - start, better=-start % 4)}"
