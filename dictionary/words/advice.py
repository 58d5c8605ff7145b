"""A sentence that tells a learner why a text is no content word, or what they may have meant."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dictionary import decency, wordnet
from dictionary.compounds.refusals import FUNCTION_WORDS
from dictionary.words import cards, inflection, refused, vocabulary
from dictionary.words.inflection import Inflection
from dictionary.words.readings import Lookup, Mistake

CONTRACTION = re.compile(r".+(n't|'(m|re|ve|ll|d))|(it|he|she|that|there|what|who|let)'s")
# The same without their apostrophe.
BARE_CONTRACTION = re.compile(r"(ca|wo|do|does|did|is|are|was|were|has|have|could|would|should)nt")
LEAD_IN = re.compile(r"^(to|an?|the|my word is|i (say|play|choose)|(how|what) about) ")
NEGATIONS = ("un", "in", "im", "il", "ir", "dis")
NEGATED = re.compile(rf"({'|'.join(NEGATIONS)})(\w{{4,}})")
SHORTEST_CORRECTED = 4  # a shorter word is one slip away from dozens
TWO_SLIPS_FROM = 7  # letters


def for_refused(text: str) -> str | None:
    word = vocabulary.spelled(text)
    if refused.is_slur(word):
        return None
    if not vocabulary.is_one_word(word):
        joined = [word.replace(" ", joint) for joint in ("", "-", "'")]
        return _suggestion([*joined, LEAD_IN.sub("", word)])
    mistake = Lookup([word]).mistake(word)
    if mistake and inflection.is_listed(mistake.meant) and word not in refused.NAMES:
        return _correction(mistake)
    if kind := _kind(word, vocabulary.trim(text)):
        return kind
    if mistake:
        return _correction(mistake)
    if built := _built_wrongly(word):
        return built
    near = _near(word)
    if near and near[0] in FUNCTION_WORDS:
        return f'If you meant "{near[0]}", grammar words don\'t count.'
    return _suggestion(near)


def _correction(mistake: Mistake) -> str:
    base, pos, description = mistake.meant
    if mistake.right:
        name = "past" if description == inflection.PAST else description
        return f"The {name} of {base} is {mistake.right[0]}."
    if pos == "adjective":
        instead = "" if inflection.is_listed(mistake.meant) else ': use "more" or "most"'
        return f"{base.capitalize()} does not take -er or -est{instead}."
    return f"{base.capitalize()} has no {description} in everyday English."


def _built_wrongly(word: str) -> str | None:
    """The nearest spelling would mislead here: "unpossible" does not mean "possible"."""
    if found := NEGATED.fullmatch(word):
        return _suggestion([prefix + found[2] for prefix in NEGATIONS])
    plain = word.removesuffix("ly")
    if plain != word and _is_adverb(plain):
        return f'Did you mean "{plain}"? It is an adverb without -ly.'
    adverb = re.sub("lie(r|st)$", "ly", word)
    if adverb != word and _is_adverb(adverb):
        return f'{adverb.capitalize()} does not take -er or -est: use "more" or "most".'
    return None


def _is_adverb(word: str) -> bool:
    readings = Lookup([word]).readings(word)
    return any(reading.is_written and reading.entry.pos == "adverb" for reading in readings)


def _kind(word: str, typed: str) -> str | None:
    if word in FUNCTION_WORDS or CONTRACTION.fullmatch(word) or BARE_CONTRACTION.fullmatch(word):
        return "Grammar words don't count: play a noun, verb, adjective or adverb."
    if len(word) == 1:
        return "That is a single letter."
    if word in refused.ABBREVIATIONS:
        return f'"{word}" is an abbreviation.'
    if word in refused.NAMES:
        return f"{word.capitalize() if typed.islower() else typed} is a name."
    if word in refused.NOT_WORDS:
        return "Play a noun, verb, adjective or adverb."
    return _kind_by_capitals(word) or _kind_by_capitals(word.removesuffix("s"))


def _kind_by_capitals(word: str) -> str | None:
    """From how WordNet writes it."""
    for pos in ("adjective", "noun"):
        for written in (w for sense in wordnet.senses(word, pos) for w in sense.words):
            if written == word:
                return None
            if written == word.upper():
                return f"{written} is an abbreviation."
            if written.lower() == word:
                return f"{written} {'is' if pos == 'noun' else 'has a capital, like'} a name."
    return None


def _near(word: str) -> list[str]:
    """Known words within a slip or two of the fingers, the likeliest first."""
    if len(word) < SHORTEST_CORRECTED:
        return []
    slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
    found = process.extract(word, _known(), scorer=OSA.distance, score_cutoff=slips, limit=None)

    def unlikeliness(match: tuple[str, float, int]) -> tuple[float, ...]:
        known, distance, order = match
        # A wrong letter is a rarer slip than one that is left out, added or moved.
        is_replaced = len(known) == len(word) and sorted(known) != sorted(word)
        return distance, known[0] != word[0], is_replaced, set(known) != set(word), order

    return [known for known, _, _ in sorted(found, key=unlikeliness)[:5]]


def _suggestion(words: list[str]) -> str | None:
    polite = (word for word in words if not decency.is_crude(word))
    lesson = next((each for each in vocabulary.lessons(polite) if each.reading.is_written), None)
    return f'Did you mean "{lesson.card.word}"?' if lesson else None


@cache
def _known() -> list[str]:
    """Grammar words, the host's words from the easiest, and then their forms."""
    played = [text for text in cards.written() if text.level in cards.LEVELS]
    played.sort(key=lambda text: cards.LEVELS.index(text.level))
    forms = (
        form
        for text in played
        for description in inflection.DESCRIPTIONS.get(text.pos, {}).values()
        for form in inflection.right_forms(Inflection(text.spelling, text.pos, description), {})
    )
    return list(
        dict.fromkeys([*sorted(FUNCTION_WORDS), *(text.spelling for text in played), *forms])
    )
