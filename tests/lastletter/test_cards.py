import re
import string
from collections import Counter

import pytest

from dictionary import decency, wordnet
from dictionary.models import Word
from dictionary.words import cards, tips
from dictionary.words.vocabulary import card_for, lessons
from lastletter import host

pytestmark = pytest.mark.django_db

VOWEL = re.compile("eɪ|aɪ|ɔɪ|oʊ|aʊ|[iɪɛæɑɔʊuʌəɜ]")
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
        ("dismiss", "verb", "/dɪsˈmɪs/"),
        ("arrive", "verb", "/əˈraɪv/"),
        ("unanswered", "adjective", "/ˌʌnˈænsərd/"),
    ],
)
def test_ipa_matches_the_part_of_speech(word, pos, ipa):
    assert (card_for(word).pos, card_for(word).ipa) == (pos, ipa)


def test_every_written_card_is_complete_and_decent():
    written = list(cards.written())
    assert len(written) == len({text.spelling for text in written}) > 14_000
    shown = {card.word: card for card, _ in lessons(text.spelling for text in written)}
    faults = []
    for text in written:
        card, words = shown[text.spelling], re.findall("[a-z]+", " ".join(text).lower())
        is_led_by_a_form = text.spelling in cards.LEADING_READINGS
        meanings = (
            [sense.meaning for sense in card.other_senses] if is_led_by_a_form else [card.meaning]
        )
        checks = {
            "is shown": any(meaning.startswith(text.meaning) for meaning in meanings),
            "has every field": card.ipa and text.tip and 1 <= len(card.collocations) <= 2,
            "has a level": text.level in (*cards.LEVELS, cards.UNPLAYED),
            "uses its word": re.search(rf"\b{card.word}\b", text.example, re.IGNORECASE),
            "is decent": decency.is_crude(card.word) or not any(map(decency.is_crude, words)),
            "is not played if crude": text.level == cards.UNPLAYED
            or not decency.is_crude(card.word),
        }
        faults += [(card.word, check) for check, holds in checks.items() if not holds]
    assert faults == []
    assert Counter(text.example for text in written).most_common(1)[0][1] == 1


def test_a_tip_that_counts_syllables_agrees_with_the_ipa():
    counted = re.compile(r"^(?:It has |It is |Say |Just |Only |only )?(\w+) syllables?\b(?! or)")
    numbers = ["one", *tips.NUMBERS]
    claims = {
        text.spelling: numbers.index(found[1].lower()) + 1
        for text in cards.written()
        if (found := counted.match(text.tip)) and found[1].lower() in numbers
    }
    # Counted another way than the site does: from the printed vowels.
    heard = {card.word: len(VOWEL.findall(card.ipa)) for card, _ in lessons(claims)}
    assert len(claims) > 500
    assert {word: heard[word] for word in claims if heard[word] != claims[word]} == {}


def rhyme(ipa):
    """From the stressed vowel on, without the differences that many Americans do not make."""
    stressed = ipa.rpartition("ˈ")[2].replace("ɔː", "ɑː").replace("ː", "").replace("ɜ", "ə")
    vowel = VOWEL.search(stressed).start()
    return stressed[vowel] + re.sub("[ɪə]", "ə", stressed[vowel + 1 :].replace("ˌ", ""))


def test_a_tip_that_names_a_rhyme_agrees_with_the_pronouncing_dictionary():
    claims = {
        text.spelling: found[1]
        for text in cards.written()
        if (found := re.match(r'It rhymes with "([a-z]+)[",.;]', text.tip))
        and text.spelling not in cards.LEADING_READINGS
    }
    ways = {
        card.word: {rhyme(each.ipa) for each in (card, *card.other_senses) if each.ipa}
        for card, _ in lessons({*claims, *claims.values()})
    }
    checked = {word: other for word, other in claims.items() if ways.get(other)}
    assert len(checked) > 1500
    assert {word: other for word, other in checked.items() if not ways[word] & ways[other]} == {}


@pytest.mark.parametrize(
    ("word", "lead", "other"),
    [
        ("light", "brightness", "Not heavy"),
        ("left", "side", "past form of “leave”"),
        ("saw", "past form of “see”", "tool"),
        ("found", "past form of “find”", "start an organization"),
        ("tear", "apart", "eye"),
        ("tears", "eye", "apart"),
        ("does", "form of “do”", "deer"),
    ],
)
def test_a_card_leads_with_the_commonest_sense_and_names_the_others(word, lead, other):
    card = card_for(word)
    assert lead in card.meaning
    assert any(other in sense.meaning for sense in card.other_senses)


@pytest.mark.parametrize(
    ("word", "ipas"),
    [
        ("tear", ["/tɛr/", "/tɪr/"]),
        ("tears", ["/tɪrz/", "/tɛrz/"]),
        ("does", ["/dʌz/", "/doʊz/"]),
        ("lives", ["/laɪvz/", "/lɪvz/"]),
        ("wound", ["/wuːnd/", "/waʊnd/"]),
        ("simplest", ["/ˈsɪmplɪst/"]),
        ("says", ["/sɛz/"]),
        ("recorded", ["/rɪˈkɔːrdɪd/"]),
        ("aeroplane", ["/ˈɛrəpleɪn/"]),
        ("maths", ["/mæθs/"]),
    ],
)
def test_each_reading_has_its_own_sound(word, ipas):
    card = card_for(word)
    assert list(dict.fromkeys([card.ipa, *(s.ipa for s in card.other_senses if s.ipa)])) == ipas


@pytest.mark.parametrize(
    ("word", "base", "pos"),
    [("cheques", "cheque", "noun"), ("practises", "practise", "verb"), ("maths", "maths", "noun")],
)
def test_a_british_word_keeps_its_own_sense(word, base, pos):
    assert (card_for(word).base, card_for(word).pos) == (base, pos)


def test_a_derived_card_names_its_source_and_its_rival_senses_and_leaves_out_the_unknown(learner):
    card = card_for("zymurgy")
    assert (card.source, card.ipa, card.tip, card.example) == ("wordnet", None, None, None)
    assert len(wordnet.senses("scutcheon", "noun")) == 2
    assert [len(card_for(word).other_senses) for word in ("zymurgy", "scutcheon")] == [0, 1]
    turn = learner.say("davit")
    assert turn["markdown"].count("From WordNet") == 1


def test_a_vulgar_word_is_labelled_in_every_form():
    words = ("fuck", "fucked", "shits", "bullshit", "asshole", "bitches", "wanker", "crappy")
    assert [word for word in words if "vulgar" not in card_for(word).meaning] == []
    assert "Take care" not in card_for("abortion").meaning


@pytest.mark.parametrize(
    ("word", "sounds", "tip"),
    [
        ("knack", "n ˈæ k", "The k is silent: start with the n sound."),
        ("plumb", "p l ˈʌ m", "The b after the m is silent."),
        ("lumber", "l ˈʌ m b ɚ", "It has two syllables: stress the first."),
        ("bomber", "b ˈɑ m ɚ", "The b after the m is silent."),
        ("amber", "ˈæ m b ɚ", "It has two syllables: stress the first."),
        ("thoughtful", "θ ˈɔ t f ə l", "The letters gh are silent."),
        ("doughface", "d ˈoʊ f ˌeɪ s", "It has two syllables: stress the first."),
        ("trough", "t ɹ ˈɔ f", "The letters gh sound like f."),
        ("pyre", "p ˈaɪ ɚ", None),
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
