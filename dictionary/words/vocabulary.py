"""Judges whether a text is one content word, and gives its card."""

import re
from typing import NamedTuple

from dictionary import datafiles, decency, spelling
from dictionary.compounds.refusals import FUNCTION_WORDS
from dictionary.models import Pronunciation, Word
from dictionary.words import cards, inflection, sounds, tips
from dictionary.words.cards import Card

NOT_WORDS = FUNCTION_WORDS | datafiles.words(datafiles.DATA_DIR / "not_words.txt")
ONE_WORD = re.compile(r"[a-z]+(-[a-z]+)?")


class Candidate(NamedTuple):
    entry: Word
    relation: str  # how the typed word relates to the entry; empty if it is the entry


def trim(text: str) -> str:
    """The text without the spaces and punctuation around it."""
    found = re.search(r"[^\W_](.*[^\W_])?[\u0300-\u036f]*", text, re.DOTALL)
    return " ".join((found[0] if found else text).split())


def card_for(text: str) -> Card | None:
    word = spelling.fold(trim(text))
    if not ONE_WORD.fullmatch(word) or word in NOT_WORDS or decency.is_slur(*word.split("-")):
        return None
    american = spelling.american(word)
    spoken = {
        (row.spelling, row.pos): row.sounds
        for row in Pronunciation.objects.filter(spelling__in={word, american})
    }
    candidate = _likeliest(word, american, attested=bool(spoken))
    if candidate is None:
        return None

    entry, relation = candidate
    keys = [(form, pos) for form in (word, american) for pos in (entry.pos, "")]
    heard = next((spoken[key] for key in keys if key in spoken), None)
    # A written tip is about the base word's spelling and sound, not this form's.
    tip = entry.tip if not relation else ""
    note = f"“{word}” is the {relation} of “{entry.spelling}”. " if relation else ""
    return Card(
        word=word,
        pos=entry.pos,
        meaning=note + entry.meaning,
        ipa=sounds.ipa(heard) if heard else None,
        tip=tip or (tips.derive(word, heard) if heard else None),
        example=entry.example or None,
        collocations=cards.collocations(entry.collocations),
        base=entry.spelling,
    )


def _likeliest(word: str, american: str, *, attested: bool) -> Candidate | None:
    relations = {
        (form.base, form.pos): form.description
        for spelled in (word, american)
        for form in inflection.inflections(spelled, attested=attested)
    }
    candidates = []
    for entry in Word.objects.filter(
        spelling__in={word, american, *(base for base, _ in relations)}
    ):
        if entry.spelling in NOT_WORDS or decency.is_slur(entry.spelling):
            continue
        if entry.spelling == word:
            candidates.append(Candidate(entry, ""))
        elif entry.spelling == american:
            candidates.append(Candidate(entry, "British spelling"))
        elif relation := relations.get((entry.spelling, entry.pos)):
            candidates.append(Candidate(entry, relation))
    return max(candidates, key=_likelihood, default=None)


def _likelihood(candidate: Candidate) -> tuple[bool, bool, int, bool, bool]:
    """A written card comes first: "years" is the plural of year, not WordNet's "old age"."""
    entry, is_own = candidate.entry, not candidate.relation
    written = bool(entry.level)
    return written, written and is_own, entry.weight, is_own, entry.pos == "noun"
