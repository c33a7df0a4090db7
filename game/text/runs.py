"""A run of After Hours in words: its kind, its stake, and how far it has come."""

from game.ai.bots.house import house
from game.language.i18n import _
from game.modes.after_hours.run import Run


def stake_name(stake: int) -> str:
    return _("Stake {number}").format(number=stake)


def stake_sentence(stake: int) -> str:
    """What it adds to the one before."""
    if stake == 1:
        return _("The house is at ease, and often misses a threat.")
    before, this = house().stakes[stake - 2 : stake]
    if this.charms > before.charms:
        words = _("As stake {number}, but the house holds one more charm and slips less.")
    elif this.sight > before.sight:
        words = _("As stake {number}, but the house looks one move further and slips less.")
    else:
        words = _("As stake {number}, but the house slips less.")
    return words.format(number=stake - 1)


def run_kind(run: Run) -> str:
    if run.day:
        return _("Daily run") if run.counts else _("Daily practice")
    stake = stake_name(run.stake)
    return stake if run.counts else _("{stake}, shared seed").format(stake=stake)


def run_reach(run: Run) -> str:
    if run.is_cleared:
        return _("Cleared")
    return _("Table {number} of {count}").format(number=run.table, count=len(run.tables))


def best_text(best: Run) -> str:
    if best.is_cleared:
        return _("Stake {number} cleared").format(number=best.stake)
    return _("Best: table {number}").format(number=best.table)
