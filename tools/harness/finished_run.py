"""A whole run of After Hours in a save, played by a model with no screen."""

from random import Random

from game.ai.bots.house import house_skill, house_styles
from game.match.log import Entry
from game.match.match import Step
from game.modes.after_hours.mode import AfterHoursMode
from game.modes.after_hours.run import Run
from game.rules.commands import Buy, Command, Pick
from game.rules.fourdrop.charms import charms
from game.rules.side import Side
from game.store.account import Account
from tools.after_hours.players import PLAYERS, Model, good_pick, model


def finish_run(account: Account, player: str, seed: int, run: Run | None = None) -> Run:
    """Plays that run, or else a new one at stake 1, to its end."""
    runs, rng = account.runs, Random(seed)
    run, worths = run or runs.start(1, rng), {name: rng.uniform(0.1, 0.3) for name in charms()}
    while not run.is_over:
        if run.offer is not None:
            run = runs.save(run, good_pick(run, worths))
        _play_table(account, run, PLAYERS[player], 100 * seed + len(run.attempts))
        run = runs.newest(1)[0]
    return run


def _play_table(account: Account, run: Run, player: Model, seed: int) -> None:
    house = model(house_styles()[house_skill(run.stake, run.table)])
    match, mode = account.runs.sit_down(run), AfterHoursMode(account.runs.unlocks)
    while not match.is_over:
        side = match.state.turn
        for move in (player if side is Side.RED else house)(match.state.position, seed):
            commands: list[Command] = [*map(Buy, move.powers), Pick(move.column)]
            for command in commands:
                step = Step(match, *match.after(Entry(side, command)))
                account.matches.append(step, mode.rewards(step))
                match = step.after
