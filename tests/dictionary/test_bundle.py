"""The real bundled dictionary, as players meet it."""

from functools import cache

import pytest

from dictionary import datafiles, decency, spelling
from dictionary.compounds import bundle, checking, entries, refusals, store
from dictionary.compounds.lexicon import Lexicon


@cache
def bundled_lexicon():
    return Lexicon(entry for entry, _ in bundle.read().values())


@pytest.fixture(autouse=True)
def lexicon(monkeypatch, settings):
    settings.REDIS_URL = ""
    monkeypatch.setattr(store, "current", bundled_lexicon)
    return bundled_lexicon()


@pytest.mark.parametrize(
    "path", [p for s in bundle.SOURCES for p in bundle.files(s)], ids=lambda p: p.name
)
def test_files_are_sorted_and_hold_only_chain_words(path):
    pairs = [entry[:2] for line in datafiles.lines(path) for entry in bundle.parse_line(line)]
    words = {word for pair in pairs for word in pair}
    assert pairs == sorted(set(pairs))
    assert {word for word in words if spelling.normalize(word) != word} == set()
    assert words.isdisjoint(refusals.PARTICLES)
    assert [pair for pair in pairs if decency.is_slur(*pair)] == []


def test_both_tiers_are_at_full_size(lexicon):
    assert sum(source == "written" for _, source in bundle.read().values()) > 100_000
    assert sum(len(lexicon.familiar.after(word)) for word in lexicon.words) > 10_000


@pytest.mark.parametrize(
    ("typed", "understood", "written"),
    [
        ("juice|bar", "juice bar", "juice bar"),
        ("food|truck", "food truck", "food truck"),
        ("power|bank", "power bank", "power bank"),
        ("group|chat", "group chat", "group chat"),
        ("water|colour", "water color", "watercolor"),
        ("water|Watercolours", "water color", "watercolor"),
        ("colour|colour scheme", "color scheme", "color scheme"),
        ("cow| Bell. ", "cow bell", "cowbell"),
        ("cow|cowbell", "cow bell", "cowbell"),
        ("cow|bells", "cow bell", "cowbell"),
        ("cow|ＢＥＬＬ", "cow bell", "cowbell"),
        ("internet|Café", "internet cafe", "internet cafe"),
        ("coffee|coffee-table", "coffee table", "coffee table"),
        ("bull|bull’s-eye", "bull eye", "bull's-eye"),
        ("pocket|knives", "pocket knife", "pocketknife"),
        ("fire|men", "fire man", "fireman"),
        ("sun|glasses", "sun glasses", "sunglasses"),
        ("sport|car", "sport car", "sports car"),
    ],
)
def test_typing_rules(typed, understood, written):
    verdict = checking.check(typed.split("|"))
    assert (verdict.refusal, verdict.words) == (None, tuple(understood.split()))
    assert [spelling.letters(name) for name in verdict.compounds] == [spelling.letters(written)]


@pytest.mark.parametrize(
    ("pair", "code"),
    [
        *[
            (p, "not_compound")
            for p in ("car pet", "ace tone", "eyes ore", "mist rust", "mode rate")
        ],
        ("young crowd", "not_compound"),
        ("young youngcrowd", "not_compound"),
        ("news moon", "not_compound"),
        ("bell cow", "reversed"),
        ("friend ship", "suffix"),
        ("child hood", "suffix"),
        ("dark ness", "suffix"),
        ("work out", "particle"),
        ("over coat", "particle"),
        ("cow blel", "unknown_word"),
        ("cow ...", "unknown_word"),
        ("cow 龙", "unknown_word"),
        ("red skin", "not_allowed"),
    ],
)
def test_refusals_explain_themselves(pair, code):
    verdict = checking.check(pair.split())
    assert (verdict.invalid_at, verdict.refusal.code) == (1, code)


def test_crude_terms_can_be_typed_but_are_never_shown(lexicon):
    assert ("cock", "tail") in lexicon
    shown = [(first, second) for first in lexicon.words for second in lexicon.decent.after(first)]
    assert ("cock", "tail") not in shown
    assert not lexicon.familiar.after("cock") and not lexicon.familiar.before("sex")


@pytest.mark.parametrize(
    "pair",
    "whooping+cough lima+bean scavenger+hunt loot+box doom+scroll party+clown mozzarella+cheese "
    "lake+water evening+sun".split(),
)
def test_each_kind_of_gap_is_filled(pair):
    assert checking.links(*pair.split("+"))


@pytest.mark.parametrize("chain", ["t shirt", "cotton T-shirt", "chest X-rays", "vitamin C"])
def test_a_half_of_one_letter_is_refused_as_such(chain):
    assert "two letters or more" in checking.check(chain.split()).refusal.message


def test_a_compound_that_is_only_a_slur_is_refused():
    assert checking.check(["red", "man"]).refusal.code == "not_allowed"


def test_every_written_form_spells_its_pair(lexicon):
    irregular = (
        (p, w) for p in lexicon if spelling.letters(w := lexicon.written(*p)) != "".join(p)
    )
    assert [written for pair, written in irregular if not entries.spells(written, *pair)] == []
