"""Who gets a seat, what a seat may do, and the limits."""

import pytest

from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from tests.net.rig import CODE, LOOK, Caller, Rig

OTHER = "WXY999"


def host(registry, code=OTHER, address="10.0.0.9", look=LOOK):
    caller = Caller(registry, address, code)
    caller.say(m.Host(1, "a" * 32, look, m.RoomOptions("classic", 1)))
    return caller


def join(registry, code=OTHER, secret="b" * 32, race=False):
    caller = Caller(registry, "10.0.0.8", code)
    caller.say(m.Join(1, secret, LOOK, race))
    return caller


def problem(caller):
    return getattr(caller.heard[-1], "problem", None)


@pytest.mark.parametrize(
    ("who", "play"),
    [
        ("yellow", m.PlayWord(0, 6, "1")),  # Out of turn.
        ("red", m.PlayWord(0, 6, "4")),  # A full column.
        ("red", m.PlayWord(0, 6, "P4")),  # No powers in Classic.
        ("red", m.PlayWord(0, 4, "1")),  # Replayed.
        ("red", m.PlayWord(0, 7, "1")),
        ("red", m.PlayWord(1, 6, "1")),
        ("red", m.PlayWord(1, 6, "resign")),
        ("red", m.PlayWord(0, 6, "next")),
        ("red", m.PlayWord(0, 6, "claim")),
    ],
)
def test_a_bad_command_is_rejected_and_changes_nothing(rig, who, play):
    rig.play("4 4 4 4 4 4")
    before = rig.room.referee.match.state
    assert getattr(rig, who).wire.peer.say(play).play == play
    rig.flush()
    assert rig.room.referee.match.state == before
    rig.play("1")
    assert rig.red.seat.log == rig.yellow.seat.log == rig.room.referee.log


def test_a_power_whose_column_is_illegal_stays_unbought(keep, tmp_path):
    rig = keep(Rig(tmp_path, "duel"))
    rig.play("1 F2")
    before = rig.room.referee.match.state
    rig.red.wire.peer.say(m.PlayWord(0, 2, "2"))
    assert rig.room.referee.match.state == before
    rig = keep(Rig(tmp_path / "full", "duel"))
    rig.play("1 1 1 1 1 1 2")
    assert rig.yellow.wire.peer.say(m.PlayWord(0, 7, "F1")).reason == "column full"
    assert rig.room.referee.match.state.armed == ()


def test_a_replayed_resignation_costs_no_second_round(rig):
    for player, word in ((rig.red, "resign"), (rig.red, "next"), (rig.yellow, "next")):
        player.session.play(word)
        rig.flush()
    assert isinstance(rig.red.wire.peer.say(m.PlayWord(0, 0, "resign")), m.Rejected)
    assert (rig.room.referee.number, rig.room.referee.outcome) == (1, None)


def test_a_third_player_and_a_wrong_secret_get_nothing(rig):
    rig.play("4")
    info, told = rig.red.seat.info, m.Testimony(0)
    assert problem(join(rig.registry, CODE)) is Problem.ROOM_FULL
    assert problem(host(rig.registry, CODE)) is Problem.CODE_TAKEN
    for secret in ("c" * 32, *info.keys):  # The opponent knows the keys.
        assert (
            Caller(rig.registry).say(m.Rejoin(1, secret, info, told)).problem
            is Problem.WRONG_SECRET
        )
    rig.play("3")
    assert rig.red.seat.log == ("R 4", "Y 3") and rig.red.session.present


def test_a_made_up_room_cannot_squat_on_a_room_after_a_restart(rig):
    rig.play("4")
    rig.restart_server()
    real = rig.red.seat.info
    fake = m.RoomInfo(CODE, real.options, real.seed, real.looks, (m.key_of("c" * 32), real.keys[1]))
    Caller(rig.registry).say(m.Rejoin(1, "c" * 32, fake, m.Testimony(0, ("R 1",))))
    rig.flush()
    rig.play("3")
    assert rig.yellow.seat.log == ("R 4", "Y 3")


def test_the_host_decides_who_comes_in(rig):
    owner = host(rig.registry)
    assert problem(join(rig.registry, race=True)) is Problem.OTHER_GAME
    first = join(rig.registry)
    assert problem(join(rig.registry, secret="c" * 32)) is Problem.HOST_BUSY
    assert first.say(m.Answer(1, True)) == m.Refusal(Problem.MALFORMED)
    second = join(rig.registry, secret="d" * 32)
    owner.say(m.Answer(1, True))  # Meant for the first.
    assert second.heard[-1] == m.Waiting()
    owner.say(m.Answer(2, False))
    assert problem(second) is Problem.DECLINED
    third = join(rig.registry)
    assert owner.say(m.Answer(3, True)) == third.heard[-1]
    assert third.heard[-1].present


def test_a_name_is_cleaned_like_a_local_one(rig):
    assert problem(host(rig.registry, look=m.PlayerLook("x" * 21, "cat"))) is Problem.BAD_NAME
    assert problem(host(rig.registry, look=m.PlayerLook("\u200b\n", "cat"))) is Problem.BAD_NAME
    owner = host(rig.registry, look=m.PlayerLook(" <b>\u202eA\n{0}\x1b", "cat"))
    join(rig.registry)
    assert owner.say(m.Answer(1, True)).info.looks[0].name == "<b>A {0}"


def test_a_second_window_takes_the_seat_from_the_first(rig):
    first, wire = rig.red.session, rig.red.wire
    rig.red.start(rig.red.seat)
    rig.flush()
    wire.inbox.extend(wire.peer.heard)
    first.poll()
    assert (first.has_ended, first.problem) == (True, Problem.REPLACED)
    rig.play("4")


def test_each_address_has_its_own_limits(keep, tmp_path):
    rig = keep(Rig(tmp_path, rooms=2, connections=4, all_rooms=4))
    assert [problem(host(rig.registry, c * 6)) for c in "ACD"] == [
        None,
        None,
        Problem.TOO_MANY_ROOMS,
    ]
    assert not Caller(rig.registry).heard
    assert problem(Caller(rig.registry)) is Problem.TOO_MANY_CONNECTIONS
    assert problem(host(rig.registry, "EEEEEE", "10.0.0.2")) is None
    assert problem(host(rig.registry, "FFFFFF", "10.0.0.3")) is Problem.SERVER_FULL
    rig.play("4")


def test_guessing_codes_stops_working_for_a_while(rig):
    host(rig.registry)
    assert {problem(join(rig.registry, "AAAAAA")) for _ in range(10)} == {Problem.NO_SUCH_ROOM}
    assert problem(join(rig.registry)) is Problem.TOO_MANY_TRIES
    rig.now += 60
    assert problem(join(rig.registry)) is None


def test_a_flood_ends_its_own_connection(rig):
    peer = rig.red.wire.peer
    for _ in range(100):
        peer.say(m.Emote("hello"))
    assert problem(peer) is Problem.TOO_FAST
    assert len(rig.yellow.wire.peer.heard) <= 61 and rig.yellow.wire.peer.is_open


def test_an_idle_room_closes_and_can_be_rebuilt(rig):
    rig.play("4")
    lobby = host(rig.registry)
    rig.now += 1801
    rig.registry.sweep()
    rig.flush()
    assert rig.red.session.problem is problem(lobby) is Problem.IDLE
    assert rig.registry.counts["rooms"] == 0
    for player in rig.players:
        player.restart()
    rig.flush()
    rig.play("3")
    assert rig.room.referee.log == ("R 4", "Y 3")


def test_knocking_and_running_away_stops_working(rig):
    owner = host(rig.registry)
    for _ in range(11):
        rig.registry.disconnect(guest := join(rig.registry))
    assert problem(guest) is Problem.TOO_MANY_TRIES
    assert sum(isinstance(each, m.Knock) for each in owner.heard) == 10


def test_a_server_cannot_seat_a_guest_whom_the_host_has_not_accepted(rig):
    open_match = rig.red.saved
    rig.red.wire.close()
    rig.registry = rig.new_registry()
    rig.red.start(rig.red.hosting(m.RoomOptions("classic", 1)))
    rig.flush(rig.red)
    join(rig.registry, CODE)
    rig.red.wire.peer.say(m.Answer(1, True))  # The game never said this.
    rig.flush(rig.red)
    assert rig.red.session.problem is Problem.BAD_SERVER and rig.red.saved == open_match
