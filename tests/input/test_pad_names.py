"""A pad's buttons are shown and spoken as they are marked on that pad."""

import pytest

from game.input.actions import Action, Device

XBOX, SWITCH = (0x045E, 0x028E), (0x057E, 0x2009)
PS3, PS4, PS5 = (0x054C, 0x0268), (0x054C, 0x09CC), (0x054C, 0x0CE6)


@pytest.mark.parametrize(
    ("model", "shown", "spoken"),
    [
        (XBOX, "X/Y/RB — Select", "X/Y/RB"),
        (PS3, "□/△/R1 — Select", "Square/Triangle/R1"),
        (PS4, "□/△/R1 — Share", "Square/Triangle/R1"),
        (PS5, "□/△/R1 — Create", "Create to restart"),
        (SWITCH, "X/Y/R — −", "Minus to restart"),
    ],
)
def test_the_race_names_the_pad_in_use(race, plug_in, model, shown, spoken):
    pad = plug_in(race, *model)
    pad.press("up")
    assert race.says(f"Press {shown} to restart")
    race.do("key f2")
    race.app.stage.change_settings(
        bindings={f"{Device.PAD.value}.{Action.READ_SCREEN.value}": "l3"}
    )
    pad.press("l3")
    assert spoken in " ".join(race.state()["spoken"])


def test_the_names_follow_the_pad_last_used_and_leave_the_keyboard_alone(race, plug_in):
    def confirm():
        return race.app.stage.prompt(Action.CONFIRM, Device.PAD)

    sony, xbox = plug_in(race, *PS5), plug_in(race, *XBOX)
    assert (confirm(), race.app.stage.prompt(Action.SHOP, Device.KEYBOARD)) == ("✕", "B")
    xbox.press("up")
    assert confirm() == "A"
    sony.press("up")
    assert confirm() == "✕"
    race.do("pad up")
    assert confirm() == "A"


def test_the_controls_card_shows_shapes_and_speaks_their_names(launch, plug_in):
    game = launch()
    game.do("click Settings; settle; click Controls; settle; click Gamepad; key f2")
    plug_in(game, *PS4)
    game.do("key f3")
    state = game.state()
    assert {"✕", "○", "Options"} <= set(state["texts"])
    said = " ".join(state["spoken"])
    assert ("Cross" in said, "Circle" in said, "✕" in said) == (True, True, False)
