"""The cases that daily games are known to get wrong."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from puzzles.rules.days import DAY, date_range
from tests.support import PAR, PLUS_ONE, Player, day, make_game

NEW_YORK = "America/New_York"


@pytest.fixture
def week(words):
    return [make_game(day(offset)) for offset in range(7)]


@pytest.mark.parametrize(("change", "hours"), [(date(2027, 3, 14), 23), (date(2027, 11, 7), 25)])
def test_a_streak_crosses_a_clock_change(words, travel, change, hours):
    days = date_range(change - 2 * DAY, 5)
    for each in days:
        make_game(each)
    player, games = Player(NEW_YORK), []
    for each in days:
        travel(f"{each} 23:30", NEW_YORK)
        games.append(player.today())
        player.solve()

    midnights = [
        datetime.fromisoformat(f"{d + DAY}").replace(tzinfo=ZoneInfo(NEW_YORK)) for d in days
    ]
    assert [game["number"] for game in games] == [1, 2, 3, 4, 5]
    assert [game["expires"] for game in games] == [moment.timestamp() for moment in midnights]
    assert games[2]["expires"] - games[1]["expires"] == hours * 3600
    assert player.streaks() == (5, 5)


def test_solves_at_the_edges_of_three_days_make_a_streak(week, travel):
    player = Player("Asia/Tokyo")
    for moment in ("2027-01-06 00:01", "2027-01-07 23:59", "2027-01-08 00:01"):
        travel(moment, "Asia/Tokyo")
        player.solve()
    assert player.streaks() == (3, 3)


def test_a_game_begun_before_midnight_counts_for_its_day(week, travel, player):
    player.solve()
    travel("2027-01-06 23:58")
    player.move(PAR[:2])
    travel("2027-01-07 00:02")
    assert player.streaks() == (1, 1)

    stats = player.solve(game=2)["stats"]

    assert (stats["played"], stats["solved"], stats["current_streak"]) == (2, 2, 2)
    assert player.progress(game=2)["counted"]
    assert (player.progress()["chain"], player.progress()["solution"]) == (["cow"], None)


@pytest.mark.parametrize(
    ("begun", "finished"), [("05 23:58", "06 01:01"), ("06 00:01", "06 00:02")]
)
def test_a_late_game_is_recorded_but_not_counted(week, travel, player, begun, finished):
    travel(f"2027-01-{begun}")
    player.move(PAR[:2], game=1)
    travel(f"2027-01-{finished}")
    outcome = player.solve(game=1)
    assert outcome["success"]
    assert (outcome["stats"]["solved"], outcome["stats"]["max_streak"]) == (0, 0)
    assert player.progress(game=1)["solution"]["chain"] == PAR


def test_a_counted_result_is_frozen_after_its_day(week, travel, player):
    player.solve(PLUS_ONE)
    travel("2027-01-06 12:00")
    assert player.solve(PAR, game=1)["stats"]["dist"] == [0, 1, 0, 0, 0, 0, 0]


def test_a_missed_game_shows_on_the_next_read(week, travel, player):
    for moment in ("2027-01-05 10:00", "2027-01-06 10:00"):
        travel(moment)
        player.solve()
    travel("2027-01-07 23:00")
    assert player.streaks() == (2, 2)
    travel("2027-01-08 00:30")
    assert player.streaks() == (0, 2)
    player.solve()
    assert player.streaks() == (1, 2)


def test_a_day_without_a_game_is_a_404_and_breaks_nothing(game, travel, player):
    make_game(day(2))
    player.solve()
    travel("2027-01-06 12:00")
    assert player.get("/game").status_code == 404
    assert player.today()["error"]["code"] == "no_game"
    travel("2027-01-07 12:00")
    assert player.streaks() == (1, 1)
    assert player.solve()["stats"]["current_streak"] == 2


def test_crossing_the_date_line_backwards_fills_in_the_streak(week, travel):
    travel("2027-01-06 11:00")
    player = Player("Pacific/Auckland")
    player.solve()
    player.tz = "Pacific/Honolulu"
    assert player.solve()["stats"]["current_streak"] == 2


def test_solving_a_game_early_does_not_spoil_its_day(week, travel, player):
    travel("2027-01-05 20:00")
    assert player.solve(game=2)["stats"]["solved"] == 0
    travel("2027-01-06 08:00")
    assert player.solve()["stats"]["solved"] == 1


def test_a_game_is_secret_until_its_date_begins_somewhere(week, travel, player):
    travel("2027-01-05 09:59")
    assert player.get("/game/2").status_code == 404
    assert player.send("/soln", chain=PAR, game=2).status_code == 404
    travel("2027-01-05 10:00")
    assert player.get("/game/2").json()["date"] == "2027-01-06"
