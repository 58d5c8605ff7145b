"""Each process keeps the dictionary in memory, and follows changes to it within seconds."""

import logging
import time
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError, connection

from dictionary.compounds.lexicon import Lexicon
from dictionary.models import Compound, Edition

logger = logging.getLogger(__name__)

FRESH_SECONDS = 1


@dataclass
class _Held:
    lexicon: Lexicon | None = None
    fresh_until: float = 0


_held = _Held()


def current() -> Lexicon:
    """The dictionary as it stood at most FRESH_SECONDS ago."""
    lexicon = _held.lexicon
    if lexicon is not None and time.monotonic() < _held.fresh_until:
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
    revision = str(Edition.objects.values_list("revision", flat=True).first() or "")
    lexicon = _held.lexicon
    if lexicon is None or lexicon.revision != revision:
        rows = Compound.objects.accepted().order_by()
        edited = rows.exclude(meaning="").values_list("first", "second", "meaning")
        meanings = {(first, second): text for first, second, text in edited}
        entries = rows.values_list("first", "second", "written", "familiar")
        lexicon = Lexicon(entries, revision, meanings)
        _held.lexicon = lexicon
        if connection.in_atomic_block:
            expire()  # the transaction may yet roll back
    return lexicon


def expire() -> None:
    _held.fresh_until = 0
