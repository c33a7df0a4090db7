"""Two real games in two network namespaces. Only here does the game announce or look for rooms."""

import subprocess
import time
from ipaddress import IPv4Address, IPv4Interface

import pytest
from zeroconf.asyncio import AsyncServiceInfo

from game.net.client.discovery import SERVICE, read_announcement
from tests.net.two_machines import TwoMachines
from tools.harness.processes import GAME, GameProcess


@pytest.fixture
def machines(keep, window):
    machines = keep(TwoMachines())
    try:
        machines.build()
    except (OSError, subprocess.CalledProcessError) as error:
        pytest.skip(f"needs iproute2, and the right to make namespaces and TAP devices: {error}")
    return machines


def start(keep, machines, index, name, *flags):
    game = keep(GameProcess(*machines.inside(index), *GAME, "--game", "four-drop", *flags))
    game.do(f"type {name};key return;settle;click Network")
    return game


@pytest.mark.parametrize("is_bad", [False, True])
def test_two_games_find_each_other_and_finish_a_match(keep, machines, is_bad):
    machines.delay, machines.loss = (0.2, 0.05) if is_bad else (0, 0)
    ada = start(keep, machines, 0, "Ada", "--allow-network")
    bo = start(keep, machines, 1, "Bo", "--allow-network")
    assert "10.77.0.1" in ada.do("click Rules;click Best;click Best;click Host;settle")["texts"][-1]
    bo.do("click Join")
    bo.wait_for_control("Ada · Classic · one round")
    bo.do("click Ada")
    assert "Bo asks to play." in ada.wait_for_control("Accept")["texts"]
    ada.do("click Accept")
    for game in (ada, bo):
        game.wait_for(lambda state: state["scenes"][-1] == "network-match")
    for number, column in enumerate("4343434"):
        if is_bad and number == 3:
            bo.wait_for(lambda state: state["game"]["turn"] == "Y")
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


def test_a_script_without_the_flag_is_neither_heard_nor_reached(keep, machines):
    ada, bo = start(keep, machines, 0, "Ada"), start(keep, machines, 1, "Bo", "--allow-network")
    assert ada.do("click Host;settle")["room"]
    sockets = subprocess.check_output([*machines.inside(0), "ss", "-Htuan"], text=True)
    assert {line.split()[4].rpartition(":")[0] for line in sockets.splitlines()} == {"127.0.0.1"}
    state = bo.do("click Join;type 10.77.0.1;key return;settle")
    assert any(text.startswith("Nothing answers") for text in state["texts"])
    assert not any(each["label"].startswith("Ada") for each in state["controls"])


@pytest.mark.parametrize(
    ("change", "is_listed"),
    [
        ({}, True),
        ({"host": "192.0.2.1"}, False),
        ({"game": "chess"}, False),
        ({"name": None}, False),
    ],
)
def test_an_announcement_is_checked_like_a_message(change, is_listed):
    said = {
        "host": "10.77.0.1",
        "name": "Ada",
        "face": "cat",
        "game": "duel",
        "best_of": "3",
    } | change
    address = IPv4Address(said.pop("host")).packed
    info = AsyncServiceInfo(SERVICE, f"ACE347.{SERVICE}", 5, properties=said, addresses=[address])
    assert bool(read_announcement(info, [IPv4Interface("10.77.0.2/24")])) == is_listed
