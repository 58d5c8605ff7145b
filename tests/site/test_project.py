import re
import tomllib
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from packaging.requirements import Requirement

from tests.support import day, make_game, run
from wordchain import env

ROOT = Path(__file__).parents[2]


def pins(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    return dict(re.findall(r"^([\w-]+)==([\w.]+)", text, re.MULTILINE))


def test_the_pins_lie_within_the_projects_ranges():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    run_time, dev = pins("requirements.txt"), pins("requirements-dev.txt")
    assert run_time.items() <= dev.items()
    for pinned, ranges in (
        (run_time, project["dependencies"]),
        (dev, project["optional-dependencies"]["dev"]),
    ):
        for wanted in map(Requirement, ranges):
            assert pinned[wanted.name] in wanted.specifier
    assert [line for line in project["dependencies"] if "==" in line] == ["wn==0.0.23"]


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
