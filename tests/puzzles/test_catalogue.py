from random import Random

import pytest

from dictionary.compounds import store
from puzzles.api import catalogue
from puzzles.models import Practice
from puzzles.rules.generator import PuzzleSource
from tests.support import PAR, PLUS_ONE, Player, day, make_game

pytestmark = pytest.mark.usefixtures("words")


def test_the_archive_marks_past_games_and_counts_none(player):
    for offset in range(-3, 2):
        make_game(day(offset))
    player.solve(PLUS_ONE, game=1)
    player.solve(PAR, game=1)
    player.move(PAR[:2], game=2)
    games = player.get("/games").json()["games"]
    assert [(game["state"], game["extra"]) for game in games] == [
        ("unplayed", None),
        ("begun", None),
        ("solved", 0),
    ]
    assert player.stats()["played"] == 0
    assert player.get("/archive/5").status_code == 404


def test_the_archive_pages_and_shows_only_ones_own_games(player, monkeypatch):
    monkeypatch.setattr(catalogue, "PAGE_SIZE", 2)
    for offset in (-4, -1, -3, -2):  # so that ids and dates run in different orders
        make_game(day(offset))
    Player().solve(PAR, game=3)
    player.solve(PLUS_ONE, game=4)
    player.send("/reveal", game=1)

    def page(**query):
        answer = player.get("/games", **query).json()
        return [(game["date"], game["state"]) for game in answer["games"]], answer["more"]

    assert page() == ([("2027-01-04", "solved"), ("2027-01-03", "unplayed")], True)
    assert page(before=3) == ([("2027-01-02", "unplayed"), ("2027-01-01", "revealed")], False)
    assert page(before=1) == ([], False)


def test_practice_is_never_a_scheduled_pair(player):
    spare, *others = PuzzleSource(store.latest(), Random(1)).pairs(3)
    assert others
    for offset, pair in enumerate(others, start=1):
        make_game(day(offset), *pair)
    assert {player.get("/puzzle", steps=3).json()["pair"] for _ in range(8)} == {"-".join(spare)}


def test_practice_is_recorded_and_never_counted(player):
    assert player.solve(PLUS_ONE, pair="cow-house")["extra"] == 1
    assert player.solve(PAR, pair="cow-house")["stats"]["played"] == 0
    assert Practice.objects.get().solution == PAR


def test_a_challenge_needs_a_route_and_cannot_spoil_today(game, player):
    assert player.get("/puzzle", start="Cow", end="hop").json()["steps"] == 2
    assert "No chain" in player.get("/puzzle", start="coffee", end="hop").json()["error"]["message"]
    assert player.send("/reveal", pair="cow-house").status_code == 404


def test_a_challenge_link_unfurls_with_its_words_and_no_others(player):
    page = player.get("/challenge/cow/hop").text
    assert 'og:title" content="Word Chain: can you get from cow to hop?"' in page
    assert 'og:image" content="http://testserver/static/' in page
    assert player.get("/challenge/buy-my-pills/hop").status_code == 404
