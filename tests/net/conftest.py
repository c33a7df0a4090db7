from contextlib import closing

import pytest

from tests.net.stand import Stand
from tools.harness.postgres import PG_CTL, Postgres
from tools.harness.processes import ServerProcess


@pytest.fixture
def serve(keep):
    return lambda *arguments, **named: keep(ServerProcess(*arguments, **named))


@pytest.fixture(scope="session")
def postgres():
    if not PG_CTL:
        pytest.skip("needs PostgreSQL")
    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture
def on_sqlite(keep, tmp_path):
    return keep(Stand(tmp_path / "rooms.db", keep))


@pytest.fixture
def on_postgres(keep, postgres):
    return keep(Stand(postgres.new_database(), keep, postgres))


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def stand(request):
    return request.getfixturevalue(request.param)
