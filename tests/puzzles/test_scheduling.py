from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError
from django.db import connection

from dictionary.compounds import editing, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from puzzles.models import Game
from puzzles.rules import fairness
from puzzles.schedule import writing
from tests.support import PAR, Player, day, make_game, run


def remove(first, second):
    return editing.update(Compound.objects.filter(first=first, second=second), accepted=False)


def numbers():
    return list(Game.objects.values_list("number", flat=True))


def test_seed_games_fills_only_empty_days(words):
    make_game(day(0), "cow", "hop")
    assert "1 generated, 1 already scheduled" in run("seed_games", "--days", 2, "--dry-run")
    assert Game.objects.count() == 1
    run("seed_games", "--days", 2)
    assert run("export_games").startswith("number,date,start,end,steps\n1,2027-01-05,cow,hop,2\n2,")
    assert "0 generated" in run("seed_games", "--days", 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [([], "no unused fair puzzle"), (["--days", 0], "--days"), (["--start", "soon"], "iso_date")],
)
def test_seed_games_fails_clearly_and_writes_nothing(words, options, message):
    with pytest.raises(CommandError, match=message):
        run("seed_games", *options)
    assert not Game.objects.exists()


def test_numbers_follow_dates_and_move_only_while_none_is_public(words):
    make_game(day(5))
    make_game(day(0))
    assert numbers() == [1, 6]
    make_game(day(2))
    assert numbers() == [1, 3, 6]
    with pytest.raises(writing.ScheduleError, match="whose number is public"):
        make_game(day(-5))


def test_a_past_gap_is_not_filled_under_players_streaks(game, travel, player):
    make_game(day(2))
    travel("2027-01-07 20:00")
    player.solve()
    with pytest.raises(writing.ScheduleError, match="streaks"):
        make_game(day(1))


def test_a_shortcut_lowers_future_par_only_and_beating_par_is_plus_zero(game, player):
    future = make_game(day(3))
    change = editing.add([Entry("bell", "house", "bell house", familiar=True)])
    future.refresh_from_db()
    assert (future.shortest_path, future.route, future.flag) == (2, ["cow", "bell", "house"], "")
    assert change.games == editing.Rescheduled(updated=[day(3)])
    assert player.today()["steps"] == 4
    outcome = player.solve(["cow", "bell", "house"])
    assert (outcome["extra"], outcome["stats"]["won"]) == (0, 1)


def test_a_hand_made_game_is_flagged_and_cleared_again(words):
    make_game(day(3), "cow", "pond")
    flags = []
    mill_pond = Compound.objects.filter(second="pond")
    for values in ({"familiar": False}, {"accepted": False}, {"accepted": True, "familiar": True}):
        editing.update(mill_pond, **values)
        flags.append(Game.objects.get().flag)
    assert flags == ["unfair", "unsolvable", ""]


def test_a_spoiled_generated_game_is_replaced(words):
    make_game(day(2), "cow", "pond", generated=True)
    assert remove("mill", "pond").games == editing.Rescheduled(replaced=[day(2)])
    game = Game.objects.get()
    assert (game.flag, game.generated, game.number) == ("", True, 1)
    assert store.current().familiar.distance(game.start_word, game.end_word) == game.shortest_path


def test_an_opened_game_stays_solvable(game, player):
    remove("pepper", "mill")
    assert not player.send("/chain", chain=PAR).json()["valid"]
    assert player.solve(PAR)["stats"]["won"] == 1


@pytest.mark.django_db(transaction=True)
def test_a_game_that_is_played_while_an_editor_plans_is_not_replaced(game):
    def play():
        try:
            return Player().move(PAR[:2], game=1)["valid"]
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, writing.planning() as current:
        assert current.obstacle(game.date) is None
        assert pool.submit(play).result(30)  # which the editor's lock does not hold up
        other = Game.of(game.date, fairness.assess(store.latest(), "gun", "truck"))
        with pytest.raises(writing.ScheduleError, match="has just been played"):
            current.save([other])
    assert Game.objects.get().start_word == "cow"
