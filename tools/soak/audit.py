"""Holds a save to what the game had shown, and its tokens to what was won and bought."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.match.log import write_command
from game.match.match import Match
from game.match.setup import Player, Setup
from game.modes.collection import all_sets
from game.modes.duel import DUEL, pay_for
from game.modes.gauntlet.stages import Progress, numbered
from game.modes.quick.mode import QUICK
from game.modes.tour.cast import cast
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.notation import write_line
from game.rules.side import Side
from game.store.account import Account
from game.store.results import round_id
from game.store.store import Store

_MOST_ROUNDS = 10_000


class Fact(NamedTuple):
    kind: str
    key: str
    text: str = ""


def log_text(match: Match[Any]) -> str:
    return "".join(f"{entry.side.value} {write_command(entry.command)}," for entry in match.log)


def check_kept(store: Store, account: Account, facts: Iterable[Fact]) -> None:
    ended = {past.id: write_line(past.line) for past in account.history.newest(_MOST_ROUNDS)}
    moves, logs, awards = dict(ended), {}, account.awards.held()
    for match in account.matches.in_progress():
        logs[match.id] = log_text(match)
        if not match.setup.is_race:
            moves[round_id(match, Side.RED)] = write_line(match.state.line)
    matches = {key for (key,) in store.database.read("SELECT id FROM matches")}

    def is_kept(fact: Fact) -> bool:
        match fact:
            case Fact("moves", key, text):
                # A quick round's code gains its prefix with its first power.
                return key in moves and moves[key].startswith((text, f"powers-{text}"))
            case Fact("ended", key, text):
                return ended.get(key) == text
            case Fact("log", key, text):
                return key in ended or logs.get(key, "").startswith(text)
            case Fact("try", key, text):
                is_won = any(award.startswith(f"{key} stars") for award in awards)
                return is_won or logs.get(f"{account.profile.id} {key}", "").startswith(text)
        return fact.key in (matches if fact.kind == "match" else awards)

    assert not (lost := [fact for fact in facts if not is_kept(fact)]), f"lost: {lost}"


def check_paid_once(store: Store, account: Account, opening_balance: int) -> None:
    """The balance is worked out afresh from the results, without the ledger's keys."""
    awards = account.awards.held()
    stages = sum(numbered(number).pay for number in range(1, Progress(awards).frontier))
    sets = sum(each.price or 0 for each in all_sets() if each.award in awards)
    due = opening_balance + stages - sets + _match_pay(store, account) + _quick_rounds(account)
    assert account.profile.tokens == due, f"{account.profile.tokens} tokens, and not {due}"


def _match_pay(store: Store, account: Account) -> int:
    total, beaten = 0, set()
    query = "SELECT rival, count(*) FROM matches WHERE won GROUP BY rival"
    for rival, wins in store.database.read(query):
        bot = Player.parse(rival)
        length = 3 if bot.bot in cast() else store.settings.match_length
        usual = pay_for(Setup(DUEL, house_variant("duel"), account.player, bot, best_of=length))
        total += wins * usual
        if opponent := cast().get(bot.bot or ""):
            total += opponent.pay - usual
            beaten.add(opponent)
    held = account.awards.held()
    assert beaten == {each for each in cast().values() if each.is_beaten(held)}, "stars and wins"
    return total


def _quick_rounds(account: Account) -> int:
    """Their rewards, of which a drop has at most one, less the powers that are used or armed."""
    lines = {past.id: past.line for past in account.history.newest(_MOST_ROUNDS) if not past.rival}
    total = 0
    for match in account.matches.in_progress(QUICK):
        lines[match.id] = match.state.line
        total -= sum(spec.price for _, spec in match.state.armed)
    for key, line in lines.items():
        rewards = account.history.rewards_in(key)
        assert rewards.total() <= sum(move.drops for move in line.moves), "a drop paid twice"
        total += sum(rewards.elements())
        total -= sum(spec.price for move in line.moves for spec in move.specs)
    return total
