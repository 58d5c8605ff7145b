"""Whether a game counts: the server decides, and says so before and after."""

import pytest

from tests.support import LONG, PAR, PLUS_ONE, Player, day, make_game

AHEAD = "Pacific/Kiritimati"


@pytest.fixture(autouse=True)
def _days(game):
    make_game(day(1), "gun", "truck")


def finish(player, chain, game=1):
    return player.move(chain, game=game, finish=True)["results"]


def join(old, new):
    return new.send("/transfer/claim", code=old.send("/transfer").json()["code"]).json()["stats"]


@pytest.mark.parametrize("begun", [True, False])
def test_after_midnight_only_a_begun_game_is_said_to_count(player, travel, begun):
    travel("2027-01-05 23:59")
    assert player.progress()["counts"]
    if begun:
        player.move(PAR[:2])
    travel("2027-01-06 00:01")
    player.move(PAR[:3], game=1)
    assert player.progress(game=1)["counts"] == begun
    results = finish(player, PAR)
    assert (results["progress"]["counted"], results["stats"]["solved"]) == (begun, begun)


def test_nothing_done_early_costs_the_day(player, travel):
    route = ["gun", "dog", "food", "truck"]
    travel("2027-01-05 20:00")
    player.solve()
    assert player.progress(game=2)["uncounted"] == "early"
    assert finish(player, route, game=2)["outcome"] == "early"
    for aid in ("/hint", "/reveal"):
        assert player.send(aid, game=2, chain=["gun"]).json()["error"]["code"] == "too_early"

    travel("2027-01-06 09:00")
    progress = player.progress()
    assert (progress["solution"], progress["chain"], progress["counts"]) == (None, ["gun"], True)
    assert player.solve(route)["stats"]["current_streak"] == 2


@pytest.mark.parametrize("zone", ["UTC", AHEAD, "Etc/GMT+12"])
def test_practice_never_shows_a_live_games_answer(travel, zone):
    travel("2027-01-05 11:00")  # three dates at once
    reply = Player(zone).send("/reveal", pair="cow-house")
    assert (reply.status_code, "pepper" in reply.text) == (404, False)


def test_an_answer_seen_in_practice_long_before_neither_counts_nor_breaks_the_streak(
    player, travel
):
    make_game(day(2), "hide", "dog")
    make_game(day(3))
    answer = player.send("/reveal", pair="hide-dog").json()["chain"]
    travel("2027-01-06 09:00")
    player.solve(["gun", "dog", "food", "truck"])
    travel("2027-01-07 09:00")
    assert player.progress()["uncounted"] == "seen"
    assert player.solve(answer)["stats"]["solved"] == 1
    travel("2027-01-08 09:00")
    assert player.solve()["stats"]["current_streak"] == 2


@pytest.mark.parametrize("solver_claims", [True, False])
@pytest.mark.parametrize(
    ("before", "after", "dist"),
    [(None, PAR, [0, 0]), (PAR, None, [1, 0]), (PLUS_ONE, PAR, [0, 1])],
)
def test_joining_keeps_only_what_was_solved_before_the_answer_was_seen(
    travel, solver_claims, before, after, dist
):
    viewer, solver = Player(), Player()
    if before:
        solver.solve(before)
    travel("2027-01-05 10:00")
    viewer.send("/reveal")
    travel("2027-01-05 11:00")
    if after:
        solver.solve(after)
    stats = join(viewer, solver) if solver_claims else join(solver, viewer)
    assert stats["dist"][:2] == dist


def test_finishing_after_a_joined_device_gave_up_is_no_result(player):
    other = Player()
    join(player, other)
    other.send("/reveal")
    results = finish(player, PAR)
    assert (results["outcome"], results["progress"]["solution"]) == ("revealed", None)


def test_a_shorter_chain_on_a_later_day_is_kept_and_leaves_the_stats_alone(player, travel):
    player.solve(PLUS_ONE)
    travel("2027-01-06 09:00")
    stats = player.stats()
    results = finish(player, PAR)
    assert (results["outcome"], results["stats"]) == ("best", stats)
    progress = player.progress(game=1)
    assert progress["solution"]["chain"] == PAR
    assert (progress["extra"], progress["counted"], progress["counted_extra"]) == (0, False, 1)
    assert player.get("/games").json()["games"][0]["extra"] == 0


@pytest.mark.parametrize("again", [PLUS_ONE, LONG])
def test_a_retry_that_is_no_shorter_leaves_the_result_with_its_hints(player, again):
    player.send("/hint", chain=["cow"])
    player.solve(PLUS_ONE)
    player.send("/hint", chain=["cow"])
    results = finish(player, again)
    assert (results["outcome"], results["progress"]["hints"]) == ("stands", 2)
    assert results["progress"]["solution"]["hints"] == 1
