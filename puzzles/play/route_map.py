"""The routes that a player may see once their result is settled: the crowd's, and others at par."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from dictionary import decency
from dictionary.compounds import store
from puzzles.models import Game
from puzzles.play import crowd
from puzzles.rules.fairness import Puzzle
from puzzles.rules.ways import Ways

CROWD_ROUTES = 30
EXAMPLES = 6  # of par routes, for each leg


def may_show(chain: Sequence[str], puzzle: Puzzle) -> bool:
    """Not if it is crude, or uses a compound that an editor has since removed."""
    lexicon, answer = store.current(), set(pairwise(puzzle.route))
    links = pairwise(chain)
    return all(
        (link in lexicon or link in answer) and not decency.is_crude(*link) for link in links
    )


def crowds(game: Game) -> list[dict[str, Any]]:
    routes = crowd.commonest_routes(game, CROWD_ROUTES)
    return [{"chain": c, "players": players} for c, players in routes if may_show(c, game.puzzle)]


def around(
    puzzle: Puzzle, own: Sequence[str] | None, game: Game | None, known: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    """`known` is the game's `crowds`. Most players' own route is among them."""
    players = next((route["players"] for route in known if route["chain"] == own), None)
    if game and own and players is None:
        players = crowd.players_on(game, own)
    return {
        **_shortest(puzzle, store.current().revision),
        "own": own if own and may_show(own, puzzle) else None,
        "own_players": players,
    }


@lru_cache(maxsize=256)
def _shortest(puzzle: Puzzle, _revision: str) -> dict[str, Any]:
    ways = Ways(store.current(), puzzle.route)
    by_leg = [ways.shortest(leg.start, leg.end, EXAMPLES) for leg in puzzle.legs]
    examples = [
        [puzzle.start, *(word for routes in by_leg for word in routes[n % len(routes)][1:])]
        for n in range(max(map(len, by_leg)) if all(by_leg) else 0)
    ]
    return {
        "fewest_steps": int(ways.along(puzzle.waypoints)),
        "shortest_routes": ways.count(puzzle.waypoints),
        "examples": examples or [puzzle.route],
    }
