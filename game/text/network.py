"""What is said about rooms, servers and the connection."""

from enum import Enum

from game.language.i18n import _
from game.net.protocol.addresses import short
from game.net.protocol.messages import Feeling
from game.net.protocol.options import RoomOptions, setup_for
from game.net.protocol.problems import Problem
from game.text.house_rules import clock_name, dotted, handicap_name, rules_name


def problem_text(problem: Enum) -> str:
    sentences: dict[Enum, str] = {
        Problem.OLD_GAME: _("This game is older than the server. Update it to play there."),
        Problem.NEW_GAME: _("The server is older than this game. Its owner has to update it."),
        Problem.MALFORMED: _("The server could not read what this game sent."),
        Problem.TOO_FAST: _("The server had too many messages from this game."),
        Problem.TOO_SLOW: _("The connection was too slow for the server."),
        Problem.TOO_MANY_CONNECTIONS: _("The server has too many connections from your address."),
        Problem.TOO_MANY_ROOMS: _("The server has too many rooms from your address."),
        Problem.TOO_MANY_TRIES: _("Too many tries. Wait a minute, and check the code."),
        Problem.SERVER_FULL: _("The server is full."),
        Problem.BAD_NAME: _("The server does not take your name. Change it in Profile."),
        Problem.CODE_TAKEN: _("That code was taken. Host again for a new one."),
        Problem.NO_SUCH_ROOM: _("No open room has that code."),
        Problem.ROOM_FULL: _("That room already has two players."),
        Problem.HOST_BUSY: _("Someone else is asking to join that room."),
        Problem.DECLINED: _("The host said no."),
        Problem.WRONG_SECRET: _("That seat is someone else’s."),
        Problem.REPLACED: _("The match went on in another window."),
        Problem.TOO_MANY_SPECTATORS: _("That room has all the spectators that it can hold."),
        Problem.STORE_DOWN: _("The server cannot store matches just now."),
        Problem.UNREACHABLE: _("Nothing answers there. Check the code or the address."),
        Problem.CERTIFICATE: _("The server’s certificate cannot be trusted."),
        Problem.BAD_SERVER: _("The server sent something that makes no sense, so the game left."),
        Problem.BROKEN: _("An error in this game ended the connection."),
        Problem.LOOPBACK_ONLY: _("A script stays on this machine, unless it has --allow-network."),
        Problem.CANNOT_LISTEN: _("Another program has the port that this room needs."),
        Problem.UNFIT_RULES: _("These rules cannot be played on the network."),
        Problem.NOT_A_CODE: _("That is neither a room’s six-character code nor an address."),
        Problem.NOT_AN_ADDRESS: _("That is not an address such as wss://example.org."),
        Problem.WATCH_LINK: _("That link is for spectators. Open it in a browser."),
        Problem.NOT_ENCRYPTED: _(
            "That address is on the internet, and is not encrypted. "
            "Ask for one that begins with https:// or wss://."
        ),
        Problem.CANNOT_STORE: _("The room cannot be saved in the game’s folder."),
        Problem.ROOM_GONE: _("That room has closed. Any match in it is in History as unfinished."),
    }
    return sentences[problem]


def failure_text(problem: Problem, server: str | None) -> str:
    """Why hosting or joining failed. A named server that is down is no fault of the code."""
    if problem is Problem.UNREACHABLE and server:
        return _("The server {address} does not answer.").format(address=short(server))
    return problem_text(problem)


def feelings() -> dict[Feeling, str]:
    return {
        "hello": _("Hello!"),
        "nice": _("Nice move!"),
        "oops": _("Oops!"),
        "think": _("Let me think…"),
        "thanks": _("Good game!"),
        "again": _("One more?"),
    }


def game_text(options: RoomOptions) -> str:
    setup = setup_for(options)
    game = _("Race to 21") if options.is_race else rules_name(setup.variant, setup.handicap)
    words = _("{game} · best of {count}") if options.best_of > 1 else _("{game} · one round")
    return words.format(game=game, count=options.best_of)


def terms_text(options: RoomOptions) -> str:
    """The clock, the handicap, the turn limit and spectators, if the room has any."""
    setup = setup_for(options)
    turns = 0 if options.is_race else setup.variant.turn_limit
    limit = turns and _("{count} turns at most").format(count=turns)
    clock, handicap = options.clock and clock_name(options.clock), setup.handicap
    watched = options.spectators and _("spectators allowed")
    return dotted(clock, handicap and handicap_name(handicap), limit, watched)


def options_text(options: RoomOptions) -> str:
    return dotted(game_text(options), terms_text(options))
