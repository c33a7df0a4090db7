"""Links, codes and servers on the game's screens, and a script's reach."""

import subprocess

from game.net.protocol.options import RoomOptions
from game.system.options import Reach
from tests.desktop import needs
from tools.harness.processes import GAME, GameProcess
from tools.harness.screen_walk import SIZES


def test_the_link_is_read_from_a_screenshot_at_every_size(launch, tmp_path):
    needs("zbarimg")
    game = launch()
    game.do("click Network; click Spectators; click Host; settle")

    def scanned():
        game.picture().save(tmp_path / "shot.bmp")
        read = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
        return subprocess.check_output([*read, tmp_path / "shot.bmp"], text=True).strip()

    for size in SIZES:
        game.do("resize {}x{}; settle".format(*size))
        assert scanned() == game.state()["link"], size
    game.do("resize 640x360; click Watch link; settle")
    assert scanned() == game.state()["link"] and "/watch/" in scanned()
    assert game.state()["room"] not in scanned()


def test_a_pasted_link_shows_the_rules_first_and_leads_to_its_game(pair, server):
    game, host = pair.game, pair.friend.host(RoomOptions("race", best_of=5), server.url)
    game.do(f"click Join; type http://127.0.0.1:{server.port}/room/{host.code}; settle")
    assert game.says("Race to 21 · best of 5") and '"knocked"' not in server.log
    game.do("click Join; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: game.scenes[-1] == "network-race")


def test_wrong_codes_that_are_only_typed_leave_tries_for_the_right_one(pair, server):
    game, host = pair.game, pair.friend.host(RoomOptions(), server.url)
    game.app.stage.reach = Reach(server=server.url)
    game.do("click Join; type AAAAA")
    for letter in "ACDEFHJKMNPQRT":
        game.do(f"type {letter}; settle; key backspace")
    game.do(f"key ctrl+a; type {host.code}; key return; settle")
    assert game.says("Waiting for the host")


def test_two_scripts_meet_by_a_code_on_a_named_server(server, keep, window):
    host, guest = (keep(GameProcess(*GAME, "--server", server.url)) for _ in range(2))
    code = host.do("click Network;click Host;settle")["room"]
    guest.do(f"click Network;click Join;type {code.lower()};key return;settle")
    host.wait_for_control("Accept")
    assert host.do("click Accept;settle;key 4;settle")["game"]["turn"] == "Y"
    state = guest.wait_for(lambda state: (state["game"] or {}).get("turn") == "Y")
    assert (state["room"], state["game"]["duel"]) == (code, host.do()["game"]["duel"])


def test_a_pad_types_a_code_for_the_server_in_settings(pair, server):
    game = pair.game
    game.do("click Server; type ftp://x; key return")
    assert game.says("not an address")
    game.do(f"key ctrl+a; type {server.url}; key return; settle; click Join; settle")
    game.do("pad up; pad down; pad a; settle")
    host = pair.friend.host(RoomOptions(), server.url)
    for letter in host.code:
        for _ in range(12):
            (x, y, *_), controls = game.controls[letter]["rect"], game.controls.values()
            at_x, at_y, *_ = next(each["rect"] for each in controls if each["focused"])
            # Across before down, since the last row is not full.
            way = "up" if y < at_y else "left" if x < at_x else "right" if x > at_x else "down"
            game.do("pad a" if (x, y) == (at_x, at_y) else f"pad {way}")
            if (x, y) == (at_x, at_y):
                break
    game.do("pad start; pad a; settle")
    assert game.says("Waiting for the host")
    pair.until(lambda: host.knock)
    host.answer(False)
    pair.until(lambda: game.says("The host said no."))


def test_a_script_stays_on_loopback(pair, monkeypatch):
    monkeypatch.setattr("game.net.client.link.dial", None)  # So that a failure here dials nothing.
    pair.game.app.stage.reach = Reach(server="wss://example.test")
    pair.game.do("click Host; settle")
    assert pair.game.says("stays on this machine") and pair.game.scenes[-1] == "network"


def test_a_room_has_the_house_rules_that_its_card_shows(pair):
    pair.game.do("click Rules; click Rules; click Board; click Clock" + "; click Handicap" * 3)
    assert pair.game.says("200 turns make a draw")
    pair.host().friend_plays("3")
    assert pair.friend.session.options == RoomOptions("pop-out", "6x5", "1+1", "Y-starts", 3)
    assert pair.game.says("Pop Out 6×5 · round 1 of 3 · Yellow starts")
    assert pair.game.game["board"] == "." * 24 + "..Y..."
