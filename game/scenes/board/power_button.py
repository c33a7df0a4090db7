"""The button that buys or cancels a power, for tokens or from a purse."""

from collections.abc import Callable

from game.input.actions import Action
from game.rules.fourdrop.powers import PRICES, Power
from game.scenes.board.power_pictures import ICONS
from game.text.names import power_name
from game.ui.controls import Button, Callback


def power_button(
    power: Power, press: Callback, spoken_price: Callable[[int], str], *, armed: bool, enabled: bool
) -> Button:
    return Button(
        f"{power_name(power)} — {PRICES[power]}",
        press,
        id=power.value,
        spoken=f"{power_name(power)}, {spoken_price(PRICES[power])}",
        tone=power.value,
        icon="check" if armed else ICONS[power],
        selected=armed,
        enabled=enabled,
        explains=True,
        silent=True,
        action=Action(power.value),
    )
