import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.coach import grading
from game.ai.coach.grading import Grade, Ruling, Swing
from game.ai.coach.mistakes import Fault
from game.ai.exact import solver
from game.ai.exact.solver import LOSS
from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.mode import MatchStore
from game.match.rewards import Rewards
from game.match.seats import seating
from game.match.setup import Player
from game.match.table import Table
from game.modes.lessons.habits import lesson_for
from game.modes.quick.mode import QuickMode, quick_setup, undo_and_redo
from game.modes.race.debrief import Debrief
from game.modes.study.moments import Moments
from game.modes.study.review import Review, review_of
from game.modes.study.withheld import Withheld
from game.rules.commands import Pick, Rewind
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import parse_line, parse_moves, write_line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.fourdrop.variant import SideRules, Variant, variants
from game.rules.race.course import AI, YOU
from game.rules.race.round import Race
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text import review as commentary
from game.text.race import debrief_text
from game.text.refusals import refusal
from tests import minimax
from tests.support import line_of, random_line


def endings_with(letter):
    """Won rounds, from the point where a plain minimax can follow them."""
    for seed in range(10**5):
        line = random_line(Random(seed), powers=0.2)
        counts = [position.taken.bit_count() for position in line.positions]
        start = max(index for index, count in enumerate(counts) if count < 32) + 1
        moves = line.moves[start:]
        if (
            len(moves) > 2
            and line.end.result.winner
            and letter in [str(move)[-2:-1].strip("F") for move in moves]
        ):
            yield Line(line.positions[start], moves)


@pytest.mark.parametrize("letter", ["", "E", "P", "S"])
def test_grades_agree_with_minimax_and_every_error_has_a_line_to_its_four(thinker, letter):
    errors = 0
    for line, _ in zip(endings_with(letter), range(4), strict=False):
        review = Review(line, thinker)
        thinker.finish()
        for index, (position, move) in enumerate(zip(line.positions, line.moves, strict=False)):
            review.look_at(index)
            thinker.finish()
            best, played = minimax.value(position), minimax.after(position, move)
            grade, mistake = review.grade(index), review.mistake(index)
            assert review.swing(index).cost == max(best[0] - played[0], 0)
            if minimax.preference(played) >= minimax.preference(best):
                assert grade is Grade.BEST
            else:
                assert grade.is_error or (grade is Grade.FINE and played[0] == best[0])
            if mistake and mistake.fault is not Fault.SPOILED:
                shown, errors = review.continuation(index), errors + 1
                winner = position.turn if mistake.missed else position.turn.other
                assert (shown.start, shown.end.result.winner) == (position, winner)
            assert "{" not in commentary.sentence(review, Moments(review), index)
    assert errors


def reviewed(code, thinker):
    review = Review(parse_line(code), thinker)
    thinker.finish()
    return review


def test_errors_are_ranked_by_what_a_person_could_have_seen(thinker):
    review = reviewed("4444F345226P66555564667577", thinker)
    assert Moments(review).worth_a_look() == [8, 22, 16]
    assert [review.grade(index) for index in (8, 22, 16)] == [*[Grade.BLUNDER] * 2, Grade.SUBTLE]
    assert commentary.move_title(review, 22) == "Move 23: Set up their win · Red"
    assert commentary.move_title(review, 6) == "Move 7: Found an open three · Red"
    assert Moments(review, Side.YELLOW).opening() == (True, 5)


def test_an_error_in_a_lost_position_counts(thinker):
    review = reviewed("4142434", thinker)
    assert (review.mistake(5).fault, review.swing(5).cost) == (Fault.MISSED_BLOCK, 0)
    assert review.accuracy(Side.YELLOW) < 70
    assert Moments(review).opening() == (True, 5)


def said(review, index, thinker):
    review.look_at(index)
    thinker.finish()
    return commentary.sentence(review, Moments(review), index)


def test_a_drop_that_loses_later_is_not_called_safe(thinker):
    review = reviewed("4444F345226P66555564667577", thinker)
    assert said(review, 22, thinker).endswith("Playing column 2 lasts longer.")
    assert said(review, 16, thinker).endswith("Yellow’s win takes 12 moves.")


def test_a_duel_drop_under_a_chip_is_explained_and_has_its_lesson(thinker):
    review = review_of(parse_line("duel-a5b4d2d4d5f2g2g4-4"), thinker)
    thinker.finish()
    assert "lets Yellow land on a chip" in said(review, 0, thinker)
    assert lesson_for(review.line.start, Move(3), review.mistake(0), review.remedy(0)) == "chips"


def test_it_works_backwards_and_knows_where_to_open_early(thinker):
    review = Review(parse_line("4734443433255113515"), thinker)
    moments = Moments(review)
    while not moments.opening()[0]:
        ticket = thinker.waiting.pop(0)
        ticket.answer = ticket.job()
    assert 0 < review.progress < 0.5
    assert (review.accuracy(Side.RED), moments.worth_a_look()) == (None, None)
    review.close()
    assert not thinker.waiting


def test_a_position_that_repeats_is_searched_once(thinker):
    Review(parse_line("4P4"), thinker)
    once = len(thinker.waiting)
    Review(parse_line("4P4" * 333), thinker)
    assert len(thinker.waiting) == 2 * once


def test_what_is_not_proven_is_an_estimate_and_left_out_of_the_accuracy():
    assert not grading.lead_at(parse_line("E14").end).proven
    win, draw, loss = solver.WIN, solver.DRAW, solver.LOSS
    moves = [(win, win, True), (win, draw, True), (draw, loss, False)]
    rulings = [Ruling.of(Swing(Side.RED, *move), None) for move in moves]
    assert grading.accuracy(parse_line("E1E2E3"), dict(enumerate(rulings)), Side.RED) == 75


@pytest.mark.parametrize("circle", ["4P4", "4P4" * 300, "45P5P4" * 5], ids=range(3))
def test_moves_that_only_repeat_a_position_do_not_raise_the_accuracy(thinker, circle):
    plain, padded = reviewed("1212131", thinker), reviewed(f"{circle}1212131", thinker)
    for side in Side:
        assert padded.accuracy(side) <= plain.accuracy(side)


def test_an_error_counts_though_it_was_popped(thinker):
    plain, padded = reviewed("4141414", thinker), reviewed("4141417P74", thinker)
    assert padded.accuracy(Side.RED) < plain.accuracy(Side.RED)


@pytest.mark.parametrize("code", ["4142434", "duel-a2b2c2d2e2f2g2g3-4142434"])
def test_a_withheld_position_is_not_judged_anywhere(thinker, code):
    line = parse_line(code)
    free, review = review_of(line, thinker), review_of(line, thinker, Withheld([line.positions[5]]))
    thinker.finish()
    assert (free.grade(5), 5 in Moments(free).worth_a_look()) == (Grade.BLUNDER, True)
    assert not any(ask(5) for ask in (review.verdicts, review.lead, review.grade, review.mistake))
    moments = Moments(review)
    assert 5 not in (*moments.worth_a_look(), moments.opening()[1], moments.turning_point()[1])
    assert review.accuracy(Side.YELLOW) > free.accuracy(Side.YELLOW)
    for index in (0, 1, 2, 3, 4, 6):
        assert review.verdicts(index) and review.lead(index) and review.grade(index)


@given(st.integers(0, 10**9), st.sampled_from(["", " ", ",", "\t", "\r\n"]), st.booleans())
def test_any_round_survives_a_round_trip_however_it_is_typed(seed, separator, lower):
    line = random_line(Random(seed), powers=0.2)
    typed = separator.join(map(str, line.moves))
    again = read_round(write_line(line))
    assert read_round(typed.lower() if lower else typed) == again
    assert (again.moves, again.end.as_analysed) == (line.moves, line.end.as_analysed)


def test_fuzzed_codes_are_refused_or_survive_a_round_trip():
    rng, accepted = Random(1), 0
    alphabet = "1234567" * 6 + "EFPSYefpsabg 0,#\n\0\ufeff\u200b²ß①４.😀"
    for _ in range(20_000):
        with suppress(RefusedError):
            line = read_round("".join(rng.choices(alphabet, k=rng.randrange(9))))
            assert read_round(write_line(line)) == line
            accepted += 1
    assert 1000 < accepted < 19_000


@pytest.mark.parametrize(
    ("code", "fault"),
    [("44P3", "Move 3: Column 3 is empty"), ("12121213", "Move 8"),
     ("4" * 10**6, "limit is 20,000"), ("4 E 5", "Move 2"), (" ", "no moves")],
    ids=range(5),
)  # fmt: skip
def test_a_bad_code_names_the_move_at_fault(code, fault):
    with pytest.raises(RefusedError) as refused:
        read_round(code)
    assert re.search(fault, refusal(refused.value))


def quick_table(line, bot, classic, thinker):
    match = Match(quick_setup(Player(), bot, classic)).replayed([Entry(Side.RED, Begin())])
    for move in line.moves:
        match = match.replayed([Entry(match.state.turn, Pick(move.column))])
    return Table(match, seating(thinker, Random(1)), QuickMode(), MatchStore())


@pytest.mark.parametrize("bot", [None, "easy"])
def test_undo_walks_back_to_the_start_and_redo_forward_and_neither_pays(thinker, bot):
    def step(way):
        table.submit(table.player, Rewind(undo_and_redo(table)[way]))
        assert not table.rewards.tokens
        return table.state.position

    for seed in range(5):
        line = line_of("".join(map(str, random_line(Random(seed)).moves))).first(12)
        table = quick_table(line := line.first(-1), bot, True, thinker)
        turns = [p for p in line.positions[:-1] if not bot or p.turn is Side.RED]
        assert [step(0) for _ in turns] == turns[::-1]
        assert (undo_and_redo(table)[0], table.state.used_undo) == (None, True)
        assert [step(1) for _ in turns] == [*turns[1:], line.end]
        step(0)
        table.play(Pick(3))
        assert (table.rewards, undo_and_redo(table)[1]) == (Rewards(), None)


def test_powers_have_no_undo(thinker):
    assert not quick_table(line_of("44"), None, False, thinker).submit(Side.RED, Rewind(0))


@pytest.mark.parametrize(
    ("first", "steps", "words"),
    [
        (YOU, "13131313131", "No move gave it away"),
        (
            AI,
            "131121313131",
            "At 5 your +1 gave the game away; +3 wins",
        ),
    ],
)
def test_the_race_debrief_finds_the_move_that_lost(first, steps, words):
    assert words in debrief_text(Debrief(Race(first, tuple(map(int, steps)))))


def test_a_proven_loss_is_never_the_better_column_while_others_are_open(thinker):
    review = Review(parse_line("17E2736"), thinker)
    ticket = next(t for t in thinker.waiting if t.job.func is grading.move_verdicts)
    ticket.answer = {Move(2): solver.Verdict(), Move(3): solver.Verdict(solver.LOSS, 4)}
    assert review.better_moves(6) == []


def test_the_move_looked_at_is_served_first(thinker):
    line = next(endings_with(""))
    review = Review(line, thinker)
    jobs = len(thinker.waiting)
    for _ in range(2):
        review.look_at(0)
    assert (len(thinker.waiting), sum(ticket.urgent for ticket in thinker.waiting)) == (jobs, 1)
    thinker.finish()
    assert (review.progress, review.accuracy(Side.RED) is None) == (1, False)


def test_the_race_debrief_replays_each_total_and_stays_on_the_last():
    race = Race(YOU, (1, 3) * 5 + (1,))
    debrief, shown = Debrief(race, whole=True), []
    for _ in range(100):
        shown.append(debrief.shown.total)
        debrief.age += 0.1
    assert (list(dict.fromkeys(shown)), shown[-1], debrief.playing) == (race.totals, 21, False)


def test_a_win_with_more_than_42_discs_on_the_board_is_the_winners_lead(thinker):
    grid = Grid(9, 6)
    red = grid.named(["a1", "a2", "a3", "a4"])
    variant = Variant(grid=grid, yellow=SideRules(line=9))
    end = Position(red, sum(grid.column_cells[1:]), Side.YELLOW, variant)
    assert review_of(Line(end), thinker).lead(0).likely == LOSS


def test_powers_bought_with_tokens_are_reviewed_under_rules_that_the_solver_does_not_know(thinker):
    variant = Variant("Small", Grid(4, 4), variants()["powers"].red, paid_in_tokens=True)
    review = review_of(line := parse_moves("121212P1F2", variant), thinker)
    thinker.finish()
    grades = [review.grade(index) for index in range(len(line.moves))]
    assert None not in grades
    assert grades[-2] is Grade.BLUNDER


def test_a_set_up_position_is_withheld_before_its_first_move_but_an_opening_is_not():
    played, opening = parse_line("popout-4453"), parse_line("five-")
    withheld = Withheld.of([Line(Position(*played.end.key, played.variant))])
    assert played.end in withheld and parse_line("4453").end not in withheld
    assert opening.end not in Withheld.of([opening])


def test_pops_that_only_lead_back_are_circles():
    assert grading.circling_moves(parse_line("popout-16P1P634")) == {0, 1, 2, 3}


def test_a_draw_by_repetition_is_told_and_its_last_move_is_a_proven_draw(thinker):
    line = parse_line("popout6x5-" + "16P1P6" * 2)
    review = review_of(line, thinker)
    thinker.finish()
    assert review.verdicts(7)[line.moves[7]] == solver.Verdict(solver.DRAW)
    assert not review.verdicts(3)[line.moves[3]].proven
    assert "same position three times" in commentary.sentence(review, Moments(review), 8)


def test_what_the_solver_has_not_proven_is_worded_as_an_estimate(thinker):
    handicapped = Position(red=Grid().bit(3, 0))
    review = review_of(Line(handicapped, (Move(0),)), thinker)
    thinker.finish()
    assert not review.swing(0).proven
    assert "look" in commentary.sentence(review, Moments(review), 0)
