"""Makes the pictures of the README and the app stores: `uv run -m tools.pictures.screenshots`."""

from collections.abc import Iterator
from contextlib import closing

from PIL import Image

from game.ai.engine.style import Style
from game.modes.duel import SEEN_DUEL
from game.modes.gauntlet.stages import mapped_stages
from game.modes.tour.cast import cast
from game.scenes.after_hours.tips import Tip
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools import ROOT
from tools.harness.autoplay import play_turn
from tools.harness.driver import Driver, running_app
from tools.harness.rounds import give_tokens
from tools.harness.run_under_way import draft_at
from tools.release.linux_tree import SCREENSHOTS, metainfo

PICTURES = ROOT / "docs" / "pictures"
_FRAME_MS = 60

# Each of these plays a little, and yields the milliseconds to record after each step.


def home(game: Driver) -> Iterator[int]:
    """A player who is some way in, and has left a bout."""
    game.do("click Four Drop; type Ada; key return")
    awards = [star for opponent in list(cast().values())[:7] for star in opponent.stars[:2]]
    awards += [stage.award(3 - stage.number % 2) for stage in mapped_stages()[:9]]
    for award in (SEEN_DUEL, *awards):
        game.account.awards.grant(award)
    give_tokens(game.app.stage.store, 118)
    game.do("click Tour; settle; click Play; settle")
    for _ in range(6):
        play_turn(game, Style(nodes=60_000, selective=True))
    game.do("click Menu; click Leave; click Back; click Home; hover 1,1; wait 3600")
    yield _FRAME_MS


def parlor(game: Driver) -> Iterator[int]:
    game.do("click Four Drop; type Ada; key return")
    style = Style(nodes=60_000, selective=True)
    for award in (SEEN_DUEL, *(opponent.stars[0] for opponent in list(cast().values())[:7])):
        game.account.awards.grant(award)
    game.do("click Tour; settle; click Play; settle")
    for turn in range(8):
        play_turn(game, style)
        game.do("hover 1,1")
        if turn > 4:
            yield 2600


def after_hours(game: Driver) -> Iterator[int]:
    game.account.awards.grant(Tip.DRAFT.value)
    hand, offer = ("cold_snap", "bouncer", "anvil"), ("frostbite", "window", "heist")
    draft_at(game, 5, hearts=2, hand=hand, offer=offer)
    game.do("hover Window; wait 3600")
    yield _FRAME_MS


def four_drop(game: Driver) -> Iterator[int]:
    game.do("click Four Drop; click Play as Guest; click 2 Player Local")
    game.drop("4467452455615466")
    for column, milliseconds in ((3, 1500), (5, 900), (3, 3200)):
        game.do(f"click Column {column}")
        yield milliseconds


def race(game: Driver) -> Iterator[int]:
    game.do("click Race to 21; click +3; settle; click +3; settle; wait 3000")
    for command, milliseconds in (("hover +2", 700), ("click +2", 1700), ("click +3", 2000)):
        game.do(command)
        yield milliseconds


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    films = {
        "home": (home, 1280),
        "parlor": (parlor, 800),
        "after-hours": (after_hours, 1280),
        "four-drop": (four_drop, 560),
        "race": (race, 560),
    }
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for name, (play, width) in films.items():
            with running_app(window, worker, "home", quality="high") as app:
                game, frames, size = Driver(app), [], (width, width * 9 // 16)
                for milliseconds in play(game):
                    for _ in range(milliseconds // _FRAME_MS):
                        game.do(f"wait {_FRAME_MS}")
                        frames.append(game.picture().resize(size, Image.Resampling.LANCZOS))
                if f"/{name}.jpg" in metainfo():
                    game.picture().convert("RGB").save(SCREENSHOTS / f"{name}.jpg", quality=88)
            file, rest = PICTURES / f"{name}.webp", frames[1:]
            frames[0].save(
                file,
                save_all=True,
                append_images=rest,
                duration=_FRAME_MS,
                quality=90 if not rest else 72,
            )


if __name__ == "__main__":
    main()
