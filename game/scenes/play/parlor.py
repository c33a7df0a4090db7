"""A match of Four Drop in the parlor: its score, its powers and its messages."""

from game.input.actions import Action
from game.language.i18n import _
from game.modes.collection import SetGroup
from game.modes.tour.mode import BOUT, opponent_in
from game.rules.events import Event
from game.rules.fourdrop.moves import Moved
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.play.board import BoardLayout
from game.scenes.play.panel import Parts
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.pause import PauseMenu
from game.scenes.study.board import Study
from game.store.awards import LAST_PLAYED
from game.text import matches as text
from game.text import rule_notes
from game.text import tour as tour_text
from game.text.results import Gain
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Telling

_REMINDED_MOVES = 6


class ParlorPlay(BoardLayout):
    def __init__(self, scene: TableScene, study: Study) -> None:
        super().__init__(scene)
        scene.place, scene.music = SetGroup.PARLOR, "floor-2"
        self._study, self._news, self.record = study, "", (0, 0)
        self._ended_before = False  # The round was resumed at its result, so it wins nothing new.
        self.powers = DuelPowers(scene, self.board, self.table)

    @property
    def has_met(self) -> bool:
        """Whether the two have played each other before."""
        return any(self.record)

    def enter(self) -> None:
        super().enter()
        self._news, self._ended_before = "", not self.table.is_live
        self.board.focus()
        if not self.scene.connection:
            self.stage.choose(LAST_PLAYED, self.table.match.id)
        self._read_record()

    def title(self) -> str:
        return text.caption(self.table.match)

    def headline(self) -> str:
        return text.headline(self.table.match, self.scene.names)

    def gains(self) -> list[Gain]:
        rewards, history = self.table.rewards, self.scene.account.history
        medal = history.records().best_medal if rewards.awards else None
        won = tour_text.gains(rewards, opponent_in(self.table.match.setup), medal)
        return won + ([] if self._ended_before else self.honours())

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK and self.powers.considered and not self.stage.device.points:
            self.board.focus()
        elif action is Action.BACK:
            self.pause()
        return action is Action.BACK

    def on_right_click(self) -> None:
        self.powers.cancel()

    def on_language(self) -> None:
        self._news = ""

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Moved):
            self._news = text.power_used(self.name_of(event.before.turn), event)

    def on_result(self) -> None:
        super().on_result()
        self._read_record()
        if (winner := self.table.match.winner) and self.table.seats[winner].takes_input:
            self.stage.mixer.play("match_win")

    def fill(self, parts: Parts, view: Viewport) -> None:
        super().fill(parts, view)
        scene, match = self.scene, self.table.match
        parts.chrome = [Button(_("Menu"), self.pause, id="menu", action=Action.MENU)]
        if not scene.is_over:
            parts.controls, parts.message = self.powers.buttons(), self.powers.explanation
            if not parts.message:  # The move has been said already.
                parts.message, parts.telling = self._aside(), Telling.NEVER
            return
        again, review = self.next_round_button("again"), self.review_button(self._study)
        leave = Button(_("Leave"), scene.close, id="leave")
        parts.controls = self.after_round(again, review, leave)
        surprise = rule_notes.surprising_win(match.state.line, scene.names)
        parts.message = f"{surprise} {text.standing(match, scene.names)}".strip()
        if match.winner and match.setup.mode != BOUT and any(self.record):
            parts.message += " " + text.head_to_head(self.record, *scene.names.values())

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.name = "match-menu"
        menu.note = _("Every move is saved, so you can leave and come back.")
        leave = Button(_("Leave"), self.scene.close, id="leave", icon="left")
        menu.choices += [self.resign_button(), leave]

    def _aside(self) -> str:
        """A warning, what the last move did, or early in a round how it is played."""
        line = self.table.state.line
        is_early = len(line.moves) < _REMINDED_MOVES
        reminder = rule_notes.reminder(line.end, self.stage.device.points) if is_early else ""
        return rule_notes.repetition(line.end) or self._news or reminder

    def _read_record(self) -> None:
        """The matches that Red and Yellow have won against each other."""
        self.record = self.scene.account.matches.head_to_head(*self.table.match.players.values())
