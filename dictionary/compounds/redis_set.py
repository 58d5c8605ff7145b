"""The compounds as a Redis set that all nodes share. It is only ever a copy of the database.

The set holds its own revision as a member. If that is missing, the set is flushed, evicted or
out of date, and its answers are not believed.
"""

import functools
import logging
import threading
import uuid
from itertools import islice
from typing import cast

from django.conf import settings
from django.core.cache import cache
from django_redis import get_redis_connection
from redis import Redis, RedisError

from dictionary.compounds import store
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Lexicon

logger = logging.getLogger(__name__)

BATCH = 5000
REFILL_SECONDS = 10  # one worker refills; the others leave it this long


def lookup(lexicon: Lexicon, pairs: set[Pair]) -> set[Pair] | None:
    """Which pairs are compounds, in one round trip. None if Redis cannot say."""
    if not settings.REDIS_URL:
        return None
    asked = list(pairs)
    try:
        is_current, *found = _redis().smismember(key(), [_marker(lexicon), *map(" ".join, asked)])
        if is_current:
            return {pair for pair, is_member in zip(asked, found, strict=True) if is_member}
        if _redis().set(f"{key()}:refilling:{lexicon.revision}", 1, nx=True, ex=REFILL_SECONDS):
            store.expire()  # it may be this process that is out of date
            threading.Thread(target=load, args=[store.current()], daemon=True).start()
    except RedisError:
        logger.debug("Redis is unavailable; answering from memory.")
    return None


def load(lexicon: Lexicon) -> None:
    """Builds the set under another name, and swaps it in at once."""
    if not settings.REDIS_URL:
        return
    draft = f"{key()}:draft:{uuid.uuid4()}"
    members = map(" ".join, lexicon)
    try:
        # The marker goes first: a flush during the build then leaves a set without one.
        batch = [_marker(lexicon)]
        while batch:
            with _redis().pipeline() as step:
                step.sadd(draft, *batch)
                step.expire(draft, 60)  # a build that dies leaves nothing behind
                step.execute()
            batch = list(islice(members, BATCH))
        with _redis().pipeline() as swap:
            swap.rename(draft, key())
            swap.persist(key())
            swap.execute()
    except RedisError as error:
        logger.warning("Could not load the compounds into Redis: %s", error)


def state(lexicon: Lexicon) -> str:
    if not settings.REDIS_URL:
        return "off"
    try:
        _redis().ping()
    except RedisError:
        return "down"
    return "refilling" if lookup(lexicon, set()) is None else "ok"


@functools.cache
def key() -> str:
    return str(cache.make_key("compounds"))


def _marker(lexicon: Lexicon) -> str:
    return f"#{lexicon.revision}"


@functools.cache
def _redis() -> Redis:
    return cast("Redis", get_redis_connection())
