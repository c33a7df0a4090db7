"""What opens the charms of After Hours, and the codes of its seeds."""

import re
from datetime import date, timedelta
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.bots.house import house_styles
from game.match.log import Entry
from game.match.setup import Player
from game.modes.after_hours.mode import after_table, table_match
from game.modes.after_hours.run import new_run
from game.modes.after_hours.seeds import (
    LETTERS,
    BadCode,
    Deal,
    daily_deal,
    random_seed,
    read_code,
    write_code,
)
from game.modes.after_hours.unlocks import STARS, Unlocks, deeds, stakes
from game.modes.tour.cast import cast
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.charms import Kind, charms
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from game.text.runs import stake_sentence
from tools.after_hours.players import PLAYERS, model

AT_FIRST = Unlocks(frozenset()).pool
DEAL = Deal("01VQ7", 3, AT_FIRST)


def played_out(run, player, seed):
    while not run.is_over:
        run = run.take(run.offer[0], *run.hand[:1]) if run.offer else run
        match = table_match(Player(), run)
        house = model(house_styles()[match.setup.yellow.skill])
        while not match.is_over:
            side = match.state.turn
            for move in (player if side is Side.RED else house)(match.state.position, seed):
                commands = (*map(Buy, move.powers), Pick(move.column))
                match = match.replayed(Entry(side, each) for each in commands)
        run = after_table(run, match.state)
    return run


def test_half_of_the_charms_are_open_at_first_of_every_kind_and_with_combinations():
    open_ = [charms()[each] for each in AT_FIRST]
    assert 0.4 <= len(open_) / len(charms()) <= 0.6 and deeds().keys() <= charms().keys()
    assert {each.kind for each in open_} == set(Kind)
    assert sum(other in each.goes_with for each in open_ for other in AT_FIRST) >= 2


def test_a_deeds_sentence_gives_its_count():
    for deed in deeds().values():
        assert re.findall(r"\d+", deed.text) == [str(deed.count)] * (deed.count > 1)


def test_tour_stars_open_charms_whenever_they_were_won():
    stars = [star for each in cast().values() for star in each.stars]
    for deed in (each for each in deeds().values() if each.feat == STARS):
        short, enough = (Unlocks(frozenset(stars[: deed.count - n])) for n in (1, 0))
        assert (short.is_open(deed.charm), enough.is_open(deed.charm)) == (False, True)
        assert short.progress(deed) == deed.count - 1


def test_every_deed_can_be_done_with_the_charms_that_are_open_at_first():
    runs, wanted = [], {deed.award for deed in deeds().values() if deed.feat != STARS}
    for seed in range(30):
        run = new_run("", str(seed), 1, AT_FIRST, date(2027, 3, 1) if seed == 0 else None)
        runs.append(played_out(run, PLAYERS["regular" if seed % 2 else "casual"], seed))
        if not (left := wanted.difference(Unlocks(frozenset(), runs).earned())):
            break
    assert not left


def test_no_two_stakes_have_the_same_sentence():
    assert len({stake_sentence(stake) for stake in stakes()}) == 5


@given(st.randoms(), st.sampled_from(stakes()), st.sets(st.sampled_from(list(deeds()))))
def test_a_code_holds_the_seed_the_stake_and_the_pool(rng, stake, locked):
    deal = Deal(random_seed(rng), stake, tuple(each for each in charms() if each not in locked))
    assert read_code(code := write_code(deal)) == deal
    assert len(code) == (14 if locked else 9)


def test_each_day_has_a_seed_of_its_own():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    assert len({daily_deal(day).seed for day in days}) == 365


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: f" “{code.replace('-', '–')}”.\n",
        lambda code: " ".join(code.replace("-", "")),
        lambda code: code.replace("0", "O").replace("1", "l").replace("V", "u"),
        lambda code: code.replace("1", "I"),
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),
    ],
)
def test_a_code_is_read_as_people_type_it(retype):
    assert read_code(retype(write_code(DEAL))) == DEAL


@pytest.mark.parametrize("deal", [DEAL, daily_deal(date(2027, 3, 1))])
def test_every_wrong_character_and_every_swap_is_named_as_a_typo(deal):
    code = write_code(deal).replace("-", "")
    places = range(len(code))
    wrong = {code[:n] + letter + code[n + 1 :] for n, letter in product(places, LETTERS)}
    wrong |= {code[:n] + code[n : n + 2][::-1] + code[n + 2 :] for n in places}
    for text in wrong - {code}:
        with pytest.raises(RefusedError) as raised:
            read_code(text)
        assert raised.value.reason is BadCode.TYPO


@pytest.mark.parametrize(
    ("text", "cause"), [("", "this has 0"), ("ABCD-EFG", "this has 7"), ("ABCD-EFGЖ", "“Ж”")]
)
def test_what_is_no_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError) as raised:
        read_code(text)
    assert cause in refusal(raised.value)
