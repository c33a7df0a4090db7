"""The real game on its network screens, and a friend with no screen."""

from tools.harness.friend import until


class Pair:
    def __init__(self, game, friend):
        self.game, self.friend = game, friend

    @property
    def session(self):
        return self.game.table.session

    def until(self, condition):
        def listen():
            if self.friend.client.session:
                self.friend.session.poll()
            self.game.do("wait 0")

        until(condition, listen)
        self.game.skip()

    def host(self):
        self.game.do("click Host; settle")
        self.friend.join(self.game.state()["link"])
        self.until(lambda: "Accept" in self.game.controls)
        self.game.do("key return; settle")
        return self.agree()

    def knock(self, options):
        host = self.friend.host(options)
        self.game.do(f"click Join; type {host.seat.address}; key return; settle")
        self.until(lambda: host.knock)
        return host

    def visit(self, options):
        self.knock(options).answer(True)
        self.until(lambda: self.game.scenes[-1].startswith("network-"))
        return self.agree()

    def agree(self):
        theirs = self.friend.session
        self.until(
            lambda: (
                theirs.match
                and not theirs.awaits_answer
                and theirs.match.log == self.session.match.log
            )
        )
        return self

    def friend_plays(self, word):
        self.agree().friend.say(word)
        self.agree()

    def play(self, moves):
        for index, move in enumerate(moves):
            self.friend_plays(move) if index % 2 else self.game.do(f"key {move}; settle")
        self.game.do("wait 1100; settle")

    @property
    def moves(self):
        return " ".join(map(str, self.agree().friend.match.state.line.moves))
