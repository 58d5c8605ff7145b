from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.db import IntegrityError, connection, transaction

from accounts.models import Player as PlayerRow
from puzzles.models import Game, Progress, Solution
from puzzles.schedule import lookup
from tests.support import LONG, PAR, PLUS_ONE, Player

EARLY_BIRD = 0
AT_PAR = {
    "played": 1,
    "solved": 1,
    "won": 1,
    "current_streak": 1,
    "max_streak": 1,
    "dist": [1, 0, 0, 0, 0, 0, 0],
}


@pytest.fixture(params=["unplayed", "played"])
def game(request, game):
    """Once a game has been played it cannot change, and a write need not lock it."""
    if request.param == "played":
        Progress.objects.create(player=PlayerRow.objects.create(pk=EARLY_BIRD), game=game)
        lookup.forget()
    return game


def players():
    return PlayerRow.objects.exclude(pk=EARLY_BIRD)


@pytest.mark.parametrize("method", ["put", "post"])
def test_the_same_solution_twice_counts_once(game, player, method):
    for _ in range(2):
        outcome = player.send("/soln", method, chain=PAR).json()
        assert outcome == {"success": True, "extra": 0, "stats": AT_PAR}


@pytest.mark.django_db(transaction=True)
def test_twenty_at_once_count_once(game, player):
    player.get("/")

    def submit(_):
        tab = Player()
        tab.client.cookies = deepcopy(player.client.cookies)
        try:
            return tab.solve()["stats"]
        finally:
            connection.close()

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(submit, range(20))) == [AT_PAR] * 20
    assert (players().count(), Solution.objects.count()) == (1, 1)


def test_only_a_shorter_chain_replaces_a_result(game, player):
    assert player.solve(LONG)["stats"]["dist"] == [0, 0, 0, 0, 0, 0, 1]
    assert player.solve(PLUS_ONE)["stats"]["dist"] == [0, 1, 0, 0, 0, 0, 0]
    assert player.solve(LONG)["stats"]["dist"] == [0, 1, 0, 0, 0, 0, 0]
    assert player.solve(PAR)["stats"] == AT_PAR
    assert Solution.objects.get().chain == PAR


@pytest.mark.parametrize(
    ("chain", "reason"),
    [
        (PAR[1:], "start with"),
        (PAR[:-1], "end with"),
        (["cow", "bell", "house"], "isn’t a compound"),
    ],
)
def test_a_wrong_submission_changes_nothing(game, player, chain, reason):
    outcome = player.solve(chain)
    assert not outcome["success"]
    assert reason in outcome["reason"]
    assert (outcome["stats"]["played"], players().count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
def test_a_result_and_its_counters_are_one_transaction(game, player, monkeypatch):
    monkeypatch.setattr(Progress.hints.field, "get_default", lambda: -1)  # spoils the last row
    with pytest.raises(IntegrityError):
        player.solve()
    assert not Solution.objects.exists()
    assert not players().exists()


@pytest.mark.parametrize("game", ["unplayed"], indirect=True)
def test_a_result_never_lands_on_a_game_that_was_just_replaced(game, player, monkeypatch):
    monkeypatch.setattr(lookup, "_second", lambda: 0)
    player.today()
    Game.objects.update(end_word="hop")
    assert player.solve()["error"]["code"] == "game_changed"
    assert not Solution.objects.exists()


def test_the_database_holds_one_game_a_date_and_one_result_a_game(game, player):
    player.solve()
    game.number = 99
    for row in (Solution.objects.get(), game):
        row.pk = None
        with pytest.raises(IntegrityError), transaction.atomic():
            row.save()
