"""The crowd's routes, the better moves, and the player's history."""

from collections import Counter
from itertools import pairwise

import pytest

from dictionary.compounds import editing, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from puzzles.models import RouteTally, Solution
from tests.support import JOURNEY, LONG, PAR, PLUS_ONE, Player, day, make_game, make_journey

pytestmark = pytest.mark.usefixtures("game")

BRIDGE = ["cow", "bell", "tower", "bridge", "house"]


def solver(*chains, **options):
    player = Player(**options)
    for chain in chains:
        assert player.solve(chain)["success"]
    return player


def routes(player):
    return [(r["chain"], r["players"]) for r in player.get("/review").json()["community"]["routes"]]


def assert_tallies_match_the_results():
    results = Counter((s.game_id, " ".join(s.chain)) for s in Solution.objects.counted())
    assert {(t.game_id, t.chain): t.players for t in RouteTally.objects.all()} == results


def test_routes_come_commonest_first_and_only_once_settled():
    for chain in (PAR, BRIDGE, BRIDGE):
        solver(chain)
    player = solver(LONG)
    hidden = player.get("/review").json()
    assert "routes" not in hidden["community"] and hidden["map"] is None
    assert {move["better"] for move in hidden["moves"]} == {None}
    player.send("/reveal")
    assert routes(player) == [(BRIDGE, 2), (PAR, 1), (LONG, 1)]
    assert player.get("/review").json()["map"]["own_players"] == 1


def test_a_better_move_is_named_for_each_that_came_no_closer():
    player = solver(LONG)
    player.send("/reveal")
    moves, graph = player.get("/review").json()["moves"], store.latest().accepted
    wasted = [(word, move) for word, move in zip(LONG, moves, strict=False) if move["better"]]
    assert (
        [move for _, move in wasted] == [move for move in moves if move["mark"] != "closer"] != []
    )
    for word, move in wasted:
        assert move["better"]["word"] in graph.after(word)
        assert graph.distance(move["better"]["word"], "house") == graph.distance(word, "house") - 1


def test_the_tallies_follow_a_shorter_chain_a_merge_and_a_delete(travel):
    first, second, viewer = solver(LONG, PLUS_ONE), solver(PLUS_ONE, PAR), Player()
    assert_tallies_match_the_results()
    viewer.send("/reveal")
    travel("2027-01-05 10:00")
    late = solver(BRIDGE)
    for claimer, issuer in ((first, second), (late, viewer)):  # a clash, and a result that falls
        claimer.send("/transfer/claim", code=issuer.send("/transfer").json()["code"])
        assert_tallies_match_the_results()
    assert routes(viewer) == [(PAR, 1)]
    first.client.delete("/me")
    assert (routes(viewer), RouteTally.objects.count()) == ([], 0)


def test_a_crude_or_removed_route_is_counted_but_never_shown():
    editing.add([Entry("appeal", "house", "appeal house")])
    crude = ["cow", "hide", "glue", "gun", "fire", "sex", "appeal", "house"]
    player = solver(crude)
    solver(BRIDGE)
    solver(PAR)
    editing.update(Compound.objects.filter(first="tower", second="bridge"), accepted=False)
    player.send("/reveal")
    review = player.get("/review").json()
    assert (routes(player), review["community"]["solved"]) == ([(PAR, 1)], 3)
    assert review["map"]["own"] is None


def test_a_journeys_par_routes_are_counted_as_a_plain_search_counts_them():
    make_journey()
    found = solver(JOURNEY, kind="journey").get("/review").json()["map"]
    chains = [["cow"]]
    for _ in range(len(JOURNEY) - 1):
        chains = [
            [*c, second] for c in chains for first, second in store.latest() if first == c[-1]
        ]
    at_par = [c for c in chains if (c[4], c[6], c[8]) == ("house", "food", "stop")]
    assert (found["shortest_routes"], found["fewest_steps"]) == (len(at_par), 8)
    assert sorted(found["examples"]) == sorted(at_par)
    assert all(link in store.latest() for chain in found["examples"] for link in pairwise(chain))


def test_the_history_tells_hints_late_solves_and_giving_up_apart(travel):
    for offset in (1, 2, 3):
        make_game(day(offset))
    player = solver(PAR)
    travel("2027-01-06 09:00")
    player.send("/hint", chain=["cow"])
    player.solve(PAR)
    travel("2027-01-08 09:00")
    player.solve(PLUS_ONE, game=3)
    player.send("/reveal")
    history = player.get("/history").json()
    assert [(r["number"], r["extra"], r["hints"], r["counted"]) for r in history["results"]] == [
        (1, 0, 0, True),
        (2, 0, 1, True),
        (3, 1, 0, False),
        (4, None, None, False),
    ]
    assert (history["stats"]["won"], history["pars_without_hints"]) == (2, 1)
    assert player.get("/history", kind="journey").json()["results"] == []


def test_the_history_names_no_game_before_its_day(player):
    make_game(day(1))
    assert player.get("/history", month="2027-01").json()["games"] == [
        {"date": "2027-01-05", "number": 1}
    ]
    assert player.get("/history", month="January").status_code == 400


def test_the_next_thing_to_play_is_the_series_not_yet_finished():
    make_journey()
    player = solver(PAR)
    assert player.get("/review").json()["up_next"] == "journey"
    player.kind = "journey"
    player.solve(JOURNEY)
    assert player.get("/review").json()["up_next"] is None
