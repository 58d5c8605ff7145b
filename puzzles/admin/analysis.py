"""What the authoring form shows about a pair while the editor types."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import SystemRandom
from typing import Any, NamedTuple

from dictionary import spelling
from dictionary.compounds import checking, store
from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.models import Game
from puzzles.rules import fairness
from puzzles.rules.generator import PuzzleSource

ROUTES_SHOWN = 6
SUGGESTIONS = 24
COLUMN, ROW, HALF_BOX = 130, 36, 48


class Node(NamedTuple):
    word: str
    x: int
    y: int


class Edge(NamedTuple):
    x1: int
    y1: int
    x2: int
    y2: int
    familiar: bool


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    nodes: list[Node]
    edges: list[Edge]


def analyse(start: str, end: str, wanted_par: int) -> dict[str, Any]:
    lexicon = store.latest()
    start, end = spelling.normalize(start), spelling.normalize(end)
    source = PuzzleSource(lexicon, SystemRandom())
    targets = source.targets(start, wanted_par)
    # The best-connected targets give players the most ways in.
    targets = sorted(targets, key=lambda word: -len(lexicon.familiar.before(word)))[:SUGGESTIONS]
    found: dict[str, Any] = {"start": start, "wanted_par": wanted_par, "targets": sorted(targets)}
    if not (start and end):
        return found
    try:
        puzzle = fairness.assess(lexicon, start, end)
    except fairness.UnplayableError as error:
        return found | {"problem": str(error)}
    routes = fairness.best_routes(lexicon, start, end, puzzle.steps, limit=ROUTES_SHOWN)
    return found | {
        "puzzle": puzzle,
        "fair": fairness.is_fair(lexicon, puzzle),
        "routes": [
            (checking.compounds(lexicon, route), fairness.follows(lexicon.familiar, route))
            for route in routes
        ],
        "shortcut": " ".join(routes[0]),
        "picture": draw(lexicon, [route for route in routes if len(route) == len(routes[0])]),
        "scheduled": Game.objects.filter(start_word=start, end_word=end).first(),
    }


def draw(lexicon: Lexicon, routes: Sequence[Route]) -> Picture:
    columns = [list(dict.fromkeys(words)) for words in zip(*routes, strict=True)]
    height = ROW * max(map(len, columns))
    nodes = {
        word: Node(word, COLUMN * x + HALF_BOX + 2, (height + ROW * (2 * y + 1 - len(column))) // 2)
        for x, column in enumerate(columns)
        for y, word in enumerate(column)
    }
    links = {(nodes[first], nodes[second]) for route in routes for first, second in pairwise(route)}
    edges = [
        Edge(a.x + HALF_BOX, a.y, b.x - HALF_BOX, b.y, b.word in lexicon.familiar.after(a.word))
        for a, b in sorted(links)
    ]
    width = COLUMN * (len(columns) - 1) + 2 * HALF_BOX + 4
    return Picture(width, height, list(nodes.values()), edges)
