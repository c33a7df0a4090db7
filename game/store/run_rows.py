"""A run of After Hours as a row, and how it follows the match at its table."""

import sqlite3

from msgspec import json
from msgspec.structs import replace

from game.ai.bots.house import house
from game.match.match import Step
from game.match.rewards import Rewards
from game.modes.after_hours.mode import after_table, run_id_of
from game.modes.after_hours.run import SLOTS, Run
from game.modes.after_hours.seeds import is_seed
from game.modes.tour.cast import cast
from game.rules.fourdrop.charms import charms, table_rules
from game.rules.fourdrop.round import Round
from game.rules.outcome import Result


def _makes_sense(run: Run) -> bool:
    held = (*run.hand, *(charm for table in run.tables for charm in table.charms))
    results = [attempt.result for attempt in run.attempts]
    return (
        is_seed(run.seed)
        and len(run.tables) == len(house().tables) >= run.table - 1 == results.count(Result.RED)
        and all(1 <= attempt.table <= len(run.tables) for attempt in run.attempts)
        and all(t.opponent in cast() and t.rule in ("", *table_rules()) for t in run.tables)
        and {*run.pool, *held, *(run.offer or ())} <= charms().keys()
        and len(set(run.hand)) == len(run.hand) <= SLOTS
        and not (run.is_seated and run.offer is not None)
    )


def read_run(run_id: str, state: str) -> Run:
    """Damage is a ValueError. The id is the row's, since an import changes that."""
    run = replace(json.decode(state, type=Run), id=run_id)
    if not _makes_sense(run):
        raise ValueError(state)
    return run


def state_of(run: Run) -> str:
    return json.encode(replace(run, id="")).decode()


def stored_run(connection: sqlite3.Connection, profile: str, run_id: str) -> Run:
    """For a change, which is refused if the run has gone or is damaged."""
    query = "SELECT state FROM runs WHERE id = ? AND profile = ?"
    try:
        ((state,),) = connection.execute(query, (run_id, profile)).fetchall()
        return read_run(run_id, state)
    except ValueError:
        raise sqlite3.IntegrityError from None


def write_run(connection: sqlite3.Connection, run: Run) -> None:
    connection.execute("UPDATE runs SET state = ? WHERE id = ?", (state_of(run), run.id))


def follow_table(
    connection: sqlite3.Connection, profile: str, step: Step[Round], rewards: Rewards
) -> None:
    """Refuses a step of any match but the run's present one, and a second beginning of that."""
    match, has_begun = step.after, bool(step.before.log)
    run = stored_run(connection, profile, run_id_of(match))
    if not run.awaits(match.id) or (run.is_seated and not has_begun):
        raise sqlite3.IntegrityError
    if match.is_over:
        pay, awards = run.pay + sum(t.amount for t in rewards.tokens), run.awards + rewards.awards
        run = replace(after_table(run, match.state), pay=pay, awards=tuple(dict.fromkeys(awards)))
        write_run(connection, run)
    elif not has_begun:
        write_run(connection, replace(run, is_seated=True))
