"""Two real games in two network namespaces. Only here does the game announce or look for rooms."""

import shutil
import subprocess
import sys
import time
from ipaddress import IPv4Address, IPv4Interface
from urllib.parse import urlsplit

import pytest
from zeroconf.asyncio import AsyncServiceInfo

from game.net.client.discovery import SERVICE, places_in
from tests.client.two_machines import TwoMachines
from tests.support import ROOT
from tools.harness.friend import until
from tools.harness.processes import GAME, GameProcess

HAPROXY = shutil.which("haproxy", path="/usr/sbin:/usr/bin:/usr/local/sbin:/opt/homebrew/bin")


@pytest.fixture
def machines(keep, window):
    machines = keep(TwoMachines())
    try:
        machines.build()
    except (OSError, subprocess.CalledProcessError) as error:
        pytest.skip(f"needs iproute2, and the right to make namespaces and TAP devices: {error}")
    return machines


def start(keep, machines, index, name, *flags, command=GAME):
    game = keep(GameProcess(*machines.inside(index), *command, "--game", "four-drop", *flags))
    game.do(f"type {name};key return;settle;click Network")
    return game


@pytest.mark.parametrize("is_bad", [False, True])
def test_two_games_find_each_other_and_finish_a_match(keep, machines, is_bad):
    machines.delay, machines.loss = (0.2, 0.05) if is_bad else (0, 0)
    ada = start(keep, machines, 0, "Ada", "--allow-network")
    bo = start(keep, machines, 1, "Bo", "--allow-network")
    state = ada.do("click Rules;click Best;click Best;click Host;settle")
    assert state["link"] == f"http://10.77.0.1:21421/room/{state['room']}"
    bo.do("click Join")
    bo.wait_for_control("Ada · Classic · one round")
    bo.do("click Ada")
    assert "Bo asks to play." in ada.wait_for_control("Accept")["texts"]
    ada.do("click Accept")
    for game in (ada, bo):
        game.wait_for(lambda state: state["scenes"][-1] == "network-match")
    for number, column in enumerate("4343434"):
        if is_bad and number == 3:
            bo.wait_for_discs(number)
            machines.loss = 1
        (ada, bo)[number % 2].drop(column, number)
        if machines.loss == 1:
            time.sleep(20)
            assert "Ada’s game does not answer. Reconnecting…" in bo.do("wait 0")["texts"]
            machines.loss = 0.05
            bo.wait_for(lambda state: "Connected" in state["texts"])
    for game, title in ((bo, "Lost to Ada"), (ada, "Won against Bo")):
        game.wait_for(lambda state: state["game"]["result"] == "R")
        assert "Ada wins the match!" in game.do("wait 1000;settle")["texts"]
        history = game.do("click Leave;settle;click History")["controls"]
        assert [each["label"] for each in history].count(title) == 1
    assert bool(machines.lost) == is_bad


def is_listed(state):
    return any(each["label"].startswith("Ada") for each in state["controls"])


def meet(keep, machines):
    ada = start(keep, machines, 0, "Ada", "--allow-network")
    bo = start(keep, machines, 1, "Bo", "--allow-network")
    ada.do("click Host;settle")
    bo.do("click Join")
    bo.wait_for(is_listed, seconds=20)
    return ada, bo


def sit_down(ada, bo):
    bo.do("click Ada")
    ada.wait_for(lambda state: "Bo asks to play." in state["texts"], seconds=20)
    ada.do("click Accept")
    for game in (ada, bo):
        game.wait_for(lambda state: state["scenes"][-1] == "network-match")


def add_decoys(machines):
    """Networks that both machines have and that join nothing, as Docker's and VirtualBox's."""
    for index, silent in enumerate(("192.168.56.1", "192.168.56.2")):
        machines.ip(
            index,
            "link add decoy type veth peer name end",
            f"addr add {silent}/24 dev decoy",
            "addr add 172.17.0.1/16 dev decoy",
            f"addr add 169.254.0.{index + 1}/16 dev decoy",
            "link set decoy up",
            "link set end up",
        )


def test_a_room_is_joined_past_wrong_addresses_and_unlisted_when_its_game_is_killed(keep, machines):
    add_decoys(machines)
    machines.ip(0, "addr del 10.77.0.1/24 dev cable", "addr add 10.77.0.7/24 dev cable")
    ada, bo = meet(keep, machines)
    links = [ada.do("wait 0" if n == 0 else "click Other address")["link"] for n in range(5)]
    hosts = ["10.77.0.7", "192.168.56.1", "172.17.0.1", "169.254.0.1", "10.77.0.7"]
    assert [urlsplit(link).hostname for link in links] == hosts
    bo.do("click Ada")
    ada.wait_for(lambda state: "Bo asks to play." in state["texts"], seconds=20)
    assert is_listed(bo.do("click Cancel;settle"))
    ada.close()
    bo.wait_for(lambda state: not is_listed(state), seconds=20)


def test_a_room_is_joined_over_ipv6_where_ipv4_leads_nowhere(keep, machines):
    for index in range(2):
        machines.ip(index, f"addr add fd77::{index + 1}/64 dev cable nodad")
    machines.ip(1, "neigh add 10.77.0.1 lladdr 02:00:00:00:00:01 dev cable")
    sit_down(*meet(keep, machines))
    assert "[fd77::1]" in subprocess.check_output([*machines.inside(1), "ss", "-Htn"], text=True)


def test_plain_text_goes_to_no_public_address_however_it_is_written(keep, machines):
    """These addresses are kept for documentation, and lead only to the other namespace."""
    for index in range(2):
        machines.ip(
            index, *(f"addr add {net}.{index + 1}/24 dev cable" for net in ("192.0.2", "100.64.0"))
        )
    ada = start(keep, machines, 0, "Ada", "--allow-network")
    bo = start(keep, machines, 1, "Bo", "--allow-network")
    code = ada.do("click Host;settle")["room"]
    bo.do("click Join")
    for host in ("192.0.2.1", "3221225985", "[::ffff:192.0.2.1]"):
        state = bo.do(f"key ctrl+a;type http://{host}:21421/room/{code};key return;settle")
        assert any("Ask for one that begins with https://" in text for text in state["texts"])
    sockets = subprocess.check_output([*machines.inside(0), "ss", "-Htan"], text=True)
    assert "192.0.2" not in sockets
    state = bo.do(f"key ctrl+a;type http://100.64.0.1:21421/room/{code};settle")
    assert "Ada invites you." in state["texts"]


@pytest.mark.skipif(not HAPROXY, reason="needs haproxy")
def test_haproxy_listens_on_ipv4_and_ipv6(machines, tmp_path):
    def answers(host):
        dial = f"import socket; socket.create_connection(('{host}', 443), 5)"
        command = [*machines.inside(0), sys.executable, "-c", dial]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=t"
    (both := tmp_path / "both.pem").write_bytes(
        subprocess.check_output([*make.split(), "-keyout", "-"])
    )
    settings = ["env", f"NEON_CERTIFICATE={both}"]
    command = [HAPROXY, "-db", "-n", "200", "-f", ROOT / "packaging" / "haproxy.cfg"]
    with subprocess.Popen([*machines.inside(0), *settings, *command]) as proxy:
        try:
            until(lambda: answers("127.0.0.1"), lambda: None, pause=0.2)
            assert answers("::1")
        finally:
            proxy.kill()


def test_a_script_without_the_flag_is_neither_heard_nor_reached(keep, machines):
    ada, bo = start(keep, machines, 0, "Ada"), start(keep, machines, 1, "Bo", "--allow-network")
    assert ada.do("click Host;settle")["room"]
    sockets = subprocess.check_output([*machines.inside(0), "ss", "-Htuan"], text=True)
    assert {line.split()[4].rpartition(":")[0] for line in sockets.splitlines()} == {"127.0.0.1"}
    state = bo.do("click Join;type 10.77.0.1;key return;settle")
    assert any(text.startswith("Nothing answers") for text in state["texts"])
    assert not any(each["label"].startswith("Ada") for each in state["controls"])


def test_an_announcement_is_followed_only_within_this_network():
    hosts = [IPv4Address(each).packed for each in ("10.78.0.1", "10.77.0.2", "10.77.0.1")]
    info = AsyncServiceInfo(SERVICE, f"ACE347.{SERVICE}", 5, addresses=hosts)
    found = places_in(info, [IPv4Interface("10.77.0.2/24")])
    assert found == ["ws://10.77.0.1:5", "ws://10.77.0.2:5"]
