from datetime import date

import pytest
from django.db import IntegrityError, connection, connections, transaction
from django.forms import model_to_dict

from accounts import quick
from accounts.models import Player
from puzzles.models import Progress, Solution

pytestmark = pytest.mark.django_db(transaction=True)

AWKWARD = ["it's", '"%s"', "100%", "$1", "é\\"]


@pytest.fixture(autouse=True, params=["own backend", "stock backend"])
def _backend(request, monkeypatch):
    if request.param == "stock backend":
        monkeypatch.delattr(type(connections["default"]), "run_prepared")


def first_rows(game, **fields):
    player = Player(played=1, streak_date=date(2027, 1, 5), **fields)
    return (
        player,
        Solution(player=player, game=game, chain=AWKWARD, extra=2),
        Progress(player=player, game=game, chain=AWKWARD, hinted_word="'; %s", revealed=True),
    )


def assert_stored(row):
    model = type(row)
    for found in (model.objects.get(pk=row.pk), quick.find(model, id=row.pk)):
        assert model_to_dict(found) == model_to_dict(row)


def test_created_and_saved_rows_read_back_as_the_orm_reads_them(game):
    Player.objects.create()  # so that the tables' ids differ
    for _ in range(2):  # the second time, the statements are reused
        player, solution, progress = rows = first_rows(game)
        quick.create(*rows)
        assert solution.player_id == progress.player_id == player.pk
        player.played, player.streak_date, progress.chain = 70_000, None, []
        quick.save(player)
        quick.save(progress)
        for row in rows:
            assert_stored(row)


def test_a_player_who_exists_is_refused_and_the_transaction_goes_on(game):
    taken = Player.objects.create().uuid
    with pytest.raises(IntegrityError):
        quick.create(*first_rows(game, uuid=taken))
    with transaction.atomic():
        with pytest.raises(IntegrityError):
            quick.create(*first_rows(game, uuid=taken))
        quick.create(*first_rows(game))
    assert [model.objects.count() for model in (Player, Solution, Progress)] == [2, 1, 1]


def test_statements_still_run_after_reconnecting(game):
    player = Player.objects.create()
    for _ in range(2):
        assert quick.find(Player, uuid=player.uuid) == player
        connection.close()


def test_a_new_player_takes_one_round_trip_on_postgresql(game, django_assert_num_queries):
    # Elsewhere: begin, three inserts and commit.
    with django_assert_num_queries(1 if connection.vendor == "postgresql" else 5):
        quick.create(*first_rows(game))
