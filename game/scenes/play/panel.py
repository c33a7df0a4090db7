"""A panel is one part of a play scene. It answers the table's events, and fills in the parts."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from game.input.actions import Action, Device
from game.language.i18n import _
from game.match.setup import Ends
from game.render.canvas import Canvas
from game.rules.commands import Concede
from game.rules.events import Event
from game.rules.side import Side
from game.scenes.board.plates import Shelving
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.pause import PauseCard, PauseMenu
from game.scenes.stage.actor import SignActor
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.stage.view import View
from game.text.results import Gain
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.metrics import SMALL_BOLD, Type, Viewport
from game.ui.node import Node, Telling


@dataclass
class Parts:
    """What the panels have to show. The layout decides where each part stands."""

    chrome: list[Node] = field(default_factory=list)  # The Menu button, and what is beside it.
    controls: list[Button] = field(default_factory=list)  # For the round, or for what follows it.
    message: str = ""
    colour: str = "ink"
    telling: Telling = Telling.ALWAYS
    beside: dict[Side, Node | None] = field(default_factory=dict)  # Something to read, by a side.
    note: Callable[[Side, str], str] = lambda _side, usual: usual  # What a side's plate says.
    shelves: dict[Side, Shelving | None] = field(default_factory=dict)
    owed: dict[Side, int] = field(default_factory=dict)  # Pay that is on its way to a purse.

    def say(self, message: str, colour: str = "ink", telling: Telling = Telling.ALWAYS) -> None:
        self.message, self.colour, self.telling = message, colour, telling

    def status(self, style: Type, lines: int = 1) -> Text:
        words = Text(self.message, style, self.colour, 0.5, wrap=True, lines=lines)
        return replace(words, telling=self.telling)


def compact(buttons: list[Button], pad: float, grow: float = 1) -> list[Button]:
    return [replace(each, icon=None, style=SMALL_BOLD, pad=pad, grow=grow) for each in buttons]


class PlayPanel(View):
    """A part of a play scene. Panels are asked in the order in which they were added."""

    def __init__(self, scene: TableScene) -> None:
        self.scene, self.stage, self.table = scene, scene.stage, scene.table
        scene.views.append(self)

    def enter(self) -> None:
        """The scene has opened, or its table has turned to another round."""

    def leave(self) -> None:
        """The scene has closed."""

    def on_event(self, event: Event) -> None:
        """The table has done something."""

    def on_result(self) -> None:
        """The round's last move has been shown."""

    def fill(self, parts: Parts, view: Viewport) -> None:
        """Add to what is shown, or change it."""

    def fill_pause(self, menu: PauseMenu) -> None:
        """Add to the pause card."""

    def describe(self) -> dict[str, Any]:
        return {}

    def pointed_out(self) -> list[str]:
        return []


class Layout(PlayPanel):
    """A scene's first panel. It owns the board or the ring, and arranges all the parts."""

    skin: str | None = "neon"  # With None, the theme's.
    signs: dict[Side, SignActor]
    _paused_by = Side.RED  # The only side that the pause card can resign for.

    def arrange(self, parts: Parts, view: Viewport) -> Node:
        raise NotImplementedError

    def draw_background(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def headline(self) -> str:
        """Of the result."""
        raise NotImplementedError

    def gains(self) -> list[Gain]:
        return []

    def title(self) -> str:
        return ""

    def name_of(self, side: Side) -> str:
        return self.scene.names[side]

    def spoken_game(self) -> SpokenGame:
        wins = {side: self.table.match.wins(side) for side in Side}
        has_score = self.table.match.setup.ends in (Ends.BY_WINS, Ends.NEVER)
        score = wins if has_score else None
        return SpokenGame(self.table, self.table.awaits_input, self.scene.names, score)

    def next_round_button(self, id_: str) -> Button:
        label = _("Rematch") if self.table.match.winner else _("Next round")
        return Button(label, self.table.next_round, id=id_, action=Action.RESTART)

    def on_right_click(self) -> None:
        """Cancel whatever can be cancelled."""

    def on_gone(self) -> None:
        """Another window has finished or discarded the match."""
        self.stage.notify(self.scene.message)
        self.scene.close()

    def pause(self) -> None:
        table, pads, on_pad = self.table, self.stage.pads, self.stage.device is Device.PAD
        self._paused_by = table.side_of(pads.last_used, pads.pair) if on_pad else table.player
        self.stage.push(PauseCard(self.stage, self._pause_menu))

    def resign_button(self) -> Button:
        is_live = self.table.is_live
        return Button(_("Resign"), self.ask_to_resign, id="resign", tone="danger", enabled=is_live)

    def resignation(self, side: Side) -> Question:
        details = _("{name} loses this round.").format(name=self.scene.names[side])
        return Question(_("Resign?"), details, _("Yes, resign"))

    def ask_to_resign(self) -> None:
        table, side = self.table, self._paused_by

        def resign() -> None:
            self.stage.pop_to(self.scene)
            if table.is_live:  # A network round may have ended meanwhile.
                table.submit(side, Concede())

        self.stage.push(ConfirmCard(self.stage, partial(self.resignation, side), resign))

    def _pause_menu(self) -> PauseMenu:
        menu = PauseMenu()
        for view in self.scene.views:
            if isinstance(view, PlayPanel):
                view.fill_pause(menu)
        return menu
