"""Races between two people, one after another, with a running score."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from game.match.log import Log, parse_log, replay, write_log
from game.match.match import Match, Refused, Step
from game.match.saved import UNREADABLE, Slot, read_count
from game.match.seats import Person
from game.match.series import Player
from game.rules.events import Event, Rewound
from game.rules.fourdrop.position import Side
from game.rules.race.round import RACE_RULES, Race
from game.rules.refusal import Illegal, RefusedError


class RaceTable(Protocol):
    """What a scene needs to show two people's races, wherever each of them sits."""

    # They hear the events of every round, and `Rewound` once `match` is another one.
    listeners: list[Callable[[Event], None]]

    @property
    def match(self) -> Match[Race]: ...

    def wins(self, side: Side) -> int:
        """With the round on the table, if it is over."""

    def next_round(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Rivalry:
    red: Player
    yellow: Player
    earlier_wins: tuple[int, int] = (0, 0)  # Red's and Yellow's, before this round.
    log: Log = ()

    @property
    def players(self) -> dict[Side, Player]:
        return {Side.RED: self.red, Side.YELLOW: self.yellow}

    @property
    def start(self) -> Race:
        """The sides take turns to start, since the starter is at a loss."""
        return Race(Side.YELLOW if sum(self.earlier_wins) % 2 else Side.RED)

    def __str__(self) -> str:
        profiles = [self.red.profile, self.yellow.profile]
        log = write_log(self.log)
        return json.dumps({"profiles": profiles, "wins": self.earlier_wins, "log": log})


def _read_player(profile: str | None) -> Player:
    """Anything but a profile's id, which is hexadecimal, or a guest's None is an error."""
    return Player() if profile is None else Player(profile=bytes.fromhex(profile).hex())


def _read_rivalry(text: str) -> Rivalry | None:
    try:
        saved = json.loads(text)
        red, yellow = map(_read_player, saved["profiles"])
        reds, yellows = map(read_count, saved["wins"])
        log = parse_log(saved["log"])
        rivalry = Rivalry(red=red, yellow=yellow, earlier_wins=(reds, yellows), log=log)
        replay(RACE_RULES, rivalry.start, log)
    except UNREADABLE:
        return None
    return rivalry


class SharedTable:
    """Both people sit at this device. Each step is saved before it is shown."""

    def __init__(self, slot: Slot, host: Player) -> None:
        self._slot, self._host = slot, host
        self.listeners: list[Callable[[Event], None]] = []
        self._load()

    def wins(self, side: Side) -> int:
        earlier = dict(zip(Side, self.rivalry.earlier_wins, strict=True))
        return earlier[side] + (self.match.state.winner is side)

    def next_round(self) -> None:
        if self.match.state.outcome:
            wins = (self.wins(Side.RED), self.wins(Side.YELLOW))
            self._move_on(replace(self.rivalry, earlier_wins=wins, log=()))

    def start_over(self, players: dict[Side, Player]) -> None:
        self._move_on(Rivalry(red=players[Side.RED], yellow=players[Side.YELLOW]))

    def _move_on(self, rivalry: Rivalry) -> None:
        try:
            self._save(rivalry)
        except RefusedError as error:
            self.match.announce(Refused(error))
        else:
            self._load()
            self.match.announce(Rewound())

    def _load(self) -> None:
        self._saved = self._slot.read()
        self.rivalry = _read_rivalry(self._saved) or Rivalry(red=self._host, yellow=Player())
        start, log = self.rivalry.start, self.rivalry.log
        self.match = Match(RACE_RULES, start, {side: Person() for side in Side}, log)
        self.match.keeper = self._keep
        self.match.listeners.append(self._on_event)

    def _save(self, rivalry: Rivalry) -> None:
        self._slot.write(text := str(rivalry), self._saved)
        self.rivalry, self._saved = rivalry, text

    def _keep(self, step: Step[Race]) -> None:
        self._save(replace(self.rivalry, log=step.log))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused) and event.error.reason is Illegal.OUT_OF_DATE:
            self._load()
            self.match.announce(Rewound())
        for listener in self.listeners:
            listener(event)
