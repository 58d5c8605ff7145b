"""Every change to the compounds goes through here, so that workers and games follow it."""

import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from itertools import product

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from common import patience, progress
from dictionary import signals, spelling
from dictionary.compounds import redis_set, rows, store
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry, Lexicon
from dictionary.models import Compound, Delta, Edition

STATES_A_DELTA = 10_000  # few enough to decode without a pause for players
DELTA_LIFE = timedelta(hours=1)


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
    writes: list[Callable[[], None]] = field(default_factory=list, kw_only=True, compare=False)
    differences: dict[Pair, str] = field(default_factory=dict, kw_only=True)  # for History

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
    """A transaction during which nobody else changes the dictionary, or what depends on it.

    Players go on until its first write, so read and plan first.
    """
    with patience.patiently(), transaction.atomic():
        patience.lock_editors()
        edition, _ = Edition.objects.select_for_update().get_or_create(id=1)
        yield edition


def add(entries: Iterable[Entry], *, dry_run: bool = False) -> Change:
    """Adds compounds as an editor's, or restores and updates those that exist."""
    compounds = {entry.pair: Compound(**entry._asdict()) for entry in entries}
    with locked():
        lexicon = store.latest()
        known = sum(pair in lexicon for pair in compounds)
        change = Change(len(compounds) - known, known, compounds=list(compounds.values()))
        return _make(change, rows.prepare(change.compounds), dry_run=dry_run)


def save(compound: Compound) -> Change:
    """Stores one compound as an editor left it."""
    with locked():
        before = Compound.objects.filter(pk=compound.pk).first()
        compound.source = Compound.Source.EDITOR
        twins = []
        if before and (before.accepted, before.written) != (compound.accepted, compound.written):
            for twin in family([(compound.first, compound.second)]):
                was = twin.accepted, twin.written
                if before.accepted != compound.accepted:
                    twin.accepted = compound.accepted
                if twin.written == before.written:
                    twin.written = compound.written
                twins += [twin] * (twin != compound and was != (twin.accepted, twin.written))
        changed = [compound, *twins]
        change = Change(int(not before), len(changed) if before else 0, compounds=changed)
        return _make(change, compound.save, _claim(twins))


def update(compounds: QuerySet[Compound], **values: bool) -> Change:
    """Removes, restores or re-tiers compounds. From then on they are the editors'."""
    with locked():
        chosen = (
            family(compounds.values_list("first", "second")) if "accepted" in values else compounds
        )
        changed = [row for row in chosen if any(getattr(row, n) != v for n, v in values.items())]
        for row in changed:
            vars(row).update(values)
        if values.get("accepted") is False:
            return _make(Change(removed=len(changed), compounds=changed), _claim(changed))
        return _make(Change(updated=len(changed), compounds=changed), _claim(changed))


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


def write(compounds: Sequence[Compound]) -> None:
    rows.prepare(compounds)()


def publish(change: Change) -> Change:
    """Announces whatever was written under `locked`. Each worker then reads all of it again."""
    if change:
        Edition.objects.update(revision=uuid.uuid4())
        lexicon = store.latest()
        signals.planning.send(Compound, lexicon=lexicon, change=change)
        _announce(change, lexicon)
    return change


def _claim(compounds: list[Compound]) -> Callable[[], None]:
    for compound in compounds:
        compound.source = Compound.Source.EDITOR
    return rows.prepare(compounds)


def _make(change: Change, *writes: Callable[[], None], dry_run: bool = False) -> Change:
    """Works out in memory all that follows from a change, and only then writes."""
    if not change:
        return change
    progress.report("Checking the scheduled games")
    before = store.latest()
    states = [(c.first, c.second, c.written, c.familiar, c.accepted) for c in change.compounds]
    lexicon = before.after(states, str(uuid.uuid4()))
    signals.planning.send(Compound, lexicon=lexicon, change=change)
    if dry_run:
        return change

    progress.report("Finishing")  # not "Saving": the admin may yet undo it, to ask first
    for step in writes:
        step()
    Edition.objects.update(revision=lexicon.revision)
    Delta.objects.filter(created__lt=timezone.now() - DELTA_LIFE).delete()
    Delta.objects.bulk_create(
        Delta(
            before=before.revision, after=lexicon.revision, states=states[at : at + STATES_A_DELTA]
        )
        for at in range(0, len(states), STATES_A_DELTA)
    )
    lexicon.meanings = store.edited_meanings()
    store.hold(lexicon)
    _announce(change, lexicon)
    return change


def _announce(change: Change, lexicon: Lexicon) -> None:
    for step in change.writes:
        step()
    transaction.on_commit(lambda: redis_set.load(lexicon))
    signals.changed.send(Compound, lexicon=lexicon, change=change)
