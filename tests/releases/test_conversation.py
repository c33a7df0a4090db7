"""A game, a page or a bot of release 3.0 is still answered as its own server answered it."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest

from game.net.protocol import wire
from tests.net.stand import Stand

TEXT = Path(__file__).with_name("conversation-3.0.txt").read_text(encoding="utf-8")
LINES = [line.split(" ", 2) for line in TEXT.splitlines() if line and line[0] != "#"]


def test_the_server_answers_alike(keep, tmp_path):
    with patch.multiple("secrets", choice=min, token_hex=lambda size: "5a" * size):
        stand = keep(Stand(tmp_path / "rooms.db", keep))
        stand.now, callers = 1_800_000_000.0, {}
        for name, verb, *message in LINES:
            if verb == "→":
                callers[name].socket.send(*message)
            elif verb == "←":
                assert (name, callers[name].read()) == (name, json.loads(*message))
            else:
                _, kind, code = verb.split("/")
                callers[name] = stand.call(code, kind=kind)


@pytest.mark.parametrize(
    ("arrow", "read", "kinds"),
    [
        ("→", wire.read_from_client, "host peek join rejoin glance watch answer play act"),
        ("←", wire.read_from_server, "invitation room view commands rejected refused"),
    ],
    ids=["to the server", "to the game"],
)
def test_every_kind_of_message_is_still_read(arrow, read, kinds):
    messages = [read(line[2].encode()) for line in LINES if line[1] == arrow]
    found = {json.loads(wire.encode(message))["type"] for message in messages}
    assert found == {*kinds.split(), "emote", "ping"}
