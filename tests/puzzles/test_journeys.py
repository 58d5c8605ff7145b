"""Playing a Journey, beside the daily game."""

import pytest

from dictionary.compounds import editing
from dictionary.compounds.lexicon import Entry
from tests.support import JOURNEY, PAR, PLUS_ONE, Player, day, make_game, make_journey

LONGER = [*PLUS_ONE, *JOURNEY[5:]]


@pytest.fixture(autouse=True)
def _both(words):
    make_game(day(0), "gun", "truck")
    make_journey(title="Round trip", author="Ed")


@pytest.fixture
def player():
    return Player(kind="journey")


def as_daily(player):
    same = Player()
    same.client = player.client
    return same


def test_each_series_has_its_own_game_and_stats(player):
    game = player.get("/game").json()
    assert [game[name] for name in ("from", "via", "to", "steps", "number", "title", "author")] == [
        *("cow", ["house", "food"], "stop", 8, 1, "Round trip", "Ed")
    ]
    assert player.solve(LONGER)["stats"] == {
        "played": 1,
        "solved": 1,
        "won": 0,
        "current_streak": 1,
        "max_streak": 1,
        "dist": [0, 1, 0, 0, 0, 0, 0],
    }
    daily = as_daily(player)
    assert set(daily.get("/game").json()) == {"from", "to", "steps", "expires", "number", "date"}
    assert (daily.stats()["played"], daily.progress()["solution"]) == (0, None)
    assert Player(kind="weekly").get("/game").status_code == 400


def test_a_solution_passes_the_stops_in_order(player):
    direct = ["cow", "hide", "glue", "gun", "dog", "food", "truck", "stop"]
    assert player.solve(direct)["reason"] == "The chain must pass “house” next."
    assert "results" not in player.move(direct, finish=True, game=1)


def test_a_stop_keeps_its_spelling(words):
    make_journey(day(0), ["sun", "glasses", "case"], ["glasses"])
    assert Player(kind="journey").move(["sun", "glasses", "door"])["invalid_at"] == 2


def test_a_tail_joins_at_the_next_stop_and_the_game_goes_on(player):
    assert not player.move(PAR[:2], tail=PAR[3:], game=1)["joined"]
    moved = player.move(PAR[:3], tail=PAR[3:], game=1)
    assert (moved["joined"], moved["chain"], "results" in moved) == (True, PAR, False)
    assert (player.progress()["chain"], player.progress()["tail"]) == (PAR, [])


def test_a_tail_at_the_target_waits_for_the_chain_to_pass_the_stops(player):
    tail = ["truck", "stop"]
    skipping = player.move(["cow", "hide", "glue", "gun", "dog", "food"], tail=tail, game=1)
    assert (skipping["joined"], skipping["tail"]) == (False, tail)
    assert player.move(JOURNEY[:7], tail=tail, game=1)["results"]["outcome"] == "best"


def test_one_leg_can_be_redone_with_the_rest_as_the_tail(player):
    player.solve(LONGER)
    hint = player.send("/hint", chain=["cow"], tail=JOURNEY[4:]).json()
    assert (hint["steps_left"], hint["back_to_par"]) == (4, 0)
    assert player.move(PAR[:4], tail=JOURNEY[4:], game=1)["results"]["stats"]["won"] == 1


def test_hints_and_the_review_measure_through_the_stops(player):
    hint = player.send("/hint", chain=PLUS_ONE[:4]).json()
    assert (hint["steps_left"], hint["back_to_par"]) == (6, 1)
    assert hint["hint"].startswith("From “block” to “house”, 2 steps remain, and 6 in all.")
    player.solve(LONGER)
    marks = [move["mark"] for move in player.get("/review").json()["moves"]]
    assert marks == ["closer", "closer", "level", *["closer"] * 6]
    assert player.send("/reveal").json()["chain"] == JOURNEY


def test_streaks_follow_their_own_schedule(player, travel):
    make_game(day(1))
    make_journey(day(2))
    player.solve(JOURNEY)
    travel("2027-01-07 09:00")
    assert player.solve(JOURNEY)["stats"]["current_streak"] == 2
    assert [(g["number"], g["via"], g["state"]) for g in player.get("/games").json()["games"]] == [
        (1, ["house", "food"], "solved")
    ]


def test_journeys_follow_a_transfer_and_are_in_the_download(player):
    other = Player(kind="journey")
    player.solve(LONGER)
    other.solve(JOURNEY)
    other.send("/reveal", pair="bell-mill-cat")
    code = player.send("/transfer").json()["code"]
    stats = other.send("/transfer/claim", code=code).json()["stats"]
    assert (stats["played"], stats["won"]) == (1, 1)
    data = player.get("/me").json()
    assert (data["solutions"], data["practice"], data["stats"]["played"]) == ([], [], 0)
    assert data["journeys"]["solutions"][0]["chain"] == JOURNEY
    assert data["journeys"]["practice"][0]["via"] == "mill"
    player.client.delete("/me")
    assert other.stats()["solved"] == 0


@pytest.mark.parametrize("pair", ["cow-house-food-stop", "house-food", "hide-gun-truck"])
def test_practice_shows_no_leg_of_a_live_game(player, pair):
    assert player.send("/reveal", pair=pair).status_code == 404


def test_a_leg_seen_in_practice_keeps_a_later_journey_from_counting(player, travel):
    make_journey(day(3), ["hide", "glue", "gun", "dog", "tag"], ["gun"])
    player.send("/reveal", pair="gun-tag")
    travel("2027-01-08 09:00")
    assert player.progress()["uncounted"] == "seen"


def test_a_players_chain_becomes_a_challenge_that_hides_it(player):
    editing.add([Entry("cow", "block", "cow block")])
    reply = player.get("/puzzle", chain="Cows, bell tower block party hat")
    assert reply.json()["steps"] == 5
    assert reply.json()["pair"] == "cow-tower-hat"
    assert ("bell" in reply.text, "party" in reply.text) == (False, False)
    assert (
        "“bell hat” isn’t" in player.get("/puzzle", chain="cow bell hat").json()["error"]["message"]
    )
    assert player.client.get("/challenge/cow/tower/hat").status_code == 200
