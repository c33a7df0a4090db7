"""The cards that export, import and delete a profile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.input.actions import Input
from game.language.i18n import _
from game.rules.refusal import RefusedError
from game.scenes.profile.name_card import NameCard
from game.scenes.stage.card import Card, ListCard
from game.scenes.stage.scene import Stage
from game.store import exports
from game.store.account import Account
from game.store.database import Database
from game.store.names import BadName
from game.text.formats import moment_text
from game.text.names import shown_player
from game.text.refusals import refusal
from game.ui.content import Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node

_LONGEST_PATH = 100


def _written(path: Path | str) -> str:
    """Of a long path the end says the most. A file's name may hold bytes that are not text."""
    text = str(path).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"


def _place(path: Path) -> Node:
    name, folder = _written(path.name), _written(path.parent)
    lines = [Text(name, SMALL_BOLD, wrap=True), Text(folder, SMALL, "muted", wrap=True)]
    return Panel(Column(lines, 0), (12, GAP), fill="well", border=None)


class _Report(NamedTuple):
    title: str
    words: str = ""
    offer: Button | None = None


class _Question(NamedTuple):
    """It takes the place of a report."""

    card: Callable[[], Card]


_Worded = Callable[[], _Report]  # Afresh for each layout, so that it follows the language.
_Work = Callable[[], _Worded | _Question]


class _ErrandCard(Card):
    """A long history takes seconds, so the work is done on a thread, once the card is shown."""

    name = "profile-file"
    default_focus = "next"

    def __init__(
        self, stage: Stage, database: Database, path: Path, work: _Work, *, is_export: bool
    ) -> None:
        super().__init__(stage)
        self._database, self._path, self._is_export = database, path, is_export
        self._report: _Worded = lambda: _Report(_("Exporting…") if is_export else _("Importing…"))
        self._work: _Work | None = work
        self._outcome: Future[_Worded | _Question] | None = None
        self._is_shown = self._has_just_ended = False

    @property
    def pending(self) -> bool:
        return self._work is not None or self._has_just_ended

    @property
    def moving(self) -> bool:
        """Frames would only slow the work down."""
        return self.pending and not self._outcome

    def receive(self, given: Input) -> None:
        """The work cannot be called off, and what is pressed meanwhile is no answer to it."""
        if not (self._outcome or self._has_just_ended):
            super().receive(given)

    def title(self) -> str:
        return self._report().title

    def leave(self) -> None:
        if self._outcome:
            wait([self._outcome])
            self._database.has_an_errand = False

    def update(self, dt: float) -> None:
        super().update(dt)
        was_shown, self._has_just_ended = self._is_shown, False
        self._is_shown = self.stage.transition >= 1  # This turn's frame will have it whole.
        if self._work and not self._outcome and was_shown and self._is_shown:
            self._database.has_an_errand, thread = True, ThreadPoolExecutor(1)
            self._outcome = thread.submit(self._work)
            thread.shutdown(wait=not self.stage.loader.works_aside)
        if self._outcome and self._outcome.done():
            self._end(self._outcome)

    def _end(self, outcome: Future[_Worded | _Question]) -> None:
        self._work = self._outcome = None
        self._database.has_an_errand, self._has_just_ended = False, True
        try:
            answer = outcome.result()
        except RefusedError as error:
            answer = partial(self._failure, error)
            self.stage.mixer.play("refuse")
        if isinstance(answer, _Question):
            self.stage.pop()
            self.stage.push(answer.card())
            return
        self._report, self.screen.focus = answer, "next"
        self.stage.invalidate()

    def _failure(self, error: RefusedError) -> _Report:
        title = _("Not exported") if self._is_export else _("Not imported")
        return _Report(title, _("{cause} Nothing has changed.").format(cause=refusal(error)))

    def content(self, view: Viewport) -> Node:
        if self._work:
            return _place(self._path)
        _title, details, offer = self._report()
        words = Text(details, colour="muted", wrap=True)
        done = Button(_("Done"), self.close, id="done" if offer else "next", grow=1)
        return Column([words, _place(self._path), Row([done, offer])], GAP if view.small else WIDE)


def export_profile(stage: Stage, account: Account) -> None:
    path = exports.free_path(exports.folder_for(account.database))

    def write() -> _Worded:
        exports.write(account.database, account.profile.id, path)
        return report

    def report() -> _Report:
        words = _("All of {name}’s progress is in this file. Import it on any computer.")
        return _Report(_("Exported"), words.format(name=shown_player(account.profile.name)))

    stage.push(_ErrandCard(stage, account.database, path, write, is_export=True))


def import_file(stage: Stage, account: Account, path: Path) -> None:
    """Whoever is playing stays signed in, so a file may be dropped in the middle of a match."""
    profiles = account.profiles

    def run(work: _Work) -> None:
        stage.push(_ErrandCard(stage, account.database, path, work, is_export=False))

    def read() -> _Worded | _Question:
        if not profiles.find((export := exports.read(path)).name):
            return bring_in(export, export.name)
        on_named = partial(keep_both, export)
        return _Question(partial(ClashCard, stage, account, export.name, on_named))

    def keep_both(export: exports.Export, name: str) -> None:
        run(partial(bring_in, export, name))

    def bring_in(export: exports.Export, name: str) -> _Worded:
        exports.bring_in(account.database, export, name)
        return partial(report, name)

    def report(name: str) -> _Report:
        words = _("{name} is now a player on this computer.").format(name=shown_player(name))
        switch = partial(play_as, name)
        offer = Button(_("Switch player"), switch, id="next", tone="primary", grow=1)
        return _Report(_("Imported"), words, offer)

    def play_as(name: str) -> None:
        profiles.sign_in(name)
        stage.open("home")

    run(read)


class ClashCard(NameCard):
    name = "name-clash"
    default_focus = "submit"

    def __init__(
        self, stage: Stage, account: Account, taken: str, on_named: Callable[[str], None]
    ) -> None:
        super().__init__(stage, self._keep_both)
        self._profiles, self._taken, self._go_on = account.profiles, taken, on_named
        self.text = self._profiles.free_name(taken)

    def title(self) -> str:
        return _("Keep both?")

    def content(self, view: Viewport) -> Node:
        words = _(
            "{name} already plays here, and is not touched. Choose a name for the imported one."
        )
        keep = Button(_("Keep both"), self.submit, id="submit", tone="primary", grow=1)
        buttons = Row([Button(_("Cancel"), self.close, id="cancel", grow=1), keep])
        return Column([self.entry(words.format(name=shown_player(self._taken))), buttons], WIDE)

    def _keep_both(self, name: str) -> None:
        if self._profiles.find(name):
            raise RefusedError(BadName.TAKEN)
        self.close()
        self._go_on(name)


def _draw_person(brush: Brush, body: Rect) -> None:
    px = brush.view.px
    centre = (body.left + px(TOUCH / 2), body.centery)
    brush.canvas.icon("person", px(20), centre, brush.skin["accent"])


class ImportCard(ListCard):
    name = "import"
    row_height = 52
    default_focus = "file 0"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._found = account, exports.look_for_exports(account.database)

    def title(self) -> str:
        return _("Import")

    def row_count(self) -> int:
        return len(self._found)

    def page_of_rows(self, shown: range) -> list[Node]:
        return [self._row(index, self._found[index]) for index in shown]

    def _row(self, index: int, found: exports.Found) -> Node:
        return CaptionedButton(
            shown_player(found.name) if found.name else _written(found.path.name),
            partial(self._pick, found.path),
            id=f"file {index}",
            caption=moment_text(datetime.fromtimestamp(found.written)),
            draw=_draw_person,
            margins=(TOUCH, GAP),
            size=(0, self.row_height),
            shorten=True,
        )

    def footer(self, view: Viewport) -> list[Node]:
        words = _(
            "Drop a {suffix} file on this window, or put it in Documents, Downloads or Desktop."
        )
        return [Text(words.format(suffix=exports.SUFFIX), SMALL, "muted", wrap=True, grow=1)]

    def content(self, view: Viewport) -> Node:
        if self._found:
            return super().content(view)
        again = Button(_("Look again"), self._look_again, id="look again")
        return Column(
            [Text(_("No exported profile was found."), wrap=True), *self.footer(view), again]
        )

    def _look_again(self) -> None:
        self._found = exports.look_for_exports(self._account.database)

    def _pick(self, path: Path) -> None:
        self.close()
        import_file(self.stage, self._account, path)


class DeleteCard(Card):
    name = "delete-profile"
    default_focus = "cancel"
    tube = "pink"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._name = account, account.profile.name

    def title(self) -> str:
        return _("Delete this profile?")

    def content(self, view: Viewport) -> Node:
        words = _(
            "{name}’s tokens, history, trophies and open matches go for good. "
            "An export lets you bring them back."
        )
        details = Text(words.format(name=shown_player(self._name)), colour="muted", wrap=True)
        export = partial(export_profile, self.stage, self._account)
        keep = Button(_("Export first"), export, id="export first", tone="primary")
        cancel = Button(_("Cancel"), self.close, id="cancel", grow=1)
        confirm = Button(_("Yes, delete"), self._delete, id="confirm", tone="danger", grow=1)
        return Column([details, Column([keep, Row([cancel, confirm])])], WIDE)

    def _delete(self) -> None:
        """The scenes go first, since one that is left may still save for its player."""
        stage = self.stage
        stage.pop_to(stage.scenes[0])
        stage.pop()
        self._account.delete()
        stage.open("home")
        stage.notify(_("{name} was deleted").format(name=shown_player(self._name)))
