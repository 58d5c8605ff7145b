from itertools import pairwise, permutations

from hypothesis import given
from hypothesis import strategies as st

from dictionary.compounds.graph import Graph
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules import fairness

NODES = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"]
edges = st.sets(st.tuples(st.sampled_from(NODES), st.sampled_from(NODES)), max_size=20)


def by_brute_force(links, start="ant", end="bee"):
    others = [node for node in NODES if node not in (start, end)]
    for length in range(len(others) + 1):
        routes = [(start, *middle, end) for middle in permutations(others, length)]
        if found := [route for route in routes if set(pairwise(route)) <= links]:
            return sorted(found)
    return []


@given(edges)
def test_routes_and_distance_agree_with_brute_force(links):
    expected = by_brute_force(links)
    graph = Graph(links)
    assert list(graph.routes("ant", "bee")) == expected
    assert graph.distance("ant", "bee") == (len(expected[0]) - 1 if expected else None)


@given(edges, edges)
def test_a_puzzle_is_fair_exactly_when_a_shortest_route_is_familiar(familiar, others):
    familiar |= set(pairwise(["ant", "cat", "dog", "eel", "bee"]))
    lexicon = Lexicon((*pair, " ".join(pair), pair in familiar) for pair in familiar | others)
    shortest = by_brute_force(familiar | others)

    puzzle = fairness.assess(lexicon, "ant", "bee")

    assert puzzle.steps == len(shortest[0]) - 1
    assert puzzle.route in shortest
    assert fairness.is_fair(lexicon, puzzle) == any(set(pairwise(r)) <= familiar for r in shortest)
