"""The compounds as a Redis set that all nodes share. It is only ever a copy of the database.

The set holds its own revision as a member. If that is missing, the set is flushed, evicted or
out of date, and its answers are not believed.
"""

import functools
import logging
import threading
import time
import uuid
from dataclasses import dataclass
from itertools import islice
from typing import cast

from django.conf import settings
from django.core.cache import cache
from django_redis import get_redis_connection
from redis import Redis, RedisError, ResponseError

from dictionary.compounds import store
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Lexicon

logger = logging.getLogger(__name__)

BATCH = 5000
REFILL_SECONDS = 10  # one worker refills; the others leave it this long
GIVE_UP_SECONDS = 15  # after this long without a whole set, Redis cannot hold it
RETRY_SECONDS = 60  # and refills are this far apart


@dataclass
class _Trouble:
    """Since when Redis has answered, but not with this revision's set."""

    revision: str = ""
    since: float = 0
    is_lasting: bool = False


_trouble = _Trouble()


def lookup(lexicon: Lexicon, pairs: set[Pair]) -> set[Pair] | None:
    """Which pairs are compounds, in one round trip. None if Redis cannot say."""
    if not settings.REDIS_URL:
        return None
    asked = list(pairs)
    try:
        is_current, *found = _redis().smismember(key(), [_marker(lexicon), *map(" ".join, asked)])
        if is_current:
            _trouble.revision, _trouble.is_lasting = "", False
            return {pair for pair, is_member in zip(asked, found, strict=True) if is_member}
        _note_missing(lexicon)
        pause = RETRY_SECONDS if _trouble.is_lasting else REFILL_SECONDS
        if _redis().set(f"{key()}:refilling:{lexicon.revision}", 1, nx=True, ex=pause):
            store.expire()  # it may be this process that is out of date
            threading.Thread(target=load, args=[store.current()], daemon=True).start()
    except ResponseError as error:  # such as a cluster's MOVED, or OOM
        _give_up(f"Redis refuses the compound set: {error}")
    except RedisError:
        logger.debug("Redis is unavailable; answering from memory.")
        _trouble.revision = ""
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
            swap.sismember(key(), _marker(lexicon))
            if not swap.execute()[-1]:
                _give_up("Redis dropped part of the compound set. Give it 30 MB more memory.")
    except ResponseError as error:
        _give_up(f"Redis refuses the compound set: {str(error)[-200:]}")
    except RedisError as error:
        logger.warning("Could not load the compounds into Redis: %s", error)


def state(lexicon: Lexicon) -> str:
    if not settings.REDIS_URL:
        return "off"
    try:
        _redis().ping()
    except RedisError:
        return "down"
    if lookup(lexicon, set()) is not None:
        return "ok"
    return "unusable" if _trouble.is_lasting else "refilling"


def _note_missing(lexicon: Lexicon) -> None:
    if _trouble.revision != lexicon.revision:
        _trouble.revision, _trouble.since = lexicon.revision, time.monotonic()
    elif time.monotonic() > _trouble.since + GIVE_UP_SECONDS:
        _give_up("The compound set does not stay in Redis. It may need 30 MB more memory.")


def _give_up(reason: str) -> None:
    if not _trouble.is_lasting:
        logger.warning("%s Play goes on from memory.", reason.rstrip(".") + ".")
    _trouble.is_lasting = True


@functools.cache
def key() -> str:
    return str(cache.make_key("compounds"))


def _marker(lexicon: Lexicon) -> str:
    return f"#{lexicon.revision}"


@functools.cache
def _redis() -> Redis:
    return cast("Redis", get_redis_connection())
