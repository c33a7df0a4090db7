"""The tags above and below a board's columns, which say how a move in each one ends."""

from collections.abc import Mapping

from pygame import FRect

from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.render import fonts
from game.render.board import BoardGeometry
from game.render.canvas import Canvas, Point, centred
from game.render.colour import Colour, light, mix
from game.rules.fourdrop.moves import Move
from game.text.review import verdict_tag
from game.ui.metrics import SMALL_BOLD, TINY
from game.ui.node import Brush

HEADROOM = 46  # Enough for a column's number and its tag, in a small window.
_ROLES = {WIN: "good", DRAW: "muted", LOSS: "bad"}
_ICONS = {WIN: "crown", LOSS: "skull"}


def draw_tags(
    brush: Brush, verdicts: Mapping[Move, Verdict], canvas: Canvas, board: BoardGeometry
) -> None:
    look = (draw_tags, board, brush.skin, brush.view, *verdicts.items())
    canvas.remembered(look, lambda: _draw_tags(brush, verdicts, canvas, board))


def _draw_tags(
    brush: Brush, verdicts: Mapping[Move, Verdict], canvas: Canvas, board: BoardGeometry
) -> None:
    """Each of a tag's two lines takes the longest wording that fits in every column."""
    skin, px = brush.skin, brush.view.px
    font = brush.view.font(TINY if brush.view.small else SMALL_BOLD)
    step = font.size * (1.05 if brush.view.small else 1.25)
    body = FRect(0, 0, board.cell - px(2 if brush.view.small else 6), 2 * step + font.size * 0.45)
    tags = {move: verdict_tag(verdict) for move, verdict in verdicts.items()}
    wordings = list(zip(*tags.values(), strict=True))
    ending_fits, in_full_fits, in_brief_fits, _number = (
        all(fonts.width(words, font) <= body.width - px(2) for words in each) for each in wordings
    )
    for move, tag in tags.items():
        verdict, column = verdicts[move], move.column
        body.midbottom = (board.centre(column, 0)[0], board.plate.top - font.size * 0.4)
        ink = _draw_body(brush, canvas, body, font.size * 0.6, verdict)
        when = tag.in_full if in_full_fits else tag.in_brief if in_brief_fits else tag.number
        upper = (body.centerx, body.centery - step / 2 * bool(when))
        if ending_fits:
            canvas.text(tag.ending, font, upper, ink)
        else:
            _draw_sign(canvas, verdict, font, upper, ink)
        if when:
            canvas.text(when, font, (body.centerx, body.centery + step / 2), skin["ink"])
        above = (body.centerx, body.top - font.size * 0.65)
        canvas.text(str(column + 1), font, above, skin["muted"])


def draw_pop_tags(
    brush: Brush, verdicts: Mapping[Move, Verdict], canvas: Canvas, board: BoardGeometry
) -> None:
    """One line on the frame, under the disc that would leave: words, or a sign and a number."""
    px, font = brush.view.px, brush.view.font(TINY if brush.view.small else SMALL_BOLD)
    width, height = board.cell - px(2 if brush.view.small else 6), font.size * 1.4
    tags = {move: verdict_tag(verdict) for move, verdict in verdicts.items()}
    words = {move: f"{tag.ending} {tag.in_brief}".strip() for move, tag in tags.items()}
    words_fit = all(fonts.width(each, font) <= width - px(4) for each in words.values())
    for move, verdict in verdicts.items():
        x, number = board.centre(move.column, 0)[0], tags[move].number
        y = min(board.bottom + height * 0.35, board.plate.bottom + px(3) - height / 2)
        ink = _draw_body(brush, canvas, centred((x, y), width, height), height / 2, verdict)
        if words_fit:
            canvas.text(words[move], font, (x, y), ink)
            continue
        _draw_sign(canvas, verdict, font, (x - fonts.width(number, font) / 2, y), ink)
        if number:
            canvas.text(number, font, (x + font.size * 0.6, y), brush.skin["ink"])


def _draw_body(
    brush: Brush, canvas: Canvas, body: FRect, corner: float, verdict: Verdict
) -> Colour:
    """Gives the colour in which to write on it."""
    ink, wins = brush.skin[_ROLES[verdict.likely]], verdict.outcome == WIN
    fill = mix(brush.skin["panel_low"], ink, 0.2 if wins else 0.07)
    rim = light(ink, 0.9 if wins else 0.25)
    canvas.box(body, corner, fill, border=rim, border_width=brush.view.px(1))
    return ink


def _draw_sign(canvas: Canvas, verdict: Verdict, font: fonts.Font, at: Point, ink: Colour) -> None:
    if verdict.outcome in _ICONS:
        canvas.icon(_ICONS[verdict.outcome], font.size * 1.1, at, ink)
    elif verdict.guess is not None:
        canvas.text({WIN: "+?", DRAW: "=?", LOSS: "−?"}[verdict.guess], font, at, ink)
    else:
        canvas.text("=" if verdict.proven else "?", font, at, ink)
