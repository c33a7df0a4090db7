import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from game.input.actions import Action, Context, Device
from game.input.bindings import Bindings, ReservedError
from tests.input.devices import Hands
from tests.support import position_of
from tools.harness.pixels import brightness


def focus(game):
    return next(label for label, control in game.controls.items() if control["focused"])


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad"])
def test_the_full_tour(launch, plug_in, device):
    game = launch()
    hands = Hands(game, device, plug_in(game) if device == "pad" else None)
    hands.choose("Four Drop")
    hands.write("Ada")
    hands.choose("Sign In", "2 Player Local")
    for _ in range(2):
        hands.choose(*(f"Column {column}" for column in "4545454"))
        assert game.says("Red wins!")
        hands.choose("Play Again")
    hands.choose("Extra Turn — 5", "Column 4", "Freeze — 3", "Column 4", "Steal — 6", "Column 4")
    hands.choose("Pop — 4", "Column 4", "Hint — 5")
    assert "".join(map(str, game.table.state.line.moves)) == "E4F4S4P4"
    assert game.says("Hint: ")
    hands.choose("Settings", "Dark theme", "Close", "Profile", "Rename")
    hands.write("Bo")
    hands.choose("Save")
    assert (game.game["player"], game.app.stage.settings.dark_theme) == ("Bo", True)
    hands.choose("Close", "Home", "Race to 21", *["+1"] * 6)
    assert game.game["result"] == "AI"
    hands.choose("Home", "Quit")
    assert not game.app.stage.running
    assert game.app.stage.device.value == device


def test_a_touch_previews_slides_drops_on_release_and_cancels_off_the_board(local):
    def touch(kind, column, row=3):
        position = local.layout.board.geometry.centre(column, row)
        button = {} if kind == pygame.MOUSEMOTION else {"button": 1}
        pygame.event.post(pygame.Event(kind, pos=position, touch=True, **button))
        local.do("wait 100")
        return local.layout.board.aimed_column

    assert (touch(pygame.MOUSEBUTTONDOWN, 1), touch(pygame.MOUSEMOTION, 5)) == (1, 5)
    assert local.game["board"] == "." * 42
    assert touch(pygame.MOUSEBUTTONUP, 5) is None
    local.do("settle")
    touch(pygame.MOUSEBUTTONDOWN, 2)
    assert touch(pygame.MOUSEMOTION, 9) is None
    touch(pygame.MOUSEBUTTONUP, 9)
    assert local.game["board"] == position_of("6").cells


def test_the_stick_has_a_dead_zone_and_repeats(local, plug_in):
    pad = plug_in(local)
    pad.tilt(-9000)
    assert focus(local) == "Column 4"
    pad.tilt(-30000)
    pad.tilt(-31000)
    assert focus(local) == "Column 3"
    local.do("wait 430")
    pad.tilt(0)
    local.do("wait 1000")
    assert focus(local) == "Column 2"


def test_replugging_doubles_no_move_and_losing_the_pad_pauses(versus, plug_in):
    pad = plug_in(versus)
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=999))
    pad.press("right", "a")
    assert (versus.scenes, versus.game["board"]) == (["four-drop"], position_of("5").cells)
    pad.unplug()
    versus.do("wait 3000")
    assert (versus.scenes[-1], versus.game["turn"]) == ("pause", "Y")
    plug_in(versus).press("a")
    versus.do("settle")
    assert (versus.scenes, versus.game["turn"]) == (["four-drop"], "R")


def test_two_pads_take_a_colour_each(local, plug_in):
    red, yellow = plug_in(local), plug_in(local)
    for pad in (yellow, red, red, yellow):
        pad.press("a")
        local.do("settle")
    assert local.game["board"] == position_of("44").cells


@pytest.mark.parametrize("enabled", [True, False])
def test_rumble_can_be_turned_off(local, plug_in, monkeypatch, enabled):
    rumbles, stage = [], local.app.stage
    monkeypatch.setattr(stage.pads, "rumble", lambda *args: rumbles.append(args))
    stage.store.change_settings(rumble=enabled)
    plug_in(local).press("a")
    local.do("settle")
    assert bool(rumbles) == enabled


def test_pad_shortcuts_and_prompts(local, launch):
    local.do("pad y")
    assert (focus(local), local.says("Y goes to the shop")) == ("Hint — 5", True)
    local.do("pad b; pad start")
    assert local.scenes[-1] == "menu"
    race = launch("race")
    race.do("pad rb")
    assert (race.game["total"], race.says("Press X/Y/RB")) == (3, True)


def test_a_held_key_repeats_no_move(race):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_1))
    race.do("wait 5000")
    assert race.game["total"] == 4


def test_remapping_swaps_a_conflict_is_saved_and_can_be_undone(local, launch):
    local.do("click Settings; click Controls; click Hint; key tab")
    assert local.says("needed elsewhere")
    local.do("key f")
    assert local.says("Freeze: H")
    game = launch("four-drop")
    game.do("click Resume; key h")
    assert game.says("Freeze armed")
    game.do("click Settings; click Controls; click Restore; key escape; key escape; key f")
    assert game.game["tokens"] == 10


@given(
    st.lists(st.tuples(st.sampled_from(Action), st.sampled_from(["a", "b", "x", "y", "rb", "l3"])))
)
def test_no_remapping_leaves_a_conflict_or_loses_a_menu_button(requests):
    bindings = Bindings({})
    for action, name in requests:
        try:
            bindings = Bindings(bindings.rebound(Device.PAD, action, name)[0])
        except ReservedError:
            continue
        assert bindings.name(Device.PAD, action) == name
    for context in Context:
        names = [
            bindings.name(Device.PAD, a) for a in Action if a.context in (context, Context.ANYWHERE)
        ]
        assert len(set(names) - {None}) == len([name for name in names if name])
    assert bindings.name(Device.PAD, Action.CONFIRM) and bindings.name(Device.PAD, Action.BACK)


def test_sliders_follow_keys_and_the_pointer(launch):
    game = launch()
    game.do("click Settings; key right; key down; key left")
    left, top, *_ = game.controls["Effects volume"]["rect"]
    game.do(f"click {left + 172},{top + 20}")
    assert (game.app.stage.settings.music_volume, game.app.stage.settings.effects_volume) == (6, 0)


def test_discs_and_hints_read_in_greyscale_with_symbols(local):
    local.app.stage.store.change_settings(disc_symbols=True)
    local.drop("127")
    local.do("click Hint; wait 300")
    picture, board = local.picture(), local.layout.board.geometry
    red, yellow = (
        [brightness(picture, board.centre(c + x, 0), 1) for x in (0.12, 0.22)] for c in (0, 1)
    )
    assert red[0] > red[1] + 60 and yellow[0] < yellow[1] - 60
    assert any(text.startswith("Column ") for text in local.texts)


@pytest.mark.parametrize("scene", ["home", "race", "four-drop"])
def test_reduced_motion_leaves_a_still_picture(launch, scene):
    game = launch(scene)
    game.app.stage.store.change_settings(reduced_motion=True)
    if scene == "four-drop":
        game.do("click Play as Guest; click Play vs AI; click Hint")
    game.do("wait 6000")
    before = game.picture()
    game.do("wait 333")
    assert ImageChops.difference(before, game.picture()).getbbox() is None


def test_a_resize_in_mid_drop_keeps_board_and_shop_in_view(local):
    local.do("key 4; wait 150; resize 360x640; wait 50; resize 640x360; settle")
    for left, top, width, height in (
        local.controls[name]["rect"] for name in ("Column 7", "Steal — 6")
    ):
        assert left + width <= 640 and top + height <= 360
    assert local.game["board"] == position_of("4").cells


def test_keys_belong_to_an_input_method_while_it_composes(launch):
    game = launch("four-drop")
    game.do("type A")
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="you", start=3, length=0))
    game.do("key backspace; key return; key escape")
    assert game.scenes[-1] == "sign-in"
    game.do("type 游; key return")
    assert game.game["player"] == "A游"


def test_a_double_tap_may_stray_and_still_presses_nothing_new(local):
    local.do("tap Menu; settle")
    x, y, width, _ = local.controls["2 Player Local"]["rect"]
    local.do(f"tap {x + width // 2},{y + 9}; wait 100; tap {x + width // 2},{y + 24}; settle")
    assert local.game["board"] == "." * 42
