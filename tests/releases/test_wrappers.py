"""The released names that are now thin wrappers still do their jobs."""

from datetime import date

import pytest
from dictionary.lexicon import Entry
from django.db import IntegrityError, connection, transaction
from django.db.utils import load_backend
from django.forms import model_to_dict
from puzzles.api.public import PublicView, cacheable

from accounts import quick
from accounts.models import Player
from dictionary import editing, store
from puzzles import schedule, scheduling
from puzzles.models import Game, Progress, Solution
from tests.support import day, make_game

AWKWARD = ["it's", '"%s"', "100%", "$1", "é\\"]


def first_rows(game, **fields):
    player = Player(played=1, streak_date=date(2027, 1, 5), **fields)
    return (
        player,
        Solution(player=player, game=game, chain=AWKWARD, extra=2),
        Progress(player=player, game=game, chain=AWKWARD, hinted_word="'; %s", revealed=True),
    )


def test_quick_creates_saves_and_finds(game):
    player, solution, progress = rows = first_rows(game)
    quick.create(*rows)
    assert solution.player_id == progress.player_id == player.pk
    player.played, player.streak_date, progress.chain = 70_000, None, []
    quick.save(player)
    quick.save(progress)
    for row in rows:
        assert model_to_dict(quick.find(type(row), id=row.pk, lock=True)) == model_to_dict(row)
    assert quick.span(Solution, player, "game_id", "extra", between=(0, game.pk)) == {game.pk: 2}


def test_quick_refuses_a_player_who_exists_and_the_transaction_goes_on(game):
    taken = Player.objects.create().uuid
    with transaction.atomic():
        with pytest.raises(IntegrityError):
            quick.create(*first_rows(game, uuid=taken))
        quick.create(*first_rows(game))
    assert [model.objects.count() for model in (Player, Solution, Progress)] == [2, 1, 1]


def test_the_released_engine_runs_statements(db):
    backend = load_backend(f"wordchain.db.{connection.vendor}")
    database = backend.DatabaseWrapper(connection.settings_dict)
    assert database.run_prepared("SELECT %s + 1", [1]) == [(2,)]
    database.close()


def test_a_public_view_answers(rf):
    class Hello(PublicView):
        def get(self, request):
            return cacheable({"hello": 1}, 5)

    response = Hello.as_view()(rf.get("/"))
    assert (response.content, response["Cache-Control"]) == (b'{"hello":1}', "public, max-age=5")


def test_changes_are_still_told_in_sentences(words):
    make_game(day(3))
    change = editing.add([Entry("bell", "house", "bell house", familiar=True)])
    assert change.effects == ["Future games: 1 updated."]
    assert str(editing.Change(1, effects=["So."])).endswith("0 removed. So.")
    Game.objects.update(shortest_path=9)
    assert scheduling.recheck(store.latest()) == "Future games: 1 updated."
    with schedule.locked() as current:
        assert current.games[day(3)].shortest_path == 2
