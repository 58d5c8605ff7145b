import json

import pytest

from tests.support import PAR

pytestmark = pytest.mark.usefixtures("game")

BAD_BODIES = {
    "empty": b"",
    "cut short": b'{"chain": [',
    "not utf-8": b'{"chain": ["\xff"]}',
    "a list": b'["cow"]',
    "null": b"null",
    "nested": b'{"chain":' + b"[" * 5000,
    "text for a list": b'{"chain": "cow"}',
    "object for a list": b'{"chain": {"a": "cow"}}',
    "no words": b'{"chain": []}',
    "number for a word": b'{"chain": ["cow", 5]}',
    "null for a word": b'{"chain": ["cow", null]}',
    "NUL": rb'{"chain": ["cow", "be\u0000ll"]}',
    "lone surrogate": rb'{"chain": ["cow", "\ud800"]}',
    "long word": json.dumps({"chain": ["cow", "b" * 41]}).encode(),
    "long chain": json.dumps({"chain": ["cow"] * 51}).encode(),
    "text for a game": b'{"chain": ["cow"], "game": "1"}',
    "true for a game": b'{"chain": ["cow"], "game": true}',
    "NaN for a game": b'{"chain": ["cow"], "game": NaN}',
    "huge game": b'{"chain": ["cow"], "game": ' + b"9" * 5000 + b"}",
}


def assert_refused(response, status):
    assert response.status_code == status
    assert response.json().keys() == {"error"}
    error = response.json()["error"]
    assert error.keys() == {"code", "message"} and all(error.values())


@pytest.mark.parametrize("path", ["/chain", "/soln"])
@pytest.mark.parametrize("name", BAD_BODIES)
def test_bad_bodies(client, path, name):
    response = client.generic("POST", path, BAD_BODIES[name], CONTENT_TYPE="application/json")
    assert_refused(response, 400)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/q", 400),
        ("/q?w[]=cow", 400),
        ("/q?w[]=cow&w[]=%00", 400),
        ("/q?w[]=cow&w[]=" + "b" * 41, 400),
        ("/q?" + "w[]=a&" * 51, 400),
        ("/q?" + "w[]=a&" * 1100, 400),
        ("/game?tz=Mars/Olympus", 400),
        ("/game?tz=../../etc/passwd", 400),
        ("/stats?tz=%00", 400),
        ("/progress?game=one", 400),
        ("/game/2", 404),
        ("/game/" + "9" * 40, 404),
        ("/game/x", 404),
        ("/soln", 405),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_addresses(client, path, status):
    assert_refused(client.get(path), status)


def test_an_oversized_body(player):
    assert_refused(player.send("/soln", chain=PAR, padding="x" * 17_000), 413)


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded"])
def test_writes_take_json_only(client, kind):
    assert_refused(client.post("/soln", json.dumps({"chain": PAR}), kind), 415)


def test_a_browser_gets_a_page_for_a_wrong_address(client):
    response = client.get("/nowhere", headers={"Accept": "text/html"})
    assert response.status_code == 404
    assert "Play today’s puzzle" in response.text
