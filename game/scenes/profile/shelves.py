"""The Profile's shelves: medals, the Tour's faces and stars, and the other modes' trophies."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.ai.bots.levels import Level
from game.language.i18n import _, ngettext
from game.modes.gauntlet.stages import Progress, mapped_stages
from game.modes.lessons.book import lessons
from game.modes.tour.cast import Opponent, cast
from game.render.canvas import square
from game.render.coin import draw_star
from game.render.colour import BLACK, CLEAR, WHITE, fade, hex_colour, light, mix
from game.render.faces import Face, face
from game.render.sign import Pose, draw_sign
from game.rules.outcome import Result
from game.store.records import Records
from game.system.data import load
from game.text import speech
from game.text.names import level_name
from game.ui.content import Picture, Text
from game.ui.layout import Box, Column, Layers, Row, grid
from game.ui.metrics import SMALL, SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Brush, Node

_PLANK = 9
_STARS_HEIGHT = 15
_METALS = dict(zip(Level, ("#e08a45", "#c3cfe6", "#ffcf33", "#6fe6ff"), strict=True))
_RIBBONS = ((-1, hex_colour("#2f86ff")), (1, hex_colour("#ff3d6e")))


class _Prize(NamedTuple):
    draw: Callable[[Brush, Rect], None]
    spoken: str
    name: str = ""
    caption: str = ""
    is_won: bool = True
    says: tuple[str, ...] = ()  # For scripts.


@cache
def _trophy(name: str) -> Face:
    entry = load("trophies.json", dict[str, Any])[name]
    return Face(f"{name} trophy", hex_colour(entry["inks"]["main"]), entry["inks"], entry["parts"])


def _paint_plank(tube: str, brush: Brush, rect: Rect) -> None:
    """A glass shelf with a lit edge, which throws its colour on the wall behind."""
    canvas, px, colour = brush.canvas, brush.view.px, brush.skin[tube]
    plank = Rect(rect.left, rect.bottom - px(_PLANK), rect.width, px(_PLANK))
    wall = Rect(rect.topleft, (rect.width, rect.height - plank.height))
    canvas.box(wall, 0, CLEAR, light(colour, 0.15))
    canvas.box(plank, px(TIGHT), light(colour, 0.5), softness=px(14))
    canvas.box(plank, px(3), mix(colour, BLACK, 0.5), mix(colour, BLACK, 0.85))
    canvas.box(Rect(plank.topleft, (plank.width, px(2))), px(1), mix(colour, WHITE, 0.55))


def _shelf(prizes: Sequence[_Prize], tube: str, height: float) -> Node:
    pictures = [Picture(p.draw, (40, height), says=p.says, spoken=p.spoken) for p in prizes]
    standing = Column([grid(pictures, len(prizes), 0), Picture(size=(0, _PLANK))], 2)
    labels = [Column(_label(prize), 0, justify=0) for prize in prizes if prize.name]
    shelf = Layers([Picture(partial(_paint_plank, tube)), standing])
    return Column([shelf, grid(labels, len(prizes), TIGHT) if labels else None], TIGHT)


def _label(prize: _Prize) -> list[Node]:
    line = partial(Text, align=0.5, wrap=True, spoken="")
    name = line(prize.name, SMALL_BOLD, "ink" if prize.is_won else "muted")
    return [name, line(prize.caption, SMALL, "muted")] if prize.caption else [name]


def _paint_sign(sign: Face, is_lit: bool, brush: Brush, rect: Rect) -> None:
    draw_sign(brush.canvas, sign, rect, Pose(power=float(is_lit)), f"shelf {sign.id}")


def _paint_medal(level: Level, is_won: bool, brush: Brush, rect: Rect) -> None:
    """One that is not won yet is an empty holder."""
    canvas, px, radius = brush.canvas, brush.view.px, rect.height * 0.34
    centre, metal = (rect.centerx, rect.bottom - radius), hex_colour(_METALS[level])
    if not is_won:
        canvas.ring(centre, radius - px(1), fade(brush.skin["track"], 0.7), px(1.5))
        canvas.icon("star", radius, centre, fade(brush.skin["track"], 0.7))
        return
    canvas.pool(square(centre, radius * 2), light(metal, 0.45))
    for side, colour in _RIBBONS:
        top = (rect.centerx + side * radius * 0.62, rect.top + radius * 0.3)
        canvas.line(top, centre, colour, radius * 0.56)
    lit, deep, edge = mix(metal, WHITE, 0.65), mix(metal, BLACK, 0.25), mix(metal, BLACK, 0.55)
    canvas.box(square(centre, radius), radius, lit, deep, border=edge, border_width=radius * 0.07)
    canvas.circle(centre, radius * 0.74, deep, metal)
    canvas.icon("solid star", radius * 1.05, (centre[0], centre[1] + px(1)), edge)
    canvas.icon("solid star", radius * 1.05, centre, mix(metal, WHITE, 0.8))


def _won(wins: int) -> str:
    return ngettext("{count} win", "{count} wins", wins).format(count=wins)


def _medal(records: Records, level: Level) -> _Prize:
    wins, losses, draws = (records.count(result, level) for result in Result)
    bot, is_won = level_name(level), bool(records.unassisted_wins(level))
    words = _("{wins} won, {losses} lost, {draws} drawn")
    tally = words.format(wins=wins, losses=losses, draws=draws) if wins + losses + draws else ""
    medal = _("Medal: {bot}").format(bot=bot)
    spoken = ". ".join(filter(None, (medal, "" if is_won else speech.locked(), tally)))
    draw = partial(_paint_medal, level, is_won)
    return _Prize(draw, spoken, bot, tally and _won(wins), is_won, (medal,) * is_won)


def _heading(name: str, note: str) -> Node:
    aside = Text(note, SMALL, "muted", align=1, wrap=True, grow=1)
    return Row([Text(name, SMALL_BOLD, "accent"), aside])


def medal_shelf(view: Viewport, records: Records) -> Node:
    rule = _("A medal takes a win without powers, hints or undo.")
    is_below = view.narrow and view.text_scale == 1  # Larger text leaves no room for another row.
    head = _heading(_("Medals"), "" if is_below else rule)
    below = Box(Text(rule, SMALL, "muted", 0.5, wrap=True), (56, 0)) if is_below else None
    shelf = _shelf([_medal(records, level) for level in Level], "gold", 84 if view.short else 58)
    return Column([head, shelf, below], TIGHT)


def _paint_opponent(opponent: Opponent, stars: tuple[bool, ...], brush: Brush, rect: Rect) -> None:
    px = brush.view.px
    sign = Rect(rect.topleft, (rect.width, rect.height - px(_STARS_HEIGHT)))
    _paint_sign(face(opponent.id), stars[0], brush, sign)
    row = FRect(sign.left, sign.bottom, rect.width, px(_STARS_HEIGHT))
    for index, is_won in enumerate(stars):
        across = (index - (len(stars) - 1) / 2) * px(14)
        draw_star(brush.canvas, (row.centerx + across, row.centery + px(1)), px(5.2), is_won)


def _opponent(opponent: Opponent, awards: frozenset[str]) -> _Prize:
    stars = tuple(star in awards for star in opponent.stars)
    spoken = f"{_(opponent.name)}: {speech.stars(sum(stars))}" if stars[0] else ""
    return _Prize(partial(_paint_opponent, opponent, stars), spoken)


def tour_shelves(view: Viewport, awards: frozenset[str]) -> Node:
    opponents = list(cast().values())
    beaten = sum(each.is_beaten(awards) for each in opponents)
    stars = speech.stars(sum(star in awards for each in opponents for star in each.stars))
    words = _("{count} of {total} beaten").format(count=beaten, total=len(opponents))
    prizes, across = [_opponent(each, awards) for each in opponents], 4 if view.narrow else 6
    rows = [prizes[first : first + across] for first in range(0, len(prizes), across)]
    shelves = [_shelf(row, "pink", 64 if view.narrow else 74) for row in rows]
    return Column([_heading(_("Tour"), f"{words} · {stars}"), *shelves], TIGHT + 2)


def trophy_shelf(view: Viewport, awards: frozenset[str], puzzles: int, races: int) -> Node:
    """Each trophy is lit by a first success."""
    stages = [Progress(awards).stars(stage.number) is not None for stage in mapped_stages()]
    learned = [lesson.is_done(awards) for lesson in lessons().values()]
    share = _("{count} of {total}").format
    solved = ngettext("{count} solved", "{count} solved", puzzles).format(count=puzzles)
    prizes = [
        _Prize(partial(_paint_sign, _trophy(key), lit), f"{name}: {caption}", name, caption, lit)
        for key, lit, name, caption in (
            ("gauntlet", any(stages), _("Gauntlet"), share(count=sum(stages), total=len(stages))),
            ("lessons", any(learned), _("Lessons"), share(count=sum(learned), total=len(learned))),
            ("puzzles", puzzles > 0, _("Puzzles"), solved),
            ("race", races > 0, _("Race to 21"), _won(races)),
        )
    ]
    return _shelf(prizes, "cyan", 104 if view.short else 56 if view.narrow else 66)
