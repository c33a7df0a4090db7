"""A first Duel's three steps. They follow the player's own moves, and hold nothing up.

They stop a clock, so in a timed round they come only when asked for, and a move puts them away.
"""

from dataclasses import replace
from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.modes.duel import SEEN_DUEL
from game.render.board import BoardPicture
from game.render.board_marks import RING, add_glowing_ring
from game.render.power_marks import MINT, LabelMark, barred_mark, ice_mark
from game.rules.events import Event
from game.rules.fourdrop.house_rules import rule_set_of
from game.rules.fourdrop.moves import Moved
from game.rules.side import Side
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, ParlorLayout, arrangement
from game.scenes.settings.pause import PauseMenu
from game.text.house_rules import rules_sentence
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_CHIPS, _POWERS, _ICE = range(3)


def _steps() -> list[tuple[str, str]]:
    return [
        (_("Take the chips"), _("A disc that lands on a chip adds 3 to your purse.")),
        (_("Buy a power"), _("Press a power, then a column. Your opponent buys them too.")),
        (_("Mind the ice"), _("Ice shuts a column for one turn. No power may make four.")),
    ]


class Intro(PlayPanel):
    def __init__(self, layout: ParlorLayout) -> None:
        super().__init__(layout.scene)
        self._layout, variant = layout, self.table.match.setup.variant
        self._applies = variant.has_purses and not variant.is_charmed  # Charms make them untrue.
        is_new = self._applies and SEEN_DUEL not in self.scene.account.awards.held()
        self.step = _CHIPS if is_new and not self.table.clocks else None
        layout.has_steps = lambda: self.step is not None
        layout.board.decorators.append(self._decorate)

    def begin(self) -> None:
        self.step = _CHIPS

    def advance(self) -> None:
        if self.step == _ICE:
            self.finish()
        elif self.step is not None:
            self.step += 1

    def finish(self) -> None:
        if self.step is not None:
            self.step = None
            self.scene.account.awards.grant(SEEN_DUEL)

    def update(self, dt: float) -> None:
        self.table.timekeeper.is_held = self.step is not None

    def on_event(self, event: Event) -> None:
        """A step is over once the player has done what it says."""
        if isinstance(event, Moved) and self.table.seats[event.before.turn].takes_input:
            done = {_CHIPS: event.takes_chip, _POWERS: bool(event.move.specs), _ICE: True}
            if self.table.clocks:
                self.step = None
            elif self.step is not None and done[self.step]:
                self.advance()

    def on_result(self) -> None:
        if self.table.match.winner and self.table.state.position.result:  # It was played out.
            self.finish()

    def fill_pause(self, menu: PauseMenu) -> None:
        variant = self.table.match.setup.variant
        explain = Button(_("How to play"), self.begin, id="rules", icon="help", pad=6)
        explain.enabled = self._applies and self.table.is_live
        if not variant.has_purses and (rule_set := rule_set_of(variant)):  # One sentence does it.
            explain.enabled = True
            explain.on_press = partial(self.stage.notify, rules_sentence(rule_set))
        if not variant.is_charmed:
            menu.choices.append(self.scene.resumed_by(explain))

    def fill(self, parts: Parts, view: Viewport) -> None:
        if self.step is None or self.scene.is_over:
            return
        shape, refused = arrangement(view), self.scene.message
        title, words = _steps()[self.step]
        count = _("{number} of 3 · {title}").format(number=self.step + 1, title=title)
        label = _("Got it") if self.step == _ICE else _("Next")
        primary = partial(Button, tone="primary", style=view.bold, pad=10)
        button = primary(label, self.advance, id="next step", action=Action.HINT)
        heading = Text(count, SMALL_BOLD if view.small else STRONG, "good", wrap=True)
        text = Text(words, SMALL if view.small else view.body, wrap=True, lines=2, drop=0)
        # A message with no other place to stand takes that of the words.
        instead = refused or self._layout.powers.explanation
        if instead and shape is not Arrangement.WIDE:
            text = replace(text, text=instead, colour="bad" if refused else "ink")
        if shape is Arrangement.UPRIGHT:
            body: Node = Row([Column([heading, text], 0, grow=1), button])
        else:
            body = Column([heading, text, button], TIGHT if view.small else GAP)
        pad = (10, 6) if view.small else (WIDE, 12)
        parts.beside[Side.RED] = Panel(body, pad, fill="panel", bottom="panel_low", border="good")

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        position = self._layout.board.animator.position
        if self.scene.is_over:
            return
        last, top = position.grid.columns - 1, position.grid.rows - 1
        if self.step == _CHIPS:
            for hole in position.grid.cells_of(position.chips):
                add_glowing_ring(picture, hole, MINT, RING, 0.05)
        elif self.step == _ICE and not position.ice:
            font = brush.view.font(SMALL_BOLD)
            picture.overlays += [ice_mark(last), barred_mark(0, top)]
            picture.labels.append(LabelMark(last, 2, _("Example: ice"), font))
            picture.labels.append(LabelMark(0, top, _("Example: no power here"), font))
