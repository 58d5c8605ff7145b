"""Brings the database in line with the bundled lists, leaving editors' changes alone."""

from django.db import transaction

from common import bulk
from dictionary import decency
from dictionary.compounds import bundle, editing, redis_set, store
from dictionary.compounds.editing import Change
from dictionary.models import Compound, Edition


def bundle_is_loaded() -> bool:
    return Edition.objects.filter(bundle_digest=bundle.digest()).exists()


def load_bundle(*, dry_run: bool = False) -> Change:
    missing = bundle.read()
    with editing.locked() as edition:
        outdated, dropped = [], []
        columns = ("id", "first", "second", "written", "familiar", "source")
        for pk, first, second, written, familiar, source in Compound.objects.values_list(*columns):
            bundled = missing.pop((first, second), None)
            if source == Compound.Source.EDITOR and not decency.is_slur(first, second):
                continue
            if bundled is None:
                dropped.append(pk)
            elif bundled != ((first, second, written, familiar), source):
                outdated.append(bundled)

        change = Change(added=len(missing), updated=len(outdated), removed=len(dropped))
        if dry_run:
            return change
        new = ((*entry, source, True) for entry, source in missing.values())
        bulk.insert(Compound, (*columns[1:], "accepted"), new)
        editing.write([Compound(**entry._asdict(), source=source) for entry, source in outdated])
        for start in range(0, len(dropped), 500):
            Compound.objects.filter(id__in=dropped[start : start + 500]).delete()
        edition.bundle_digest = bundle.digest()
        edition.save()
        if not change:
            transaction.on_commit(lambda: redis_set.load(store.latest()))  # it may be a new Redis
        return editing.publish(change)
