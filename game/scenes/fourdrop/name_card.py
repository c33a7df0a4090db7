"""What the cards that ask for a name share."""

from game.i18n import _
from game.render.fonts import can_draw
from game.scenes.card import Card
from game.store.names import BadNameError, clean_name
from game.ui.content import Text
from game.ui.fields import TextField
from game.ui.layout import Column
from game.ui.metrics import SMALL, TIGHT
from game.ui.node import Node

_FIELD_LIMIT = 80  # More than a name may have, so that a long one is refused and not cut short.


class NameCard(Card):
    default_focus = "name"
    text = ""
    problem = ""

    def accept(self, name: str) -> None:
        """Use a clean name, or raise BadNameError."""
        raise NotImplementedError

    def name_field(self, note: str) -> Node:
        field = TextField(
            _("Player name"),
            self.submit,
            key="name",
            text=self.text,
            limit=_FIELD_LIMIT,
            on_change=self._edit,
        )
        message = Text(self.problem or note, SMALL, "bad" if self.problem else "muted", wrap=True)
        return Column([field, message], TIGHT)

    def submit(self) -> None:
        try:
            self.accept(clean_name(self.text, can_draw))
        except BadNameError as error:
            self.problem, self.screen.focus = str(error), "name"
            self.stage.mixer.play("refuse")

    def _edit(self, text: str) -> None:
        self.text, self.problem = text, ""
