"""A player who has the keyboard, and knows only what the game says."""

import re

from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC, variants
from game.rules.side import Side

_MOST_CONTROLS = 60


class Listener:
    def __init__(self, game):
        self._game = game
        self.heard = []

    def do(self, *commands):
        """What is said in answer, once the game is at rest."""
        for command in commands:
            self._game.run(command)
            self._game.skip()
        said = self._game.state()["spoken"]
        self.heard += said
        return said

    def press(self, *keys):
        return self.do(*(f"key {key}" for key in keys))

    def choose(self, name):
        """Tabs to the control that is spoken of by that name, and presses it."""
        for _ in range(_MOST_CONTROLS):
            if self.press("tab")[0].startswith(f"{name},"):
                return self.press("return")
        raise AssertionError(f"{name} was never heard among {self.heard[-_MOST_CONTROLS:]}")

    def has_heard(self, words):
        return any(words in phrase for phrase in self.heard)

    def position(self):
        """The board, as the keys for a column and the score tell it. Red is to move."""
        discs, chips, ice = {"Red": 0, "Yellow": 0}, 0, ()
        for _ in range(CLASSIC.grid.columns):
            (said,) = self.press("c")
            number, holds = re.fullmatch(r"Column (\d): (.*)", said).groups()
            column = int(number) - 1
            for row, part in enumerate(holds.split(", ")):
                if part in discs:
                    discs[part] |= CLASSIC.grid.bit(column, row)
                elif part.startswith("chip"):
                    chips |= CLASSIC.grid.bit(column, int(part[-1]) - 1)
                elif part == "iced":
                    ice += (column,)
        board = (discs["Red"], discs["Yellow"], Side.RED)
        if purses := re.match(r"Purses: Red (\d+), Yellow (\d+)", self.press("t")[0]):
            return Position(
                *board, variants()["duel"], chips, tuple(map(int, purses.groups())), ice
            )
        return Position(*board)
