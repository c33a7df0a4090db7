"""A match on the board: it hands input to the table, and the table's events to its views."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.i18n import _
from game.input.actions import Action, Context, Device
from game.match import opponents
from game.match.match import Refused
from game.match.series import Series
from game.match.series_table import SeriesTable
from game.render.room import Light, light_from
from game.rules.board import Side
from game.rules.commands import Concede, Pick
from game.rules.events import Bought, Event, Moved, Refunded, Rewound
from game.scenes.board.characters import BOT_FACES, GUEST_FACE, Character, chosen_face
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.plates import Plate, Shape
from game.scenes.board.players import Players
from game.scenes.board.power_pictures import ICONS
from game.scenes.board.result import ResultView
from game.scenes.board.view import OFFER_ID, BoardView, describe_position
from game.scenes.match import intro, layout
from game.scenes.match.menu import MatchMenuCard
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.store.awards import LAST_PLAYED
from game.text import results
from game.text import series as text
from game.text.refusals import refusal
from game.text.results import Gain
from game.ui.content import Icon, Text
from game.ui.controls import Button
from game.ui.layout import Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node

_REFUSAL_SECONDS = 3.0


class MatchScene(ParlorScene):
    name = "match"
    context = Context.FOUR_DROP
    music = "floor-2"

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
        self.players = Players(self, self.board, lambda: self.table.match)
        self.players.seat(*(Character(self._names[side], self._face(side)) for side in Side))
        self.result = ResultView(self)
        self._intro = intro.Intro(self.board, partial(account.awards.grant, intro.AWARD))
        if series.terms.duel and intro.AWARD not in account.awards.held():
            self._intro.begin()

    @property
    def pending(self) -> bool:
        return super().pending or self.table.match.pending

    @property
    def _is_over(self) -> bool:
        return self.players.outcome is not None

    def enter(self) -> None:
        self.stage.choose(LAST_PLAYED, self.table.series.id)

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
        if self._is_over and not self.result.headline:
            self._announce_result()
        expired = self._refusal and self.time > self._refused_at + _REFUSAL_SECONDS
        if expired or match.playing_out != was_playing_out:
            self._refusal = "" if expired else self._refusal
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        wide = layout.arrangement(view) is layout.Arrangement.WIDE
        words, colour = self._message(wide)
        tally = self.result.tally() if wide else None
        parts = layout.Parts(
            menu=Button(_("Menu"), self._open_menu, id="menu", action=Action.MENU),
            caption=text.caption(self.table.series),
            board=self.board.node(self._banner(view, wide), room=TOUCH),
            plate=self._plate,
            buttons=self._next_steps() if self._is_over else self._powers.buttons(),
            message=Text(words, view.bold, colour, 0.5, wrap=True),
            note=tally
            if self._is_over
            else self._intro.node(
                view, beside=layout.arrangement(view) is not layout.Arrangement.UPRIGHT
            ),
            speech=self.speech(view),
        )
        return layout.arrange(parts, view)

    def speech(self, view: Viewport) -> Node | None:
        return None

    def gains(self) -> list[Gain]:
        series, history, level = self.table.series, self._account.history, self.table.level
        gains = [results.paid(earned) for earned in opponents.winnings(series)]
        if level and series.state.outcome and series.state.outcome.winner is Side.RED:
            medal = level if history.medal_wins(level) == 1 else None
            gains += results.honours(medal, history.streak())
        return gains

    def lights(self) -> list[Light]:
        lights = [light_from(self.board.geometry.plate, self.look.light, 0.62, 0.72)]
        for side, sign in self.players.signs.items():
            if hung := self.screen.rect_of(layout.sign_id(side)):
                lights.append(sign_light(sign, hung))
            else:
                plate = next(
                    r for n, r in self.screen.placed if isinstance(n, Plate) and n.side is side
                )
                lights.append(sign_light(sign, plate.inflate(0, plate.width), 0.25))
        return lights

    def counter_top(self) -> float:
        return self.board.geometry.plate.bottom

    def _face(self, side: Side) -> str:
        player = self.table.series.terms.players[side]
        if player.profile:
            return chosen_face(self._account.choices_of(player.profile))
        return BOT_FACES[player.bot] if player.bot else GUEST_FACE

    def _plate(self, side: Side, shape: Shape) -> Plate:
        series, outcome = self.table.series, self.table.series.state.outcome
        falling = bool(outcome and outcome.winner is side and not self._is_over)
        wins, needed = series.wins(side) - falling, series.terms.wins_needed
        return replace(self.players.plate(side, shape), wins=wins, wins_needed=needed)

    def _announce_result(self) -> None:
        series, outcome = self.table.series, self.players.outcome
        winner = outcome.winner if outcome else None
        self.result.begin(text.headline(series, self._names), winner, self.gains())
        if series.winner and self.table.match.seats[series.winner].takes_input:
            self.stage.mixer.play("match_win")

    def _banner(self, view: Viewport, wide: bool) -> Node | None:
        match, power = self.table.match, self._powers.armed
        if self._is_over:
            return self.result.banner(*((560, 62) if wide else (290, 36)))
        if not power or match.seat.takes_input:
            return None
        words = text.purchase(self._names[match.state.turn], power)
        row = Row([Icon(ICONS[power]), Text(words, STRONG if wide else SMALL_BOLD)])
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

    def _message(self, wide: bool) -> tuple[str, str]:
        if self._refusal:
            return self._refusal, "bad"
        if self._is_over and not wide and self.result.summary:
            return self.result.summary, "yellow"
        if self._is_over:
            return self._standing(), "ink"
        return self._powers.explanation or self._news, "ink"

    def _standing(self) -> str:
        series = self.table.series
        said = [text.standing(series, self._names)]
        record = self._account.series.head_to_head(series.terms.red, series.terms.yellow)
        if series.winner and any(record):
            said.append(text.head_to_head(record, *self._names.values()))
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
            self.result.clear()
            self.board.animator.spill(match.state.position)
            self.board.focus()
        self.board.show(match, event)
        self.players.show(event)
        match event:
            case Moved(before=before):
                self._news = text.power_used(self._names[before.turn], event)
                if match.seats[before.turn].takes_input:
                    self._intro.advance()
            case Bought():
                self.stage.mixer.play("arm")
                if match.seat.takes_input:
                    self.board.focus()
                else:
                    self.players.speak(match.state.turn)
            case Refunded():
                self.stage.mixer.play("cancel")
            case Refused(error) if self.table.is_gone:
                self.stage.notify(refusal(error))
                self._leave()
            case Refused(error):
                self._refuse(refusal(error))
