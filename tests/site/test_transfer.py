import pytest

from accounts.models import Player as PlayerRow
from puzzles.models import Progress, Solution
from tests.support import PAR, PLUS_ONE, Player, day, make_game


@pytest.fixture(autouse=True)
def _week(words):
    for offset in range(5):
        make_game(day(offset))


def join(old, new):
    return new.send("/transfer/claim", code=old.send("/transfer").json()["code"].lower())


@pytest.mark.parametrize("chains", [(PAR, PLUS_ONE), (PLUS_ONE, PAR)])
def test_histories_merge_and_tomorrow_extends_the_streak(travel, chains):
    old, new = Player(), Player()
    old.solve()
    travel("2027-01-06 09:00")
    for each, chain in zip((old, new), chains, strict=True):
        each.solve(chain)
        each.solve(["cow", "bell", "hop"], pair="cow-hop")

    stats = join(old, new).json()["stats"]
    assert (stats["played"], stats["dist"][:2], stats["current_streak"]) == (2, [2, 0], 2)

    travel("2027-01-07 09:00")
    new.solve()
    assert old.streaks() == (3, 3)


def test_a_third_browser_follows_its_player_through_a_second_merge():
    first, second, third = Player(), Player(), Player()
    join(first, second)
    third.solve()
    join(third, first)
    assert second.stats()["solved"] == 1
    assert second.solve()["stats"]["solved"] == 1


def test_a_code_works_once_and_for_fifteen_minutes(player, travel):
    code = player.send("/transfer").json()["code"]
    travel("2027-01-05 09:14")
    assert [Player().send("/transfer/claim", code=code).status_code for _ in "12"] == [200, 400]
    code = player.send("/transfer").json()["code"]
    travel("2027-01-05 09:30")
    assert Player().send("/transfer/claim", code=code).json()["error"]["code"] == "bad_code"


def test_ones_own_code_is_refused_and_stays_good(player):
    stats = player.solve()["stats"]
    code = player.send("/transfer").json()["code"]
    assert player.send("/transfer/claim", code=code).json()["error"]["code"] == "own_code"
    assert Player().send("/transfer/claim", code=code).json()["stats"] == stats


def test_the_download_has_the_streak_of_the_players_own_day(travel):
    player = Player("America/Los_Angeles")
    player.solve()
    travel("2027-01-06 19:00", player.tz)  # 7 January in UTC
    assert player.get("/me").json()["stats"] == player.stats()
    assert player.stats()["current_streak"] == 1
    player.client.cookies["wordchain_tz"] = player.tz
    assert player.client.get("/me").json()["stats"]["current_streak"] == 1


def test_players_download_and_delete_their_own_data(player):
    Player().solve(PLUS_ONE)
    player.solve()
    data = player.get("/me").json()
    assert [(row["number"], row["chain"]) for row in data["solutions"]] == [(1, PAR)]

    assert player.client.delete("/me").status_code == 204
    assert player.get("/me").json() == {}
    assert [model.objects.count() for model in (PlayerRow, Progress, Solution)] == [1, 1, 1]


@pytest.mark.parametrize("choice", [{"game": 1}, {"pair": "cow-mill"}])
@pytest.mark.parametrize("busy_one_claims", [True, False])
def test_a_merge_carries_the_chain_hints_answer_and_reports(choice, busy_one_claims):
    busy, idle = Player(), Player()
    idle.move(PAR[:2], **choice)
    busy.move(PAR[:3], **choice)
    busy.send("/hint", chain=PAR[:1], **choice)
    busy.send("/reveal", **choice)
    busy.send("/report", first="cow", second="tower")

    join(*((idle, busy) if busy_one_claims else (busy, idle)))

    progress = idle.progress(**choice)
    assert (progress["chain"], progress["hints"], progress["revealed"]) == (PAR[:3], 1, True)
    assert [report["second"] for report in idle.get("/me").json()["reports"]] == ["tower"]
