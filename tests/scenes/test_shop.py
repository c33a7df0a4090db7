import pygame
import pytest

from game.render.gl import Gl
from tests.ui.lettering import Recorder
from tools.harness.pixels import brightness, pictured_board


def test_the_counter_changes_when_the_coin_lands(local):
    local.do("click Column 4; wait 900")
    assert (local.game["tokens"], "10" in local.texts) == (11, True)
    local.do("settle")
    assert "11" in local.texts


def test_a_hint_is_drawn_in_green_with_its_label_and_reason(local):
    local.drop("12121")
    local.do("click Hint — 5; hover 1,1; wait 500")
    assert ("Column 1" in local.texts, local.says("Blocks Red")) == (True, True)
    red, green, blue = local.picture().getpixel(local.layout.board.geometry.centre(0, 5))
    assert green > max(red, blue) + 10


def test_the_hints_label_is_drawn_over_the_columns_keys(local):
    local.do("click Hint; key left; settle")
    recorder = Recorder(Gl(local.window.context))
    recorder.record(local.app.stage.top)
    recorder.release()
    drawn = [each.text for each in recorder.drawn]
    label = next(text for text in drawn if text.startswith("Column "))
    assert drawn.index("7") < drawn.index(label)


def test_an_auto_hint_waits_ten_seconds_that_a_card_does_not_count(local):
    local.do(
        "click Settings; click Auto hints; click Close; wait 9000; click Menu; wait 5000; key "
        "escape"
    )
    assert "Column 4" not in local.texts
    local.do("wait 1100")
    assert ("Column 4" in local.texts, local.game["tokens"]) == (True, 10)


@pytest.mark.parametrize(
    "cancel", ["click Freeze", "key escape", "pad b", "right-click", "click Reset"]
)
def test_every_way_to_cancel_refunds(local, cancel):
    local.do("click Freeze — 3")
    assert (local.game["tokens"], local.says("Freeze armed")) == (7, True)
    if cancel == "right-click":
        pygame.event.post(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=pygame.BUTTON_RIGHT)
        )
    local.do("wait 0" if cancel == "right-click" else cancel)
    assert (local.game["tokens"], local.scenes) == (10, ["four-drop"])


def test_a_disabled_shop_button_says_why(local):
    assert not local.controls["Pop — 4"]["enabled"]
    local.do("click Pop")
    assert (local.says("no disc to pop"), local.game["tokens"]) == (True, 10)


def test_the_picture_follows_pop_and_steal(local):
    local.drop("445")
    local.do(
        "click Steal; click Column 5; settle; click Pop; click Column 4; settle; hover 1,1; wait "
        "500"
    )
    assert pictured_board(local) == local.game["board"] == "." * 38 + "RY.."


@pytest.mark.parametrize("way_out", ["click Reset", "click Home; click Four Drop; click Play vs AI",
    "click Profile; click Sign Out; type Bo; key return; key escape"])  # fmt: skip
def test_nothing_lands_after_leaving_during_a_fall_a_freeze_or_thinking(launch, tmp_path, way_out):
    for milliseconds in (0, 200, 430, 2000, 4420, 4600, 4850):
        game = launch("four-drop", folder=tmp_path / str(milliseconds))
        game.do(f"click Play as Guest; click Play vs AI; click Freeze; key 4; wait {milliseconds}")
        game.do(f"{way_out}; wait 5500")
        assert (game.game["board"], game.says("rozen")) == ("." * 42, False)


def test_resume_restores_the_round_with_its_armed_powers(versus, launch):
    versus.do("key 4; settle; click Freeze; click Pop")
    before = versus.game
    game = launch("four-drop")
    game.do("click Resume Game")
    assert (game.game, game.says("Pop armed")) == (before, True)


def test_r_asks_before_abandoning_a_round(local):
    local.do("key 4; settle; key r")
    assert (local.game["board"].count("R"), local.says("Press R again")) == (1, True)
    local.do("key r")
    assert local.game["board"].count("R") == 0


def test_reset_tokens_asks_first_and_keeps_tokens_earned(local):
    local.do("key 4; settle; click Freeze; click Settings; click Reset Tokens; click Cancel")
    assert local.game["tokens"] == 8
    local.do("click Reset Tokens; click Yes; click Close; key escape; click Profile")
    assert (local.game["tokens"], local.texts[local.texts.index("Tokens earned") + 1]) == (0, "1")


def test_the_dark_theme_switches_live_and_is_saved(local, launch):
    light = local.picture()
    local.do("click Settings; settle; click Dark theme; click Close; settle")
    dark = local.picture()
    assert brightness(dark, (40, 400), 9) < brightness(light, (40, 400), 9) / 2
    assert launch("four-drop").app.stage.settings.dark_theme


def test_fast_drops_unlock_sooner(local):
    local.do("key 1; wait 300; key 2; settle; click Settings; click Fast drops; click Close")
    local.do("key 3; wait 300; key 4")
    assert local.game["board"][-7:] == "R.YR..."


def test_the_tutorial_has_five_steps_and_closes_three_ways(local):
    local.do("click Tutorial")
    assert not local.controls["Back"]["enabled"]
    for step in range(1, 5):
        assert f"Step {step} of 5" in local.texts
        local.do("wait 9000; click Next")
    local.do(
        "click Back; click Next; click Done; click Tutorial; click Close; click Tutorial; click "
        "9,400"
    )
    assert local.scenes == ["four-drop"]


def test_the_player_is_told_about_a_damaged_save(local, launch, tmp_path):
    launch(folder=tmp_path / "elsewhere")
    (tmp_path / "saves.db").write_bytes(b"garbage")
    assert launch().says("backup has been restored")


def test_with_two_players_the_shop_does_not_blink_and_sells_nothing_while_a_disc_falls(local):
    local.do("key 1; wait 100")
    tokens = local.game["tokens"]
    assert local.controls["Freeze — 3"]["enabled"]
    local.do("click Freeze")
    assert (local.game["tokens"], local.says("The shop opens on your turn")) == (tokens, True)
