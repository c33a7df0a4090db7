"""The play scene hands input to its table, and the table's events to its panels."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from game.input.actions import Action, Context, Device
from game.language.i18n import _
from game.match.rewards import Rewarded
from game.match.setup import Ends
from game.match.table import Refused, Table
from game.render.canvas import Canvas
from game.rules.commands import Concede
from game.rules.events import Event, Rewound
from game.rules.side import Side
from game.scenes.board.characters import Character, faces_in
from game.scenes.board.result import ResultView
from game.scenes.settings.pause import PauseCard, PauseMenu, pause_for_lost_pad
from game.scenes.stage.actor import SignActor
from game.scenes.stage.confirm import ConfirmCard, Question, resigning
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.stage.view import View
from game.store.account import Account
from game.text.refusals import refusal
from game.text.results import Gain
from game.text.series import names_in, other_pad
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Node, Telling
from game.ui.skin import Skin, load_skin

MESSAGE_SECONDS = 3.0


class Connection(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def awaits_answer(self) -> bool: ...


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


class PlayPanel(View):
    """A part of a play scene. Panels are asked in the order in which they were added."""

    def __init__(self, scene: "PlayScene") -> None:
        self.scene, self.stage, self.table = scene, scene.stage, scene.table
        scene.views.append(self)
        scene.panels.append(self)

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
        return SpokenGame(
            self.table, self.table.awaits_input, self.scene.names, wins if has_score else None
        )

    def on_right_click(self) -> None:
        """Cancel whatever can be cancelled."""

    def on_gone(self) -> None:
        """Another window has finished or discarded the match."""
        self.stage.notify(self.scene.message)
        self.scene.close()


class PlayScene(Scene):
    def __init__(self, stage: Stage, name: str, account: Account, table: Table[Any]) -> None:
        super().__init__(stage)
        self.name, self.account, self.table = name, account, table
        self.context = Context.RACE if table.match.setup.is_race else Context.FOUR_DROP
        self.panels: list[PlayPanel] = []
        self.result = ResultView(self)
        self.faces: dict[Side, str] = {}  # In place of the players' own.
        self.connection: Connection | None = None
        self.recast()
        self.message, self.is_refusal, self._message_until = "", False, 0.0
        table.listeners.append(self._on_event)

    @property
    def layout(self) -> Layout:
        assert isinstance(self.panels[0], Layout)
        return self.panels[0]

    @property
    def skin(self) -> Skin:
        return load_skin(self.layout.skin) if self.layout.skin else super().skin

    @property
    def names(self) -> dict[Side, str]:
        return {side: each.name for side, each in self.cast.items()}

    @property
    def is_over(self) -> bool:
        """Whether the round has ended, and its last move has been shown."""
        return bool(self.table.state.outcome) and not self.table.playing_out

    @property
    def winner(self) -> Side | None:
        outcome = self.table.state.outcome
        return outcome.winner if outcome else None

    @property
    def pending(self) -> bool:
        return super().pending or self.table.pending

    @property
    def room(self) -> str | None:
        return self.connection.code if self.connection else None

    @property
    def awaits_answer(self) -> bool:
        return bool(self.connection and self.connection.awaits_answer)

    def recast(self) -> None:
        names = names_in(self.table.match, self.account.profiles.name_of)
        faces = faces_in(self.table.match.players, self.account) | self.faces
        self.cast = {side: Character(names[side], faces[side]) for side in Side}

    def say(self, message: str, is_refusal: bool = False) -> None:
        self.message, self.is_refusal = message, is_refusal
        self._message_until = self.time + MESSAGE_SECONDS
        self.stage.invalidate()

    def pause(self) -> None:
        def menu() -> PauseMenu:
            filled = PauseMenu()
            for panel in self.panels:
                panel.fill_pause(filled)
            return filled

        self.stage.push(PauseCard(self.stage, menu))

    def resumed_by(self, button: Button) -> Button:
        """The button, made to close the cards over this scene before it acts."""

        def press() -> None:
            self.stage.pop_to(self)
            if button.on_press:
                button.on_press()

        return replace(button, on_press=press)

    def resign_button(self) -> Button:
        return Button(
            _("Resign"), self.ask_to_resign, id="resign", tone="danger", enabled=self.table.is_live
        )

    def ask_to_resign(self, question: Callable[[], Question] | None = None) -> None:
        table, pads = self.table, self.stage.pads
        on_pad = self.stage.device is Device.PAD
        side = table.side_of(pads.last_used, pads.pair) if on_pad else table.player

        def resign() -> None:
            self.stage.pop_to(self)
            if table.is_live:  # A network round may have ended meanwhile.
                table.submit(side, Concede())

        self.opens(ConfirmCard, question or (lambda: resigning(self.names[side])), resign)()

    def close(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()

    def enter(self) -> None:
        for panel in self.panels:
            panel.enter()

    def leave(self) -> None:
        self.table.listeners.remove(self._on_event)
        self.table.close()
        for panel in self.panels:
            panel.leave()

    def act(self, action: Action) -> None:
        """With a pad each, the waiting player's does nothing but open the menu."""
        pads = self.stage.pads
        on_pad = self.stage.device is Device.PAD and action is not Action.MENU
        if on_pad and not self.table.may_use(pads.last_used, pads.pair):
            self.say(other_pad(self.layout.name_of(self.table.state.turn)), is_refusal=True)
        else:
            super().act(action)

    def on_action(self, action: Action) -> bool:
        """Later panels lie over earlier ones, and so are asked first."""
        return any(view.on_action(action) for view in reversed(self.views))

    def on_right_click(self) -> None:
        self.layout.on_right_click()

    def on_pad_lost(self) -> None:
        if self.connection:
            self.stage.notify(_("The gamepad was disconnected. The round goes on."))
        else:
            pause_for_lost_pad(self.stage)

    def on_language(self) -> None:
        self.say("")
        self.recast()
        super().on_language()
        if self.result.headline:
            self.result.reword(self.layout.headline(), self.layout.gains())

    def update(self, dt: float) -> None:
        super().update(dt)
        table = self.table
        was = (table.playing_out, bool(table.countdown))
        table.update(dt)
        if self.is_over and not self.result.headline:
            self.result.begin(self.layout.headline(), self.winner, self.layout.gains())
            for panel in self.panels:
                panel.on_result()
        if self.message and self.time > self._message_until:
            self.say("")
        if (table.playing_out, bool(table.countdown)) != was:
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        parts = Parts()
        for panel in self.panels:
            panel.fill(parts, view)
        if self.message:
            parts.message, parts.telling = self.message, Telling.ALWAYS
            parts.colour = "bad" if self.is_refusal else "ink"
        return self.layout.arrange(parts, view)

    def draw_background(self, canvas: Canvas) -> None:
        self.layout.draw_background(canvas)

    def describe(self) -> dict[str, Any]:
        return {key: value for panel in self.panels for key, value in panel.describe().items()}

    def title(self) -> str:
        return self.layout.title()

    def in_play(self) -> SpokenGame:
        return self.layout.spoken_game()

    def pointed_out(self) -> list[str]:
        return [words for panel in self.panels for words in panel.pointed_out()]

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused):
            self.say(refusal(event.error), is_refusal=True)
        elif not isinstance(event, Rewarded):
            self.say("")
        if isinstance(event, Rewound):
            self.result.clear()
            self.recast()
            self.enter()
        for panel in self.panels:
            panel.on_event(event)
        if isinstance(event, Refused) and self.table.is_gone:
            self.layout.on_gone()
