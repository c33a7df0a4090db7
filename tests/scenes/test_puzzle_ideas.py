import re
from random import Random

import pytest

from game.ai.coach import referee
from game.ai.coach.ideas import idea_of
from game.ai.coach.shapes import TrapKind
from game.ai.coach.tactics import choices, passed, winner_of, winning_moves
from game.modes.puzzles.library import index
from game.modes.puzzles.mistake_search import errors_in
from game.render.board import BoardPicture, discs_of
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.fourdrop.charms import charmed
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.puzzle import Theme
from game.rules.side import Side
from game.scenes.puzzles.idea_picture import draw_idea
from game.text.puzzle_ideas import idea_text

VARIANTS = {
    "classic": house_variant("classic", "8x7"),
    "duel": house_variant("duel"),
    "pop-out": house_variant("pop-out"),
    "five": house_variant("five", "9x6"),
    "charms": charmed(("anvil", "window", "stone"), ("trapdoor", "carousel", "heist"), "", None),
}


def careless_round(variant, seed):
    rng = Random(seed)
    line = Line(Position.opening(variant, chips=random_chips(variant, rng)))
    while not line.end.result:
        moves = choices(line.end)
        drops = [move for move in moves if not move.specs]
        line = line.then(rng.choice(drops if drops and rng.random() < 0.8 else moves))
    return line


def check(puzzle, tried=None):
    """The idea has a drawing and a sentence, which names only columns that have a part in it."""
    line, side = referee.solution(puzzle), puzzle.position.turn
    idea = idea_of(puzzle, line, tried)
    sentence, win, trap = idea_text(idea), idea.win, idea.trap
    assert re.fullmatch(r"[A-Z][^.{}]+\.", sentence) and "  " not in sentence
    assert winner_of(win.end) is (side.other if idea.is_defence else side)
    if idea.is_defence:
        assert win.start == (puzzle.position if idea.instead else passed(puzzle.position))
        assert line.end.result or line.end.turn is side.other
        assert line.end.result or not winning_moves(line.end)
        assert not any(referee.is_right(puzzle, Line(puzzle.position, (m,))) for m in idea.instead)
    if trap.shape not in (TrapKind.PLAIN, TrapKind.SQUEEZE):
        assert all(t.hole & win.positions[trap.ply].threats(t.side) for t in trap.threats)
    named = re.findall(r"columns? ((?:\d(?:, | or | and )?)+)", sentence)
    columns = {int(digit) - 1 for digit in re.findall(r"\d", "".join(named))}
    assert columns and columns <= {each.column for each in (*trap.threats, *win.moves, *line.moves)}
    picture = BoardPicture(list(discs_of(line.end)))
    draw_idea(picture, idea, Font(Family.BOLD, 15))
    assert len(picture.labels) >= 2
    return idea, sentence


@pytest.mark.parametrize("theme", list(Theme))
def test_every_theme_s_idea_is_drawn_and_said(theme):
    entries = [entry for entry in index().values() if entry.theme is theme]
    for entry in Random(1).sample(entries, 8):
        check(entry.puzzle)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_mistake_s_idea_is_drawn_and_said_under_any_rules(variant):
    lines = [careless_round(VARIANTS[variant], seed) for seed in range(4)]
    errors = [(line, error) for line in lines for side in Side for error in errors_in(line, side)]
    assert len(errors) >= 4
    for line, error in errors:
        check(error.puzzle, line.moves[error.ply])


def test_a_long_win_s_sentence_opens_with_its_first_move():
    plain = [e for e in index().values() if e.line.endswith(" win 4") and "/" not in e.id]
    for entry in Random(2).sample(plain, 12):
        idea, sentence = check(entry.puzzle)
        assert re.search(r"\d", sentence)[0] == str(entry.puzzle.first_move.column + 1)
        threatens = idea.line.positions[1].winning_columns(Side.RED)
        assert idea.theme is Theme.ROWS or ("forced a block" in sentence) == bool(threatens)
