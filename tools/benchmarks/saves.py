"""What flipped bits do to a save, and what a long history costs at start, on screen and at exit."""

import mmap
import shutil
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.ai.bots.levels import Level
from game.match.match import Match, Step
from game.match.mode import Mode
from game.match.rewards import Reward, Rewards, TokenChange, new_id, rewarded
from game.modes.quick.mode import quick_setup
from game.rules.fourdrop.notation import parse_line
from game.store.account import Account
from game.store.history import History
from game.store.migration_6 import log_of
from game.store.puzzles import PuzzleProgress
from game.store.store import Store
from tools import ROOT
from tools.benchmarks.long_save import write_history

FLIPS, ROUNDS, SHORT_ROUNDS, STARTS, COMMITS = 1000, 100_000, 100, 5, 200
NAMES = ("Ada", "Zoë", "Bob")
FAILED = {"crash", "wrong profile", "wrong balance"}


def _keep(account: Account, moves: str, level: Level | None, *tokens: TokenChange) -> None:
    """Save a quick round in one commit."""
    new = Mode().new_match(quick_setup(account.player, level and level.value))
    played = new.replayed(log_of(parse_line(moves)))
    account.matches.append(Step(Match(new.setup, new.id), played, []), Rewards(tokens))


def write_sample(folder: Path) -> None:
    rng = Random(1)
    with Store(folder) as store:
        store.change_settings(dark_theme=True, music=False)
        for name in NAMES:
            store.profiles.sign_in(name)
            profile = store.profiles.named(name)
            for number in range(rng.randrange(20, 40)):
                win, purchase = rewarded(new_id(), Reward.WIN, (0, 3)), TokenChange(new_id(), -3)
                _keep(store.account(profile), "1212121", rng.choice([None, *Level]), win, purchase)
                day = date.fromordinal(740_000 + number)
                PuzzleProgress(store.database, profile).note_solved(f"{number:042}", None, day)
            _keep(store.account(profile), "44P45F3", Level.HARD)


def _look(folder: Path) -> tuple[object, object, object, bool]:
    """Who is who, the balances, all else that a player sees, and whether they were told."""
    with Store(folder) as store:
        ids = [store.profiles.named(name) for name in NAMES]
        rest: list[object] = [store.settings]
        for profile in ids:
            history = History(store.database, profile)
            puzzles = PuzzleProgress(store.database, profile)
            rest += [history.newest(50), history.records(), puzzles.solved(), puzzles.solved_days()]
            rest += [store.account(profile).matches.in_progress(), store.profiles.get(profile)]
        told = bool(store.database.notices)
        # To be signed out, and told so, is not to be someone else.
        signed_in = store.profiles.signed_in or (told and ids[-1])
        return (signed_in, ids), [store.profiles.get(each).tokens for each in ids], rest, told


def _outcome(folder: Path, expected: tuple[object, ...]) -> str:
    try:
        who, balances, rest, told = _look(folder)
    except Exception:
        return "crash"
    if who != expected[0]:
        return "wrong profile"
    if balances != expected[1]:
        return "wrong balance"
    if rest == expected[2]:
        return "restored" if told else "no effect"
    return "row set aside" if told else "detail changed unnoticed"


def flip_bits(scratch: Path, count: int) -> Counter[str]:
    """Each flip is in a byte that is not zero, since most of a small save is empty space."""
    write_sample(sample := scratch / "sample")
    expected = _look(shutil.copytree(sample, scratch / "clean"))
    good, rng = (sample / "saves.db").read_bytes(), Random(1)
    used = [offset for offset, byte in enumerate(good) if byte]
    outcomes: Counter[str] = Counter()
    for _ in range(count):
        damaged = bytearray(good)
        damaged[rng.choice(used)] ^= 1 << rng.randrange(8)
        folder = shutil.copytree(sample, scratch / "flipped")
        (folder / "saves.db").write_bytes(damaged)
        outcomes[_outcome(folder, expected)] += 1
        shutil.rmtree(folder)
    return outcomes


def _time_store(folder: Path) -> tuple[float, float]:
    """Processor time to open and to close."""
    started = time.process_time()
    with Store(folder) as store:
        opened = time.process_time()
        assert not store.database.notices
        store.profiles.named("Ada")
        leaving = time.process_time()
    return opened - started, time.process_time() - leaving


def _time_commits(folder: Path, killed: Path) -> str:
    """By the clock, since most of it is the wait for the disk. Copies the save as if killed."""
    times = []
    with Store(folder) as store:
        account = store.account(store.profiles.named("Ada"))
        for _ in range(COMMITS):
            started = time.perf_counter()
            _keep(account, "4", None, TokenChange(new_id(), 1))
            times.append((time.perf_counter() - started) * 1000)
        shutil.copytree(folder, killed, dirs_exist_ok=True)
        for match in account.matches.in_progress():
            account.matches.discard(match)
    return f"a commit in {median(times):.1f} ms, and at most {max(times):.1f} ms"


def _time_first_frames(scratch: Path, names: tuple[str, ...]) -> None:
    from tools.benchmarks.contest import HEIGHT, WIDTH
    from tools.benchmarks.starts import start_seconds
    from tools.harness.xvfb import virtual_display

    starts: dict[str, list[float]] = {name: [] for name in names}
    with (
        virtual_display(f"{WIDTH}x{HEIGHT}", screen_folder=str(scratch)) as environment,
        (scratch / "Xvfb_screen0").open("rb") as dump,
        mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment |= {"SDL_AUDIODRIVER": "dummy"}
        for name in names * STARTS:
            folder = shutil.copytree(scratch / name, scratch / "run")
            command = [sys.executable, str(ROOT / "main.py"), "--data-dir", str(folder)]
            starts[name].append(start_seconds(command, environment, screen))
            shutil.rmtree(folder)
    for name, seconds in starts.items():
        print(f"{name}: first frame in {median(seconds):.2f} s", flush=True)


def _time_totals(folder: Path) -> float:
    """Play carries a profile's totals forward. A history that came whole is added up once."""
    with Store(folder) as store:
        history = History(store.database, store.profiles.named("Ada"))
        started = time.thread_time()
        history.records()
        return time.thread_time() - started


def _time_screens(scratch: Path, names: tuple[str, ...]) -> None:
    from tools.benchmarks.screens import time_screens

    for name in names:
        print(f"{name}: added up, once, in {_time_totals(scratch / name) * 1000:.1f} ms")
        for screen, (first, later) in time_screens(scratch / name).items():
            print(f"{name}: {screen} in {later * 1000:.1f} ms, at first {first * 1000:.1f} ms")


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        for save, rounds in (("empty", 0), ("long", ROUNDS)):
            write_history(folder := scratch / save, rounds)
            unsealed = _time_store(folder)[0]
            opening, leaving = map(median, zip(*map(_time_store, [folder] * STARTS), strict=True))
            size = (folder / "saves.db").stat().st_size / 1e6
            print(f"{save}: {size:.1f} MB, opens unsealed in {unsealed:.3f} s", end=", ")
            print(f"then in {opening:.3f} s, closes in {leaving:.3f} s", flush=True)
            print(f"{save}: {_time_commits(folder, scratch / 'killed')}", flush=True)
        _time_first_frames(scratch, ("empty", "long", "killed"))
        print(f"killed: opens in {_time_store(scratch / 'killed')[0]:.3f} s", flush=True)
        write_history(scratch / "short", SHORT_ROUNDS)
        _time_screens(scratch, ("short", "long"))
        outcomes = flip_bits(scratch, FLIPS)
    print(f"{FLIPS} flips: {dict(outcomes)}")
    if FAILED & outcomes.keys():
        sys.exit(1)
