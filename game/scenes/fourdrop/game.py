"""Four Drop's main scene: it hands input to the table, and the table's events to all who listen."""

import math
from typing import Any

from game.ai import bots, perfect
from game.ai.levels import Level
from game.i18n import _
from game.input.actions import Action, Device
from game.play.events import (
    Bought,
    Event,
    Hinted,
    Moved,
    Refunded,
    Refused,
    Rewarded,
    Rewound,
    TokenChange,
)
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.round import FREEZE_SECONDS, Lock, Round
from game.play.table import Table
from game.render.board import BoardPicture
from game.render.canvas import Canvas
from game.render.easing import clamp
from game.render.power_marks import FrostMark
from game.rules.board import Position, Side
from game.rules.moves import Kind, Line
from game.scenes.coach.history import HistoryCard
from game.scenes.coach.review import ReviewScene
from game.scenes.fourdrop import layout, power_pictures
from game.scenes.fourdrop.board_scene import BoardScene, describe_position
from game.scenes.fourdrop.coins import Coins
from game.scenes.fourdrop.menu import MenuCard
from game.scenes.fourdrop.profile import ProfileCard
from game.scenes.fourdrop.sign_in import SignInCard
from game.scenes.fourdrop.tutorial import TutorialCard
from game.scenes.puzzles.menu import PuzzlesCard
from game.scenes.settings import SettingsCard
from game.scenes.stage import Stage
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node

_MESSAGE_SECONDS = 3.0
_BRING_BACK_SECONDS = 8.0


class FourDropScene(BoardScene):
    name = "four-drop"
    plays_music = True
    abandoned: RoundRecord | None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.message = ""
        self.message_is_bad = False
        self._message_ends = self._restart_asked_until = self._abandoned_until = 0.0
        self._take_seat()

    @property
    def round(self) -> Round:
        return self.table.round

    @property
    def accepts_moves(self) -> bool:
        return not self.round.lock

    @property
    def pending(self) -> bool:
        return super().pending or self.table.pending or self.coins.moving

    @property
    def moving(self) -> bool:
        pulses = self.table.counsel.hint is not None or not self.table.shop.kind.drops
        return super().moving or (pulses and not self.stage.settings.reduced_motion)

    def balance(self) -> int:
        return self.stage.store.profiles.get(self.profile).tokens if self.profile else 0

    def enter(self) -> None:
        if self.profile:
            self.open_menu()
        else:
            self.stage.push(SignInCard(self.stage, self._sign_in))

    def leave(self) -> None:
        self._commit(self.table.close())

    def open_menu(self) -> None:
        self.stage.push(MenuCard(self))

    def open_tutorial(self) -> None:
        self.stage.push(TutorialCard(self.stage))

    def open_settings(self) -> None:
        self.stage.push(SettingsCard(self.stage, self._reset_tokens))

    def open_profile(self) -> None:
        self.stage.push(ProfileCard(self.stage, self.profile, self._sign_out))

    def open_history(self) -> None:
        self.stage.push(HistoryCard(self.stage, self.profile))

    def open_puzzles(self) -> None:
        self.stage.push(PuzzlesCard(self.stage, self.profile))

    def open_review(self) -> None:
        self.stage.push(ReviewScene(self.stage, self.round.line, self.table.record.credited_level))

    def undo(self) -> None:
        self._commit(self.table.undo())

    def redo(self) -> None:
        self._commit(self.table.redo())

    def start(self, two_players: bool) -> None:
        refunds, record = self.table.cancel_all(), self.table.record
        if record.line.moves and not record.line.end.result and not self._is_untouched():
            self.abandoned = record
        self._abandoned_until = self.time + _BRING_BACK_SECONDS
        self._change_round(self._new_record(two_players), refunds)
        self.animator.spill(self.round.position)

    def bring_back(self) -> None:
        """Its powers were refunded, and stay so. It keeps its id, so no move pays twice."""
        record, self.abandoned = self.abandoned, None
        assert record
        self._change_round(record, [])
        self.animator.show_line(self.round.line)
        self.focus_board()

    def mention_options(self) -> None:
        record, settings = self.table.record, self.stage.settings
        yellow_started = record.line.start.turn is Side.YELLOW
        if record.classic != settings.classic_rules:
            self._say(_("The new rules apply from the next round."))
        elif yellow_started != settings.yellow_starts:
            self._say(_("The other side starts from the next round."))

    def _is_untouched(self) -> bool:
        """Whether only the bot has moved."""
        return bool(self.round.bot) and all(
            position.turn is Side.YELLOW for position in self.round.line.positions[:-1]
        )

    def _change_round(self, record: RoundRecord, refunds: list[Event]) -> None:
        abandoned = self.table.record.id
        refunds += self.table.start(record)
        self._say("")
        self._restart_asked_until = 0.0
        self._commit(refunds, abandoned)

    def reset(self) -> None:
        self.start(two_players=not self.round.bot)

    def switch_mode(self) -> None:
        self.start(two_players=bool(self.round.bot))

    def next_level(self) -> None:
        assert self.round.bot
        level = bots.LEVELS[(bots.LEVELS.index(self.round.bot.level) + 1) % len(bots.LEVELS)]
        if perfect.playable(level) is not level:
            level = Level.EASY
            self._say(_("Perfect needs the compiled solver, which this copy lacks."))
        self.stage.store.change_settings(bot_level=level.value)
        self.round.set_level(level)
        self._commit([])

    def pick_column(self, column: int) -> None:
        self.round.gravity = self.gravity
        self._commit(self.table.pick(column))

    def press(self, power: Power) -> None:
        events = self.table.press(power)
        if any(isinstance(event, Bought) for event in events):
            self.focus_board()
        self._commit(events)

    def act(self, action: Action) -> None:
        """With two players and two pads, each pad waits for its own colour's turn."""
        pads, turn = self.stage.pads, self.round.position.turn
        by_seated_pad = self.stage.device is Device.PAD and pads.seats and not self.round.bot
        owns_turn = not by_seated_pad or pads.last_used == pads.seats[turn is Side.YELLOW]
        if owns_turn or action is Action.MENU or self.round.position.result:
            super().act(action)
        else:
            self._say(_("It is {side}’s turn, on the other pad").format(side=turn.title))

    def on_right_click(self) -> None:
        self._commit(self.table.cancel())

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK:
            self._back()
        elif action is Action.SHOP and self.screen.focus in [power.value for power in Power]:
            self.focus_board()
        elif action is Action.SHOP:
            self.screen.focus = Power.HINT.value
        elif action is Action.RESTART and self._would_lose_a_round():
            self._restart_asked_until = self.time + _MESSAGE_SECONDS
            key = self.stage.prompt(Action.RESTART)
            self._say(_("Press {key} again to abandon this round").format(key=key), bad=True)
        else:
            return super().on_action(action)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        self.coins.update(dt)
        if self.message and self.time > self._message_ends:
            self._say("")
        if self.abandoned and self.time > self._abandoned_until:
            self.abandoned = None
            self.stage.invalidate()
        self.round.gravity, self.table.auto_hints = self.gravity, self.stage.settings.auto_hints
        lock, moving = self.round.lock, self.round.moving
        if events := self.table.update(dt):
            self._commit(events)
        if (self.round.lock, self.round.moving) != (lock, moving):
            self.stage.invalidate()
        if self.round.lock is Lock.FROZEN and lock is not Lock.FROZEN:
            self.stage.mixer.play("freeze")

    def build(self, view: Viewport) -> Node:
        return layout.build(self, view)

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        position, shop, time = self.round.position, self.table.shop, self.sway_time
        if self.round.lock is Lock.FROZEN:
            left = self.round.frozen[position.turn]
            picture.overlays.append(FrostMark(clamp(min(left, FREEZE_SECONDS - left) / 0.3)))
        if not self.round.lock:
            freezes = Power.FREEZE in shop.armed
            power_pictures.show_move_kind(picture, brush, position, shop.kind, freezes, time)
        if hint := self.table.counsel.hint:
            power_pictures.show_hint(picture, brush, position, hint.column, time)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if counter := self.screen.rect_of("counter"):
            self.coins.draw(self.brush(canvas), self.board, counter)

    def describe(self) -> dict[str, Any]:
        name = self.stage.store.profiles.get(self.profile).name if self.profile else None
        return {**describe_position(self.round.position), "tokens": self.balance(), "player": name}

    def _new_record(self, two_players: bool) -> RoundRecord:
        settings = self.stage.settings
        line = Line(Position(turn=Side.YELLOW if settings.yellow_starts else Side.RED))
        level = None if two_players else Level(settings.bot_level)
        return RoundRecord(line, level, classic=settings.classic_rules)

    def _take_seat(self) -> None:
        """Load the signed-in profile's round, if there is a profile and it has one."""
        stage = self.stage
        self.profile = stage.store.profiles.signed_in or ""
        saved = stage.store.rounds.in_progress(self.profile)
        self.has_round = saved is not None
        self.abandoned = None
        self._saved = saved or self._new_record(two_players=False)
        self.table = Table(self._saved, stage.thinker, stage.play_rng, self.balance)
        self.coins = Coins(stage)
        self.animator.show_line(self.round.line)

    def _sign_in(self) -> None:
        self._commit(self.table.close())
        self._take_seat()
        self._say("")
        self.stage.pop_to(self)
        self.enter()

    def _sign_out(self) -> None:
        self.stage.store.profiles.sign_out()
        self._sign_in()

    def _reset_tokens(self) -> None:
        self._commit(self.table.cancel_all())
        self.stage.store.profiles.reset_tokens(self.profile)
        self.stage.toast.show(_("Your balance is now 0"))

    def _back(self) -> None:
        if refunds := self.table.cancel():
            self._commit(refunds)
        elif (
            self.stage.device.points or self.aimed_column is not None or self.round.position.result
        ):
            self.open_menu()
        else:
            self.focus_board()

    def _would_lose_a_round(self) -> bool:
        under_way = bool(self.round.line.moves) and not self.round.position.result
        return under_way and self.time >= self._restart_asked_until

    def _say(self, message: str, bad: bool = False) -> None:
        self.message, self.message_is_bad = message, bad
        self._message_ends = self.time + _MESSAGE_SECONDS if message else math.inf
        self.stage.invalidate()

    def _commit(self, events: list[Event], abandoned: str | None = None) -> None:
        """Save first and show second: what the player has seen has been stored."""
        record, changes = self.table.record, [e for e in events if isinstance(e, TokenChange)]
        if self.profile and (changes or record != self._saved):
            if self.stage.store.rounds.save(self.profile, record, changes, abandoned):
                self._saved, self.has_round = record, True
            else:  # Another window has spent the tokens this very moment.
                self.table.restore(self._saved)
                events = [Refused(_("Not enough tokens"))]
        for event in events:
            self._show(event)

    def _show(self, event: Event) -> None:
        mixer = self.stage.mixer
        match event:
            case Moved(move, after=after):
                self.animate(event)
                self.abandoned = self.abandoned if event.by_bot else None
                extra = move.kind is Kind.EXTRA and not after.result
                self._say(_("Extra Turn: drop another disc") if extra else "")
            case Refused(reason, column):
                self.refuse(shake=column is not None)
                self._say(reason, bad=True)
            case Rewound():
                self.animator.show_line(self.round.line)
                self._say("")
            case Hinted():
                mixer.play("hint")
                self._say("")
            case Bought():
                mixer.play("arm")
                self._say("")
            case Refunded(amount=amount, power=power):
                mixer.play("cancel")
                words = _("{power} cancelled: {count} tokens refunded")
                self._say(words.format(power=power.title, count=amount))
            case Rewarded():
                self.coins.launch(event, delay=max(-self.animator.since_landing, 0))
                self.stage.invalidate()
