"""Before version 4 an open round was saved as a snapshot. This finds a log that leads to it."""

from dataclasses import replace
from typing import Any

from game.match.log import Entry, Log, replay
from game.match.record import log_of, opening
from game.rules.commands import Buy, Pick, Rewind, ShowHint, TimeUp
from game.ai.exact.bitboard import COLUMNS
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_move
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import CLASSIC_RULES, FREEZE_SECONDS, POWER_RULES, RuleSet


def _bought_earlier(log: list[Entry], side: Side) -> None:
    """An Extra Turn that is waiting for its buyer was bought before the buyer's last move."""
    picks = (
        i for i, entry in enumerate(log) if entry.side is side and isinstance(entry.command, Pick)
    )
    log.insert(max(picks), Entry(side, Buy(Power.EXTRA_TURN)))


def from_snapshot(line: Line, saved: dict[str, Any]) -> tuple[RuleSet, Log, float]:
    """The rules, the log, and the seconds of a Freeze that have passed."""
    rules, turn = CLASSIC_RULES if saved.get("classic") else POWER_RULES, line.end.turn
    undone = tuple(map(parse_move, saved.get("undone", ())))
    log = list(log_of(replace(line, moves=line.moves + undone)))
    if saved["used_hints"]:  # The first move or the rewind clears it again.
        log.insert(0, Entry(line.start.turn, ShowHint(None)))
    if saved.get("used_undo"):
        log.append(Entry(turn, Rewind(len(line.moves))))

    armed = list(map(Power, saved["armed"]))
    owner = Side.RED if saved["level"] else turn
    frozen = {Side(side): float(seconds) for side, seconds in saved["frozen"].items()}
    if Power.EXTRA_TURN in armed and (owner is not turn or turn in frozen):
        armed.remove(Power.EXTRA_TURN)
        _bought_earlier(log, owner)
    for side in saved["held"]:
        _bought_earlier(log, Side(side))

    if replay(rules, opening(line.start.turn), log).countdown and turn not in frozen:
        log.append(Entry(turn, TimeUp()))
    log += [Entry(owner, Buy(power)) for power in armed]
    columns = map(range(COLUMNS).index, saved.get("hinted_columns", ()))
    log += [Entry(turn, ShowHint(column)) for column in columns]
    if saved["hint_wanted"] and Power.HINT not in armed:
        log.append(Entry(turn, ShowHint(None)))
    return rules, tuple(log), FREEZE_SECONDS - frozen.get(turn, FREEZE_SECONDS)
