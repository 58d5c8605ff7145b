"""Looking back on a finished game."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

from django.core.cache import cache

from dictionary import wordnet
from dictionary.compounds import store
from dictionary.compounds.lexicon import Lexicon
from puzzles.models import Game
from puzzles.play import crowd
from puzzles.rules.fairness import Puzzle

# Below this, counting afresh is cheap and a player would notice that their result was missing.
CACHE_FROM_PLAYERS = 200
CACHE_SECONDS = 60


def moves(puzzle: Puzzle, chain: Sequence[str]) -> list[dict[str, Any]]:
    lexicon = store.current()
    distances = [_distance(lexicon, puzzle, word) for word in chain]
    return [
        {
            "word": second,
            "compound": lexicon.written(first, second),
            "meaning": wordnet.noun_meaning(lexicon.written(first, second)),
            "mark": "closer" if after < before else "level" if after == before else "further",
        }
        for (first, second), (before, after) in zip(
            pairwise(chain), pairwise(distances), strict=True
        )
    ]


def community(game: Game) -> dict[str, Any]:
    key = f"community:{game.date}"
    dist = cast("list[int] | None", cache.get(key))
    if dist is None:
        dist = crowd.distribution(game)
        if sum(dist) >= CACHE_FROM_PLAYERS:
            cache.set(key, dist, CACHE_SECONDS)
    return {"solved": sum(dist), "at_par": dist[0], "dist": dist}


def _distance(lexicon: Lexicon, puzzle: Puzzle, word: str) -> float:
    # The answer's links count even if the dictionary has lost them since.
    by_answer = puzzle.route[::-1].index(word) if word in puzzle.route else math.inf
    found = _steps(word, puzzle.end, lexicon.revision)
    return by_answer if found is None else min(found, by_answer)


@lru_cache(maxsize=4096)
def _steps(word: str, end: str, _revision: str) -> int | None:
    """Keyed by the revision, as a key that held the lexicon would keep old ones in memory."""
    return store.current().accepted.distance(word, end)
