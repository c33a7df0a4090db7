"""One script command at random."""

from random import Random

from game.input.translator import PAD_BUTTONS
from game.ui.controls import Role
from tools.harness.driver import Driver
from tools.harness.screen_walk import SIZES

_KEYS = "r m h f e p s b z y c w l t f1 f3 f4 tab space escape backspace left right up down return"
_ADDRESS_CARDS = ("join", "server")
_TEXTS = (
    "Ada",
    "游戏",
    " ",
    "\u200b",
    "<b>x</b>",
    "😀",
    "4453",
    "E44P3",
    "x" * 90,
    "سارة",
    "{0}%s",
)


def random_command(game: Driver, rng: Random) -> str:
    top = game.app.stage.top
    if top.name in _ADDRESS_CARDS:  # What is typed there would be dialled.
        return rng.choice(("key escape", "wait 100"))
    widgets = list(top.screen.widgets.values())
    # Most presses stay on the board or the steps when there are any, or no round would ever end.
    moves = [w for w in widgets if w.control.role is Role.COLUMN or w.control.id.startswith("+")]
    x, y = rng.choice(moves if moves and rng.random() < 0.6 else widgets).rect.center
    width, height = game.window.size
    size = rng.choice([*SIZES[:4], (rng.randint(360, 1400), rng.randint(360, 900))])
    commands = {
        f"click {x},{y}": 12,
        f"tap {x},{y}": 4,
        f"hover {x},{y}": 6,
        f"click {rng.randrange(width)},{rng.randrange(height)}": 1,
        f"key {rng.randint(1, min(len(moves), 9) or 7)}": 20 if moves else 2,
        f"key {rng.choice(_KEYS.split())}": 16,
        "key escape": 5 if top.name == "explore" else 0,  # Or it would hardly see the review.
        f"pad {rng.choice(list(PAD_BUTTONS))}": 10,
        f"type {rng.choice(_TEXTS)}": 3,
        "resize {}x{}".format(*size): 0.3,
        f"wait {rng.choice([10, 60, 250, 500, 500])}": 28 if moves else 12,
    }
    return rng.choices(list(commands), list(commands.values()))[0]
