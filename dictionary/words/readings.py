"""Every way to read a typed word: as itself, as a British spelling, or as a form of another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dictionary import spelling
from dictionary.models import EditedCard, Pronunciation, Word
from dictionary.words import cards, derived, edited, inflection, refused, sounds
from dictionary.words.inflection import Inflection

# The differences between British and American spellings that make none to the sound.
SILENT_DIFFERENCES = {"our": "or", "re": "er", "z": "s", "ll": "l", "ae": "e", "oe": "e", "c": "s"}


class Reading(NamedTuple):
    entry: Word
    base: str  # as the player spells it: colour for "colours", where the entry is color
    form: str = ""  # what the word is of its base, such as "plural"

    @property
    def is_written(self) -> bool:
        return self.entry.is_written


class Mistake(NamedTuple):
    meant: Inflection
    right: list[str]  # empty if there is no such form


class Lookup:
    """What the database holds on some words and on all that they may be forms of."""

    def __init__(self, words: Iterable[str]) -> None:
        self.guesses = {word: inflection.guesses(word) for word in words}
        wanted = {*self.guesses, *(form.base for each in self.guesses.values() for form in each)}
        wanted |= set(map(spelling.american, wanted))

        self.entries: defaultdict[str, list[Word]] = defaultdict(list)
        for entry in Word.objects.filter(spelling__in=wanted):
            if not refused.is_listed(entry.spelling):
                self.entries[entry.spelling].append(entry)
        self.edited = {card.word: card for card in EditedCard.objects.filter(word__in=wanted)}
        for word, card in self.edited.items():
            self.entries[word] = edited.entries(card, self.entries[word])
        rows = Pronunciation.objects.filter(spelling__in=wanted)
        self.sounds = {
            (word, pos): heard for word, pos, heard in rows.values_list("spelling", "pos", "sounds")
        }

    def readings(self, word: str) -> list[Reading]:
        """The likeliest first. None if it is no content word."""
        if refused.is_listed(word) and word not in self.edited:
            return []
        found = [Reading(entry, word) for entry in self._entries(word)]
        forms: dict[tuple[str, str], Reading] = {}
        for (base, pos, description), entry, right in self._forms(word):
            if word in right and not (pos == "noun" and word in cards.OWN_PLURALS):
                sense = _narrowed(entry, word)
                forms.setdefault((entry.spelling, pos), Reading(sense, base, description))
        found += forms.values()
        return sorted(found, key=lambda reading: self._rank(word, reading))

    def mistake(self, word: str) -> Mistake | None:
        """The form of a well-known word that this one gets wrong."""
        forms = list(self._forms(word))
        rightly = [entry for _, entry, right in forms if word in right]
        wrongly = (
            (meant, entry, right)
            for meant, entry, right in forms
            if entry.is_written and not any(entry is other for other in rightly)
        )

        def unlikeliness(form: tuple[Inflection, Word, list[str]]) -> tuple[int, ...]:
            meant, entry, _ = form
            is_far = not word.startswith(meant.base[:-1])  # "layed" is for lay, before lie
            return not inflection.is_listed(meant), is_far, entry.place or 0, -entry.weight

        found = min(wrongly, key=unlikeliness, default=None)
        return Mistake(found[0], found[2]) if found else None

    def sounds_of(self, word: str, reading: Reading) -> str | None:
        """A regular form is said like its base, whatever else is spelled the same."""
        pos = reading.entry.pos
        base = self._listed_sounds(reading.base, pos)
        if not reading.form:
            return base
        if exception := self.sounds.get((word, reading.base)):
            return exception
        ending = inflection.regular_ending(word, reading.base)
        if base and ending and not (ending == "s" and base.endswith("θ")):  # mouths, but months
            return sounds.with_ending(reading.base, base, ending)
        return self._listed_sounds(word, pos)

    def _entries(self, word: str) -> list[Word]:
        """A British spelling borrows its twin's card, unless it has one of its own."""
        own, twins = self.entries[word], self.entries[spelling.american(word)]
        borrows = not own or (_has_written(twins) and not _has_written(own))
        return twins if borrows and not refused.is_listed(word) else own

    def _forms(self, word: str) -> Iterator[tuple[Inflection, Word, list[str]]]:
        """Each real word that this may be meant as a form of, and the right ways to write that."""
        for meant in self.guesses[word]:
            entries = self._entries(meant.base)
            for entry in (entry for entry in entries if entry.pos == meant.pos):
                heard = ((w, self._listed_sounds(w, meant.pos)) for w in (word, meant.base))
                spoken = {spelled: found for spelled, found in heard if found}
                # WordNet has a noun for "bad" and an adjective for "zinc", which nobody inflects.
                is_obscure = not entry.is_written and (
                    meant.pos == "adjective" or (meant.pos == "noun" and _has_written(entries))
                )
                is_used = (
                    word in spoken or inflection.is_listed(meant) or word.endswith(("ier", "iest"))
                )
                if is_used or not is_obscure:
                    yield meant, entry, inflection.right_forms(meant, spoken)

    def _listed_sounds(self, word: str, pos: str) -> str | None:
        twin = spelling.american(word)
        spellings = (word, twin) if _as_said(word) == _as_said(twin) else (word,)
        keys = ((spelled, each) for spelled in spellings for each in (pos, ""))
        return next((self.sounds[key] for key in keys if key in self.sounds), None)

    def _rank(self, word: str, reading: Reading) -> tuple[int, ...]:
        """A written sense comes first: "years" is the plural of year, not WordNet's "old age"."""
        entry = reading.entry
        return (
            not reading.is_written,
            (entry.spelling, entry.pos) != cards.LEADING_READINGS.get(word),
            reading.is_written and bool(reading.form),
            entry.place or 0,
            -(entry.weight // derived.SENSES_PER_USE),
            # With no word from the corpus, "bespoke" is itself, and "citrate" is a noun.
            bool(reading.form),
            -entry.weight - (entry.pos == "noun"),
            entry.pos != "noun",
        )


def _narrowed(entry: Word, form: str) -> Word:
    """The entry, or the one sense of it that has this form."""
    text = cards.form_senses().get((form, entry.spelling))
    if text is None or text.pos != entry.pos:
        return entry
    return Word(**text._asdict(), weight=entry.weight, place=entry.place or 0, further="")


def _has_written(entries: list[Word]) -> bool:
    return any(entry.is_written for entry in entries)


def _as_said(word: str) -> str:
    return re.sub("|".join(SILENT_DIFFERENCES), lambda found: SILENT_DIFFERENCES[found[0]], word)
