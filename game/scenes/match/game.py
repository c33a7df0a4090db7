"""A match on the board: it hands input to the table, and the table's events to its views."""

from functools import partial
from typing import Any

from pygame import Rect

from game.i18n import _
from game.input.actions import Action, Context, Device
from game.match import opponents
from game.match.collection import Place
from game.match.match import Refused
from game.match.series import Series
from game.match.series_table import SeriesTable
from game.render.canvas import Canvas
from game.render.room import draw_room, light_from
from game.rules.board import Side
from game.rules.commands import Concede, Pick
from game.rules.duel import DuelPosition
from game.rules.events import Bought, Event, Moved, Refunded, Rewound
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.plates import Plate
from game.scenes.board.power_pictures import ICONS
from game.scenes.board.view import OFFER_ID, BoardView, describe_position
from game.scenes.match import intro, layout
from game.scenes.match.menu import MatchMenuCard
from game.scenes.scene import Scene, Stage
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.text import series as text
from game.text.refusals import refusal
from game.ui.content import Icon, Text
from game.ui.controls import Button
from game.ui.layout import Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node
from game.ui.skin import Skin, load_skin

_REFUSAL_SECONDS = 3.0


class MatchScene(Scene):
    name = "match"
    context = Context.FOUR_DROP
    place = Place.PARLOR

    def __init__(self, stage: Stage, account: Account, study: Study, series: Series) -> None:
        super().__init__(stage)
        self._account, self._study = account, study
        self.table = SeriesTable(account.series, series, study.worker, study.rng)
        self.table.listeners.append(self._on_event)
        self._names = text.names_in(series.terms, account.profiles.name_of)
        self._news, self._refusal, self._refused_at = "", "", 0.0
        self.board = BoardView(self, lambda: self.table.match.awaits_input, self._pick)
        self.board.animator.show_line(series.state.line)
        self._powers = DuelPowers(self, self.board, lambda: self.table.match)
        self._intro = intro.Intro(self.board, partial(account.awards.grant, intro.AWARD))
        if series.terms.duel and intro.AWARD not in account.awards.held():
            self._intro.begin()

    @property
    def skin(self) -> Skin:
        return load_skin("neon")

    @property
    def pending(self) -> bool:
        return super().pending or self.table.match.pending

    @property
    def _is_over(self) -> bool:
        return bool(self.table.match.state.outcome) and not self.board.until_landing

    def leave(self) -> None:
        self.table.match.close()

    def describe(self) -> dict[str, Any]:
        state = self.table.match.state
        result = state.outcome.result.value if state.outcome else None
        return describe_position(state.position) | {"result": result}

    def act(self, action: Action) -> None:
        pads, match = self.stage.pads, self.table.match
        on_pad = self.stage.device is Device.PAD and action is not Action.MENU
        if not on_pad or match.may_use(pads.last_used, pads.pair):
            super().act(action)
        else:
            self._refuse(text.other_pad(self._names[match.state.turn]))

    def on_action(self, action: Action) -> bool:
        if super().on_action(action):
            return True
        if action is Action.BACK and self._powers.considered and not self.stage.device.points:
            self.board.focus()
        elif action is Action.BACK:
            self._open_menu()
        return action is Action.BACK

    def on_right_click(self) -> None:
        self._powers.cancel()

    def update(self, dt: float) -> None:
        super().update(dt)
        match, was_playing_out = self.table.match, self.table.match.playing_out
        match.gravity = self.board.gravity
        match.update(dt)
        expired = self._refusal and self.time > self._refused_at + _REFUSAL_SECONDS
        if expired or match.playing_out != was_playing_out:
            self._refusal = "" if expired else self._refusal
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        words, colour = self._message()
        parts = layout.Parts(
            menu=Button(_("Menu"), self._open_menu, id="menu", action=Action.MENU),
            caption=text.caption(self.table.series),
            board=self.board.node(self._banner(view), room=TOUCH),
            plates={side: self._plate(side) for side in Side},
            buttons=self._next_steps() if self._is_over else self._powers.buttons(),
            message=Text(words, view.bold, colour, 0.5, wrap=True, lines=2 if view.small else 1),
            note=None if self._is_over else self._intro.node(view),
        )
        return layout.arrange(parts, view)

    def draw_background(self, canvas: Canvas) -> None:
        view, plate = self.screen.view, self.board.geometry.plate
        lights = [light_from(plate, self.look.light, 0.75, 0.72)]
        lights += [
            light_from(Rect(70, 170, 220, 220), (0.1, 0.8, 1, 1), 0.75),
            light_from(Rect(990, 170, 220, 220), (1, 0.45, 0.1, 1), 0.75),
        ]
        draw_room(canvas, Rect((0, 0), view.size), view.scale, round(plate.bottom), lights)

    def _plate(self, side: Side) -> Plate:
        match, series = self.table.match, self.table.series
        positions = match.state.line.positions
        shown = positions[-2] if self.board.until_landing else positions[-1]
        outcome = match.state.outcome if self._is_over else None
        winner = match.state.outcome and match.state.outcome.winner
        to_move = shown.turn is side and not outcome
        turn = _("Your turn") if match.seats[side].takes_input else _("Thinking…")
        return Plate(
            side=side,
            name=self._names[side],
            note=turn if to_move else "",
            lit=outcome.winner is side if outcome else to_move,
            purse=shown.purse(side) if isinstance(shown, DuelPosition) else None,
            wins=series.wins(side) - (not outcome and side is winner),
            wins_needed=series.terms.wins_needed,
            symbols=self.stage.settings.disc_symbols,
        )

    def _banner(self, view: Viewport) -> Node | None:
        match, style = self.table.match, SMALL_BOLD if view.small else STRONG
        if self._is_over:
            row = Row([Text(text.headline(self.table.series, self._names), style, shorten=True)])
        elif (power := self._powers.armed) and not match.seat.takes_input:
            words = text.purchase(self._names[match.state.turn], power)
            row = Row([Icon(ICONS[power]), Text(words, style)])
        else:
            return None
        return Panel(row, (WIDE, GAP), fill="panel", border="accent", corner=LOOSE)

    def _next_steps(self) -> list[Button]:
        series, button = self.table.series, partial(Button, enabled=not self.board.guards_ending)
        label = _("Rematch") if series.winner else _("Next round")
        review = self.opens(ReviewScene, self._study, series.state.line, self.table.level)
        return [
            button(
                label, self.table.next_round, id=OFFER_ID, tone="primary", action=Action.RESTART
            ),
            button(_("Review"), review, id="review", icon="star"),
            button(_("Leave"), self.stage.pop, id="leave"),
        ]

    def _message(self) -> tuple[str, str]:
        if self._refusal:
            return self._refusal, "bad"
        if self._is_over:
            return self._result_message(), "ink"
        return self._powers.explanation or self._news, "ink"

    def _result_message(self) -> str:
        series = self.table.series
        said = [text.standing(series, self._names)]
        record = self._account.series.head_to_head(series.terms.red, series.terms.yellow)
        if series.winner and any(record):
            said.append(text.head_to_head(record, *self._names.values()))
        said += [text.earned(gain.amount) for gain in opponents.winnings(series)]
        return " ".join(said)

    def _pick(self, column: int) -> None:
        self.table.match.play(Pick(column))

    def _refuse(self, words: str) -> None:
        self._refusal, self._refused_at = words, self.time

    def _open_menu(self) -> None:
        match = self.table.match
        resign = None if match.state.outcome else partial(match.submit, match.player, Concede())
        explain = self._intro.begin if self.table.series.terms.duel else None
        self.stage.push(
            MatchMenuCard(self.stage, self._names[match.player], resign, explain, self._leave)
        )

    def _leave(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()

    def _on_event(self, event: Event) -> None:
        match = self.table.match
        self._refusal = ""
        if isinstance(event, Rewound):
            self._news = ""
            self.board.animator.spill(match.state.position)
            self.board.focus()
        self.board.show(match, event)
        match event:
            case Moved(before=before):
                self._news = text.power_used(self._names[before.turn], event)
                if match.seats[before.turn].takes_input:
                    self._intro.advance()
            case Bought():
                self.stage.mixer.play("arm")
                if match.seat.takes_input:
                    self.board.focus()
            case Refunded():
                self.stage.mixer.play("cancel")
            case Refused(error) if self.table.is_gone:
                self.stage.notify(refusal(error))
                self._leave()
            case Refused(error):
                self._refuse(refusal(error))
