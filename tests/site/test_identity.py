import pytest
from django.test import Client

from accounts.identity import COOKIE_NAME
from accounts.models import Player
from tests.support import PAR
from tests.support import Player as Browser


@pytest.mark.parametrize("secure", [False, True])
def test_a_visit_sets_the_cookie_and_stores_nothing(db, client, secure):
    cookie = client.get("/", secure=secure).cookies[COOKIE_NAME]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert (cookie["max-age"], bool(cookie["secure"])) == (400 * 86400, secure)
    assert client.get("/stats").cookies[COOKIE_NAME].value == cookie.value
    assert not Player.objects.exists()


def test_the_uuid_is_in_no_body(game, player):
    bodies = [player.send("/soln", chain=PAR), *map(player.get, ("/", "/stats", "/progress"))]
    uuid = Player.objects.get().uuid
    assert not any(text in body.text for body in bodies for text in (uuid.hex, str(uuid)))


def test_a_bad_signature_is_a_new_visitor(game, player):
    player.solve()
    player.client.cookies[COOKIE_NAME] = f"{Player.objects.get().uuid.hex}:forged"
    assert player.stats()["played"] == 0


def test_a_stored_cookie_keeps_working(db, player, settings):
    settings.SECRET_KEY = "a key that must go on reading old cookies"
    Player.objects.create(uuid="12345678123456781234567812345678", played=3)
    player.client.cookies[COOKIE_NAME] = (
        "12345678123456781234567812345678:a93ULLPxOQHXufHY3Rn3avi5CuyRyAji3oMWmdr3bcs"
    )
    assert player.stats()["played"] == 3


def test_a_cookie_under_an_old_key_is_signed_afresh(game, player, settings):
    player.solve()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "the new key", [settings.SECRET_KEY]
    player.stats()
    settings.SECRET_KEY_FALLBACKS = []
    assert player.stats()["solved"] == 1


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://testserver", 200),
        ("https://friend.example", 200),
        ("https://other.example", 403),
        ("http://testserver.other.example", 403),
        ("null", 403),
    ],
)
def test_writes_from_other_sites_are_refused(game, client, settings, origin, status):
    settings.CORS_ALLOWED_ORIGINS = ["https://friend.example"]
    response = client.put("/soln", {"chain": PAR}, "application/json", headers={"Origin": origin})
    assert response.status_code == status
    assert bool(response.cookies) == (status == 200)
    assert ("Access-Control-Allow-Origin" in response) == ("friend" in origin)


def test_no_origin_is_allowed_by_default(game, client):
    response = client.get("/game", headers={"Origin": "https://friend.example"})
    assert "Access-Control-Allow-Origin" not in response


def test_a_cookie_header_that_granians_wsgi_emptied_costs_no_player(game):
    abroad = Browser()
    abroad.client = Client(HTTP_COOKIE="", SERVER_SOFTWARE="Granian")
    assert "Your games are safe" in abroad.progress()["cookie_problem"]
    assert abroad.solve(PAR)["success"]
    assert abroad.client.delete("/me").json()["error"]["code"] == "unreadable_cookie"
    assert not abroad.client.cookies
