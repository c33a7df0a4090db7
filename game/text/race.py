"""What Race to 21 says about a round."""

from game.language.i18n import _
from game.modes.race.debrief import Debrief
from game.rules.outcome import Ending
from game.rules.race.round import Race
from game.rules.side import Side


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
        }.get(race.outcome.reason, _("{loser} left. {winner} wins."))
        return words.format(winner=names[race.winner], loser=names[race.winner.other])
    if not race.steps:
        return _("{name} starts. Don’t hit 21.").format(name=names[race.turn])
    return _("{name} plays +{step}").format(name=names[race.turn.other], step=race.steps[-1])
