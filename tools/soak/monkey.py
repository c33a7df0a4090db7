"""Sends seeded random input to the real game: `uv run -m tools.soak.monkey --events 300000`.

It visits each mode in turn, in each language, with speech on for a third of the visits. On the
way it kills the worker, suspends the game and pulls the audio device. A fault is printed with the
commands before it, and the run goes on from home. A long run also fails unless Python's blocks
are level over its second half.
"""

import argparse
import os
import subprocess
import sys
import traceback
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from game.app.loop import LONGEST_STEP, App
from game.input.actions import Action
from game.language import i18n
from game.language.languages import ENGLISH, languages
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.driver import DAY, Driver, running_app
from tools.harness.screen_walk import prepare_save
from tools.harness.speaker import Speaker, speaker
from tools.harness.xvfb import wait_for
from tools.soak import checks, saves
from tools.soak.footprint import footprint
from tools.soak.modes import MENUS, MODES, follow, go_home, mode_of, press
from tools.soak.opponent import Opponent, opponent
from tools.soak.random_input import random_command

_LONGEST_VISIT = 500
_MOST_ASTRAY = 20  # Events in a row outside the mode, before it is led back.
_MOST_FAULTS = 50
_EVENTS_A_DAY = 2000
_LEVEL = 0.01
_FEWEST_EVENTS_JUDGED = 100_000  # A shorter run is still loading screens in its second half.


class HastyDriver(Driver):
    """Takes the longest steps that the game does, lays out no more than it, and overrules Quit."""

    def __init__(self, app: App, repeatable: bool = False) -> None:
        """A `repeatable` run awaits every job, as a script does."""
        super().__init__(app)
        self._collect = app.worker.finish if repeatable else app.worker.poll
        self.latest: deque[str] = deque(maxlen=40)

    def run(self, line: str) -> None:
        if line != "wait 0":
            self.latest.append(f"{self.app.stage.top.name}: {line}")
        name, _, argument = line.strip().partition(" ")
        self._commands[name](argument)
        self._advance(0)
        self.app.stage.running = True

    def _wait(self, milliseconds: str) -> None:
        steps, rest = divmod(int(milliseconds), round(LONGEST_STEP * 1000))
        for step in [LONGEST_STEP] * steps + [rest / 1000] * bool(rest):
            self._advance(step)
            if self.app.stage.top.pending and self.app.worker.finish():
                self.app.stage.invalidate()

    def _advance(self, dt: float) -> None:
        """As in play, input goes on while the worker computes. Only a pending move is awaited."""
        self.app.pump()
        if self._collect():
            self.app.stage.invalidate()
        self.app.advance(dt)


class Monkey:
    def __init__(self, game: HastyDriver, rival: Opponent, rng: Random) -> None:
        self.events = self.faults = 0
        self.blocks: list[int] = []  # After each tenth of the run.
        self.tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._game, self._stage, self._rival, self._rng = game, game.app.stage, rival, rng

    def visit(self, mode: str, language: str, events: int) -> None:
        end = self.events + events
        while self.events < end and self.faults < _MOST_FAULTS:
            with self._counting_faults():
                self._go_home()
                if mode == next(iter(MODES)):
                    self._discard_open_matches()
                self._set_up(language)
                self._stay(mode, end)

    def rest(self) -> None:
        """The same screen each time, with no match open, so that footprints can be compared."""
        with self._counting_faults():
            self._go_home()
            self._discard_open_matches()
            self._stage.choose_language(ENGLISH)
            self._stage.change_settings(music=True, muted=False, music_volume=5)
            self._game.do("resize {}x{}; wait 3000".format(*DEFAULT_SIZE))
            self._stage.mixer.finish_synthesis()
            self._game.app.draw()
            checks.check_scenes_freed(self._game)

    @contextmanager
    def _counting_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self.faults += 1
            where = f"event {self.events}, in {self._game.scenes}, {i18n.language().code}"
            print(f"Fault at {where}, after:", *self._game.latest, sep="\n")
            print(traceback.format_exc(), flush=True)
            self._stage.open("home")
            self._game.run("wait 300")

    def _discard_open_matches(self) -> None:
        self._rival.give_up_seats()
        saves.discard_open_matches(self._game)

    def _go_home(self) -> None:
        go_home(self._game)
        self._rival.act()

    def _set_up(self, language: str) -> None:
        # Days pass, which bring new dailies, and bring mistakes back.
        self._game.run(f"date {DAY + timedelta(self.events // _EVENTS_A_DAY)}")
        # Each change of track starts a process, which would take most of the run's time.
        self._stage.change_settings(music=self._rng.random() < 0.02)
        if self._stage.speaks != (self._rng.random() < 1 / 3):
            self._stage.act(Action.SPEECH)
        if i18n.language().code != language:
            for key in ("settings", "language", f"language {language}"):
                press(self._game, key)

    def _stay(self, mode: str, end: int) -> None:
        astray = _MOST_ASTRAY
        while self.events < end:
            if astray == _MOST_ASTRAY:
                self._enter(mode)
                astray = 0
            astray = 0 if mode_of(self._stage.top) == mode else astray + 1
            self._send_event()
        checks.check_at_rest(self._game)
        self._stage.refresh()
        checks.check_kept_frame(self._game)
        checks.check_tokens(self._game)

    def _enter(self, mode: str) -> None:
        if self._stage.top.is_card and mode_of(self._stage.scenes[-2]) == mode != MENUS:
            self._game.do("key escape; wait 300")
            if mode_of(self._stage.top) == mode:
                return
        self._go_home()
        if mode == "Duel":
            saves.choose_usual_rules(self._game)
        elif mode == "After Hours" and self._rng.random() < 0.5:
            saves.deal_late_table(self._game, self._rng)
        follow(self._game, self._rng.choice(MODES[mode].ways_in), self._rng)
        if self._stage.top.name == "network":
            self._rival.meet()

    def _send_event(self) -> None:
        game, stage = self._game, self._stage
        self.events += 1
        self.tallies["mode"][mode_of(stage.top)] += 1
        self.tallies["language"][i18n.language().code] += 1
        self.tallies["speech"]["on" if stage.speaks else "off"] += 1
        self.tallies["scene"][stage.top.name] += 1
        game.run(random_command(game, self._rng))
        self._rival.act()
        assert all(map(str.strip, stage.speech.take_listed())), "an empty phrase was spoken"
        checks.check_always(game)
        if self.events % 100 == 0:
            game.app.draw()
            checks.check_gl(game)


def disturb(game: Driver, audio: Speaker, kind: int, suspend_seconds: float) -> None:
    if kind == 0 and game.app.worker.pid:
        psutil.Process(game.app.worker.pid).kill()
    elif kind == 1:
        openings = audio.openings
        audio.pull()

        def has_moved_on() -> bool:
            game.do("wait 500")
            return audio.openings > openings

        wait_for(has_moved_on)
    elif kind == 2 and suspend_seconds:
        stop = f"kill -STOP {os.getpid()}; sleep {suspend_seconds}; kill -CONT {os.getpid()}"
        subprocess.run(["sh", "-c", stop], check=True)


def soak(
    game: HastyDriver, audio: Speaker, events: int, seed: int, suspend_seconds: float = 0
) -> Monkey:
    """Prints the footprint and the tallies after each tenth of the run."""
    rng = Random(seed)
    # There are 20 modes and 9 languages, so every pair comes up.
    visits = zip(cycle(MODES), cycle(languages()))
    length = min(events // 20, _LONGEST_VISIT)
    game.app.stage.mixer.open()
    with opponent(game, Random(rng.random())) as rival:
        monkey = Monkey(game, rival, rng)
        for tenth in range(1, 11):
            while (left := events * tenth // 10 - monkey.events) and monkey.faults < _MOST_FAULTS:
                monkey.visit(*next(visits), min(left, length))
            disturb(game, audio, 2 if tenth == 5 else (tenth - 1) % 2, suspend_seconds)
            monkey.rest()
            monkey.blocks.append((held := footprint()).python_blocks)
            print(f"{monkey.events} events, {monkey.faults} faults: {held}")
            for name, tally in monkey.tallies.items():
                print(f"  By {name}: {dict(tally.most_common())}")
            print(f"  The opponent has sent {rival.moves} moves.", flush=True)
    return monkey


def spread(blocks: Sequence[int]) -> float:
    """How far the highest reading lies above the lowest, from the middle of the run to its end."""
    second_half = blocks[len(blocks) // 2 - 1 :]
    return max(second_half) / min(second_half) - 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--suspend", type=float, default=60, metavar="SECONDS")
    args = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        speaker() as audio,
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
    ):
        prepare_save(Path(folder))
        with running_app(window, worker, "home", Path(folder)) as app:
            monkey = soak(HastyDriver(app), audio, args.events, args.seed, args.suspend)
    seconds = sum(os.times()[:4])  # With the worker's and the server's.
    print(f"{monkey.events / seconds:.0f} events a second of processor time.")
    print(f"Python's blocks differ by {spread(monkey.blocks):.2%} over the second half.")
    if monkey.faults:
        sys.exit(f"There were {monkey.faults} faults.")
    if args.events >= _FEWEST_EVENTS_JUDGED and spread(monkey.blocks) > _LEVEL:
        sys.exit(f"They must be level within {_LEVEL:.0%}.")


if __name__ == "__main__":
    main()
