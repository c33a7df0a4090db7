"""The tags above a board's columns, which say how a drop in each one ends."""

from collections.abc import Mapping

from pygame import FRect

from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.render import fonts
from game.render.board import BoardGeometry
from game.render.canvas import Canvas
from game.render.colour import light, mix
from game.text.review import verdict_tag
from game.ui.metrics import SMALL_BOLD, TINY
from game.ui.node import Brush

HEADROOM = 46  # Enough for a column's number and its tag, in a small window.
_ROLES = {WIN: "good", DRAW: "muted", LOSS: "bad"}
_ICONS = {WIN: "crown", LOSS: "skull"}


def draw_tags(
    brush: Brush, verdicts: Mapping[int, Verdict], canvas: Canvas, board: BoardGeometry
) -> None:
    """Each of a tag's two lines takes the longest wording that fits in every column."""
    skin, px = brush.skin, brush.view.px
    font = brush.view.font(TINY if brush.view.small else SMALL_BOLD)
    step = font.size * (1.05 if brush.view.small else 1.25)
    body = FRect(0, 0, board.cell - px(2 if brush.view.small else 6), 2 * step + font.size * 0.45)
    tags = {column: verdict_tag(verdict) for column, verdict in verdicts.items()}
    wordings = list(zip(*tags.values(), strict=True))
    ending_fits, in_full_fits, in_brief_fits, _number = (
        all(fonts.width(words, font) <= body.width - px(2) for words in each) for each in wordings
    )
    for column, tag in tags.items():
        verdict = verdicts[column]
        ink = skin[_ROLES[verdict.likely]]
        body.midbottom = (board.centre(column, 0)[0], board.plate.top - font.size * 0.4)
        fill = mix(skin["panel_low"], ink, 0.2 if verdict.outcome == WIN else 0.07)
        rim = light(ink, 0.9 if verdict.outcome == WIN else 0.25)
        canvas.box(body, font.size * 0.6, fill, border=rim, border_width=px(1))
        when = tag.in_full if in_full_fits else tag.in_brief if in_brief_fits else tag.number
        upper = (body.centerx, body.centery - step / 2 * bool(when))
        if ending_fits:
            canvas.text(tag.ending, font, upper, ink)
        elif verdict.outcome in _ICONS:
            canvas.icon(_ICONS[verdict.outcome], font.size * 1.1, upper, ink)
        else:
            canvas.text(_sign(verdict), font, upper, ink)
        if when:
            canvas.text(when, font, (body.centerx, body.centery + step / 2), skin["ink"])
        above = (body.centerx, body.top - font.size * 0.65)
        canvas.text(str(column + 1), font, above, skin["muted"])


def _sign(verdict: Verdict) -> str:
    if verdict.guess is not None:
        return {WIN: "+?", DRAW: "=?", LOSS: "−?"}[verdict.guess]
    return "=" if verdict.proven else "?"
