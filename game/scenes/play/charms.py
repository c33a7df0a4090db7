"""Charms at a table: both shelves, the rule of the table, their acts, and what they threaten."""

from functools import partial

from pygame import Rect

from game.input.actions import DIRECTIONS, Action, Pointer
from game.language.i18n import _
from game.match.table import Refused
from game.render.board import BoardPicture
from game.render.shape_marks import hole_mark, trace_shape
from game.rules.events import Event
from game.rules.fourdrop.charm_acts import (
    Act,
    all_acts_in,
    glue_acts,
    glue_in_the_way,
    hand_of,
    opening_acts,
    rule_of,
)
from game.rules.fourdrop.charms import Bend, Charm
from game.rules.fourdrop.moves import Moved, objection, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.power_threats import standing_power_threats
from game.rules.fourdrop.purses import new_threats, turns_to_wage
from game.rules.side import Side
from game.scenes.board.flares import Flares
from game.scenes.board.view import OFFER_ID
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.prices import PricesCard
from game.scenes.charms.sign import BadgeButton
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, ParlorLayout, arrangement
from game.scenes.play.shelf import Shelf, badge_id, shelf_id
from game.scenes.settings.pause import PauseMenu
from game.scenes.stage.spoken_game import COLUMN_IDS
from game.text import charms_in_play as text
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Brush, Telling
from game.ui.screen import neighbour

_SLOTS = 5
_RULE_ID = "rule of the table"
_OPENING_SECONDS = 0.5  # The scene fades in first.
_HINTED = 0.35  # How bright a badge is that is pointed at, or that would pay for the aimed move.
_SHELF_IDS = {shelf_id(side): side for side in Side}
_INSPECTING = (*_SHELF_IDS, _RULE_ID)


class CharmsPanel(PlayPanel):
    def __init__(self, layout: ParlorLayout) -> None:
        super().__init__(layout.scene)
        self._layout, self._board = layout, layout.board
        self.flares = Flares(self.scene, layout.board)
        self._pointer, self._was_stuck = (0, 0), False
        self._hinted: set[tuple[Side, Bend]] = set()
        layout.board.decorators.append(self._decorate)

    @property
    def _position(self) -> Position:
        position: Position = self.table.state.position
        return position

    @property
    def _attended(self) -> str | None:
        return self.scene.screen.pointed if self.stage.device.points else self.scene.screen.focus

    def enter(self) -> None:
        self.flares.clear()
        self._was_stuck = False
        if not self.table.state.line.moves and self.table.is_live:
            self.flares.light(opening_acts(self._position), wait=_OPENING_SECONDS)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Moved) and event.after.outcome:  # Only what has won matters now.
            self.flares.clear()
            self.flares.light(act for act in all_acts_in(event) if not (act.pay or act.saving))
        elif isinstance(event, Moved):
            acts = [*all_acts_in(event), *self._glue_against_a_bot()]
            self.flares.light(acts, event.cell, threats=new_threats(event.before, event.after))
        elif isinstance(event, Refused):
            self.flares.light(glue_acts(self._position, event.error))

    def on_result(self) -> None:
        if self.scene.screen.focus in _INSPECTING:
            self.scene.screen.focus = OFFER_ID

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointer = pointer.position

    def on_action(self, action: Action) -> bool:
        """A shelf never stands between the board and the powers, and Back returns from it."""
        screen = self.scene.screen
        if action is Action.DOWN and screen.focus in COLUMN_IDS and screen.focused:
            rects = {id_: w.rect for id_, w in screen.widgets.items() if id_ not in _SHELF_IDS}
            screen.focus = neighbour(screen.focused.rect, DIRECTIONS[action], rects) or screen.focus
            return True
        is_inspecting = screen.focus in _INSPECTING and not self.stage.device.points
        if action is Action.BACK and is_inspecting:
            self._board.focus()
        return action is Action.BACK and is_inspecting

    def fill_pause(self, menu: PauseMenu) -> None:
        prices = self.scene.opens(PricesCard, self._position, self._layout.name_of)
        menu.choices.append(Button(_("Prices"), prices, id="prices", icon="help"))

    def fill(self, parts: Parts, view: Viewport) -> None:
        pointed = {(side, charm) for side in Side if (charm := self._pointed_charm(side))}
        self._hinted = {*pointed, *((act.side, act.charm) for act in self._aimed_pays())}
        for side in Side:
            parts.owed[side] = self.flares.owed(side)
            parts.shelves[side] = self._shelf(side, arrangement(view) is Arrangement.WIDE)
        if rule := rule_of(self._position.variant):
            inspect = self.scene.opens(InspectCard, rule)
            badge = BadgeButton(_(rule.name), inspect, id=_RULE_ID, bend=rule)
            badge.flare, badge.states = self.flares.brightness(rule), (_(rule.text),)
            if rule.incomes.wage and not self._position.outcome:
                badge.countdown = turns_to_wage(self._position, self._position.turn)
            parts.chrome.append(badge)
        if words := self._inspected():
            parts.say(words, telling=Telling.ALWAYS if pointed else Telling.NEVER)
        elif (warnings := self._warnings()) and not self._layout.powers.explanation:
            parts.say(" ".join(warnings), "bad", Telling.NEVER)
        elif (news := self._shop_news) and not self._layout.powers.explanation:
            parts.say(news, "ink" if self._position.turns_until_shop else "good", Telling.NEVER)

    def pointed_out(self) -> list[str]:
        news = self._shop_news if self._board.accepts() else ""
        return [*self._warnings(), *filter(None, [news])]

    @property
    def _shop_news(self) -> str:
        """A bot's purchase is news of its own."""
        is_due = self._position.turns_until_shop or self._board.accepts()
        return text.shop_news(self._position) if is_due and self.table.is_live else ""

    def _glue_against_a_bot(self) -> list[Act]:
        """It acts when it begins to stand in the way, and not on each turn for which it does."""
        if self.table.seats[self._position.turn].takes_input:
            return []
        acts, was_stuck = glue_in_the_way(self._position), self._was_stuck
        self._was_stuck = bool(acts)
        return [] if was_stuck else acts

    def _warnings(self) -> list[str]:
        if not self._board.accepts():
            return []
        position = self._position
        warning = text.power_warning(position, self.scene.names[position.turn.other])
        return list(filter(None, [warning, text.turns_left(position)]))

    def _shelf(self, side: Side, has_slots: bool) -> Shelf | None:
        if not (hand := tuple(hand_of(self._position.variant, side))):
            return None
        return Shelf(
            text.shelf(self.scene.names[side]),
            partial(self._inspect, side, hand),
            id=shelf_id(side),
            side=side,
            hand=hand,
            slots=max(len(hand), _SLOTS * has_slots),
            flare=partial(self._flare, side),
            turns_to_wage=0 if self._position.outcome else turns_to_wage(self._position, side),
            states=(text.names(hand), text.prices(self._position, side)),
        )

    def _flare(self, side: Side, charm: Charm) -> float:
        return max(self.flares.brightness(charm, side), _HINTED * ((side, charm) in self._hinted))

    def _inspect(self, side: Side, hand: tuple[Charm, ...]) -> None:
        charm = self._pointed_charm(side) or hand[0]
        self.stage.push(InspectCard(self.stage, charm, self.scene.names[side], hand, side))

    def _pointed_charm(self, side: Side) -> Charm | None:
        if not self.stage.device.points or self._attended != shelf_id(side):
            return None
        rect_of, hand = self.scene.screen.rect_of, hand_of(self._position.variant, side)
        badges = ((rect_of(badge_id(side, i)) or Rect(), charm) for i, charm in enumerate(hand))
        return next((charm for rect, charm in badges if rect.collidepoint(self._pointer)), None)

    def _inspected(self) -> str:
        """Of the charm or the rule that has the pointer or the focus. A plate tells its prices."""
        if side := _SHELF_IDS.get(self._attended or ""):
            charm = self._pointed_charm(side)
            prices = "" if self.scene.is_over else text.prices(self._position, side)
            if charm and side is Side.YELLOW:
                return text.held_sentence(charm, self.scene.names[side])
            return text.sentence(charm) if charm else prices
        rule = rule_of(self._position.variant)
        if not rule or self._attended != _RULE_ID:
            return ""
        due = text.wages_due(self._position, self._position.turn, rule)
        return f"{text.sentence(rule)} {due}".strip()

    def _aimed_pays(self) -> list[Act]:
        position, column = self._position, self._board.aimed_column
        if column is None or not self._board.accepts():
            return []
        if objection(position, move := self.table.state.move(column)):
            return []
        return [act for act in all_acts_in(Moved(move, position, play(position, move))) if act.pay]

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """The shape that the warning speaks of, and the holes or the disc that it lacks."""
        position = self._position
        for threat in standing_power_threats(position)[:1] if self._board.accepts() else ():
            trace_shape(picture, position, threat.side, threat.shape)
            lacking = position.grid.cells_of(threat.shape & ~position.discs(threat.side))
            picture.overlays += [hole_mark(threat.side, hole, True) for hole in lacking]
