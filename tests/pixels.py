"""Reads the board back from a screenshot."""


def colour_name(pixel):
    red, green, blue = pixel
    if red > 120 and blue < 0.6 * red:
        return "Y" if green > 0.6 * red else "R"
    return "."


def pictured_board(game):
    picture, board = game.picture(), game.app.stage.top.board
    points = (board.centre(c + 0.14, r) for r in reversed(range(6)) for c in range(7))
    return "".join(colour_name(picture.getpixel(point)) for point in points)


def brightness(picture, centre, radius):
    x, y = map(round, centre)
    patch = picture.convert("L").crop((x - radius, y - radius, x + radius + 1, y + radius + 1))
    return sum(patch.tobytes()) / (2 * radius + 1) ** 2
