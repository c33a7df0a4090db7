"""What Race to 21 says about a round, on the screen and aloud."""

from game.language.i18n import _
from game.modes.race.debrief import Debrief
from game.rules.outcome import Ending
from game.rules.race.course import Course
from game.rules.race.round import Race
from game.rules.side import Side
from game.text.gauntlet import twist_sentence
from game.text.speech import unavailable


def debrief_text(debrief: Debrief) -> str:
    rule = _("Land on 4, 8, 12, 16 and 20 to win.")
    if debrief.wrong_starter:
        return " ".join([rule, _("No move gave it away: the AI held them all.")])
    words = _("At {start} your +{played} gave the game away; +{better} wins.")
    facts = {"start": debrief.spot.total, "played": debrief.played, "better": debrief.better}
    return f"{rule} {words.format(**facts)}"


def rivals_status(race: Race, names: dict[Side, str]) -> str:
    if race.outcome and race.winner:
        words = {
            Ending.LAST_TILE: _("{loser} hit 21. {winner} wins."),
            Ending.RESIGNED: _("{loser} resigned. {winner} wins."),
            Ending.TIME: _("{loser} ran out of time. {winner} wins."),
        }.get(race.outcome.reason, _("{loser} left. {winner} wins."))
        return words.format(winner=names[race.winner], loser=names[race.winner.other])
    if not race.steps:
        return _("{name} starts. Don’t hit 21.").format(name=names[race.turn])
    return _("{name} plays +{step}").format(name=names[race.turn.other], step=race.steps[-1])


def keys(steps: str, rule: str, move: str, score: str) -> str:
    # Translators: spoken in a race. The placeholders are keys or buttons, such as C.
    words = _("{steps} reads your steps, {rule} the rule, {move} the last move, {score} the total.")
    return words.format(steps=steps, rule=rule, move=move, score=score)


def total(race: Race) -> str:
    # Translators: spoken, such as "Total: 8 of 21".
    return _("Total: {total} of {target}").format(total=race.total, target=race.course.target)


def move(race: Race, index: int, names: dict[Side, str]) -> str:
    spot, step = race.moves[index]
    tile, reached = race.course.tile_hit(spot, step), race.course.after(spot, step).total
    # Translators: spoken after every move of a race, so keep it short. The name may be "You".
    words = _("{name}: +{step}, total {total}.")
    if tile != reached:
        words = _("{name}: +{step}, portal from {tile} to {total}.")
    return words.format(name=names[spot.turn], step=step, tile=tile, total=reached)


def landing(race: Race, step: int) -> str:
    """Where a step would come down."""
    tile, reached = race.course.tile_hit(race.spot, step), race.course.after(race.spot, step).total
    # Translators: spoken after a step's name, as in "+2, lands on 7".
    words = _("lands on {tile}")
    if tile in race.course.broken:
        words = _("tile {tile} is broken")
    elif tile != reached:
        words = _("portal from {tile} to {total}")
    return words.format(tile=tile, total=reached)


def steps(race: Race) -> list[str]:
    """Those of the side to move."""
    said = []
    for step in race.course.steps_of(race.turn):
        barred = [] if step in race.legal_steps else [unavailable()]
        said.append(", ".join([f"+{step}", landing(race, step), *barred]))
    return said


def broken_tiles(course: Course) -> list[str]:
    """The rule's own sentence leaves them to the picture."""
    listed = ", ".join(map(str, course.broken))
    return [_("Broken tiles: {tiles}.").format(tiles=listed)] if listed else []


def rule(race: Race, names: dict[Side, str]) -> list[str]:
    course = race.course
    said = [twist_sentence(course, twist) for twist in course.twists] + broken_tiles(course)
    # Translators: spoken. That side has taken the step that is allowed once. The name may be "You".
    used = _("{name}: +{step} is used up.")
    spent = (side for side in Side if side in race.spot.spent)
    return said + [used.format(name=names[side], step=course.once) for side in spent]


def ticked_tiles(safe: dict[int, int | None]) -> list[str]:
    """`safe` has each tile's step, if it is safe by that one alone."""
    tiles = (f"{tile} (+{step})" if step else str(tile) for tile, step in sorted(safe.items()))
    # Translators: spoken. The tiles that bear a tick, which win the race.
    return [_("Ticked tiles: {tiles}.").format(tiles=", ".join(tiles))] if safe else []
