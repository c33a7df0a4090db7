"""`neon-parlor serve`, as a process."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from game.cli.serve import _store_at
from game.net.server.store import StoreError
from game.store.store import Store
from tests.net.stand import CODE
from tests.support import run_game
from tools.harness.caller import Caller, Pair
from tools.harness.friend import until
from tools.harness.postgres import free_port
from tools.harness.processes import GAME


def health(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", "/health")
        response = connection.getresponse()
        return response.status, json.loads(response.read())["status"]


def failure(*arguments):
    result = run_game("serve", "--port", 0, *arguments)
    assert result.returncode and not result.stdout and result.stderr.count("\n") == 1
    return result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_it_logs_results_as_text_outlives_sighup_and_stops_cleanly(serve, keep):
    server = serve()
    pair = keep(Pair(server.url, name='"}\u2028\n{"event":"x"\x1b'))
    server.process.send_signal(signal.SIGHUP)
    pair.play("1 2 1 2 1 2 1")
    assert health(server) == (200, "ok")
    server.process.terminate()
    with pytest.raises(ConnectionClosed, match="1001"):
        pair.red.hear("view")
    assert server.process.wait(30) == 0
    events = [each["event"] for each in server.events]
    assert events == ["listening", "opened", "knocked", "began", "ended", "decided", "stopped"]
    assert server.events[-2]["names"] == {"R": '"} {"event":"x"', "Y": "Bo"}
    assert server.log.isascii() and pair.red.secret not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the data folder")
def test_its_store_needs_no_set_up_and_only_its_user_can_read_it(tmp_path):
    command, home = [*GAME, "serve", "--port", "0"], {"XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(command, env=home, stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        process.kill()
    assert json.loads(line)["event"] == "listening"
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("neon-parlor/server.db*")} == {
        0o600
    }


def test_it_imports_no_pygame_or_psycopg_and_says_why_it_cannot_listen(serve):
    loaded = "{'pygame', 'psycopg'} & set(sys.modules)"
    code = f"import sys, game.cli.main; print(game.cli.main.main(), {loaded})"
    port = serve().port
    result = run_game("serve", "--port", port, command=[sys.executable, "-c", code])
    assert result.stdout == "1 set()\n" and f"port {port}: " in result.stderr


@pytest.mark.parametrize("arguments", ["--port 70000", "--limit rooms=0", "--limit x=1"])
def test_a_wrong_argument_is_one_line(arguments):
    assert arguments.split()[1] in failure(*arguments.split())


def test_a_file_that_is_no_store_of_this_release_is_refused_and_left_alone(tmp_path):
    (text := tmp_path / "text").write_text("These are my notes.\n" * 20)
    with closing(sqlite3.connect(newer := tmp_path / "newer")) as database:
        database.executescript("CREATE TABLE format (version); INSERT INTO format VALUES (2)")
    Store(tmp_path / "game").close()
    save = tmp_path / "game" / "saves.db"
    for path, cause in ((text, "not a database"), (newer, "newer"), (save, "something else")):
        before = path.read_bytes()
        assert cause in failure("--store", path) and path.read_bytes() == before


def test_no_error_tells_the_databases_password(postgres):
    wrong = postgres.new_database().replace(postgres.password, "hunter2")
    nobody = wrong.replace(str(postgres.port), str(free_port()))
    for flag, address, cause in (
        ("--store", wrong, "authentication failed"),
        ("--store", nobody, "refused"),
        ("--stor", wrong, "unrecognized"),
    ):
        assert cause in (said := failure(flag, address)) and "hunter" not in said


@pytest.mark.parametrize(
    "place",
    [
        "postgresql://u:hunter%zz@127.0.0.1/db",
        "postgresql://u:a@hunter@127.0.0.1/db",
        "postgresql://u:1/hunter@127.0.0.1/db",
        "postgresql://u:hunter@[::1/db",
        "postgresql://u:hunter",
        "postgres:/u:hunter@127.0.0.1/db",
        "postgresql+psycopg://u:hunter@127.0.0.1/db",
        "host=127.0.0.1 password=hunter",
        "",
    ],
)
def test_an_address_that_cannot_be_read_is_not_repeated_or_taken_for_a_file(place):
    with pytest.raises(StoreError, match="postgresql://") as error:
        _store_at(place)
    assert "hunter" not in str(error.value)


def test_its_health_fails_while_the_store_is_down(serve, postgres):
    server = serve("--store", postgres.new_database())
    postgres.crash()
    try:
        until(lambda: health(server) == (503, "store down"), lambda: None, pause=0.05)
    finally:
        postgres.start()
    until(lambda: health(server) == (200, "ok"), lambda: None, pause=0.05)
    assert [each["event"] for each in server.events] == ["listening", "store down", "store up"]
    assert postgres.password not in server.log


@pytest.mark.parametrize(
    ("flags", "second"), [((), "too many connections"), (("--behind-proxy",), None)]
)
def test_a_forwarded_address_counts_only_behind_a_proxy(serve, keep, flags, second):
    server, heard = serve("--limit", "connections=1", *flags), []
    for digit in "34":
        header = {"X-Forwarded-For": f"10.0.0.{digit}"}
        caller = keep(Caller(f"{server.url}/room/{CODE[1:]}{digit}", additional_headers=header))
        with suppress(ConnectionClosed):
            caller.host()
        heard.append(caller.read().get("problem"))
    assert heard == [None, second]
