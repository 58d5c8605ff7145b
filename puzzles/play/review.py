"""Looking back on a finished game."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

from django.core.cache import cache

from dictionary.compounds import meanings, store
from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.models import Game
from puzzles.play import crowd
from puzzles.rules.fairness import Puzzle
from puzzles.rules.ways import Ways

# Below this, counting afresh is cheap and a player would notice that their result was missing.
CACHE_FROM_PLAYERS = 200
CACHE_SECONDS = 60


def moves(puzzle: Puzzle, chain: Sequence[str], *, settled: bool = False) -> list[dict[str, Any]]:
    """A better move is part of an answer, so it is named only once the result is `settled`."""
    lexicon = store.current()
    distances = [_distance(puzzle, chain[: n + 1], lexicon) for n in range(len(chain))]
    return [
        {
            "word": second,
            **explain(first, second),
            "mark": "closer" if after < before else "level" if after == before else "further",
            "better": _better(puzzle, chain[:made]) if settled and after >= before else None,
        }
        for made, ((first, second), (before, after)) in enumerate(
            zip(pairwise(chain), pairwise(distances), strict=True), start=1
        )
    ]


def tail(words: Sequence[str]) -> list[dict[str, str | None]]:
    """Each word that was built up from the target, with the link below it."""
    return [
        {"word": first, "to": second, **explain(first, second)} for first, second in pairwise(words)
    ]


def explain(first: str, second: str) -> dict[str, str | None]:
    lexicon = store.current()
    meaning, source = meanings.of(lexicon, first, second) or (None, None)
    return {"compound": lexicon.written(first, second), "meaning": meaning, "source": source}


def community(game: Game) -> dict[str, Any]:
    key = f"community:{game.kind}:{game.date}"
    dist = cast("list[int] | None", cache.get(key))
    if dist is None:
        dist = crowd.distribution(game)
        if sum(dist) >= CACHE_FROM_PLAYERS:
            cache.set(key, dist, CACHE_SECONDS)
    return {"solved": sum(dist), "at_par": dist[0], "dist": dist}


def answer_note(puzzle: Puzzle) -> str | None:
    """Why the answer that is shown is not a shortest chain, if it is not."""
    shown, fewest = len(puzzle.route) - 1, _distance(puzzle, [puzzle.start], store.current())
    if shown > puzzle.steps:
        return (
            f"Par is {puzzle.steps}, but every chain that short uses a crude term, which we "
            f"never show. This one takes {shown} steps."
        )
    if fewest < shown:
        return f"This chain makes par. A compound added since allows one of {fewest} steps."
    return None


def _better(puzzle: Puzzle, chain: Sequence[str]) -> dict[str, str | None] | None:
    """A move from the chain's last word that would have come closer."""
    ways, last, goal = Ways(store.current(), puzzle.route), chain[-1], puzzle.ahead_of(chain)[0]
    route = ways.easiest(last, goal)
    if route is None or not 0 < len(route) - 1 == ways.distance(last, goal):
        return None
    return {"word": route[1], **explain(last, route[1])}


def _distance(puzzle: Puzzle, chain: Sequence[str], lexicon: Lexicon) -> float:
    return _along(puzzle.route, (chain[-1], *puzzle.ahead_of(chain)), lexicon.revision)


@lru_cache(maxsize=4096)
def _along(answer: Route, words: Route, _revision: str) -> float:
    """Keyed by the revision, as a key that held the lexicon would keep old ones in memory."""
    return Ways(store.current(), answer).along(words)
