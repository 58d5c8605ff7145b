"""Every change to the compounds goes through here, so that workers and games follow it."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import product

from django.db import transaction
from django.db.models import Model, QuerySet

from dictionary import signals, spelling
from dictionary.compounds import redis_set, store
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound, Edition

KEY = ("first", "second")
STATE = ("written", "familiar", "accepted", "source")


@dataclass
class Rescheduled:
    """The days whose future games an edit altered."""

    updated: list[date] = field(default_factory=list)
    replaced: list[date] = field(default_factory=list)
    flagged: list[date] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # about games that an editor wrote
    series: str = "games"
    # Each game with what befell it, and the same as lines that give its date and words.
    records: list[tuple[Model, str]] = field(default_factory=list, compare=False)
    details: list[str] = field(default_factory=list, compare=False)

    def __str__(self) -> str:
        altered = {"updated": self.updated, "replaced": self.replaced, "flagged": self.flagged}
        counts = ", ".join(f"{len(days)} {what}" for what, days in altered.items() if days)
        return counts and " ".join([f"Future {self.series}: {counts}.", *self.notices])


@dataclass
class Change:
    added: int = 0
    updated: int = 0
    removed: int = 0
    compounds: list[Compound] = field(default_factory=list)  # those that were written
    games: Rescheduled = field(default_factory=Rescheduled, kw_only=True)
    journeys: Rescheduled = field(default_factory=Rescheduled, kw_only=True)

    def __bool__(self) -> bool:
        return bool(self.added or self.updated or self.removed)

    def __str__(self) -> str:
        counts = f"{self.added:,} added, {self.updated:,} changed, {self.removed:,} removed"
        return " ".join([f"Compounds: {counts}.", *self.effects])

    @property
    def details(self) -> list[str]:
        """A line for each game that it affects."""
        return [*self.games.details, *self.journeys.details]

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
        before = Compound.objects.filter(pk=compound.pk).first()
        compound.source = Compound.Source.EDITOR
        compound.save()
        twins = []
        if before and (before.accepted, before.written) != (compound.accepted, compound.written):
            for twin in family([(compound.first, compound.second)]):
                was = twin.accepted, twin.written
                if before.accepted != compound.accepted:
                    twin.accepted = compound.accepted
                if twin.written == before.written:
                    twin.written = compound.written
                twins += [twin] * (was != (twin.accepted, twin.written))
        _claim(twins)
        changed = [compound, *twins]
        return publish(Change(int(not before), len(changed) if before else 0, compounds=changed))


def update(compounds: QuerySet[Compound], **values: bool) -> Change:
    """Removes, restores or re-tiers compounds. From then on they are the editors'."""
    with locked():
        rows = (
            family(compounds.values_list("first", "second")) if "accepted" in values else compounds
        )
        changed = [row for row in rows if any(getattr(row, n) != v for n, v in values.items())]
        for row in changed:
            vars(row).update(values)
        _claim(changed)
        if values.get("accepted") is False:
            return publish(Change(removed=len(changed), compounds=changed))
        return publish(Change(updated=len(changed), compounds=changed))


def family(pairs: Iterable[Pair]) -> list[Compound]:
    """These compounds, and their singular or plural twins, which a player's words also reach."""
    forms = cache(lambda word: (word, *spelling.singulars(word)))
    wanted = {twin for first, second in pairs for twin in product(forms(first), forms(second))}
    firsts = {first for first, _ in wanted}
    ids = [
        pk
        for pk, first, second in Compound.objects.order_by().values_list("pk", "first", "second")
        if not firsts.isdisjoint(forms(first))
        and not wanted.isdisjoint(product(forms(first), forms(second)))
    ]
    return sorted(Compound.objects.in_bulk(ids).values(), key=lambda row: (row.first, row.second))


def _claim(compounds: list[Compound]) -> None:
    for compound in compounds:
        compound.source = Compound.Source.EDITOR
    write([Compound(**{name: getattr(row, name) for name in (*KEY, *STATE)}) for row in compounds])


def write(compounds: Sequence[Compound]) -> None:
    Compound.objects.bulk_create(
        compounds,
        batch_size=2000,
        update_conflicts=True,
        unique_fields=KEY,
        update_fields=STATE,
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
