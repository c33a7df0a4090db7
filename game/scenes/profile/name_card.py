"""What the cards that ask for a name share."""

from game.i18n import _
from game.render.fonts import can_draw
from game.scenes.entry import EntryCard
from game.store.names import clean_name


class NameCard(EntryCard):
    limit = 80  # More than a name may have, so that a long one is refused and not cut short.

    def placeholder(self) -> str:
        return _("Player name")

    def accept(self, text: str) -> None:
        self.accept_name(clean_name(text, can_draw))

    def accept_name(self, name: str) -> None:
        raise NotImplementedError
