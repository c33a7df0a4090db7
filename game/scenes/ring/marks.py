"""Which marks the arena shows for a race on a twisted course."""

from game.language.i18n import _
from game.modes.race.debrief import Debrief
from game.render.arena_marks import ICONS, INKS, SPENT_INK, Mark, Rack
from game.render.colour import hex_colour
from game.rules.race.course import AI, YOU, Twist
from game.rules.race.round import Race
from game.rules.refusal import Illegal
from game.rules.side import Side

_GOOD, _BAD = hex_colour("#5cf0a8"), hex_colour("#ffa847")
_OF_STEPS = {Twist.STEPS, Twist.UNEVEN, Twist.NO_ECHO, Twist.ONCE}


def step_marks(race: Race) -> dict[int, Mark]:
    """On each tile that the player's steps lead to."""
    course, spot, marks = race.course, race.spot, {}
    # Where several pass the target, the one that is shown is the shortest that is allowed.
    for step in sorted(course.steps_of(YOU), key=lambda step: (step in race.legal_steps, -step)):
        objection = course.objection(spot, step)
        if objection not in (Illegal.TOO_HIGH, Illegal.STEP_SPENT):
            mark = _mark(race, YOU, step)._replace(icon="")
            shut = objection is Illegal.TILE_BROKEN
            marks[course.tile_hit(spot, step)] = (
                mark._replace(ink=SPENT_INK, struck=True) if shut else mark
            )
    return marks


def racks(race: Race) -> list[Rack]:
    """The steps as they stand. The usual ones show only at the start, to choose a starter by."""
    course = race.course
    if race.steps and not _OF_STEPS.intersection(course.twists):
        return []
    owners = {YOU: _("You"), AI: _("AI")} if course.once or course.ai_steps else {race.turn: ""}
    return [
        Rack(owner, tuple(_mark(race, side, step) for step in course.steps_of(side)))
        for side, owner in owners.items()
    ]


def debrief_marks(debrief: Debrief) -> dict[int, Mark]:
    marks = {
        tile: Mark(_GOOD, f"+{step}") if step else Mark(_GOOD, icon="check")
        for tile, step in debrief.safe.items()
    }
    if debrief.slip_tile:
        marks[debrief.slip_tile] = Mark(_BAD, icon="close")
    return marks


def _mark(race: Race, side: Side, step: int) -> Mark:
    course, spot, text = race.course, race.spot, f"+{step}"
    if step == course.once and side in spot.spent:
        return Mark(SPENT_INK, text, ICONS[Twist.ONCE], struck=True)
    if step == spot.barred and side is spot.turn:
        return Mark(INKS[Twist.NO_ECHO], text, struck=True)
    if step == course.once:
        return Mark(INKS[Twist.ONCE], text, ICONS[Twist.ONCE])
    return Mark(INKS[Twist.UNEVEN if side is AI and course.ai_steps else Twist.STEPS], text)
