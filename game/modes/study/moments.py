"""Ranks a review's errors by how easily a person could have seen them."""

from game.ai.coach.grading import Ruling
from game.ai.coach.mistakes import Mistake
from game.modes.study.review import Review
from game.rules.side import Side

_OFFERED = 3


class Moments:
    def __init__(self, review: Review, player: Side | None = None) -> None:
        """With no `player`, the review is the loser's. With no loser either, it is everyone's."""
        self._review = review
        self._winner = review.line.end.result.winner if review.line.end.result else None
        self._loser = self._winner.other if self._winner else None
        self._player = player or self._loser
        self._firsts: dict[Side | None, int | None] = {}
        self._offered: list[int] | None = None

    def turning_point(self) -> tuple[bool, int | None]:
        """Whether it is known yet, and the index of the loser's foremost error."""
        return self._foremost(self._loser)

    def opening(self) -> tuple[bool, int | None]:
        """The same for the player, or for the other side if the player made none."""
        known, index = self._foremost(self._player)
        if known and index is not None and self._player is self._winner and self._is_deep(index):
            return self.turning_point()  # A winner is not greeted with what no person could see.
        return self._foremost(None) if known and index is None else (known, index)

    def worth_a_look(self) -> list[int] | None:
        """A few moves, the opening one first. None until every move has been judged."""
        review, everyone = self._review, self._moves_of(None)
        if self._offered is None and all(map(review.ruling, everyone)):
            self._offered = self._pick(everyone)
        return self._offered

    def _pick(self, everyone: list[int]) -> list[int]:
        review, own = self._review, set(self._moves_of(self._player))
        errors = sorted(self._ranked(everyone), key=lambda index: index not in own)
        picked: dict[object, int] = {}
        for index in errors:
            # A chance that stays open for several turns is one moment, and deep errors are too.
            ruling = review.ruling(index)
            if ruling and ruling.mistake:
                holes = frozenset(threat.hole for threat in ruling.mistake.trap.threats)
                picked.setdefault((ruling.swing.side, ruling.mistake.name, holes), index)
        return list(picked.values())[:_OFFERED]

    def _is_deep(self, index: int) -> bool:
        ruling = self._review.ruling(index)
        return bool(ruling and ruling.mistake and not ruling.mistake.is_short)

    def _moves_of(self, side: Side | None) -> list[int]:
        before = self._review.line.positions[:-1]
        return [index for index, position in enumerate(before) if side in (None, position.turn)]

    def _foremost(self, side: Side | None) -> tuple[bool, int | None]:
        if side not in self._firsts:
            if (seen := self._review.seen) is None:
                return False, None
            rivals = self._contenders(side, seen)
            if not all(map(self._review.ruling, rivals)):
                return False, None
            self._firsts[side] = next(iter(self._ranked(rivals)), None)
        return True, self._firsts[side]

    def _contenders(self, side: Side | None, seen: list[Mistake | None]) -> list[int]:
        """The moves that could come first, so that the solver need not have judged the others."""
        moves = self._moves_of(side)
        found = {index: mistake for index in moves if (mistake := seen[index])}
        sure = [m.depth for i, m in found.items() if not m.needs_a_cost and self._told(i, m)]
        return [i for i, mistake in found.items() if mistake.depth <= min(sure)] if sure else moves

    def _told(self, index: int, mistake: Mistake) -> bool:
        """A win that was passed over cost nothing if its side won anyway, and never risked that."""
        return not mistake.missed or self._review.line.positions[index].turn is not self._winner

    def _ranked(self, moves: list[int]) -> list[int]:
        def rank(index: int, ruling: Ruling, mistake: Mistake) -> tuple[bool, int, int, int]:
            costly = bool(ruling.swing.cost) or self._told(index, mistake)
            # Of two errors that only search can see, the later one is the one that counted.
            cost = ruling.swing.cost if mistake.is_short else 0
            return not costly, mistake.depth, -cost, -index

        rulings = {index: self._review.ruling(index) for index in moves}
        ranks = {i: rank(i, r, r.mistake) for i, r in rulings.items() if r and r.mistake}
        return sorted(ranks, key=ranks.__getitem__)
