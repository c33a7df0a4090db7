"""A run of After Hours as a value."""

import pytest
from msgspec import json

from game.modes.after_hours.run import Misstep, Run, new_run
from game.rules.fourdrop.charms import Kind, charms
from game.rules.outcome import Result
from game.rules.refusal import RefusedError
from tools.after_hours.players import PLAYERS, play_run


def begun(seed="a", stake=1, pool=()):
    return new_run("id", seed, stake, pool or charms())


def won(run):
    return run.take(run.offer[0], *run.hand[:1]).after(Result.RED)


def test_the_house_holds_more_charms_at_later_tables_and_each_floor_ends_with_a_boss():
    tables = begun().tables
    assert [len(table.charms) for table in tables] == [0, 0, 1, 1, 1, 2, 2, 2, 3]
    assert [bool(table.rule) for table in tables] == [False, False, True] * 3
    assert len({table.opponent for table in tables}) == 9
    assert len({table.rule for table in tables}) == 4


def test_a_seed_fixes_the_opponents_the_offers_and_the_chips():
    def seen(run):
        return run.tables, run.offer, run.skip().opening.chips

    assert seen(won(begun())) == seen(won(begun()))
    assert all(a != b for a, b in zip(seen(begun()), seen(begun("b")), strict=True))


def test_a_loss_costs_a_heart_and_a_draw_nothing_and_both_bring_new_chips():
    run = begun().skip()
    lost, drawn = run.after(Result.YELLOW), run.after(Result.DRAW)
    assert [(each.table, each.hearts, each.offer) for each in (lost, drawn)] == [
        (1, 2, None),
        (1, 3, None),
    ]
    assert run.opening.chips != lost.opening.chips
    assert lost.after(Result.YELLOW).after(Result.YELLOW).is_over


def test_a_skip_gives_back_a_lost_heart_and_no_more():
    assert begun().skip().hearts == 3
    assert begun().skip().after(Result.YELLOW).after(Result.RED).skip().hearts == 3


def test_a_sixth_charm_takes_the_place_of_one():
    run = won(won(won(won(won(begun())))))
    with pytest.raises(RefusedError) as error:
        run.take(run.offer[0])
    assert error.value.reason is Misstep.HAND_FULL
    assert run.take(run.offer[0], run.hand[2]).hand == (*run.hand[:2], run.offer[0], *run.hand[3:])


@pytest.mark.parametrize("seed", range(30))
def test_every_draft_offers_three_new_charms_from_the_pool(seed):
    run = begun(str(seed), pool=list(charms())[1::2])
    while not run.is_over:
        assert len({*run.offer} & {*run.pool} - {*run.hand}) == 3
        run = won(run)
        assert sum(charms()[each].kind is Kind.SHAPE for each in run.hand) <= 2
    assert (run.is_cleared, run.offer) == (True, None)


def test_a_run_that_a_model_plays_ends_and_reads_back():
    run = play_run(PLAYERS["casual"], 1, 7, dict.fromkeys(charms(), 0.2))
    assert run.is_over and run.hand
    assert json.decode(json.encode(run), type=Run) == run
