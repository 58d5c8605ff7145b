"""Headers, caching and host names."""

import pytest
from django.contrib.auth.models import User
from django.templatetags.static import static
from drf_spectacular.generators import SchemaGenerator

from tests.support import PAR, Player, day, make_game
from wordchain import limits


def test_text_is_compressed_but_no_picture_or_range(client):
    def encoding(name, **headers):
        response = client.get(static(name), headers={"Accept-Encoding": "gzip", **headers})
        return response.status_code, response.get("Content-Encoding")

    assert encoding("css/site.css") == (200, "gzip")
    assert encoding("img/share.png") == (200, None)
    assert encoding("css/site.css", Range="bytes=0-999") == (206, None)


def test_another_origin_can_read_how_long_to_wait(game, client, settings, monkeypatch):
    settings.CORS_ALLOWED_ORIGINS = ["https://friend.example"]
    monkeypatch.setitem(limits.LIMITS, "costly", (0, 60))
    response = client.get("/puzzle", headers={"Origin": "https://friend.example"})
    assert (response.status_code, int(response["Retry-After"]) > 0) == (429, True)
    assert "Retry-After" in response["Access-Control-Expose-Headers"]


def test_the_schema_is_built_once_for_each_format(client, monkeypatch):
    accepts = [{"Accept": kind} for kind in ("application/json", "application/yaml")]
    first = [client.get("/api/schema", headers=headers).content for headers in accepts]
    monkeypatch.delattr(SchemaGenerator, "get_schema")
    assert [client.get("/api/schema", headers=headers).content for headers in accepts] == first
    assert first[0] != first[1]


@pytest.mark.django_db
def test_other_host_names_lead_to_the_public_one(client, settings):
    settings.PUBLIC_HOST, settings.ALLOWED_HOSTS = "words.example", ["*"]
    other = {"Host": "www.words.example"}
    moved = client.get("/archive?x=1", headers=other), client.post("/chain", headers=other)
    assert [(each.status_code, each["Location"]) for each in moved] == [
        (301, "http://words.example/archive?x=1"),
        (308, "http://words.example/chain"),
    ]
    assert not moved[0].cookies
    assert "database" in client.get("/healthz", headers=other).json()
    assert client.get("/offline", headers={"Host": "Words.Example"}).status_code == 200


def test_the_desk_shows_the_last_thirty_days(game, editor, travel):
    for offset in (30, 31):
        make_game(day(offset))
    lapsed, loyal, once, stuck = (Player() for _ in range(4))
    lapsed.solve(PAR)
    travel(f"{day(30)} 09:00")
    loyal.solve(PAR)
    once.solve(PAR)
    travel(f"{day(31)} 09:00")
    loyal.solve(PAR)
    stuck.move(PAR[:2])
    editor.force_login(User.objects.get())
    daily, journeys = editor.get("/admin/").context["audiences"]
    assert (daily.players, daily.solve_rate, round(daily.return_rate)) == (3, 75, 33)
    assert journeys.players == 0
