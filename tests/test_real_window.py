"""The game in a real window, under Xvfb and a window manager, driven by xdotool."""

import signal
from contextlib import closing

import pytest

from game.store.store import Store
from tools.harness.pixels import colour_name
from tools.harness.xvfb import wait_for


def test_fullscreen_twenty_times_keeps_pixels_clicks_and_size(desktop):
    with desktop.game("--size", "900x620"):
        for toggle in range(20):
            desktop.xdo("key", "F11" if toggle % 4 < 2 else "alt+Return")
            wait_for(
                lambda toggle=toggle: desktop.size == ((900, 620) if toggle % 2 else (1600, 900))
            )
            wait_for(desktop.shows_the_board)
            if toggle >= 18:
                desktop.point_at(0.5, 0.5)
                desktop.until_moves("4" * (toggle - 17), "click", 1)


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_number_keys_the_keypad_and_r_work_on_any_layout(desktop, layout):
    desktop.run("setxkbmap", layout)
    number_row, keypad_2, r = range(10, 17), 88, 27  # X key codes, which are places.
    with desktop.game("--size", "640x400"):
        for count, code in enumerate([*number_row, keypad_2], 1):
            desktop.until_moves("12345672"[:count], "key", code)
        desktop.until_moves("", "key", r)


def test_the_first_window_fits_the_desktop_and_its_size_is_remembered(desktop):
    with closing(Store(desktop.folder)) as store:
        store.change_settings(window_width=3000, window_height=2000)
    with desktop.game():
        assert desktop.size[0] <= 1600 and desktop.size[1] < 900
        desktop.xdo("windowsize", "--sync", desktop.window, 700, 560)
        wait_for(desktop.shows_the_board)
        desktop.quit()
    with desktop.game():
        assert desktop.size == (700, 560)


def test_play_goes_on_after_the_game_was_suspended_in_mid_drop(desktop):
    with desktop.game("--size", "640x400"):
        desktop.until_moves("4", "key", "4")
        desktop.process.send_signal(signal.SIGSTOP)
        desktop.xdo("sleep", 1)
        desktop.process.send_signal(signal.SIGCONT)
        desktop.until_moves("45", "key", "5")


def test_a_name_can_be_typed_and_the_picture_is_upright(desktop):
    with desktop.game("--size", "900x620"):
        desktop.until_moves("4", "key", "4")
        wait_for(lambda: colour_name(desktop.pixel(0.51, 0.76)) == "R")
    desktop.sign_out()
    with desktop.game(enters=False):
        desktop.xdo("type", "Grace")
        desktop.xdo("key", "Return")
        wait_for(lambda: desktop.read("SELECT count(*) FROM profiles WHERE name = 'Grace'"))
