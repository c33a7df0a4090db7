"""Plays one stage of the Gauntlet. Each step is saved, so quitting wins back no try."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from game.match.log import Log, parse_log, replay, write_log
from game.match.match import Match, Refused, Step
from game.match.payouts import Earned, Reward, Spoils
from game.match.saved import UNREADABLE, Slot, read_count
from game.match.seats import CourseBot, Person, Seat
from game.modes.gauntlet.stages import GauntletStage, Progress, stars_for
from game.rules.events import Event, Rewound
from game.rules.fourdrop.position import Side
from game.rules.race.round import AI, RACE_RULES, YOU, Race
from game.rules.refusal import Illegal, RefusedError


@dataclass(frozen=True)
class Attempt:
    losses: int = 0
    first: Side | None = None  # None between two tries.
    log: Log = ()

    def __str__(self) -> str:
        first = self.first and self.first.value
        return json.dumps({"losses": self.losses, "first": first, "log": write_log(self.log)})


def read_attempt(text: str, stage: GauntletStage) -> Attempt:
    """What cannot be read is dropped: the round, or else all of it."""
    attempt = Attempt()
    try:
        saved = json.loads(text)
        attempt = Attempt(read_count(saved["losses"]))
        first, log = Side(saved["first"]), parse_log(saved["log"])
        if not replay(RACE_RULES, Race(first, course=stage.course), log).outcome:
            attempt = replace(attempt, first=first, log=log)
    except UNREADABLE:
        pass
    return attempt


class GauntletTable:
    def __init__(
        self,
        stage: GauntletStage,
        slot: Slot,
        awards: Callable[[], frozenset[str]],
        profile: str,
        rng: Random,
    ) -> None:
        self.stage = stage
        self._slot, self._awards, self._profile, self._rng = slot, awards, profile, rng
        self.listeners: list[Callable[[Event], None]] = []
        self._load()

    @property
    def choosing(self) -> bool:
        """Whether the player has yet to say who starts."""
        return not self.attempt.first and not self.match.state.outcome

    @property
    def stars(self) -> int:
        """Those that were won, or else those that the next win earns."""
        return stars_for(self.attempt.losses) if self.won is None else self.won

    def begin(self, first: Side) -> None:
        try:
            self._save(Attempt(self.attempt.losses, first))
        except RefusedError as error:
            self.match.announce(Refused(error))
        else:
            self.set_up()

    def set_up(self) -> None:
        """Lay the table as it is saved, which after a result is for another try."""
        self._load()
        self.match.announce(Rewound())

    def _load(self) -> None:
        stage, self._saved, self.spoils = self.stage, self._slot.read(), Spoils()
        self.attempt = attempt = read_attempt(self._saved, stage)
        self.won = Progress(self._awards()).stars(stage.which)
        seats = {YOU: Person(), AI: CourseBot(self._rng)}
        start = Race(attempt.first or YOU, course=stage.course)
        idle = {side: Seat() for side in Side}
        self.match = Match(RACE_RULES, start, seats if attempt.first else idle, attempt.log)
        self.match.keeper = self._keep
        self.match.listeners.append(self._on_event)

    def _save(self, attempt: Attempt, spoils: Spoils | None = None) -> None:
        self._slot.write(text := str(attempt), self._saved, spoils)
        self.attempt, self._saved = attempt, text

    def _keep(self, step: Step[Race]) -> None:
        stage, losses, winner = self.stage, self.attempt.losses, step.after.winner
        if not winner:
            self._save(replace(self.attempt, log=step.log))
        elif winner is AI or Progress(self._awards()).stars(stage.which) is not None:
            self._save(Attempt(losses + (winner is AI)))
        else:
            pay = Earned(f"{self._profile} {stage.key}", stage.pay, Reward.STAGE)
            self._save(Attempt(losses), spoils := Spoils(pay, (stage.award(stars_for(losses)),)))
            self.spoils, self.won = spoils, stars_for(losses)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused) and event.error.reason is Illegal.OUT_OF_DATE:
            self.set_up()
        for listener in self.listeners:
            listener(event)
