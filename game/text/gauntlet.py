"""What the Gauntlet says: each twist in a sentence, the news of a move, and why a try was lost."""

from game.language.i18n import _, ngettext, pgettext
from game.match.rewards import Earned, Rewards
from game.modes.gauntlet.stages import MOST_STARS, GauntletStage, Progress, mapped_stages
from game.modes.race.debrief import Debrief
from game.rules.outcome import Ending
from game.rules.race.course import AI, YOU, Course, Twist
from game.rules.race.round import Race
from game.text.formats import day_text
from game.text.results import Gain, paid


def stage_label(stage: GauntletStage) -> str:
    if stage.day:
        return _("Daily stage")
    return _("Stage {number}").format(number=stage.number)


def stage_name(stage: GauntletStage) -> str:
    if stage.day:
        return day_text(stage.day)
    return pgettext("stage of the Gauntlet", stage.name) if stage.name else _("Endless")


def twist_sentence(course: Course, twist: Twist) -> str:
    def listed(steps: tuple[int, ...]) -> str:
        return " ".join(f"+{step}" for step in steps)

    loses, wins = _("Whoever lands on {target} loses."), _("Whoever lands on {target} wins.")
    if course.may_pass:
        loses = _("Whoever hits or passes {target} loses.")
        wins = _("Whoever hits or passes {target} wins.")
    words = {
        Twist.TARGET: loses,
        Twist.LANDING_WINS: wins,
        Twist.STEPS: _("The steps are {steps}."),
        Twist.UNEVEN: _("You have {steps}, the AI has {ai_steps}."),
        Twist.NO_ECHO: _("Never repeat the opponent’s step."),
        Twist.ONCE: _("Each side may add +{once} only once."),
        Twist.BROKEN: _("Nobody may land on a broken tile."),
        Twist.PORTALS: _("Land on a portal to jump: {jumps}."),
    }[twist]
    jumps = ", ".join(_("{start} to {end}").format(start=a, end=b) for a, b in course.portals)
    steps = {"steps": listed(course.steps), "ai_steps": listed(course.ai_steps)}
    return words.format(target=course.target, once=course.once, jumps=jumps, **steps)


def stake(losses: int, won: int | None) -> str:
    """What the try that is under way, or the next, is for."""
    if won is not None:
        return _("Already won")
    stars = MOST_STARS - losses
    words = ngettext("Try {number}, for {count} star", "Try {number}, for {count} stars", stars)
    return (words if stars > 0 else _("Try {number}")).format(number=losses + 1, count=stars)


def offer(stage: GauntletStage, losses: int, won: int | None, is_open: bool) -> list[str]:
    if not is_open:
        return [_("Win stage {number} to open it.").format(number=stage.number - 1)]
    if won is not None:
        return [_("Only the first win earns stars and tokens.")]
    pays = ngettext("A win pays {count} token.", "A win pays {count} tokens.", stage.pay)
    return [stake(losses, won), pays.format(count=stage.pay)]


def star_count(progress: Progress) -> str:
    most = len(mapped_stages()) * MOST_STARS
    won = sum(progress.stars(stage.number) or 0 for stage in mapped_stages())
    return _("{won} of {count} stars").format(won=won, count=most)


def news(race: Race) -> str:
    if race.outcome:
        return _ending(race)
    if not race.steps:
        return _("Your move.") if race.turn is YOU else _("The AI starts.")
    spot, step = race.moves[-1]
    words = _("You play +{step}") if spot.turn is YOU else _("AI plays +{step}")
    if race.course.tile_hit(spot, step) != race.total:
        yours = _("You play +{step} and jump to {total}")
        words = yours if spot.turn is YOU else _("AI plays +{step} and jumps to {total}")
    return words.format(step=step, total=race.total)


def _ending(race: Race) -> str:
    assert race.outcome
    if race.outcome.reason is not Ending.LAST_TILE:
        return _("You gave this try up.")
    words = {
        (YOU, True): _("You reached {target} first."),
        (AI, True): _("The AI reached {target} first."),
        (YOU, False): _("The AI had to hit {target}."),
        (AI, False): _("You hit {target}."),
    }[race.winner or AI, race.course.landing_wins]
    return words.format(target=race.course.target)


def gains(stage: GauntletStage, rewards: Rewards, stars: int) -> list[Gain]:
    if not rewards.tokens:
        return []
    tries = {3: _("First try"), 2: _("Second try"), 1: _("Third try")}
    lines = [Gain("star", tries[stars])] if stars else []
    lines += [paid(change) for change in rewards.tokens if isinstance(change, Earned)]
    if stage.number == len(mapped_stages()):
        lines += [Gain("medal", _("Gauntlet run")), Gain("endless", _("Endless opens"))]
    return lines


def explanation(debrief: Debrief, course: Course) -> list[str]:
    """What went wrong, and then how to read the tiles."""
    if not debrief.wrong_starter:
        slip = _("At {start} your +{played} gave it away; +{better} wins.")
        words = slip if debrief.played else _("At {start} you were still winning, with +{better}.")
    elif debrief.better:
        words = _("The starter wins here: go first, with +{better}.")
    else:
        words = _("The starter loses here: let the AI go first.")
    facts = {"start": debrief.spot.total, "played": debrief.played, "better": debrief.better}
    lines = [words.format(**facts), _reading(debrief, course)]
    if any(debrief.safe.values()):
        lines.append(_("A tile marked with a step is safe by that step alone."))
    return lines


def _reading(debrief: Debrief, course: Course) -> str:
    if not course.once:
        return _("Land on the ticked tiles to win.")
    return {
        (False, False): _("The ticked tiles win while both sides keep their +{once}."),
        (True, False): _("The ticked tiles win while only the AI has its +{once}."),
        (False, True): _("The ticked tiles win while only you have your +{once}."),
        (True, True): _("The ticked tiles win once neither side has its +{once}."),
    }[YOU in debrief.spent, AI in debrief.spent].format(once=course.once)
