"""Asks a room for its host and its rules, without taking a seat."""

from game.net.client.link import Link
from game.net.protocol import messages as m
from game.net.protocol.problems import Problem


class Peek:
    def __init__(self, address: str, code: str, is_on_server: bool) -> None:
        """Without a code, a game's own server tells of its only room."""
        self.address, self.code, self.is_on_server = address, code, is_on_server
        self.invitation: m.Invitation | None = None
        self.problem: Problem | None = None
        self._link = Link(f"{address}/room/{code}", lambda: m.Peek(m.VERSION), attempts=1)
        self.close = self._link.close

    @property
    def awaits_answer(self) -> bool:
        return not (self.invitation or self.problem)

    def poll(self) -> bool:
        """Says whether the answer has just come."""
        if not (self.awaits_answer and self._link.inbox):
            return False
        match self._link.inbox.popleft():
            case m.Invitation(is_open=False):
                self.problem = Problem.ROOM_FULL
            case m.Invitation(code) as invitation if self.code in ("", code):
                self.invitation = invitation
            case m.Refusal(problem):
                self.problem = problem
            case _:
                self.problem = Problem.BAD_SERVER
        self.close()
        return True
