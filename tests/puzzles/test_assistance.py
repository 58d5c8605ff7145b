"""Hints, the answer and the review."""

import pytest

from dictionary.compounds import bundle, editing, store
from puzzles.play import review
from tests.support import PAR, PLUS_ONE, Player, day, make_game

pytestmark = pytest.mark.usefixtures("game")


def hint(player, *chain):
    return player.send("/hint", game=1, chain=chain).json()


def test_hints_come_in_stages_and_never_give_the_word(player):
    replies = [hint(player, "cow") for _ in range(6)]
    assert replies[0]["hint"] == "From “cow”, 4 steps remain. Par is still possible."
    assert replies[1]["hint"] == "The next word has 4 letters and starts with “b”."
    assert [reply["pattern"] for reply in replies] == [None, "b___", "be__", "bel_", "bel_", "bel_"]
    assert replies[-1]["hints"] == 4
    assert hint(player, "cow", "bell")["steps_left"] == 3
    assert player.stats()["played"] == 0


def test_hints_count_unfamiliar_links_too(player):
    # "bridge house" is not familiar, but it is the shortest way.
    assert hint(player, "cow", "bell", "tower", "wrong")["steps_left"] == 2
    assert hint(player, "cow", "bell", "tower")["pattern"] == "b_____"
    assert "links to the target" in hint(player, *PAR[:-1])["hint"]


def test_a_hint_says_where_par_was_lost_and_still_leads_on(player):
    reply = hint(player, "cow", "bell", "tower", "block")
    assert (reply["steps_left"], reply["back_to_par"]) == (2, 1)
    assert reply["hint"].endswith("Go on to finish in 5, or for par go back 1 step, to “tower”.")
    assert hint(player, "cow", "bell", "tower", "block")["pattern"] == "p____"


def test_a_dead_end_says_how_far_to_step_back(player):
    reply = hint(player, "cow", "bell", "boy", "scout")
    assert (reply["steps_left"], reply["step_back"], reply["back_to_par"]) == (None, 1, 1)
    assert reply["hint"].startswith("That’s a dead end. Go back 1 step, to “boy”.")


def test_an_answer_longer_than_par_says_why(player):
    editing.add(list(bundle.parse_line("sex: truck")))
    editing.add(list(bundle.parse_line("place: dog")))
    store.expire()
    assert player.get("/puzzle", start="fire", end="truck").json()["steps"] == 2
    told = player.send("/hint", pair="fire-truck", chain=["fire"]).json()
    assert told["steps_left"] == 2 and "too crude for a hint" in told["hint"]
    answer = player.send("/reveal", pair="fire-truck").json()
    assert answer["chain"] == ["fire", "place", "dog", "food", "truck"]
    assert answer["note"].startswith("Par is 2, but every chain that short uses a crude term")


def test_giving_up_ends_the_game_unsolved(player):
    player.move(PAR[:2])
    assert player.send("/reveal", game=1).json()["chain"] == PAR
    stats = player.solve(PAR)["stats"]
    assert (stats["played"], stats["solved"], stats["current_streak"]) == (1, 0, 0)


def test_no_response_holds_the_route_while_the_player_can_improve(player):
    assert player.get("/review").status_code == 409
    player.solve(PLUS_ONE)
    for path in ("/", "/game", "/progress", "/review", "/games", "/me"):
        assert "pepper" not in player.get(path).text

    player.send("/reveal")
    assert [step["word"] for step in player.get("/review").json()["answer"]] == PAR[1:]
    assert player.solve(PAR)["stats"]["dist"][:2] == [0, 1]


def test_the_review_marks_moves_and_counts_everyone(player):
    Player().solve(PAR)
    player.solve(PLUS_ONE)
    seen = player.get("/review").json()
    assert [step["mark"] for step in seen["moves"]] == [
        "closer",
        "closer",
        "level",
        "closer",
        "closer",
    ]
    assert "around a grazing animal" in seen["moves"][0]["meaning"]
    assert seen["moves"][-1]["meaning"] is None
    assert seen["community"] == {"solved": 2, "at_par": 1, "dist": [1, 1, 0, 0, 0, 0, 0]}


def test_a_move_away_from_the_target_is_marked_further(player):
    player.move(["cow", "bell", "hop"])
    player.send("/reveal")
    assert player.get("/review").json()["moves"][-1]["mark"] == "further"


def test_the_marks_follow_a_change_to_the_dictionary(player):
    player.move(["cow", "bell", "hop"])
    player.send("/reveal")
    assert player.get("/review").json()["moves"][-1]["mark"] == "further"
    editing.add(list(bundle.parse_line("hop: house")))
    store.expire()
    assert player.get("/review").json()["moves"][-1]["mark"] == "closer"


def test_each_game_has_its_own_cached_crowd(player, travel, monkeypatch):
    monkeypatch.setattr(review, "CACHE_FROM_PLAYERS", 1)
    make_game(day(1))
    player.solve(PAR)
    travel("2027-01-06 09:00")
    player.solve(PLUS_ONE)

    def crowd(number):
        return player.get("/review", game=number).json()["community"]["dist"][:2]

    assert [crowd(1), crowd(2)] == [[1, 0], [0, 1]]
    Player().solve(PLUS_ONE)
    assert crowd(2) == [0, 1]  # so it did come from the cache
