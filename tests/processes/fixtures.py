import shutil
import uuid

import pytest

from tests.processes.servers import PgBouncer, Postgres, Redis, Site


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.programs():
        pytest.skip("These tests need PostgreSQL's server programs (apt install postgresql).")
    server = Postgres()
    server.start()
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture
def pgbouncer(postgres):
    if not PgBouncer.program:
        pytest.skip("This test needs PgBouncer (apt install pgbouncer).")
    server = PgBouncer(postgres)
    yield server
    server.stop()


@pytest.fixture
def redis(tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("These tests need redis-server on PATH (apt install redis-server).")
    server = Redis(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def seeded(request, tmp_path_factory):
    """Seeds each kind of database once, by starting two servers on it at the same moment."""
    made = {}

    def seed(kind):
        if kind not in made:
            folder = tmp_path_factory.mktemp(kind)
            url = (
                request.getfixturevalue("postgres").create("seeded") if kind == "postgresql" else ""
            )
            twins = [Site(folder, url).launch() for _ in range(2)]
            try:
                made[kind] = folder, [twin.ready().output() for twin in twins]
            finally:
                for twin in twins:
                    twin.kill()
            # Every worker of every test loads the compounds, and the games need only these.
            twins[0].query("DELETE FROM dictionary_compound WHERE NOT familiar RETURNING id")
        return made[kind]

    return seed


@pytest.fixture
def new_site(request, seeded, tmp_path):
    sites = []

    def make(kind="sqlite", *, empty=False, **settings):
        name = f"site_{uuid.uuid4().hex}"
        if not empty:
            shutil.copytree(seeded(kind)[0], tmp_path / name)
        url = ""
        if kind == "postgresql":
            url = request.getfixturevalue("postgres").create(
                name, "template0" if empty else "seeded"
            )
        sites.append(Site(tmp_path / name, url, **settings))
        return sites[-1]

    yield make
    for site in sites:
        site.kill()


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param
