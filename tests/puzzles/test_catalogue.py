from random import Random

import pytest

from dictionary import store
from puzzles.generator import PuzzleSource
from puzzles.models import Practice
from tests.support import PAR, PLUS_ONE, day, make_game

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
