"""Holds a save to what the game had shown, and its tokens to what was won and bought."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from game.match import opponents
from game.match.log import write_log
from game.match.series import Terms
from game.modes.collection import all_sets
from game.modes.gauntlet.stages import Progress, numbered
from game.modes.tour.cast import BOUT_LENGTH, cast
from game.rules.fourdrop.notation import write_line
from game.rules.fourdrop.powers import PRICES, powers_in
from game.store.account import Account
from game.store.rows import decode_player
from game.store.store import Store

_MOST_ROUNDS = 10_000


class Fact(NamedTuple):
    kind: str
    key: str
    text: str = ""
    losses: int = 0


def check_kept(store: Store, account: Account, facts: Iterable[Fact]) -> None:
    ended = {past.id: write_line(past.line) for past in account.history.newest(_MOST_ROUNDS)}
    moves, logs, awards = dict(ended), {}, account.awards.held()
    for series in account.series.in_progress():
        moves[f"{series.id} {len(series.rounds)} R"] = write_line(series.state.line)
    if record := account.rounds.in_progress():
        moves[record.id], logs[record.id] = write_line(record.state.line), write_log(record.log)
    matches = {key for (key,) in store.database.read("SELECT id FROM matches")}

    def is_kept(fact: Fact) -> bool:
        match fact:
            case Fact("moves", key, text):
                return key in moves and moves[key].startswith(text)
            case Fact("ended", key, text):
                return ended.get(key) == text
            case Fact("log", key, text):
                return key in ended or logs.get(key, "").startswith(text)
            case Fact("try", key, text, losses):
                saved = json.loads(account.slot(key).read() or '{"losses": 0, "log": ""}')
                is_won = any(award.startswith(f"{key} stars") for award in awards)
                goes_on = is_won or saved["log"].startswith(text)
                return bool(saved["losses"] > losses or (saved["losses"] == losses and goes_on))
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
        bot = decode_player(rival)
        length = BOUT_LENGTH if bot.bot in cast() else store.settings.match_length
        usual = opponents.pay(Terms(red=account.player, yellow=bot, duel=True, best_of=length))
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
    if record := account.rounds.in_progress():
        lines[record.id] = record.state.line
        total -= sum(PRICES[power] for _, power in record.state.armed)
    for key, line in lines.items():
        rewards = account.history.rewards_in(key)
        assert rewards.total() <= sum(move.kind.drops for move in line.moves), "a drop paid twice"
        total += sum(rewards.elements())
        total -= sum(PRICES[power] for move in line.moves for power in powers_in(move))
    return total
