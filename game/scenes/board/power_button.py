"""The button that buys or cancels a power, for tokens or from a purse."""

from collections.abc import Callable

from game.input.actions import Action
from game.rules.fourdrop.variant import PowerSpec
from game.scenes.board.power_pictures import ICONS
from game.text.names import power_name
from game.ui.controls import Button, Callback


def power_button(
    spec: PowerSpec,
    press: Callback,
    spoken_price: Callable[[int], str],
    *,
    armed: bool,
    enabled: bool,
) -> Button:
    power = spec.power
    return Button(
        f"{power_name(power)} — {spec.price}",
        press,
        id=power.value,
        spoken=f"{power_name(power)}, {spoken_price(spec.price)}",
        tone=power.value,
        icon="check" if armed else ICONS[power],
        selected=armed,
        enabled=enabled,
        explains=True,
        silent=True,
        action=Action(power.value),
    )
