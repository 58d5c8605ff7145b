"""A process follows a change by its delta, and ends up as if it had read everything again."""

from itertools import product

import pytest

from dictionary.compounds import editing, store
from dictionary.compounds.lexicon import Entry, Lexicon
from dictionary.models import Compound, Delta


def everything(lexicon):
    graphs = lexicon.accepted, lexicon.decent, lexicon.familiar
    links = [
        {(w, *map(frozenset, (g.after(w), g.before(w)))) for w in lexicon.words} for g in graphs
    ]
    return {pair: lexicon.written(*pair) for pair in lexicon}, lexicon.words, links


@pytest.mark.parametrize("keeps_deltas", [True, False])
def test_a_worker_that_is_several_changes_behind_catches_up(words, keeps_deltas):
    behind = store.latest()
    before = everything(behind)
    halves = [f"qz{letter}" for letter in "bcdfghjklmnpqrtvwxyzaeiou"]
    many = [Entry(a, b, f"{a} {b}") for a, b in product(halves, halves)]
    editing.add([*many, Entry("sex", "toy", "sex toy", familiar=True)])
    editing.add(
        [many[0]._replace(written="closed"), *(e._replace(familiar=True) for e in many[1:])]
    )
    editing.update(Compound.objects.filter(first="bell"), familiar=False)
    editing.update(Compound.objects.filter(first__in=("hide", "sports")), accepted=False)
    if not keeps_deltas:
        Delta.objects.all().delete()

    store.hold(behind)
    afresh = Lexicon(
        Compound.objects.accepted().values_list("first", "second", "written", "familiar")
    )
    assert everything(store.latest()) == everything(afresh) != before == everything(behind)
    assert afresh.written(*many[0].pair) == "closed" and many[1].second in afresh.familiar.after(
        "qzb"
    )
