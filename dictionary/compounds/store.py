"""Each process keeps the dictionary in memory, and follows changes to it within seconds."""

import logging
import time
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError, connection

from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Lexicon
from dictionary.models import Compound, Delta, Edition

logger = logging.getLogger(__name__)

FRESH_SECONDS = 1


@dataclass
class _Held:
    lexicon: Lexicon | None = None
    fresh_until: float = 0
    previous: Lexicon | None = None  # to go back to, if a change is rolled back
    is_followed: bool = False


_held = _Held()


def current() -> Lexicon:
    """The dictionary as it stood at most FRESH_SECONDS ago."""
    lexicon = _held.lexicon
    if lexicon is not None and (_held.is_followed or time.monotonic() < _held.fresh_until):
        return lexicon
    try:
        lexicon = latest()
    except (OperationalError, InterfaceError):
        if lexicon is None:
            raise
        logger.warning("The database did not answer; using the dictionary in memory.")
    _held.fresh_until = time.monotonic() + FRESH_SECONDS
    return lexicon


def latest() -> Lexicon:
    """The dictionary as it stands now, this transaction's changes included."""
    lexicon = _caught_up()
    if lexicon is not _held.lexicon:
        hold(lexicon)
    return lexicon


def follow() -> None:
    """For a server's own thread to call often. From then on no request waits for a change."""
    lexicon = _caught_up()
    _ = lexicon.accepted, lexicon.familiar, lexicon.words  # or the next player would build them
    _held.lexicon, _held.is_followed = lexicon, True


def hold(lexicon: Lexicon) -> None:
    _held.previous = _held.lexicon if connection.in_atomic_block else None
    _held.lexicon = lexicon
    if connection.in_atomic_block:
        expire()  # the transaction may yet roll back


def expire() -> None:
    _held.fresh_until = 0


def edited_meanings() -> dict[Pair, str]:
    edited = Compound.objects.accepted().exclude(meaning="").order_by()
    return {(a, b): text for a, b, text in edited.values_list("first", "second", "meaning")}


def _caught_up() -> Lexicon:
    revision = str(Edition.objects.values_list("revision", flat=True).first() or "")
    for known in (_held.lexicon, _held.previous):
        if known is not None and known.revision == revision:
            return known
    lexicon = _held.lexicon
    while lexicon is not None and lexicon.revision != revision:
        lexicon = _next_revision(lexicon)
    if lexicon is None:
        rows = Compound.objects.accepted().order_by()
        lexicon = Lexicon(rows.values_list("first", "second", "written", "familiar"), revision)
    lexicon.meanings = edited_meanings()
    return lexicon


def _next_revision(lexicon: Lexicon) -> Lexicon | None:
    if not lexicon.revision:
        return None
    deltas = list(Delta.objects.filter(before=lexicon.revision).order_by("id"))
    states = (state for delta in deltas for state in delta.states)
    return lexicon.after(states, str(deltas[0].after)) if deltas else None
