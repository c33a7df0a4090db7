"""An opponent's three stars, and what each asks."""

from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.match.match import Match
from game.modes.tour import stars
from game.modes.tour.cast import Opponent
from game.render.coin import draw_star
from game.rules.fourdrop.round import Round
from game.text import speech
from game.text.tour import star_texts
from game.ui.content import Icon, Picture, Text
from game.ui.layout import Row
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node, Telling


def goal_rows(
    view: Viewport,
    opponent: Opponent,
    awards: frozenset[str],
    bout: Match[Round] | None = None,
    spoken: bool = True,
) -> list[Node]:
    """During a `bout` it shows how far each goal has come."""
    side, wraps = 16 if view.small else 22, bool(bout) or view.narrow
    rows: list[Node] = []
    goals = zip(opponent.stars, ("", *opponent.goals), star_texts(opponent), strict=True)
    for star, goal, words in goals:
        done = bool(bout and goal and stars.is_done(goal, bout))
        if bout and goal.startswith("chips") and not done:
            count = stars.chips_taken(bout.state.line)
            words = _("{goal} ({count} so far)").format(goal=words, count=count)
        picture = Picture(partial(_draw_star, star in awards), (side, side))
        text = Text(words, view.body, "good" if done else "muted", wrap=wraps, grow=1)
        text.spoken = f"{words}, {speech.done()}" if done or star in awards else None
        text.telling = Telling.ALWAYS if spoken else Telling.NEVER
        rows.append(Row([Icon("check", side) if done else picture, text], 6))
    return rows


def _draw_star(won: bool, brush: Brush, rect: Rect) -> None:
    draw_star(brush.canvas, rect.center, rect.width * 0.4, won)
