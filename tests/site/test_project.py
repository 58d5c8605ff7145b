import re
import tomllib
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support import day, make_game, run
from wordchain import env

ROOT = Path(__file__).parents[2]


def pins(lines):
    found = (re.match(r"([\w-]+)(?:\[.*\])?==([\w.]+)", line) for line in lines)
    return {match.groups() for match in found if match}


def test_the_requirements_agree_with_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    run_time, dev = (
        pins((ROOT / name).read_text().splitlines())
        for name in ("requirements.txt", "requirements-dev.txt")
    )
    assert len(pins(project["dependencies"])) == len(project["dependencies"])
    assert pins(project["dependencies"]) <= run_time <= dev
    assert pins(project["optional-dependencies"]["dev"]) <= dev


def test_the_schema_is_valid_and_complete(client, tmp_path):
    run("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    paths = client.get("/api/schema?format=json").json()["paths"]
    assert {"/game", "/game/{number}", "/q", "/chain", "/soln", "/stats", "/healthz"} <= set(paths)


def test_healthz_is_200_only_while_games_can_be_played(words, client):
    assert client.get("/healthz").status_code == 503
    make_game(day(0))
    make_game(day(1))
    response = client.get("/healthz")
    assert (response.status_code, response.json()["days_scheduled"]) == (200, 2)


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (lambda name: env.switch(name, default=True), "maybe"),
        (lambda name: env.count(name, default=0), "-1"),
        (env.time_zone, "Mars/Olympus"),
        (env.origins, "example.com"),
        (env.redis_url, "localhost:6379"),
        (lambda name: env.database(name, default_file=Path()), "mysql://db/name"),
        (lambda name: env.database(name, default_file=Path()), "nonsense"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, read, value):
    monkeypatch.setenv("SOME_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="SOME_SETTING"):
        read("SOME_SETTING")
