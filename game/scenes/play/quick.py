"""The quick round: starting over, changing the bot, and what is marked on the board."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.bots.levels import Level
from game.input.actions import Action
from game.language.i18n import _
from game.match.log import SeatBot
from game.match.match import Match
from game.match.setup import Setup
from game.modes.collection import SetGroup
from game.modes.quick.claims import Claims
from game.modes.quick.mode import QUICK, may_show_threats, quick_setup
from game.render.board import BoardPicture
from game.render.canvas import Canvas
from game.render.easing import clamp
from game.render.power_marks import frost_mark
from game.render.threat_marks import ring_threats
from game.rules.events import Event, Rewound
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.threats import threats_in
from game.rules.side import Side
from game.scenes.board import power_pictures
from game.scenes.board.characters import GUEST_FACE, Character, bot_character, chosen_face
from game.scenes.board.view import OFFER_ID
from game.scenes.play.board import BoardLayout
from game.scenes.play.panel import Parts
from game.scenes.play.shop_bar import ShopPanel
from game.scenes.play.table_scene import MESSAGE_SECONDS, TableScene
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.awards import LAST_PLAYED
from game.store.settings import Settings
from game.text import spoken_board
from game.text.names import level_name, shown_player, side_name
from game.text.results import Gain, round_earnings, round_status
from game.ui.controls import Button, Callback
from game.ui.fields import following
from game.ui.metrics import Viewport
from game.ui.node import Brush

_BRING_BACK_SECONDS = 8.0


def next_setup(settings: Settings, account: Account, two_players: bool = False) -> Setup:
    bot = None if two_players else settings.bot_level
    first = Side.YELLOW if settings.yellow_starts else Side.RED
    return quick_setup(account.player, bot, settings.classic_rules, first)


class QuickPlay(BoardLayout):
    skin = None

    def __init__(self, scene: TableScene, study: Study, claims: Claims, menu: Callback) -> None:
        super().__init__(scene)
        scene.place, scene.music = SetGroup.FOUR_DROP, "four-drop"
        self._study, self._claims, self._open_menu = study, claims, menu
        self.shop = ShopPanel(self, study.worker)
        self._abandoned: Match[Round] | None = None  # The round that can still be brought back.
        self._abandoned_until = self._restart_asked_until = 0.0
        self._next_bot: Level | None = None  # The bot that finished a round keeps its seat.
        self._rings_threats = self._was_frozen = False
        self.board.decorators.append(self._decorate)

    @property
    def pending(self) -> bool:
        return self._claims.pending

    @property
    def moving(self) -> bool:
        pulses = self.shop.hints.shown is not None or not self.table.state.move(0).drops
        return self.pending or (pulses and not self.stage.settings.reduced_motion)

    def start(self, two_players: bool, discards: bool = True) -> None:
        """Unless it `discards`, a round in which a person has moved stays open."""
        table = self.table
        if not table.cancel_armed() and not table.cancel_armed():  # The first may only catch up.
            return
        old, turns = table.match, table.state.line.positions[:-1]
        was_played = table.is_live and any(table.seats[p.turn].takes_input for p in turns)
        if discards or not was_played:
            table.discard()
        table.start(next_setup(self.stage.settings, self.scene.account, two_players))
        self._abandoned = old if was_played else self._abandoned
        self._abandoned_until = self.scene.time + _BRING_BACK_SECONDS
        self._restart_asked_until = 0.0

    def turn_to(self, match: Match[Round]) -> None:
        """Its log goes on from where it was, so no move in it can pay again."""
        self._abandoned = self._next_bot = None
        self.table.close()
        if not self.table.match.is_touched:
            self.table.discard()
        self.table.switch(match)
        self.board.focus()

    def mention_options(self) -> None:
        """Say so if the menu's options no longer fit a round that has been played."""
        match, coming = self.table.match, next_setup(self.stage.settings, self.scene.account)
        if not match.is_over and not self.table.store.load(match.id):
            return
        if match.setup.rules != coming.rules:
            self.scene.say(_("The new rules apply from the next round."))
        elif match.setup.first is not coming.first:
            self.scene.say(_("The other side starts from the next round."))

    def enter(self) -> None:
        self._claims.on_paid = self.table.announce
        self._claims.judge_open()

    def leave(self) -> None:
        self._claims.on_paid = None

    def on_gone(self) -> None:
        said, others = self.scene.message, self.scene.account.matches.in_progress(QUICK)
        self.table.switch(next(iter(others), self.table.mode.new_match(self.table.match.setup)))
        self.scene.say(said, is_refusal=True)

    def name_of(self, side: Side) -> str:
        return side_name(side)

    def headline(self) -> str:
        return round_status(self.table).text

    def gains(self) -> list[Gain]:
        earned = self.scene.account.history.rewards_in(self.table.match.id)
        return round_earnings(earned) + self.honours()

    def on_right_click(self) -> None:
        if not self.board.let_go():
            self.shop.shop.cancel_last()

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK:
            self._back()
        elif action is Action.RESTART and self._would_lose_a_round():
            self._restart_asked_until = self.scene.time + MESSAGE_SECONDS
            words = _("Press {key} again to abandon this round")
            self.scene.say(words.format(key=self.stage.prompt(action)), is_refusal=True)
        else:
            return False
        return True

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        table = self.table
        if isinstance(event, Moved) and table.seats[event.before.turn].takes_input:
            self._abandoned = None
            self.stage.choose(LAST_PLAYED, table.match.id)
        if isinstance(event, Moved) and table.rewards.claim:
            self._claims.judge_open()
        if isinstance(event, Rewound) and table.is_live and (level := self._next_bot):
            self._next_bot = None
            if table.match.level not in (None, level):
                table.submit(Side.YELLOW, SeatBot(level.value))

    def update(self, dt: float) -> None:
        super().update(dt)
        was = (self._abandoned, self._rings_threats)
        if self.scene.time > self._abandoned_until:
            self._abandoned = None
        self._rings_threats = self.stage.settings.show_threats and may_show_threats(self.table)
        if (self._abandoned, self._rings_threats) != was:
            self.stage.invalidate()
        if self.table.countdown and not self._was_frozen:
            self.stage.mixer.play("freeze")
        self._was_frozen = bool(self.table.countdown)

    def fill(self, parts: Parts, view: Viewport) -> None:
        level, name = self.table.match.level, shown_player(self.scene.account.profile.name)
        yellow = bot_character(level) if level else Character(side_name(Side.YELLOW), GUEST_FACE)
        red = Character(name, chosen_face(self.stage.choices))
        self.scene.cast = {Side.RED: red, Side.YELLOW: yellow}
        super().fill(parts, view)
        menu = Button(_("Menu"), self._open_menu, id="menu", icon="menu", action=Action.MENU)
        reset = Button(_("Reset"), self._reset, id="reset", icon="reset", action=Action.RESTART)
        parts.chrome = [replace(menu, tone="primary"), *self._mode_buttons(), reset]
        if self.scene.is_over:
            again = Button(_("Play Again"), self._reset, id=OFFER_ID, icon="reset")
            parts.controls = self.after_round(again, self.review_button(self._study))

    def draw_background(self, canvas: Canvas) -> None:
        self.scene.draw_sky(canvas, self.board.covers)

    def describe(self) -> dict[str, Any]:
        profile, game = self.scene.account.profile, super().describe()
        del game["size"], game["rules"]  # It has no house rules.
        return game | {
            "tokens": profile.tokens,
            "player": profile.name if profile.id else None,
        }

    def spoken_game(self) -> SpokenGame:
        game = super().spoken_game()
        return game if self.table.match.level else replace(game, names=None)

    def pointed_out(self) -> list[str]:
        hint, position = self.shop.hints.shown, self.table.state.position
        hinted = (
            [_("The hint marks column {number}.").format(number=hint.column + 1)] if hint else []
        )
        ringed = spoken_board.threats(threats_in(position)) if self._rings_threats else []
        offer = self.scene.screen.widgets.get("bring back")
        offered = [offer.control.label] if offer else []  # It goes by itself, so it is mentioned.
        return [*hinted, *ringed, *self.scene.result.words, *offered]

    def _mode_buttons(self) -> list[Button]:
        level = self.table.match.level
        mode = _("1P: vs AI") if level else _("2P: Local")
        modes = [Button(mode, partial(self.start, two_players=bool(level)), id="mode")]
        if level := level and (self._next_bot or level):
            label = _("Bot: {level}").format(level=level_name(level))
            modes.append(Button(label, partial(self._seat_bot_after, level), id="bot"))
        return modes

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        table, state, time = self.table, self.table.state, self.scene.sway_time
        if table.countdown:
            amount = clamp(min(table.countdown, table.waited) / 0.5)
            picture.overlays.append(frost_mark(amount, melts=table.countdown < table.waited))
        if table.awaits_input:
            power_pictures.show_move_kind(picture, brush, state.position, state.move(0), time)
        if self._rings_threats:
            falling = bool(self.board.until_landing)
            ring_threats(picture, state.line.positions[-2:][0] if falling else state.position)
        if hint := self.shop.hints.shown:
            power_pictures.show_hint(picture, brush, state.position, hint, time)

    def _reset(self) -> None:
        self.start(two_players=not self.table.match.level)

    def _seat_bot_after(self, level: Level) -> None:
        level = following(level, list(Level))
        self.stage.change_settings(bot_level=level.value)
        if self.table.is_live:
            self.table.submit(Side.YELLOW, SeatBot(level.value))
        else:
            self._next_bot = level

    def _back(self) -> None:
        if self.shop.shop.cancel_last():
            return
        on_board = self.stage.device.points or self.board.aimed_column is not None
        if on_board or not self.table.is_live:
            self._open_menu()
        else:
            self.board.focus()

    def _would_lose_a_round(self) -> bool:
        under_way = bool(self.table.state.line.moves) and self.table.is_live
        return under_way and self.scene.time >= self._restart_asked_until
