"""What is refused and with what help, and what a real form is a form of."""

import pytest

from dictionary.words import advice, cards, inflection
from dictionary.words.inflection import Inflection
from dictionary.words.vocabulary import card_for, lessons

pytestmark = pytest.mark.django_db

CORRECTED = {
    "past": "hurted hurt hurt, readed read read, knowed know knew, teached teach taught, "
    "payed pay paid, stoped stop stopped, occured occur occurred, studyed study studied, "
    "wented go went, leaved leave left, swinged swing swung, understanded understand understood",
    "-ing form": "begining begin beginning, comming come coming, dieing die dying",
    "plural": "childs child children, childrens child children, citys city cities, "
    "photoes photo photos, policemans policeman policemen, sheeps sheep sheep, "
    "mother-in-laws mother-in-law mothers-in-law",
    "comparative": "gooder good better, happyer happy happier, biger big bigger",
    "superlative": "goodest good best, baddest bad worst",
}
HELPED = {
    **{
        wrong: f"The {name} of {base} is {right}."
        for name, listed in CORRECTED.items()
        for wrong, base, right in map(str.split, listed.split(", "))
    },
    "advices": "Advice has no plural in everyday English.",
    "beautifuler": 'Beautiful does not take -er or -est: use "more" or "most".',
    **{name: f"{name} is a name." for name in "Tuesday Paris Max Easter Wales Kevin".split()},
    "mondays": "Monday is a name.",
    "AI": '"ai" is an abbreviation.',
    "min": '"min" is an abbreviation.',
    "yelow": 'Did you mean "yellow"?',
    "freinds": 'Did you mean "friends"?',
    "recieve": 'Did you mean "receive"?',
    "hair dryer": 'Did you mean "hairdryer"?',
    "layed": "The past of lay is laid.",
    "mens": "The plural of man is men.",
    "nineth": 'Did you mean "ninth"?',
    "becuase": 'If you meant "because", grammar words don\'t count.',
    "iPhone": "iPhone is a name.",
    "my word is yellow": 'Did you mean "yellow"?',
    "to run": 'Did you mean "run"?',
    "tshirt": 'Did you mean "t-shirt"?',
    "don’t": "Grammar words don't count: play a noun, verb, adjective or adverb.",
    "unpossible": 'Did you mean "impossible"?',
    "unhonest": 'Did you mean "dishonest"?',
    "inpolite": 'Did you mean "impolite"?',
    "intresting": 'Did you mean "interesting"?',
    "fastly": 'Did you mean "fast"? It is an adverb without -ly.',
    "slowlier": 'Slowly does not take -er or -est: use "more" or "most".',
    **{
        wrong: f"{base} does not take -er or -est."
        for wrong, base in {"morer": "More", "mostest": "Most", "fifther": "Fifth"}.items()
    },
    "else": "Grammar words don't count: play a noun, verb, adjective or adverb.",
    "ouch": "Play a noun, verb, adjective or adverb.",
    "qwrtzp": None,
    "wetback": None,
}


def test_a_refusal_comes_with_the_help_that_fits():
    assert [text for text in HELPED if card_for(text)] == []
    assert {text: advice.for_refused(text) for text in HELPED} == HELPED


def test_everyday_words_that_wordnet_lacks_or_capitalizes_are_words():
    words = (
        "T-shirt t\u2011shirts o'clock o’clock mother-in-law mothers-in-law anytime babysit "
        "babysat aspirin hairdryer sandcastle teabags vape vaping blogged debuted travelled"
    )
    assert [word for word in words.split() if card_for(word) is None] == []


@pytest.mark.parametrize(
    ("word", "form", "base", "confused_with"),
    [
        ("singed", "past form", "singe", "sang"),
        ("leafs", "he/she/it form", "leaf", "leaves"),
        ("putted", "past form", "putt", "put"),
        ("dinning", "-ing form", "din", "dining"),
        ("mans", "he/she/it form", "man", "men"),
        ("peoples", "plural", "people", None),
        ("eaten", "past participle", "eat", None),
        ("hoped", "past form", "hope", None),
        ("hopped", "past form", "hop", None),
        ("colours", "plural", "colour", None),
    ],
)
def test_a_real_form_gets_its_real_base(word, form, base, confused_with):
    card = card_for(word)
    assert card.meaning.startswith(f"“{word}” is the {form} of “{base}”")
    assert f"“{confused_with}”" in card.note if confused_with else card.note is None


@pytest.mark.parametrize(
    ("word", "own", "others"),
    [
        ("lied", "not true", "flat on"),
        ("lain", "flat on", "not true"),
        ("ringed", "circle", "sound"),
    ],
)
def test_a_form_is_not_given_a_sense_that_has_another_form(word, own, others):
    card = card_for(word)
    assert own in card.meaning
    assert others not in " ".join([card.meaning, *map(str, card.other_senses)])


def test_a_crude_word_counts_without_praise(learner):
    assert learner.say("dick")["parts"][0] == {"text": "That counts."}


def test_no_irregular_verb_is_taught_with_a_regular_past():
    verbs = (
        "become begin bite blow break bring build buy catch choose come cut draw drink drive eat "
        "fall feel fight find fly forget freeze get give go grow hear hide hit hold keep lend lose "
        "make meet ride rise run say sell send shake shoot sing sit sleep speak spend stand steal "
        "swim take tell think throw wear win write"
    )
    wrong = {
        form: verb
        for verb in verbs.split()
        for form in (verb.removesuffix("e") + "ed", verb + verb[-1] + "ed")
    }
    assert [card.word for card, _ in lessons(wrong) if card.base == wrong[card.word]] == []


def test_every_written_verb_has_forms_that_lead_back_to_it():
    verbs = [text.spelling for text in cards.written() if text.pos == "verb"]
    wanted = [
        Inflection(verb, "verb", description)
        for verb in verbs
        for description in (inflection.PRESENT, inflection.ING, inflection.PAST)
    ]
    lost = [
        (meant.base, form)
        for meant in wanted
        for form in inflection.right_forms(meant, {})[:1]
        if form != meant.base and meant not in inflection.guesses(form)
    ]
    assert len(wanted) > 1000
    assert lost == []


def test_the_help_follows_the_exact_refusal(learner):
    assert [part["text"] for part in learner.say("drinked")["parts"]] == [
        '"drinked" isn\'t a valid content word for this game. '
        'Please try again with a word starting with "d".',
        "The past of drink is drank.",
    ]
    assert learner.say("do you like cats?")["markdown"].endswith(
        "Play one word at a time, or choose Hint for a clue or End to finish."
    )


@pytest.mark.parametrize(
    ("word", "taught", "never"),
    [
        ("woods", "An area covered with trees", "plural of “wood”. The hard"),
        ("belongings", "The things that you own", "accepted"),
        ("maths", "The study of numbers", "plural"),
        ("fishes", 'The usual plural is "fish"', "An animal"),
    ],
)
def test_a_word_in_s_is_taught_in_its_own_sense(word, taught, never):
    card = card_for(word)
    assert taught in card.meaning
    assert never not in " ".join(map(str, [card.meaning, *card.other_senses]))


def test_each_own_plural_has_a_written_card():
    assert {text.spelling for text in cards.written()} >= cards.OWN_PLURALS
