"""Shows a long list a page at a time, since nothing in the game scrolls."""

from functools import partial

from game.language.i18n import _
from game.ui.content import Text
from game.ui.controls import icon_button
from game.ui.layout import Row
from game.ui.metrics import SMALL_BOLD
from game.ui.node import Node


class Pager:
    def __init__(self) -> None:
        self.page = 0
        self._pages = 1

    def shown(self, count: int, per_page: int) -> range:
        """The indices on the current page."""
        per_page = max(per_page, 1)
        self._pages = max(-(-count // per_page), 1)
        self.page = min(self.page, self._pages - 1)
        return range(self.page * per_page, min((self.page + 1) * per_page, count))

    def controls(self) -> Node | None:
        if self._pages == 1:
            return None
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        previous = icon_button(_("Previous page"), back, id="previous page", icon="left")
        place = Text(f"{self.page + 1} / {self._pages}", SMALL_BOLD, "muted", 0.5)
        place.spoken = _("Page {number} of {count}").format(number=self.page + 1, count=self._pages)
        return Row([previous, place, icon_button(_("Next page"), on, id="next page", icon="right")])

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
