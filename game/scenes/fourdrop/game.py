"""Four Drop's main scene: it hands input to the table, and the table's events to its views."""

import math
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.ai.bots import classic, perfect
from game.ai.bots.levels import Level
from game.input.actions import Action, Context
from game.language.i18n import _
from game.match.record import RoundRecord, opening
from game.match.table import Table
from game.modes.collection import Place
from game.modes.quick.claims import Claims
from game.render.board import BoardPicture
from game.render.easing import clamp
from game.render.power_marks import FrostMark
from game.render.threat_marks import ring_threats
from game.rules.commands import Pick
from game.rules.events import Event, Moved
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import CLASSIC_RULES, POWER_RULES
from game.rules.fourdrop.threats import threats_in
from game.scenes.board import power_pictures
from game.scenes.board.view import OFFER_ID, BoardView, describe_position
from game.scenes.fourdrop import top_bar
from game.scenes.fourdrop.cards import Cards
from game.scenes.fourdrop.shop_bar import MESSAGE_SECONDS, ShopView
from game.scenes.fourdrop.sides import Sides, has_room_beside
from game.scenes.hub.menu import MenuCard
from game.scenes.profile.name_card import SignInCard
from game.scenes.shared_pads import is_out_of_turn
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.spoken_game import Play
from game.store.awards import LAST_PLAYED, TOUR
from game.store.store import Store
from game.system.worker import Worker
from game.text import spoken_board
from game.text.names import column_name, level_name, side_name
from game.text.series import other_pad
from game.text.status import round_status
from game.ui.content import Icon, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node, Telling

_BRING_BACK_SECONDS = 8.0


class FourDropScene(Scene):
    name = "four-drop"
    context = Context.FOUR_DROP
    place = Place.FOUR_DROP
    music = "four-drop"
    _abandoned: RoundRecord | None  # The round that can still be brought back.

    def __init__(
        self, stage: Stage, store: Store, worker: Worker, claims: Claims, rng: Random, way_in: str
    ) -> None:
        """Once someone is signed in, a `way_in` of `continue` or `daily` leads past the menu."""
        super().__init__(stage)
        self._store, self._worker, self._claims, self._rng = store, worker, claims, rng
        self._restart_asked_until = self._abandoned_until = 0.0
        self.board = BoardView(
            self, lambda: self.table.match.awaits_input, self._pick, self._decorate
        )
        self._sides = Sides(self, self.board, lambda: self.table, lambda: self._account)
        self._shop = ShopView(self, self.board, self._sides)
        self._way_in, self._rings_threats = way_in, False
        self._take_seat()

    @property
    def pending(self) -> bool:
        return super().pending or self.table.pending

    @property
    def moving(self) -> bool:
        pulses = self.table.hints.shown is not None or not self.table.state.kind.drops
        return super().moving or (pulses and not self.stage.settings.reduced_motion)

    def enter(self) -> None:
        self._claims.on_paid = self._on_event
        self._claims.judge_open()
        if not self._store.profiles.signed_in:
            self.stage.push(SignInCard(self.stage, self._store.profiles, self._change_player))
            return
        way_in, self._way_in = self._way_in, "menu"
        continues = way_in == "continue"
        series = self._account.series_to_continue() if continues else None
        to_tour = continues and self._account.last_played == TOUR
        if series or to_tour or not continues:
            self.open_menu()
        if series:
            self.cards.open_match(series)
        elif to_tour:
            self.cards.open_tour()
        elif way_in == "daily":
            self.cards.open_daily()

    def leave(self) -> None:
        self._claims.on_paid = None
        self.table.close()

    def open_menu(self) -> None:
        entries, on_leave = self.cards.menu_entries, self._mention_options
        not_saving = self._store.not_saving
        self.stage.push(
            MenuCard(self.stage, entries, self.start, self._resumption, on_leave, not_saving)
        )

    def start(self, two_players: bool) -> None:
        self._shop.say("")
        self._abandoned = self.table.start(self._new_record(two_players)) or self._abandoned
        self._abandoned_until, self._restart_asked_until = self.time + _BRING_BACK_SECONDS, 0.0
        self.board.animator.spill(self.table.state.position)

    def act(self, action: Action) -> None:
        match = self.table.match
        if is_out_of_turn(self.stage, match, action):
            self._shop.say(other_pad(side_name(match.state.turn)))
        else:
            super().act(action)

    def on_right_click(self) -> None:
        self.table.shop.cancel_last()

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK:
            self._back()
        elif action is Action.SHOP and self.screen.focus in [power.value for power in Power]:
            self.board.focus()
        elif action is Action.SHOP:
            self.screen.focus = Power.HINT.value
        elif action is Action.RESTART and self._would_lose_a_round():
            self._restart_asked_until = self.time + MESSAGE_SECONDS
            key = self.stage.prompt(Action.RESTART)
            self._shop.say(_("Press {key} again to abandon this round").format(key=key), bad=True)
        else:
            return super().on_action(action)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._abandoned and self.time > self._abandoned_until:
            self._abandoned = None
            self.stage.invalidate()
        match = self.table.match
        match.gravity, was = self.board.gravity, (match.playing_out, bool(match.countdown))
        self.table.update(dt, self.stage.settings.auto_hints)
        rings_threats = self.stage.settings.show_threats and self.table.may_show_threats()
        if rings_threats != self._rings_threats:
            self._rings_threats = rings_threats
            self.stage.invalidate()
        if (match.playing_out, bool(match.countdown)) != was:
            self.stage.invalidate()
            if match.countdown:
                self.stage.mixer.play("freeze")

    def build(self, view: Viewport) -> Node:
        table, shop, balance = self.table, self._shop, self._account.profile.tokens
        says = (column_name(hint.column),) if (hint := table.hints.shown) else ()
        beside, sides = has_room_beside(view), self._sides
        board = self.board.node(self._offer(beside), says, room=TOUCH + 6)
        symbols = self.stage.settings.disc_symbols
        status = top_bar.status_pill(round_status(table.match), view, symbols)
        if view.short:
            side = Box(top_bar.as_column(self._buttons(), sides.under(status)), width=144)
            middle = Column([board, sides.flanking(shop.message(table, view))], 2, grow=1)
            wares = shop.column(table, balance, view)
            return Box(Row([side, middle, wares], 6, align=None), (6, 6))
        top = top_bar.as_bar(self._buttons(), status, view)
        table_rows = (
            [sides.beside(view, board, self._next_steps())]
            if beside
            else [sides.strip(view), board]
        )
        rows = [top, *table_rows, shop.bar(table, balance, view)]
        return Box(Column(rows, 6 if view.narrow else GAP), (GAP, 6) if view.narrow else (WIDE, 10))

    def describe(self) -> dict[str, Any]:
        profile = self._account.profile
        player = {"tokens": profile.tokens, "player": profile.name if profile.id else None}
        return describe_position(self.table.state.position) | player

    def in_play(self) -> Play:
        names = dict(self._sides.players.names) if self.table.record.level else None
        return Play(self.table.match, self.board.accepts(), names)

    def pointed_out(self) -> list[str]:
        hint, position = self.table.hints.shown, self.table.state.position
        hinted = [spoken_board.hinted(hint.column)] if hint else []
        ringed = spoken_board.threats(threats_in(position)) if self._rings_threats else []
        offer = self.screen.widgets.get("bring back")  # It goes by itself, so it is mentioned.
        offered = [offer.control.label] if offer else []
        return [*hinted, *ringed, *self._sides.result.words, *offered]

    def _buttons(self) -> list[Button]:
        level, (home, *cards) = self.table.record.level, self.cards.bar_entries()
        menu = Button(_("Menu"), self.open_menu, id="menu", icon="menu", action=Action.MENU)
        mode = _("1P: vs AI") if level else _("2P: Local")
        modes = [Button(mode, partial(self.start, two_players=bool(level)), id="mode")]
        if level:
            label = _("Bot: {level}").format(level=level_name(level))
            modes.append(Button(label, partial(self._next_level, level), id="bot"))
        reset = Button(_("Reset"), self._reset, id="reset", icon="reset", action=Action.RESTART)
        return [home, replace(menu, tone="primary"), *modes, *cards, reset]

    def _next_steps(self) -> list[Button]:
        if not self._sides.players.outcome:
            return []
        button = partial(Button, enabled=not self.board.guards_ending)
        again = button(_("Play Again"), self._reset, id=OFFER_ID, tone="primary", icon="reset")
        review = partial(self.cards.open_review, self.table.record)
        return [again, button(_("Review"), review, id="review", icon="star")]

    def _offer(self, has_sides: bool) -> Node | None:
        table = self.table
        if seconds := math.ceil(table.match.countdown):
            countdown = Text(_("Frozen: {seconds} s").format(seconds=seconds), STRONG)
            countdown.telling = Telling.NEVER
            row = Row([Icon("frost"), countdown])
            return Panel(row, (WIDE, TIGHT), fill="panel", border="accent", corner=LOOSE)
        if buttons := self._next_steps():
            return self._sides.result.banner(520, 58) if has_sides else Row(buttons)
        if self._abandoned:
            back = partial(self._bring_back, self._abandoned)
            return Button(_("Bring the round back"), back, id="bring back", icon="undo")
        return None

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        match, state, time = self.table.match, self.table.state, self.sway_time
        if match.countdown:
            amount = clamp(min(match.countdown, match.waited) / 0.5)
            picture.overlays.append(FrostMark(amount, melts=match.countdown < match.waited))
        if match.awaits_input:
            freezes = Power.FREEZE in self.table.shop.armed
            power_pictures.show_move_kind(picture, brush, state.position, state.kind, freezes, time)
        if self._rings_threats:
            falling = bool(self.board.until_landing)
            ring_threats(picture, state.line.positions[-2:][0] if falling else state.position)
        if hint := self.table.hints.shown:
            power_pictures.show_hint(picture, brush, state.position, hint, time)

    def _new_record(self, two_players: bool) -> RoundRecord:
        settings = self.stage.settings
        return RoundRecord(
            rules=CLASSIC_RULES if settings.classic_rules else POWER_RULES,
            state=opening(Side.YELLOW if settings.yellow_starts else Side.RED),
            level=None if two_players else Level(settings.bot_level),
        )

    def _take_seat(self) -> None:
        """Load the signed-in profile's round, if there is a profile and it has one."""
        self._account = account = self._store.account(self._store.profiles.signed_in or "")
        fresh, worker, rng = self._new_record(two_players=False), self._worker, self._rng
        self.table = Table(account.rounds, fresh, worker, self._claims, rng)
        self.table.listeners.append(self._on_event)
        self.cards = Cards(self, account, worker, rng, self._reset_tokens, self._sign_out)
        self._abandoned = None
        self.board.animator.show_line(self.table.state.line)

    def _on_event(self, event: Event) -> None:
        match = self.table.match
        self.board.show(match, event)
        self._shop.show(event)
        self._sides.players.show(event)
        if isinstance(event, Moved) and match.seats[event.before.turn].takes_input:
            self._abandoned = None

    def _pick(self, column: int) -> None:
        self.table.match.gravity = self.board.gravity
        self.table.match.play(Pick(column))
        self.stage.choose(LAST_PLAYED, "")

    def _reset(self) -> None:
        self.start(two_players=not self.table.record.level)

    def _bring_back(self, record: RoundRecord) -> None:
        """Its log goes on from where it was, so no move in it can pay again."""
        self._abandoned = None
        self.table.start(record)
        self._shop.say("")
        self.board.animator.show_line(self.table.state.line)
        self.board.focus()

    def _next_level(self, level: Level) -> None:
        level = classic.LEVELS[(classic.LEVELS.index(level) + 1) % len(classic.LEVELS)]
        if perfect.playable(level) is not level:
            level = Level.EASY
            self._shop.say(_("Perfect needs the compiled solver, which this copy lacks."))
        self.stage.change_settings(bot_level=level.value)
        self.table.set_level(level)

    def _resumption(self) -> Callback | None:
        """The way back to this board's round while it is open, or else to an open match."""
        if self.table.has_round and not self.table.state.outcome:
            return self.stage.pop
        series = self._account.series_to_continue()
        return partial(self.cards.open_match, series) if series else None

    def _mention_options(self) -> None:
        if not self.table.has_round:
            return
        record, coming = self.table.record, self._new_record(two_players=False)
        if record.rules is not coming.rules:
            self._shop.say(_("The new rules apply from the next round."))
        elif record.first is not coming.first:
            self._shop.say(_("The other side starts from the next round."))

    def _change_player(self) -> None:
        self.table.close()
        self._take_seat()
        self._shop.coins.clear()
        self._shop.say("")
        self.stage.pop_to(self)
        self.enter()

    def _sign_out(self) -> None:
        self._store.profiles.sign_out()
        self._change_player()

    def _reset_tokens(self) -> None:
        self.table.shop.cancel_all()
        self._account.reset_tokens()
        self.stage.notify(_("Your balance is now 0"))

    def _back(self) -> None:
        if self.table.shop.cancel_last():
            return
        on_board = self.stage.device.points or self.board.aimed_column is not None
        if on_board or self.table.state.outcome:
            self.open_menu()
        else:
            self.board.focus()

    def _would_lose_a_round(self) -> bool:
        under_way = bool(self.table.state.line.moves) and not self.table.state.outcome
        return under_way and self.time >= self._restart_asked_until
