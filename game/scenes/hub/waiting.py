"""What waits for a player: the open matches, and the one thing that home offers first."""

from typing import Any, NamedTuple

from game.language.i18n import _
from game.match.match import Match
from game.match.setup import Ends
from game.modes.after_hours.mode import AFTER_HOURS
from game.modes.after_hours.run import Run
from game.modes.gauntlet.mode import GAUNTLET
from game.modes.gauntlet.stages import Progress
from game.modes.network import NETWORK
from game.modes.quick.mode import QUICK
from game.modes.tour.cast import Opponent, cast, floor_of, open_opponents
from game.modes.tour.mode import BOUT
from game.render.faces import wearable_faces
from game.scenes.board.characters import faces_in
from game.scenes.hub.first_choice import Offer
from game.store.account import Account
from game.store.awards import AT_AFTER_HOURS, AT_GAUNTLET, AT_TOUR
from game.text.matches import listing, names_in, rival_side
from game.text.runs import run_reach

_SCREENS = {
    NETWORK: "network.hosting", BOUT: "tour.floor", GAUNTLET: "gauntlet.map", QUICK: "hub.four_drop"
}  # fmt: skip


class WaitingGame(NamedTuple):
    offer: Offer
    leads_to: Match[Any] | str  # A match, or the id of a mode.
    room: str | None  # The id of a seat in a network room, if the offer is not for it.
    has_others: bool  # The list of open matches holds more than the offer.


def open_matches(account: Account) -> list[Match[Any]]:
    """Of both games, with the one that was played last first. An unused board is left out."""

    def is_worth_a_return(match: Match[Any]) -> bool:
        if match.setup.mode == GAUNTLET:
            return match.is_live
        if match.setup.mode == AFTER_HOURS:  # Only its run leads to it, and it cannot be discarded.
            return False
        return match.is_touched or match.setup.ends is Ends.BY_WINS

    last, matches = account.last_played, filter(is_worth_a_return, account.matches.in_progress())
    return sorted(matches, key=lambda match: match.id != last)


def screen_of(match: Match[Any]) -> str:
    """The module of `game.scenes` that resuming it imports."""
    return _SCREENS.get(match.setup.mode, "play.assemble")


def next_opponent(awards: frozenset[str]) -> Opponent | None:
    unbeaten = [each for each in open_opponents(awards, None) if not each.is_beaten(awards)]
    return unbeaten[-1] if unbeaten else None


def rival_sign(match: Match[Any], account: Account) -> str:
    if match.setup.mode == GAUNTLET:
        return "gauntlet"
    seat = account.seats.load(match.id) if match.setup.mode == NETWORK else None
    if seat and any(each.id == seat.face for each in wearable_faces()):
        return seat.face
    return faces_in(match.players, account)[rival_side(match)]


def waiting_for(account: Account) -> WaitingGame:
    waiting = _first_in_line(account)
    is_hidden = any(seat.id != waiting.room for seat in account.seats.unmatched())
    return waiting._replace(has_others=waiting.has_others or is_hidden)


def _first_in_line(account: Account) -> WaitingGame:
    matches, last, awards = open_matches(account), account.last_played, account.awards.held()
    room = account.seats.most_urgent()
    local = next((match for match in matches if match.setup.mode != NETWORK), None)
    if last == AT_GAUNTLET:
        number = Progress(awards).frontier
        live = next((match for match in matches if match.setup.stage == str(number)), None)
        if live:  # The map opens on that stage, with `Resume`.
            lines = (_("Gauntlet"), _("Stage {number}").format(number=number))
            offer = Offer(_("Continue"), "gauntlet", lines, live.state.total)
            return WaitingGame(offer, AT_GAUNTLET, room, len(matches) > 1)
    if run := account.runs.current():
        was_last = last == AT_AFTER_HOURS or last.startswith(f"{run.id} ")
        if was_last or not (local or last == AT_TOUR):
            return WaitingGame(_way_back(run, account), AT_AFTER_HOURS, room, bool(local))
    if match := local or next((match for match in matches if match.id == room), None):
        label = _("Continue") if local else _("Rejoin")
        lines = listing(match, names_in(match, account.profiles.name_of))
        board = match.state.total if match.setup.is_race else match.state.position
        offer = Offer(label, rival_sign(match, account), lines, board)
        return WaitingGame(offer, match, room if local else None, len(matches) > 1)
    return WaitingGame(_invitation(awards, last == AT_TOUR), AT_TOUR, room, has_others=False)


def _way_back(run: Run, account: Account) -> Offer:
    match = account.matches.load(run.match_id)
    lines, board = (_("After Hours"), run_reach(run)), match.state.position if match else None
    return Offer(_("Continue"), run.ahead.opponent, lines, board)


def _invitation(awards: frozenset[str], was_last: bool) -> Offer:
    label = _("Continue") if was_last else _("Play the Tour")
    if not (rival := next_opponent(awards)):
        stars = [star for each in cast().values() for star in each.stars]
        won = _("{won} of {count} stars").format(won=len(awards & {*stars}), count=len(stars))
        return Offer(label, "tour", (_("Champion"), won))
    waits = _("{name} is waiting").format(name=_(rival.name))
    return Offer(label, rival.id, (waits, _(floor_of(rival).name)))
