"""A match on the board: it hands input to the table, and the table's events to its views."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.exact.solver import free_shared_solver
from game.input.actions import Action, Context, Device
from game.language.i18n import _
from game.match.match import Refused
from game.match.series import Series
from game.match.series_table import MatchTable, SeriesTable
from game.modes.first_steps import SEEN_DUEL
from game.modes.tour import remarks
from game.render.room import Light, light_from
from game.rules.commands import Concede, Pick
from game.rules.events import Bought, Event, Moved, Refunded, Rewound
from game.rules.fourdrop.position import Side
from game.scenes.board.characters import Character, characters_in
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.plates import Plate, Shape
from game.scenes.board.players import Players
from game.scenes.board.power_pictures import ICONS
from game.scenes.board.result import ResultView
from game.scenes.board.view import OFFER_ID, BoardView, describe_position
from game.scenes.match import intro, layout
from game.scenes.match.layout import Arrangement
from game.scenes.match.menu import Choices, MatchMenuCard
from game.scenes.match.talk import Talk, bubble
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.shared_pads import is_out_of_turn
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import Play
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.store.awards import LAST_PLAYED
from game.text import results
from game.text import series as text
from game.text import tour as tour_text
from game.text.refusals import refusal
from game.text.speech import quoted
from game.ui.content import Icon, Text
from game.ui.controls import Button
from game.ui.layout import FirstFit, Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node, Telling

_REFUSAL_SECONDS = 3.0
_BANNER_ROOM = 70
TAILS = {Arrangement.WIDE: (0.5, 1), Arrangement.UPRIGHT: (0.08, 1), Arrangement.LOW: (0.2, 0)}


class MatchScene(ParlorScene):
    name = "match"
    context = Context.FOUR_DROP
    music = "floor-2"

    def __init__(
        self,
        stage: Stage,
        account: Account,
        study: Study,
        series: Series,
        table: MatchTable | None = None,
    ) -> None:
        super().__init__(stage)
        self._account, self._study = account, study
        self.table = table or SeriesTable(account.series, series, study.worker, study.rng)
        self.table.listeners.append(self._on_event)
        self._news, self._refusal, self._refused_at = "", "", 0.0
        self._record = (0, 0)
        self._ended_before = False  # The round was resumed at its result, so it wins nothing new.
        self.board = BoardView(self, lambda: self.table.match.awaits_input, self._pick)
        self.board.animator.show_line(series.state.line)
        self._powers = DuelPowers(self, self.board, lambda: self.table.match)
        self.players = Players(self, self.board, lambda: self.table.match)
        self._seat()
        self.result = ResultView(self)
        self.talk = Talk(self, self.players, series.terms.opponent)
        seen = partial(account.awards.grant, SEEN_DUEL)
        self._intro = intro.Intro(self.board, lambda: self._is_over, seen)
        if series.terms.duel:
            study.worker.submit(free_shared_solver)  # Some 50 MB that a Duel has no use for.
            if SEEN_DUEL not in account.awards.held():
                self._intro.begin()

    @property
    def pending(self) -> bool:
        return super().pending or self.table.match.pending

    @property
    def _is_over(self) -> bool:
        return self.players.outcome is not None

    @property
    def _winner(self) -> Side | None:
        outcome = self.table.series.state.outcome
        return outcome.winner if outcome else None

    @property
    def record(self) -> tuple[int, int]:
        """The matches that Red and Yellow have won against each other."""
        return self._record

    def characters(self) -> dict[Side, Character]:
        return characters_in(self.table.series.terms, self._account)

    def enter(self) -> None:
        series = self.table.series
        self.stage.choose(LAST_PLAYED, series.id)
        self._read_record()
        self._ended_before = series.state.outcome is not None
        if self._ended_before:
            self.screen.focus = OFFER_ID
        if len(series.rounds) == 1 and not series.rounds[0].log:
            self.talk.begin_match(has_met=any(self.record))

    def leave(self) -> None:
        self.table.match.close()

    def describe(self) -> dict[str, Any]:
        state = self.table.match.state
        result = state.outcome.result.value if state.outcome else None
        return describe_position(state.position) | {"result": result}

    def title(self) -> str:
        return text.caption(self.table.series)

    def in_play(self) -> Play:
        wins = {side: self.table.series.wins(side) for side in Side}
        return Play(self.table.match, self.board.accepts(), self._names, wins)

    def pointed_out(self) -> list[str]:
        """A small window may have no room for the bubble."""
        remark = self.talk.words
        return [quoted(self._names[Side.YELLOW], remark)] if remark else []

    def act(self, action: Action) -> None:
        match = self.table.match
        if is_out_of_turn(self.stage, match, action):
            self._refuse(text.other_pad(self._names[match.state.turn]))
        else:
            super().act(action)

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

    def on_language(self) -> None:
        super().on_language()
        self._news = self._refusal = ""
        self._seat()
        if self.result.headline:
            self.result.reword(text.headline(self.table.series, self._names), self._gains())

    def update(self, dt: float) -> None:
        super().update(dt)
        match, was_playing_out = self.table.match, self.table.match.playing_out
        match.gravity = self.board.gravity
        match.update(dt)
        if self._is_over and not self.result.headline:
            self.announce_result()
        expired = self._refusal and self.time > self._refused_at + _REFUSAL_SECONDS
        if expired or match.playing_out != was_playing_out:
            self._refusal = "" if expired else self._refusal
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        return layout.arrange(self.parts(view), view)

    def parts(self, view: Viewport) -> layout.Parts:
        shape = layout.arrangement(view)
        wide, upright = shape is Arrangement.WIDE, shape is Arrangement.UPRIGHT
        words, colour = self._message()
        # The move has been said already.
        telling = Telling.NEVER if words == self._news else Telling.ALWAYS
        message = Text(words, view.bold, colour, 0.5, wrap=True, telling=telling)
        crowded_out = not wide and (self._refusal or self._powers.explanation)
        note = self._intro.node(view, not upright, message if crowded_out else None)
        speaks = self.talk.words and (self._is_over or not note or shape is not Arrangement.LOW)
        if self._is_over:
            note = self.result.tally() if wide else self._small_tally(view, upright)
        elif not note and (wide or not words):
            note = self.goal_list(view, wide)
        return layout.Parts(
            menu=Button(_("Menu"), self._open_menu, id="menu", action=Action.MENU),
            caption=text.caption(self.table.series),
            board=self.board.node(self._banner(view, wide), room=_BANNER_ROOM if wide else TOUCH),
            plate=self._plate,
            buttons=self._buttons_after_round() if self._is_over else self._powers.buttons(),
            message=message,
            note=note,
            speech=bubble(self.talk.words, view, TAILS[shape]) if speaks else None,
        )

    def next_steps(self) -> list[Button]:
        """The first is the obvious one."""
        series = self.table.series
        label = _("Rematch") if series.winner else _("Next round")
        people = [side for side, player in series.terms.players.items() if not player.bot]
        side = people[0] if len(people) == 1 else None
        review = self.opens(ReviewScene, self._study, series.state.line, self.table.level, side)
        return [
            Button(label, self.table.next_round, id="again", action=Action.RESTART),
            Button(_("Review"), review, id="review", icon="star"),
            Button(_("Leave"), self.stage.pop, id="leave"),
        ]

    def announce_result(self) -> None:
        series = self.table.series
        self._read_record()
        self.result.begin(text.headline(series, self._names), self._winner, self._gains())
        self.talk.remark(remarks.after_round(series), stays=True)
        if series.winner and series.state.position.result:  # They have had a whole match.
            self._intro.finish()
        if series.winner and self.table.match.seats[series.winner].takes_input:
            self.stage.mixer.play("match_win")

    def goal_list(self, view: Viewport, wide: bool) -> Node | None:
        return None

    def goals(self) -> list[str]:
        return []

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

    def _seat(self) -> None:
        seated = self.characters()
        self._names = {side: character.name for side, character in seated.items()}
        self.players.seat(*seated.values())

    def _gains(self) -> list[results.Gain]:
        history, level = self._account.history, self.table.level
        gains = tour_text.gains(self.table.spoils, self.table.series.terms.opponent)
        if level and self._winner is Side.RED and not self._ended_before:
            records = history.records()
            medal = level if records.unassisted_wins(level) == 1 else None
            gains += results.honours(medal, records.streak)
        return gains

    def _small_tally(self, view: Viewport, upright: bool) -> Node | None:
        listed = self.result.listed(view, 2 if upright else None, Telling.ALWAYS)
        emblems = self.result.emblems()
        return FirstFit([listed, emblems]) if listed and emblems else None

    def _plate(self, side: Side, shape: Shape) -> Plate:
        series, outcome = self.table.series, self.table.series.state.outcome
        falling = bool(outcome and outcome.winner is side and not self._is_over)
        wins, needed = series.wins(side) - falling, series.terms.wins_needed
        return replace(self.players.plate(side, shape), wins=wins, wins_needed=needed)

    def _banner(self, view: Viewport, wide: bool) -> Node | None:
        match, power = self.table.match, self._powers.armed
        if self._is_over:
            return self.result.banner(*((560, 62) if wide else (340, 36)))
        if not power or match.seat.takes_input:
            return None
        words = text.purchase(self._names[match.state.turn], power)
        row = Row([Icon(ICONS[power]), Text(words, STRONG if wide else SMALL_BOLD)])
        return Panel(row, (WIDE, GAP), fill="panel", border="accent", corner=LOOSE)

    def _buttons_after_round(self) -> list[Button]:
        first, *others = self.next_steps()
        buttons = [replace(first, id=OFFER_ID, tone="primary"), *others]
        return [replace(b, enabled=b.enabled and not self.board.guards_ending) for b in buttons]

    def _message(self) -> tuple[str, str]:
        if self._refusal:
            return self._refusal, "bad"
        if self._is_over:
            return self._standing(), "ink"
        return self._powers.explanation or self._news, "ink"

    def _standing(self) -> str:
        series = self.table.series
        said = [text.standing(series, self._names)]
        if series.winner and not series.terms.bout and any(record := self.record):
            said.append(text.head_to_head(record, *self._names.values()))
        return " ".join(said)

    def _read_record(self) -> None:
        terms = self.table.series.terms
        self._record = self._account.series.head_to_head(terms.red, terms.yellow)

    def _pick(self, column: int) -> None:
        self.table.match.play(Pick(column))

    def _refuse(self, words: str) -> None:
        self._refusal, self._refused_at = words, self.time

    def _open_menu(self) -> None:
        match, pads = self.table.match, self.stage.pads
        on_pad, is_open = self.stage.device is Device.PAD, not match.state.outcome
        side = match.side_of(pads.last_used, pads.pair) if on_pad else match.player
        resign = partial(match.submit, side, Concede()) if is_open else None
        explain = self._intro.begin if is_open and self.table.series.terms.duel else None
        choices = Choices(resign=resign, explain=explain, leave=self._leave)
        self.opens(MatchMenuCard, lambda: self._names[side], choices, self.goals)()

    def _leave(self) -> None:
        self.stage.pop_to(self)
        self.stage.pop()

    def _on_event(self, event: Event) -> None:
        match = self.table.match
        self._refusal = ""
        if isinstance(event, Rewound):
            self._news = ""
            self.result.clear()
            self.talk.say("")
            self.board.animator.spill(match.state.position)
            self.board.focus()
            self.enter()
        self.board.show(match, event)
        self.players.show(event)
        match event:
            case Moved(before=before):
                self._news = text.power_used(self._names[before.turn], event)
                self.talk.remark_on_move(event, match.state.line)
                if match.seats[before.turn].takes_input:
                    self._intro.follow(event)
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
