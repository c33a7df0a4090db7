"""The engine plays the whole Tour through real input, and earns every star on the way."""

from random import Random

from game.ai.engine import jobs
from game.ai.engine.style import POWER_NAMES, Style
from game.match.mode import MatchStore
from game.match.seats import seating
from game.match.setup import Player
from game.match.table import Table
from game.modes.tour import cast
from game.modes.tour.mode import BoutMode, bout_setup
from game.rules.side import Side
from tests.support import HandThinker
from tools.harness.autoplay import play_match


def style_against(opponent):
    """Strong enough for the floor, with a taste for what the goals ask."""
    goals = dict(goal.partition(" ")[::2] for goal in opponent.goals)
    wanted = POWER_NAMES if "powers" in goals else [goals["use"]] if "use" in goals else []
    return Style(
        nodes=(5_000, 40_000, 200_000)[opponent.floor - 1],
        selective=True,
        chip=Style().chip * (2 if "chips" in goals else 1),
        buys=[name for name in POWER_NAMES if name != goals.get("without")],
        likes=dict.fromkeys(wanted, 100),
    )


def stars_won(opponent, seed):
    """The same bout as the game would play, with no display."""
    rng, thinker, style = Random(seed), HandThinker(), style_against(opponent)
    mode = BoutMode(rng, opponent, frozenset)
    match = mode.new_match(bout_setup(Player(profile="ada"), opponent))
    table = Table(match, seating(thinker, rng), mode, MatchStore())
    while not table.match.winner:
        if table.state.outcome:
            table.next_round()
        elif table.awaits_input:
            for command in jobs.plan(table.state, style, seed=0):
                table.submit(Side.RED, command)
        else:
            table.update(10)
            thinker.finish()
    return set(table.rewards.awards)


def seeds_for_every_star(opponent):
    missing, seeds = set(opponent.stars), []
    for seed in range(40):
        if won := stars_won(opponent, seed) & missing:
            missing -= won
            seeds.append(seed)
        if not missing:
            return seeds
    raise AssertionError(f"no bout earned {missing}")


def test_the_whole_tour_with_every_star(launch):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Tour; settle")
    stage = game.app.stage
    for opponent in cast.cast().values():
        assert game.says(opponent.about)
        rng = stage.top._study.rng
        for number, seed in enumerate(seeds_for_every_star(opponent)):
            rng.seed(seed)
            game.do("click Rematch" if number else "click Play")
            play_match(game, style_against(opponent))
            assert game.says("Ada wins the bout!")
            assert game.says(f"First win +{opponent.pay}") == (not number)
        game.do("click Continue")
        game.skip()
    assert (game.scenes[-1], game.says("36 of 36 stars")) == ("ending", True)
    held = game.account.awards.held()
    assert {"set candy", "set ember", "set marble"} <= held
    game.do("click Done; settle; click Ending; settle")
    assert game.scenes[-1] == "ending"
