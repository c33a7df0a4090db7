"""Reads the board back from a screenshot."""

from typing import Any

from PIL import Image

from game.scenes.board.view import BoardView
from tools.harness.driver import Driver


def colour_name(pixel: Any) -> str:
    red, green, blue = pixel
    if red > 120 and blue < 0.85 * red:
        return "Y" if green - blue > 25 else "R"
    return "."


def pictured_board(game: Driver) -> str:
    """Each disc is read between its symbol and its rim."""
    picture = game.picture()
    board = next(view for view in game.app.stage.top.views if isinstance(view, BoardView))
    points = (
        board.geometry.centre(c + 0.21, r - 0.06)
        for r in reversed(range(board.grid.rows))
        for c in range(board.grid.columns)
    )
    return "".join(colour_name(picture.getpixel((round(x), round(y)))) for x, y in points)


def brightness(picture: Image.Image, centre: tuple[float, float], radius: int) -> float:
    x, y = map(round, centre)
    patch = picture.convert("L").crop((x - radius, y - radius, x + radius + 1, y + radius + 1))
    return sum(patch.tobytes()) / (2 * radius + 1) ** 2
