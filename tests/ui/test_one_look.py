"""Only Four Drop's own screens follow the theme, and the rest stand in the parlor."""

import pytest
from pygame import Rect

from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.modes.collection import SetGroup
from game.render import fonts
from game.render.board import BoardGeometry
from game.render.gl import Gl
from game.render.looks import look_of
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Move
from game.scenes.study.verdict_tags import draw_tags
from tests.ui.lettering import Recorder


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_cards_over_a_quick_round_are_neon_unless_they_are_four_drops_own(local, theme):
    stage = local.app.stage
    stage.change_settings(dark_theme=theme == "dark")
    skins = {}
    for label in ("Menu", "Tutorial", "Settings", "Profile"):
        local.do(f"click {label}; settle")
        skins[label] = stage.top.skin.name
        local.do("key escape; settle")
    assert stage.top.skin.name == theme
    assert skins == {"Menu": theme, "Tutorial": theme, "Settings": "neon", "Profile": "neon"}


def test_a_puzzle_has_the_parlors_set_until_another_is_chosen(local):
    local.do("click Menu; click Puzzles; click Easy daily; settle")
    puzzle = local.app.stage.top
    assert (puzzle.skin.name, puzzle.look) == ("neon", look_of("parlor"))
    local.app.stage.choose(SetGroup.STUDY.value, "toy")
    assert puzzle.look == look_of("toy")


def test_the_sections_of_settings_leave_nothing_out(local):
    local.do("resize 1280x720; click Settings; settle")
    card = local.app.stage.top
    assert local.says("At the table")
    assert {row.id for row in card.rows()} <= set(card.screen.widgets)


def test_verdicts_keep_to_their_columns_on_nine_columns_of_a_phone(local):
    local.do("resize 360x640; click Settings; settle")
    recorder = Recorder(Gl(local.window.context))
    recorder.drawn = []
    board = BoardGeometry.fit(Rect(6, 100, 348, 400), grid=Grid(9, 6))
    kinds = [Verdict(LOSS, 40), Verdict(WIN, 39), Verdict(DRAW), Verdict(), Verdict(guess=WIN)]
    verdicts = {Move(column): kind for column, kind in enumerate(kinds)}
    draw_tags(local.app.stage.top.brush(recorder), verdicts, recorder, board)
    recorder.release()
    assert "in 20" in recorder.texts
    assert all(fonts.width(each.text, each.font) < board.cell for each in recorder.drawn)
