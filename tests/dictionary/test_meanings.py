"""What compounds mean: the bundled lines, WordNet's, and an editor's."""

import re

import pytest

from dictionary import datafiles, decency, wordnet
from dictionary.compounds import bundle, editing, meanings, seeding
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from tests.dictionary.test_bundle import bundled_lexicon
from tests.support import PAR


def test_every_familiar_compound_has_a_short_line_that_uses_neither_half():
    lexicon = bundled_lexicon()
    familiar = {
        (first, second) for first in lexicon.words for second in lexicon.familiar.after(first)
    }
    assert familiar == set(bundle.meanings())
    faulty = {}
    for pair in familiar:
        text = meanings.clue(lexicon, *pair) or ""
        words = re.findall("[a-z]+", text.lower())
        gives_away = any(word.startswith(half) for word in words for half in pair if len(half) > 2)
        is_a_line = re.fullmatch(r"[A-Z0-9].{6,68}[^.]", text)
        if (
            gives_away
            or set(pair) & set(words)
            or not is_a_line
            or any(map(decency.is_crude, words))
        ):
            faulty[pair] = text
    assert faulty == {}


def test_the_files_are_sorted_and_name_each_pair_once():
    pairs = [
        line.split(" | ")[0].split()
        for path in bundle.files("meanings")
        for line in datafiles.lines(path)
    ]
    assert pairs == sorted(map(list, bundle.meanings()))


@pytest.mark.parametrize(
    ("written", "gloss"),
    [
        ("bell tower", "a tower that supports or shelters a bell"),
        ("snowball", None),  # its first sense is a plant
        ("hot dog", None),
        ("red man", None),
    ],
)
def test_wordnet_speaks_only_for_one_inoffensive_sense(written, gloss):
    assert wordnet.noun_meaning(written) == gloss


def test_a_gloss_that_names_a_half_is_no_clue():
    lexicon = bundled_lexicon()
    assert "bell" in meanings.of(lexicon, "bell", "founder").text
    assert meanings.clue(lexicon, "bell", "founder") is None


def test_a_twin_means_what_its_original_does():
    lexicon = bundled_lexicon()
    assert meanings.of(lexicon, "sport", "car").text == bundle.meanings()["sports", "car"]


def test_players_get_it_from_the_hint_the_review_and_the_api(game, player):
    line = bundle.meanings()["cow", "bell"]
    assert player.send("/hint", chain=["cow"]).json()["clue"] == line
    backward = player.send("/hint", chain=["cow"], tail=PAR[3:], backward=True).json()
    assert backward["clue"] == bundle.meanings()["pepper", "mill"]
    player.solve()
    assert player.get("/review").json()["moves"][0]["meaning"] == line

    reply = player.client.get("/compounds/Cow/bells")
    expected = {"compound": "cowbell", "meaning": line, "source": "written", "familiar": True}
    assert reply.json() == expected
    assert ("public" in reply["Cache-Control"], reply.cookies) == (True, {})


@pytest.mark.parametrize("pair", ["bell/cow", "cow/%00", f"cow/{'b' * 500}", "red/man"])
def test_what_is_no_compound_is_not_found(words, client, pair):
    reply = client.get(f"/compounds/{pair}")
    assert (reply.status_code, reply.json()["error"]["code"]) == (404, "not_compound")


@pytest.fixture
def upgrade(monkeypatch):
    def ship(meaning):
        entries = [Entry("cow", "bell", "Cow bell", True), Entry("cow", "pat", "cow pat")]
        monkeypatch.setattr(bundle, "read", lambda: {e.pair: (e, "written") for e in entries})
        monkeypatch.setattr(bundle, "meanings", lambda: {("cow", "bell"): meaning})
        seeding.load_bundle()

    return ship


def test_an_upgrade_keeps_an_editors_meaning_and_renews_the_others(editor, upgrade):
    def save(**fields):
        url = f"/admin/dictionary/compound/{Compound.objects.get(second='bell').pk}/change/"
        return editor.post(url, {"written": "Cow bell", "accepted": "on", **fields})

    def shown():
        return editor.get("/compounds/cow/bell").json()["meaning"]

    upgrade("It clanks in a meadow")
    save(meaning="It clanks in a meadow")  # only the tier changes
    upgrade("It clanks in the Alps")
    assert shown() == "It clanks in the Alps"

    assert "give the clue away" in save(meaning="Worn by cows").text
    save(meaning="Neckwear for a herd")
    upgrade("Something newer")
    assert (shown(), Compound.objects.get(second="bell").written) == (
        "Neckwear for a herd",
        "Cow bell",
    )
    save(meaning="")
    assert shown() == "Something newer"


def test_an_upgrade_removes_a_slur_even_if_an_editor_added_it(db, upgrade):
    editing.add([Entry("red", "man", "red man")])
    upgrade("It clanks in a meadow")
    assert not Compound.objects.filter(first="red").exists()
