"""An editor corrects and writes cards in the admin."""

import pytest

from dictionary.models import EditedCard, Word
from dictionary.words import building, derived
from dictionary.words.vocabulary import card_for
from tests.support import Learner

pytestmark = pytest.mark.django_db

CARDS = "/admin/dictionary/editedcard/"


def save(editor, word, **changes):
    """Opens the word's form, as filled in for the editor, and sends it with these changes."""
    page = editor.get(f"{CARDS}add/", {"word": word}, follow=True)
    shown = {name: value or "" for name, value in page.context["adminform"].form.initial.items()}
    return editor.post(page.request["PATH_INFO"], shown | changes)


def wanted(editor):
    return [
        (card.word, players) for card, players in editor.get(f"{CARDS}wanted/").context["wanted"]
    ]


def test_the_most_played_derived_words_are_offered_until_written(editor, learner):
    for word in ("dirigibles", "dirigible", "dogs", "dotard"):
        Learner().begin().say(word)
    assert [each for each in wanted(editor) if each[0][0] == "d"] == [
        ("dirigible", 2),
        ("dotard", 1),
    ]
    save(
        editor,
        "dirigible",
        meaning="An airship.",
        example="A dirigible drifted by.",
        other_senses="",
    )
    assert wanted(editor) == [("dotard", 1)]
    card = learner.say("dirigibles")["cards"][0]
    assert card["meaning"] == "“dirigibles” is the plural of “dirigible”. An airship."
    assert (card["source"], card["other_senses"]) == ("written", [])


@pytest.mark.parametrize("word", ["light", "left", "watch", "tear", "cheque", "saw", "dogs"])
def test_saving_a_card_untouched_changes_nothing(editor, word):
    words = (word, f"{word}s", f"{word}ed")
    before = list(map(card_for, words))
    assert save(editor, word).status_code == 302
    assert EditedCard.objects.exists()
    assert list(map(card_for, words)) == before


def test_a_correction_outlives_an_upgrade_and_deleting_it_restores_the_bundled_card(
    editor, monkeypatch
):
    bundled = card_for("bread")
    save(
        editor,
        "bread",
        tip="Rhymes with red.",
        ipa="bred",
        collocations="rye bread=a dark kind\r\n",
    )
    save(editor, "bread", other_senses="Verb : To coat with crumbs.")
    monkeypatch.setattr(derived.Deriver, "__init__", lambda self: None)
    monkeypatch.setattr(derived.Deriver, "cards", lambda self: ())
    building.build()
    assert not Word.objects.filter(spelling="zymurgy").exists()
    card = card_for("bread")
    assert (card.tip, card.ipa, card.collocations[0].gloss) == (
        "Rhymes with red.",
        "/bred/",
        "a dark kind",
    )
    assert card_for("breaded").meaning.endswith("To coat with crumbs.")
    editor.post(f"{CARDS}{EditedCard.objects.get().pk}/delete/", {"post": "yes"})
    assert card_for("bread") == bundled


@pytest.mark.parametrize("word", ["frobnicate", "max"])
def test_a_card_makes_a_refused_word_playable_with_its_forms(editor, word):
    save(editor, word, pos="verb", meaning="To do.", example=f"We {word} it.")
    assert card_for(word).meaning == "To do."
    assert card_for(f"{word.removesuffix('e')}ed").base == word


@pytest.mark.parametrize(
    "bad",
    [
        {"word": "ice cream"},
        {"word": "the"},
        {"example": "No such word here."},
        {"collocations": "brown bread"},
        {"other_senses": "money"},
    ],
)
def test_a_bad_field_is_named_and_nothing_is_saved(editor, bad):
    page = editor.get(f"{CARDS}add/", {"word": "bread"})
    response = editor.post(f"{CARDS}add/", page.context["adminform"].form.initial | bad)
    assert response.context["adminform"].form.errors.keys() == bad.keys()
    assert not EditedCard.objects.exists()
