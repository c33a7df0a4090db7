"""The real registry, sessions and saves, joined by wires whose every message a test controls."""

import secrets
from collections import deque

from game.net.client.session import Session
from game.net.protocol import messages as m
from game.net.protocol.limits import Limits
from game.net.protocol.problems import Problem
from game.net.server.peer import Peer
from game.net.server.registry import RoomRegistry
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.variant import Effect, Incomes, PowerSpec, SideRules, Variant
from game.rules.power import Power
from tools.harness.friend import Friend

CODE = "ACE347"
LOOK = m.PlayerLook("Eve", "cat")
WIDE = Variant(
    "Wide",
    Grid(9, 6),
    SideRules(
        line=5,
        shapes=(("##", "##"),),
        purse=4,
        incomes=Incomes(chip=2),
        powers=(PowerSpec(Power.FREEZE, 1, ices=True), PowerSpec(Power.POP, 2, Effect.REMOVE)),
    ),
    chips=5,
)


class Caller(Peer):
    """A connection that a test speaks through."""

    def __init__(self, registry, address="10.0.0.9", code=CODE):
        super().__init__(None, address, code)
        self.registry, self.heard = registry, deque()
        registry.connect(self)

    def send(self, message):
        self.heard.append(m.read_from_server(m.encode(message)))

    def hang_up(self):
        pass

    def say(self, message):
        """Returns the last answer."""
        self.registry.receive(self, message if isinstance(message, bytes) else m.encode(message))
        return self.heard[-1] if self.heard else None


class Wire:
    def __init__(self, rig, url, hello):
        self.rig, self.hello, self.code = rig, hello, url.rpartition("/")[2]
        self.inbox, self.outgoing = deque(), deque()
        self.peer, self.has_given_up, self.is_up = None, False, True

    def send(self, message):
        if self.peer:
            self.outgoing.append(message)

    def redial(self):
        self.drop(quietly=True)

    def close(self):
        self.drop(quietly=True)
        self.is_up = False

    def drop(self, quietly=False):
        """What is on its way is lost."""
        if self.peer:
            self.peer.registry.disconnect(self.peer)
            self.inbox.extend([] if quietly else [m.Refusal(Problem.UNREACHABLE)])
        self.peer, self.outgoing = None, deque()

    def steps(self):
        """What could happen next."""
        if not self.peer:
            return [self._connect] * self.is_up
        send = [lambda: self.peer.say(self.outgoing.popleft())] * bool(self.outgoing)
        return send + [lambda: self.inbox.append(self.peer.heard.popleft())] * bool(self.peer.heard)

    def _connect(self):
        self.peer = Caller(self.rig.registry, "10.0.0.1", self.code)
        self.outgoing.append(self.hello())


class Player(Friend):
    def __init__(self, rig, folder, name, race):
        super().__init__(folder / name, name, race)
        self.rig, self.look = rig, m.PlayerLook(name, "cat")

    @property
    def seat(self):
        return self.session.seat

    def hosting(self, options):
        return m.Host(1, secrets.token_hex(16), self.look, options)

    def start(self, who):
        where = ("ws://127.0.0.1:1", "server", CODE)
        self.client.session = Session(self._dial, self.seats, *where, who, self.rig.clock)

    def change_save(self, statement):
        assert self.store.database.write(lambda connection: connection.execute(statement))

    def restart(self):
        """As after a kill: only the save is left."""
        self.wire.close()
        self.start(self.saved)

    def _dial(self, url, hello):
        self.wire = Wire(self.rig, url, hello)
        return self.wire


class Rig:
    def __init__(self, folder, game="classic", best_of=3, clock=None, **limits):
        self.now, self.events, self.limits = 1000.0, [], Limits(**limits)
        self.registry = self.new_registry()
        self.players = [Player(self, folder, name, game == "race") for name in ("Ada", "Bo")]
        self.red, self.yellow = self.players
        self.red.start(self.red.hosting(m.RoomOptions(game, best_of, clock)))
        self.flush(self.red)
        self.yellow.start(m.Join(1, secrets.token_hex(16), self.yellow.look, game == "race"))
        self.flush()
        self.red.session.answer(True)
        self.flush()

    @property
    def room(self):
        return self.registry.rooms[self.red.seat.info]

    def clock(self):
        return self.now

    def new_registry(self):
        return RoomRegistry(self.limits, lambda event, **_: self.events.append(event), self.clock)

    def restart_server(self):
        for player in self.players:
            player.wire.drop()
            player.session.poll()
        self.registry = self.new_registry()

    def flush(self, *players):
        for _ in range(1000):
            for player in players or self.players:
                player.session.poll()
            if not (
                steps := [s for player in players or self.players for s in player.wire.steps()]
            ):
                return
            steps[0]()
        raise AssertionError("the messages never end")

    def play(self, words):
        for word in words.split():
            turn = self.red.seat.current.match.state.turn
            assert (self.red if turn is self.red.seat.side else self.yellow).session.play(word)
            self.flush()

    def close(self):
        for player in self.players:
            player.close()
