"""Every change to the compounds goes through here, so that workers and games follow it."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date

from django.db import transaction
from django.db.models import QuerySet

from dictionary import signals
from dictionary.compounds import redis_set, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound, Edition


@dataclass
class Rescheduled:
    """The days whose future games an edit altered."""

    updated: list[date] = field(default_factory=list)
    replaced: list[date] = field(default_factory=list)
    flagged: list[date] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # about games that an editor wrote
    series: str = "games"

    def __str__(self) -> str:
        altered = {"updated": self.updated, "replaced": self.replaced, "flagged": self.flagged}
        counts = ", ".join(f"{len(days)} {what}" for what, days in altered.items() if days)
        return counts and " ".join([f"Future {self.series}: {counts}.", *self.notices])


@dataclass
class Change:
    added: int = 0
    updated: int = 0
    removed: int = 0
    compounds: list[Compound] = field(default_factory=list)  # those that `add` wrote
    games: Rescheduled = field(default_factory=Rescheduled, kw_only=True)
    journeys: Rescheduled = field(default_factory=Rescheduled, kw_only=True)

    def __bool__(self) -> bool:
        return bool(self.added or self.updated or self.removed)

    def __str__(self) -> str:
        counts = f"{self.added:,} added, {self.updated:,} changed, {self.removed:,} removed"
        return " ".join([f"Compounds: {counts}.", *self.effects])

    @property
    def effects(self) -> list[str]:
        """What followed from it, in words for an editor."""
        return list(filter(None, [str(self.games), str(self.journeys)]))


@contextmanager
def locked() -> Iterator[Edition]:
    """A transaction during which nobody else changes the dictionary, or what depends on it."""
    with transaction.atomic():
        edition, _ = Edition.objects.select_for_update().get_or_create(id=1)
        yield edition


def add(entries: Iterable[Entry]) -> Change:
    """Adds compounds as an editor's, or restores and updates those that exist."""
    compounds = {entry.pair: Compound(**entry._asdict()) for entry in entries}
    with locked():
        lexicon = store.latest()
        known = sum(pair in lexicon for pair in compounds)
        rows = list(compounds.values())
        write(rows)
        return publish(Change(added=len(rows) - known, updated=known, compounds=rows))


def save(compound: Compound) -> Change:
    """Stores one compound as an editor left it."""
    with locked():
        change = Change(updated=1) if compound.pk else Change(added=1)
        compound.source = Compound.Source.EDITOR
        compound.save()
        _set(Compound.objects.filter(pk=compound.pk), accepted=compound.accepted)
        return publish(change)


def update(compounds: QuerySet[Compound], **values: bool) -> Change:
    """Removes, restores or re-tiers compounds. From then on they are the editors'."""
    with locked():
        count = _set(compounds, **values)
        removing = values.get("accepted") is False
        return publish(Change(removed=count) if removing else Change(updated=count))


def _set(compounds: QuerySet[Compound], **values: bool) -> int:
    """Returns how many rows changed."""
    if "accepted" in values:
        # With "sports car" goes its twin sport + car, or players could still type it.
        compounds = Compound.objects.filter(written__in=compounds.values("written"))
    return compounds.exclude(**values).update(**values, source=Compound.Source.EDITOR)


def write(compounds: Sequence[Compound]) -> None:
    Compound.objects.bulk_create(
        compounds,
        batch_size=2000,
        update_conflicts=True,
        unique_fields=("first", "second"),
        update_fields=("written", "familiar", "accepted", "source"),
    )
    if compounds and compounds[0].pk is None:  # SQLite before 3.35 returns no ids
        stored = Compound.objects.values_list("first", "second", "pk")
        ids = {(first, second): pk for first, second, pk in stored}
        for compound in compounds:
            compound.pk = ids[compound.first, compound.second]


def publish(change: Change) -> Change:
    """Announces what was written under `locked`."""
    if change:
        Edition.objects.update(revision=uuid.uuid4())
        store.expire()
        lexicon = store.latest()
        transaction.on_commit(lambda: redis_set.load(lexicon))
        signals.changed.send(Compound, lexicon=lexicon, change=change)
    return change
