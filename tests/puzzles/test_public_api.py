import pytest

from dictionary.compounds import redis_set, store
from puzzles.schedule import lookup
from tests.support import LONG


def test_game(game, client):
    response = client.get("/game")
    assert response.json() == {
        "from": "cow",
        "to": "house",
        "steps": 4,
        "expires": 1799193600,
        "number": 1,
        "date": "2027-01-05",
    }
    assert client.get("/game/1").json() == response.json()


def test_no_cache_keeps_a_game_past_midnight(game, client, travel):
    travel("2027-01-05 23:59:50")
    assert int(client.get("/game")["Cache-Control"].split("=")[1]) <= 10


@pytest.mark.parametrize(
    ("chain", "result"),
    [
        ("cow bell", 1),
        ("bell cow", 0),
        ("cow bell hop", 1),
        ("Cow cowbells hop!", 1),
        ("cow bell house", 0),
        ("cow house boat", 0),
        ("sun glasses door", 0),
        ("watch dog food truck stop " * 10, 1),
    ],
)
def test_q_judges_a_chain_as_a_move_is_judged(words, player, chain, result):
    assert player.client.get("/q", {"w[]": chain.split()}).content == b'{"result":%d}' % result
    assert player.send("/chain", chain=chain.split()).json()["valid"] == result


def test_warm_reads_need_no_query_and_no_cookie(
    game, client, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr(lookup, "_second", lambda: 0)
    monkeypatch.setattr(store, "FRESH_SECONDS", 3600)
    redis_set.load(store.current())
    paths = ["/game", "/q?w[]=cow&w[]=bell"]
    for path in paths:
        client.get(path)

    with django_assert_num_queries(0):
        responses = [client.get(path) for path in paths]
        assert client.post("/chain", {"chain": LONG}, "application/json").json()["valid"]

    for response in responses:
        assert not response.cookies
        assert response["Cache-Control"].startswith("public")
