"""Writes compounds to their table, with as little as possible left for the moment of writing."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from common import bulk
from dictionary.models import Compound

KEY = ("first", "second")
STATE = ("written", "familiar", "accepted", "source")
FEW = 500  # up to this many, reading the whole table first would cost more than it saves
IDS_A_QUERY = 900  # old SQLite takes 999 values


def prepare(compounds: Sequence[Compound]) -> Callable[[], None]:
    """Returns the step that adds or updates them, and gives each its id."""
    if len(compounds) <= FEW:
        return lambda: _upsert(compounds)
    table = Compound.objects.order_by().values_list(*KEY, "pk", "written")
    stored = {(first, second): (pk, written) for first, second, pk, written in table}
    new, respelled = [], []
    alike: defaultdict[tuple[bool, bool, str], list[int]] = defaultdict(list)
    for compound in compounds:
        compound.pk, written = stored.get((compound.first, compound.second), (None, None))
        if compound.pk is None:
            new.append(compound)
        elif written != compound.written:
            respelled.append(compound)
        else:
            alike[compound.familiar, compound.accepted, compound.source].append(compound.pk)
    values = [(c.first, c.second, c.written, c.familiar, c.accepted, str(c.source)) for c in new]
    updates = [
        (Compound.objects.filter(pk__in=ids[at : at + IDS_A_QUERY]), state)
        for state, ids in alike.items()
        for at in range(0, len(ids), IDS_A_QUERY)
    ]
    last_id = max((pk for pk, _ in stored.values()), default=0)

    def write() -> None:
        bulk.insert(Compound, (*KEY, *STATE), values)
        _give_ids(new, after=last_id)
        _upsert(respelled)
        for chosen, (familiar, accepted, source) in updates:
            chosen.update(familiar=familiar, accepted=accepted, source=source)

    return write


def _upsert(compounds: Sequence[Compound]) -> None:
    # Copies without ids, so that only the pair can be in conflict.
    copies = [Compound(**{name: getattr(c, name) for name in (*KEY, *STATE)}) for c in compounds]
    Compound.objects.bulk_create(
        copies, batch_size=2000, update_conflicts=True, unique_fields=KEY, update_fields=STATE
    )
    for compound, copy in zip(compounds, copies, strict=True):
        compound.pk = copy.pk or compound.pk
    _give_ids([c for c in compounds if c.pk is None])  # SQLite before 3.35 returns none


def _give_ids(compounds: Sequence[Compound], after: int = 0) -> None:
    if compounds:
        stored = Compound.objects.filter(pk__gt=after).order_by().values_list(*KEY, "pk")
        ids = {(first, second): pk for first, second, pk in stored}
        for compound in compounds:
            compound.pk = ids[compound.first, compound.second]
