import re
import string
from collections import Counter

import pytest

from dictionary import decency
from dictionary.models import Word
from dictionary.words import cards, tips
from dictionary.words.vocabulary import card_for
from lastletter import host

pytestmark = pytest.mark.django_db

VALID = (
    "dogs ran happier centre china selfie emoji podcast app Apple tiger! mice stopped café x-ray"
)
INVALID = (
    "Paris london NASA etc the and he it in are at ouch hello x 龙 mph lb xiv don't U.S. "
    "runned goed childs beautifuler tiger2 wetback wetbacks"
)


def test_which_words_are_content_words():
    assert [word for word in VALID.split() if card_for(word) is None] == []
    assert [word for word in (*INVALID.split(), "ice cream", "") if card_for(word)] == []


@pytest.mark.parametrize(
    ("word", "base", "pos"),
    [
        ("dogs", "dog", "noun"),
        ("ran", "run", "verb"),
        ("happier", "happy", "adjective"),
        ("years", "year", "noun"),
        ("centre", "center", "noun"),
    ],
)
def test_a_forms_card_names_its_base(word, base, pos):
    card = card_for(word)
    assert (card.word, card.base, card.pos) == (word, base, pos)
    assert f"of “{base}”." in card.meaning


@pytest.mark.parametrize(
    ("word", "pos", "ipa"),
    [
        ("wind", "noun", "/wɪnd/"),
        ("use", "verb", "/juːz/"),
        ("record", "noun", "/ˈrɛkərd/"),
        ("live", "verb", "/lɪv/"),
        ("close", "verb", "/kloʊz/"),
        ("import", "verb", "/ɪmˈpɔːrt/"),
        ("understand", "verb", "/ˌʌndərˈstænd/"),
        ("include", "verb", "/ɪnˈkluːd/"),
        ("transform", "verb", "/trænsˈfɔːrm/"),
        ("arrive", "verb", "/əˈraɪv/"),
        ("unanswered", "adjective", "/ˌʌnˈænsərd/"),
    ],
)
def test_ipa_matches_the_part_of_speech(word, pos, ipa):
    assert (card_for(word).pos, card_for(word).ipa) == (pos, ipa)


def test_every_written_card_is_complete_and_decent():
    written = list(cards.written())
    assert len(written) == len({text.spelling for text in written}) > 3000
    faults = []
    for text in written:
        card, words = card_for(text.spelling), re.findall("[a-z]+", " ".join(text).lower())
        checks = {
            "is the one shown": card.meaning == text.meaning,
            "has every field": card.ipa and card.tip and 1 <= len(card.collocations) <= 2,
            "has a level": text.level in cards.LEVELS,
            "uses its word": re.search(rf"\b{card.word}\b", card.example, re.IGNORECASE),
            "is decent": not any(map(decency.is_crude, words)),
        }
        faults += [(card.word, check) for check, holds in checks.items() if not holds]
    assert faults == []
    assert Counter(text.example for text in written).most_common(1)[0][1] == 1


def test_a_derived_card_leaves_out_what_is_unknown():
    card = card_for("pronoun")
    assert card.meaning.startswith("A function word")
    assert card.example is None
    assert card.collocations[0].phrase == "personal pronoun"
    assert (card_for("zymurgy").ipa, card_for("zymurgy").tip) == (None, None)


@pytest.mark.parametrize(
    ("word", "sounds", "tip"),
    [
        ("knack", "n ˈæ k", "The k is silent: start with the n sound."),
        ("plumb", "p l ˈʌ m", "The b after the m is silent."),
        ("lumber", "l ˈʌ m b ɚ", "It has two syllables: stress the first."),
        ("bomber", "b ˈɑ m ɚ", "The b after the m is silent."),
        ("amber", "ˈæ m b ɚ", "It has two syllables: stress the first."),
        ("skull", "s k ˈʌ l", None),
    ],
)
def test_a_derived_tip_is_proved_by_the_sounds(word, sounds, tip):
    assert tips.derive(word, sounds) == tip


@pytest.mark.parametrize("letter", string.ascii_lowercase)
def test_the_host_always_answers_and_never_leaves_x_or_the_same_letter(letter):
    played = ["lake"]
    for _ in range(30):
        played.append(f"{played[-1][-1]}a{letter}")
        played.append(host.answer(played, "easy", ()))
        assert played[-1][0] == letter
        assert played[-1][-1] not in ("x", played[-2][0])
    assert len(set(played[2::2])) >= min(len(host.repertoire()[letter]) - 2, 30)


@pytest.mark.parametrize("level", cards.LEVELS)
def test_the_host_keeps_to_its_level_and_avoids_earlier_rounds(level):
    seen = set()
    for _ in range(20):
        seen.add(host.answer(["cats"], level, seen))
    assert len(seen) == 20
    assert {host.repertoire()["s"][word] for word in seen} == {cards.LEVELS.index(level)}


def test_a_slur_is_refused_and_an_innocent_word_keeps_its_innocent_sense():
    assert [word for word in ("nance", "nances", "redman", "half-breed") if card_for(word)] == []
    senses = {"dike": "barrier", "bitch": "female dog", "queer": "usual", "greaser": "machines"}
    assert {word: part for word, part in senses.items() if part in card_for(word).meaning} == senses


def test_no_card_shows_a_sense_that_wordnet_calls_offensive():
    warned = Word.objects.filter(meaning__iregex="offensive (term|name|word)s? for|ethnic slur")
    assert [word.spelling for word in warned if card_for(word.spelling)] == []
