"""The card that sets a match up."""

from dataclasses import replace
from functools import cache, partial

from msgspec import structs

from game.language.i18n import _, ngettext
from game.match.match import Match
from game.match.setup import Player
from game.modes.duel import DUEL, available_bots, pay_for
from game.modes.lessons.book import lesson_on
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.scenes.board.characters import faces_in
from game.scenes.editor.editor import EditorScene
from game.scenes.hub.power_shelf import power_shelf
from game.scenes.parlor.board_preview import Note, preview_width, with_preview
from game.scenes.parlor.versus import Rival
from game.scenes.play.assemble import open_match
from game.scenes.play.pair_draft import open_pair_draft
from game.scenes.profile.seats import SeatChoices
from game.scenes.settings.match_options import chosen_setup, house_choices, length_choice
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text import matches as text
from game.text.house_rules import handicap_sentence, rules_sentence
from game.ui.controls import Button
from game.ui.fields import Choice, following
from game.ui.layout import Row
from game.ui.metrics import GAP, Viewport
from game.ui.node import Node


class DuelCard(Card):
    name = "duel"
    tube = "orange"

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._account, self._study, self._against_bot = account, study, True
        self._seats = SeatChoices(self, account, {Side.RED: account.player, Side.YELLOW: Player()})
        self._bots = available_bots(account.awards.held())
        self._open = next(iter(account.matches.in_progress(DUEL)), None)
        self._head_to_head = cache(account.matches.head_to_head)  # It counts every match.
        self.default_focus = "resume" if self._open else "start"

    @property
    def _match(self) -> Match[Round]:
        """As `Start` would begin it."""
        settings, (red, yellow) = self.stage.settings, self._seats.people.values()
        if self._against_bot:
            bot = settings.match_bot if settings.match_bot in self._bots else "hard"
            red, yellow = self._account.player, Player(bot=bot)
        return Match(structs.replace(chosen_setup(settings, DUEL), red=red, yellow=yellow))

    @property
    def _allows_charms(self) -> bool:
        return not self._against_bot and self.stage.settings.match_rules == "duel"

    @property
    def _has_charms(self) -> bool:
        return self._allows_charms and self.stage.settings.match_charms

    def title(self) -> str:
        return _("Duel")

    def width(self, view: Viewport) -> float:
        return preview_width(view)

    def corner(self, view: Viewport) -> list[Node]:
        button = partial(Button, style=view.bold, pad=10 if view.small else 14)
        lesson = button(_("Lesson"), self._teach, id="lesson", icon="bulb", icon_only=view.narrow)
        edit = self.opens(EditorScene, self._account, self._study)
        editor = button(_("Editor"), edit, id="editor", icon="pencil", icon_only=view.narrow)
        return [editor, lesson, self.close_button()]

    def content(self, view: Viewport) -> Node:
        gap, button = 6 if view.small else GAP, partial(Button, style=view.bold, pad=GAP, grow=1)
        bot, two = button(_("Against a bot"), id="bot"), button(_("Two players"), id="two")
        modes = [self._mode(bot, against_bot=True), self._mode(two, against_bot=False)]
        starts = [button(_("Start"), self._start, id="start", tone="primary")]
        if self._open:
            resume = partial(self._play, self._open)
            starts.insert(0, button(_("Resume match"), resume, id="resume", tone="hint"))
        setup, symbols = self._match.setup, self.stage.settings.disc_symbols
        options: list[list[Choice] | Node] = [Row(modes, gap), self._players()]
        rules, timing = house_choices(self.stage, setup)
        options += [rules + self._charms_choice(), timing]
        sentence = rules_sentence(self.stage.settings.match_rules)
        note = Note(sentence, self._notes(), power_shelf() if setup.variant.has_purses else None)
        return with_preview(view, setup, self._rivals(), symbols, options, note, Row(starts, gap))

    def _mode(self, button: Button, against_bot: bool) -> Button:
        chosen = against_bot == self._against_bot
        choose = partial(setattr, self, "_against_bot", against_bot)
        return replace(button, on_press=choose, selected=chosen, icon="check" if chosen else None)

    def _rivals(self) -> tuple[Rival, Rival]:
        match = self._match
        faces = faces_in(match.players, self._account)
        names = text.names_in(match, self._account.profiles.name_of)
        red, yellow = (Rival(faces[side], names[side], disc=side) for side in Side)
        return red, yellow

    def _players(self) -> list[Choice]:
        setup, change, who = self._match.setup, self.stage.change_settings, self._seats.choices()
        if bot := setup.yellow.bot:
            turn = partial(change, match_bot=following(bot, self._bots))
            who = [Choice(_("Bot"), turn, id="level", value=text.bot_name(bot, setup.rules))]
        return [*who, length_choice(self.stage)]

    def _charms_choice(self) -> list[Choice]:
        turn = partial(self.stage.change_settings, match_charms=not self._has_charms)
        value = _("Yes") if self._has_charms else _("No")
        return [Choice(_("Charms"), turn, id="charms", value=value)] * self._allows_charms

    def _notes(self) -> list[str]:
        match, notes = self._match, []
        setup, record = match.setup, self._head_to_head(*match.players.values())
        if self._has_charms:
            notes.append(_("Each player drafts three charms."))
        if setup.handicap:
            notes.append(handicap_sentence(setup.handicap))
        if setup.handicap and match.level:
            notes.append(_("A win earns no medal."))
        if count := pay_for(setup):
            pays = ngettext("A win pays {count} token.", "A win pays {count} tokens.", count)
            notes.append(pays.format(count=count))
        if any(record):
            names = text.names_in(match, self._account.profiles.name_of)
            notes.append(text.head_to_head(record, *names.values()))
        return notes

    def _teach(self) -> None:
        self._study.open_lesson(lesson_on(self.stage.settings.match_rules))

    def _start(self) -> None:
        if self._has_charms:
            setup, study = self._match.setup, self._study
            open_pair_draft(self.stage, self._account, study, setup, lambda s: self._play(Match(s)))
        else:
            self._play(self._match)

    def _play(self, match: Match[Round]) -> None:
        self.close()
        open_match(self.stage, self._account, self._study, match)
