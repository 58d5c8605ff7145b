"""Judges whether a text is one content word, and gives its card."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from dictionary import spelling
from dictionary.models import Word
from dictionary.words import cards, cautions, derived, edited, inflection, refused, sounds, tips
from dictionary.words.cards import Card, Sense
from dictionary.words.readings import Lookup, Reading

NOT_WORDS = refused.NOT_WORDS
ONE_WORD = re.compile(r"[a-z]+(['-][a-z]+)*")
# As phones and word processors write the apostrophe and the hyphen.
JOINERS = str.maketrans(dict.fromkeys("’‘`\u02bc\u00b4", "'") | dict.fromkeys("–\u2010\u2011", "-"))
BATCH = 40  # words to a query, with all their possible bases within old SQLite's 999 values
SURE_WEIGHT = derived.SURE_USES * derived.SENSES_PER_USE


class Candidate(NamedTuple):
    """Release 1's name for a `Reading`."""

    entry: Word
    relation: str


class Lesson(NamedTuple):
    card: Card
    reading: Reading  # the one that the card leads with


def trim(text: str) -> str:
    """The text without the spaces and punctuation around it."""
    found = re.search(r"[^\W_](.*[^\W_])?[\u0300-\u036f]*", text, re.DOTALL)
    return " ".join((found[0] if found else text).split())


def spelled(text: str) -> str:
    """The text as the vocabulary would spell it."""
    return spelling.fold(trim(text).translate(JOINERS))


def is_one_word(word: str) -> bool:
    return len(word) <= spelling.MAX_WORD_LENGTH and bool(ONE_WORD.fullmatch(word))


def card_for(text: str) -> Card | None:
    return next((lesson.card for lesson in lessons([spelled(text)])), None)


def lessons(words: Iterable[str]) -> Iterator[Lesson]:
    """One for each of these that is a content word, in order, at three queries a batch."""
    remaining = filter(is_one_word, words)
    while batch := list(islice(remaining, BATCH)):
        lookup = Lookup(batch)
        for word in batch:
            if readings := lookup.readings(word):
                yield Lesson(_card(word, readings, lookup), readings[0])


def _card(word: str, readings: list[Reading], lookup: Lookup) -> Card:
    lead = readings[0]
    entry, heard = lead.entry, lookup.sounds_of(word, lead)
    ipa = sounds.ipa(heard) if heard else None
    # A written tip is about its own word's spelling and sound.
    tip = entry.tip if entry.spelling == word else ""
    if (own := lookup.edited.get(word)) and not lead.form and own.ipa not in {"", ipa}:
        ipa, heard = own.ipa, None

    limit = edited.MAX_OTHERS if lead.is_written else derived.MAX_RIVALS
    others = islice(_other_senses(word, readings, lookup), limit)
    caution = cautions.for_word(word) or cautions.for_word(entry.spelling)
    return Card(
        word=word,
        pos=entry.pos,
        meaning=_relation(word, lead) + entry.meaning + caution,
        ipa=ipa,
        tip=tip or (tips.derive(word, heard) if heard else None),
        example=_respelled(entry.example, lead) or None,
        collocations=cards.collocations(_respelled(entry.collocations, lead)),
        base=entry.spelling,
        source="written" if lead.is_written else "wordnet",
        other_senses=list(others),
        note=_mix_up(word, lead, lookup) if lead.form else None,
    )


def _relation(word: str, reading: Reading) -> str:
    steps = []
    if reading.form:
        steps.append(f"the {reading.form} of “{reading.base}”")
    if reading.base != reading.entry.spelling:
        steps.append(f"the British spelling of “{reading.entry.spelling}”")
    return f"“{word}” is {', '.join(steps)}. " if steps else ""


def _respelled(text: str, reading: Reading) -> str:
    return re.sub(rf"\b{reading.entry.spelling}\b", reading.base, text)


def _other_senses(word: str, readings: list[Reading], lookup: Lookup) -> Iterator[Sense]:
    """One for each other reading, and then the further meanings of those that share its base."""
    lead = readings[0]
    shown = [lead, *(other for other in readings[1:] if _is_worth_naming(other, lead))]
    heard = lookup.sounds_of(word, lead)
    for reading in shown[1:]:
        its_own = lookup.sounds_of(word, reading)
        ipa = (
            sounds.ipa(its_own) if its_own and not sounds.are_alike(its_own, heard or "") else None
        )
        is_same_relation = (reading.base, reading.form) == (lead.base, lead.form)
        relation = "" if is_same_relation else _relation(word, reading)
        yield Sense(reading.entry.pos, relation + reading.entry.meaning, ipa)
    for reading in shown:
        if (reading.base, reading.form) == (lead.base, lead.form):
            yield from (
                Sense(reading.entry.pos, text) for text in reading.entry.further.splitlines()
            )


def _is_worth_naming(other: Reading, lead: Reading) -> bool:
    if not lead.is_written:
        return lead.entry.weight < max(SURE_WEIGHT, 4 * other.entry.weight)
    return other.is_written and other.entry.place != edited.LEFT_OUT


def _mix_up(word: str, lead: Reading, lookup: Lookup) -> str | None:
    """For a real form that is more often a mistake, as "leafs" is for "leaves"."""
    mistake = lookup.mistake(word)
    if mistake is None or (lead.is_written and not inflection.is_listed(mistake.meant)):
        return None
    (base, pos, description), right = mistake
    if right and right[0] != lead.base:
        return f"Do not confuse it with “{right[0]}”, from the {pos} “{base}”."
    if not right and description == inflection.PLURAL:
        return f"The noun “{base}” has no plural in everyday English."
    return None
