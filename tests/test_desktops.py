"""The real window among a desktop's habits: its states, its scale and its keyboard layouts."""

import json
import os
import subprocess
import sys
from contextlib import closing
from ctypes.util import find_library

import pytest
from PIL import ImageChops, ImageGrab

from game.store.store import Store
from game.system.x11 import scale_of
from tests.desktop import needs
from tests.support import GAME
from tools.harness.xvfb import running, wait_for, wayland_display

SCREEN = (1600, 900)
MAXIMIZED = "maximized_vert,maximized_horz"


def manage(desktop, change):
    """As the window manager's own key or button would."""
    needs("wmctrl")
    before = desktop.size
    desktop.run("wmctrl", "-i", "-r", desktop.window, "-b", change)
    wait_for(lambda: desktop.size != before)
    wait_for(desktop.shows_the_board)
    return desktop.size


def set_dpi(desktop, dpi):
    needs("xrdb")
    resource = f"Xft.dpi: {dpi}\n".encode()
    subprocess.run(["xrdb", "-nocpp"], input=resource, env=desktop.environment, check=True)


def change_settings(desktop, **changes):
    with closing(Store(desktop.folder)) as store:
        store.change_settings(**changes)


def test_fullscreen_maximized_and_the_size_beneath_them_outlast_f11_and_restarts(desktop):
    with desktop.game("--size", "700x560"):
        maximized = manage(desktop, f"add,{MAXIMIZED}")
        for size in (SCREEN, maximized, SCREEN):
            desktop.xdo("key", "F11")
            desktop.until_size(size)
        desktop.quit()
    with desktop.game():
        desktop.until_size(SCREEN)
        desktop.xdo("key", "F11")
        desktop.until_size(maximized)
        desktop.quit()
    with desktop.game():
        assert desktop.size == maximized
        assert manage(desktop, f"remove,{MAXIMIZED}") == (700, 560)


LEAVING_FULLSCREEN = """
import pygame
from game.system.window import Window
from tools.harness.xvfb import wait_for

window = Window((700, 560), maximized=True)
window.set_fullscreen(True)
wait_for(lambda: pygame.event.pump() or window.size == (1600, 900))
window.set_fullscreen(False)
wait_for(lambda: not window.fullscreen)
print(*window.placement)
"""


def test_the_size_beneath_is_kept_while_sdl_has_yet_to_hear_that_fullscreen_is_over(desktop):
    assert desktop.run(sys.executable, "-c", LEAVING_FULLSCREEN) == "(700, 560) True False\n"


AT_THE_TITLE = """
import game.app.title, game.cli.main, os, time
from PIL import ImageGrab
show = game.app.title.show_title
def show_and_stop(window, gl):
    show(window, gl)
    for _ in range(100):
        screen = ImageGrab.grab().convert("L")
        if name := screen.point(lambda level: level > 200).getbbox():
            break
        time.sleep(0.05)
    print((name[0] + name[2]) / screen.width, name[3] / screen.height, flush=True)
    os._exit(0)
game.app.title.show_title = show_and_stop
game.cli.main.main()
"""


def test_the_title_of_a_game_that_starts_fullscreen_fills_the_screen(desktop):
    arguments = ("--fullscreen", "--size", "700x560", "--data-dir", desktop.folder)
    ends, bottom = map(float, desktop.run(sys.executable, "-c", AT_THE_TITLE, *arguments).split())
    assert ends == pytest.approx(1, abs=0.01) and bottom < 0.2  # The name alone is bright.


def test_f11_follows_the_window_managers_own_fullscreen(desktop):
    with desktop.game("--size", "700x560"):
        manage(desktop, "add,fullscreen")
        for size in ((700, 560), SCREEN):
            desktop.xdo("key", "F11")
            desktop.until_size(size)
        manage(desktop, "remove,fullscreen")
        desktop.xdo("key", "F11")
        desktop.until_size(SCREEN)


def test_the_command_line_and_scripts_come_before_what_was_saved(desktop):
    set_dpi(desktop, 192)
    change_settings(desktop, window_fullscreen=True, window_maximized=True)
    script = desktop.folder / "script"
    script.write_text("state\n")
    arguments = ("--script", str(script), "--data-dir", str(desktop.folder))
    scaled = json.loads(desktop.run(*GAME, *arguments))
    with desktop.game("--fullscreen"):
        desktop.until_size(SCREEN)
    with desktop.game("--size", "700x560"):
        assert desktop.size == (700, 560)
        desktop.quit()
    set_dpi(desktop, 96)
    assert scaled == json.loads(desktop.run(*GAME, *arguments))
    assert scaled["size"] == [1280, 720]


@pytest.mark.parametrize(
    ("dpi", "scale"),
    [(b"192", 2), (b"144.0 ", 1.5), (None, 1), (b"72", 1), (b"-1", 1), (b"big", 1), (b"nan", 1)],
)
def test_a_dpi_that_makes_no_sense_is_no_scale(dpi, scale):
    assert scale_of(dpi) == scale


def left_side(picture):
    """It has text and buttons, and nothing that moves."""
    return picture.convert("RGB").crop((0, 0, 300, picture.height))


def sharp_left_side(launch):
    """What a window of 640x400 points shows when it draws two pixels for each."""
    game = launch("four-drop", (640, 400), density=2)
    game.do("key return; settle; hover 320,200; wait 1000")
    picture = left_side(game.picture())
    launch()  # Lets go of the round.
    return picture


def looks_like(picture, expected):
    return max(high for _, high in ImageChops.difference(picture, expected).getextrema()) < 16


def test_the_window_follows_the_scale_on_x11(desktop, launch):
    expected = sharp_left_side(launch)
    set_dpi(desktop, 192)
    change_settings(desktop, window_width=640, window_height=400)
    with desktop.game():
        assert desktop.size == (1280, 800)
        desktop.point_at(0, 0)
        place = desktop.xdo("getmouselocation", "--shell").split()
        x, y = (int(line[2:]) for line in place[:2])
        desktop.point_at(0.5, 0.5)
        screen, box = desktop.environment["DISPLAY"], (x, y, x + 1280, y + 800)
        wait_for(lambda: looks_like(left_side(ImageGrab.grab(box, xdisplay=screen)), expected))
        desktop.until_moves("4", "click", 1)
        desktop.quit()
    with desktop.game():
        assert desktop.size == (1280, 800)


@pytest.fixture
def wayland_game(desktop):
    """Starts the game on a Wayland screen of 640x400 points, with two pixels to each."""
    needs("weston")
    command = (*GAME, "--game", "four-drop", "--data-dir", str(desktop.folder))
    with wayland_display(desktop.environment, (640, 400), scale=2) as environment:
        yield lambda *arguments: running(*command, *arguments, env=environment)


def screenshot(desktop):
    return ImageGrab.grab(xdisplay=desktop.environment["DISPLAY"])


def until_wayland_shows(desktop, state):
    """A plain window's state is its width. The desktop is black, and a title bar is dark."""

    def shown():
        lit = screenshot(desktop).getchannel("B").point(lambda blue: 255 * (blue > 60))
        left, _, right, _ = lit.getbbox() or (0, 0, 0, 0)
        if right - left == lit.width:
            return "fullscreen" if lit.getpixel((200, 2)) else "maximized"
        return (right - left) // 2

    wait_for(lambda: shown() == state)


@pytest.mark.parametrize("display", ["1280x800"], indirect=True)
def test_the_window_follows_the_scale_on_wayland_though_x11_is_there(desktop, wayland_game, launch):
    expected = sharp_left_side(launch)
    with wayland_game("--fullscreen"):
        until_wayland_shows(desktop, "fullscreen")
        desktop.xdo("key", "Return")
        # Weston's pointer follows X's by steps, so a visit to the corners brings them together.
        spots = ((1270, 790), (0, 0), (644, 404))
        stir = [word for spot in spots for word in ("mousemove", *spot, "sleep", 0.3)]
        wait_for(lambda: desktop.xdo(*stir) or looks_like(left_side(screenshot(desktop)), expected))
        assert not desktop.xdo("search", "--class", "neon-parlor")
        desktop.until_moves("4", "click", 1)


@pytest.mark.parametrize("display", ["1280x800"], indirect=True)
def test_maximized_outlasts_a_restart_and_fullscreen_on_wayland(desktop, wayland_game):
    if not find_library("decor-0"):
        pytest.skip("needs libdecor")
    change_settings(desktop, window_width=400, window_maximized=True)
    with wayland_game():
        until_wayland_shows(desktop, "maximized")
        for key, state in (("F11", "fullscreen"), ("F11", "maximized"), ("super+shift+m", 400)):
            desktop.xdo("mousemove", 640, 400, "key", key)  # The pointer is lit too.
            until_wayland_shows(desktop, state)


@pytest.mark.parametrize("display", ["1280x800"], indirect=True)
@pytest.mark.parametrize("asked", [False, True])
def test_a_steam_deck_starts_fullscreen_and_opens_steams_keyboard_only_if_asked(desktop, asked):
    opener, opened = desktop.folder / "xdg-open", desktop.folder / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')  # SDL calls Steam through it.
    opener.chmod(0o755)
    desktop.environment |= {"SteamDeck": "1", "PATH": f"{desktop.folder}:{os.environ['PATH']}"}
    desktop.environment |= {"SDL_ENABLE_SCREEN_KEYBOARD": "1"} if asked else {}
    desktop.sign_out()
    with desktop.game(enters=False):
        wait_for(lambda: desktop.size == (1280, 800))
        desktop.xdo("key", "Tab", "sleep", 0.5, "key", "shift+Tab", "sleep", 0.5)  # Into the field.
        desktop.xdo("type", "Grace")
        desktop.xdo("key", "Return")
        wait_for(lambda: desktop.read("SELECT count(*) FROM profiles WHERE name = 'Grace'"))
    assert (opened.exists() and "steam://open/keyboard" in opened.read_text()) == asked


@pytest.mark.parametrize("layout", ["us", "ru", "gr", "il"])
def test_a_fields_shortcuts_work_and_type_nothing_on_any_layout(desktop, layout):
    needs("xclip")
    desktop.run("setxkbmap", layout)
    desktop.sign_out()
    (desktop.folder / "copied").write_text("Bo")
    copy = ("xclip", "-quiet", "-selection", "clipboard", str(desktop.folder / "copied"))
    # X key codes, which are places: Ctrl is 37, Shift 50, A 38, X 53, V 55, B 56 and Insert 118.
    paste, select_all, cut, unused, shift_insert = "37+55", "37+38", "37+53", "37+56", "50+118"
    with running(*copy, env=desktop.environment), desktop.game("--size", "640x400", enters=False):
        desktop.xdo("key", paste, shift_insert, select_all, cut, paste, unused, paste, "Return")
        added = "SELECT max(name) FROM profiles WHERE name != 'Ada'"
        assert wait_for(lambda: desktop.read(added)) == "BoBoBoBo"
