"""What the monkey's own play would never do to its save."""

from random import Random

from game.modes.after_hours.mode import AFTER_HOURS
from game.modes.after_hours.run import SLOTS
from game.rules.fourdrop.charms import charms
from game.store.settings import Settings
from tools.harness.driver import Driver
from tools.harness.run_under_way import save_run_at

_HOUSE_RULES = ("match_rules", "match_board", "match_clock", "match_handicap")


def discard_open_matches(game: Driver) -> None:
    """The monkey would leave hundreds unfinished, and home holds all that it may offer."""
    store = game.app.stage.store
    for account in map(store.account, store.database.column("SELECT id FROM profiles")):
        for seat in account.seats.all():
            account.seats.give_up(seat.id)
        for match in account.matches.in_progress():
            if match.setup.mode != AFTER_HOURS:  # Its table goes only with its run.
                account.matches.discard(match)
    game.app.stage.top.on_absence()


def choose_usual_rules(game: Driver) -> None:
    """House rules stay chosen, and would leave a plain Duel none of its visits."""
    game.app.stage.change_settings(**{name: getattr(Settings(), name) for name in _HOUSE_RULES})


def deal_late_table(game: Driver, rng: Random) -> None:
    """Random moves win no table of After Hours."""
    dealt: tuple[str, ...] = ()
    for charm in rng.sample(list(charms().values()), 3 + SLOTS):
        dealt += (charm.id,) * charm.fits(dealt)
    table, stake = rng.randint(2, 9), rng.randint(1, 5)
    save_run_at(game.account, table, stake, offer=dealt[:3], hand=dealt[3:])
    game.app.stage.top.on_absence()
