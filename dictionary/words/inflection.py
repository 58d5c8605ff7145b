"""A word's right forms, and the way back from a form, right or wrong, to its base."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from dictionary import datafiles, wordnet
from dictionary.words import sounds

PLURAL, PRESENT, ING = "plural", "he/she/it form", "-ing form"
PAST, PARTICIPLE = "past form", "past participle"
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"

# For each part of speech, what a form with this ending is.
DESCRIPTIONS = {
    "noun": {"": PLURAL},
    "verb": {"ing": ING, "s": PRESENT, "": PAST},
    "adjective": {"st": SUPERLATIVE, "": COMPARATIVE},
}
SUFFIXES = {
    "noun": ("s", "es"),
    "verb": ("s", "es", "d", "ed", "ing"),
    "adjective": ("r", "er", "st", "est"),
}
# The kinds of line in irregular.txt: the part of speech, and what the columns hold.
LISTED = {
    "past": ("verb", PAST, PARTICIPLE),
    "present": ("verb", PRESENT),
    "ing": ("verb", ING),
    "plural": ("noun", PLURAL),
    "degree": ("adjective", COMPARATIVE, SUPERLATIVE),
}

ONE_SYLLABLE = re.compile(r"(y|s?qu|[^aeiouy]*)([aeiou]+y?|y)[^aeiouy]*e?")
SHORT_LAST_VOWEL = re.compile(r"(^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$")
TAKES_ER = re.compile(r"(un)?[^aeiouy]*[aeiouy]+[^aeiouy]+(e?y|[oe]e?y|ow|er|le)")
SELDOM_PLURAL = re.compile(r"(ness|[^aiosu]s)$")

Spoken = Mapping[str, str]  # the sounds of those words that the pronouncing dictionary has


class Inflection(NamedTuple):
    base: str
    pos: str
    description: str


def guesses(word: str) -> list[Inflection]:
    """Whatever the word may be meant as. "hurted" gives the past of hurt, and of "hurte"."""
    found = [*_irregular().get(word, ())]
    for pos, suffixes in SUFFIXES.items():
        bases = [*_exceptions(pos).bases_of.get(word, ())]
        if pos == "noun":
            bases += [re.sub("men$", "man", word), word.replace("s-in-law", "-in-law")]
        for stem in (word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix)):
            bases += _unchanged(stem)
            # Inflected twice, as in "childrens" and "wented".
            bases += [form.base for form in _irregular().get(stem, ()) if form.pos == pos]
        found += [Inflection(base, pos, _describe(word, pos)) for base in bases]
    return [form for form in dict.fromkeys(found) if form.base != word and len(form.base) > 1]


def right_forms(wanted: Inflection, spoken: Spoken) -> list[str]:
    """The usual one first. There is none for the plural of "advice"."""
    if (listed := _listed().get(wanted)) is not None:
        return listed
    base, pos, description = wanted
    excepted = [
        form
        for form in _exceptions(pos).forms_of.get(base, ())
        if _describe(form, pos) == description
    ]
    if pos == "noun":
        regular = _plurals(base, spoken)
    elif pos == "adjective":
        regular = _degrees(base, "er" if description == COMPARATIVE else "est", spoken)
    elif description == PRESENT:
        regular = _with_s(base, spoken)
    else:
        regular = _with_suffix(base, "ing" if description == ING else "ed", spoken)
    if description == PAST and not all(form.endswith("ed") for form in excepted):
        regular = [form for form in regular if form in spoken]  # "outrided"
    return list(dict.fromkeys(regular + excepted))


def inflections(word: str, *, attested: bool) -> Iterator[Inflection]:
    """`attested` says that the pronouncing dictionary has the form, so people really use it."""
    spoken = {word: ""} if attested else {}
    return (form for form in guesses(word) if word in right_forms(form, spoken))


def regular_ending(form: str, base: str) -> str | None:
    """The ending that is all that the form adds to its base's sound, as "ed" in "tried"."""
    stem = re.sub("(ie|y|e)$", "", base)
    found = re.fullmatch(rf"{stem}[eiyk{base[-1]}]?e?(s|ed|ing|er|est)", form)
    return found[1] if found else None


def is_listed(form: Inflection) -> bool:
    return form in _listed()


def _describe(form: str, pos: str) -> str:
    return next(text for ending, text in DESCRIPTIONS[pos].items() if form.endswith(ending))


def _unchanged(stem: str) -> list[str]:
    """What a stem may have been before its suffix changed it."""
    single = re.sub(r"(.)\1$|(c)k$", r"\1\2", stem)
    swaps = (("i$", "y"), ("y$", "ie"), ("v$", "f"))
    return [stem, f"{stem}e", single, f"{single}e", *(re.sub(*swap, stem) for swap in swaps)]


def _plurals(base: str, spoken: Spoken) -> list[str]:
    if base.endswith("-in-law"):
        return [base.replace("-in-law", "s-in-law")]
    if base.endswith(("man", "sis")):
        return [re.sub("sis$", "ses", re.sub("man$", "men", base))]
    forms = _with_s(base, spoken)
    return [form for form in forms if form in spoken] if SELDOM_PLURAL.search(base) else forms


def _with_s(base: str, spoken: Spoken) -> list[str]:
    if re.search(r"([^aeiou]|qu)y$", base):
        return [f"{base[:-1]}ies"]
    if base.endswith("o"):
        return [f"{base}s", *{f"{base}es"}.intersection(spoken)]
    if base.endswith("ch") and spoken.get(base, "").endswith("k"):  # stomachs
        return [f"{base}s"]
    return [f"{base}es" if base.endswith(("s", "x", "z", "ch", "sh")) else f"{base}s"]


def _degrees(base: str, suffix: str, spoken: Spoken) -> list[str]:
    is_short = ONE_SYLLABLE.fullmatch(base) or TAKES_ER.fullmatch(base)
    is_a_form = re.search(r"[aeiouy].*(ed|ing)$", base) or base in {
        "best",
        "better",
        "worse",
        "worst",
    }
    return _with_suffix(base, suffix, spoken) if is_short and not is_a_form else []


def _with_suffix(base: str, suffix: str, spoken: Spoken) -> list[str]:
    """Adds -ed, -ing, -er or -est by the rules of spelling."""
    if SHORT_LAST_VOWEL.search(base):
        return _doubled_or_not(base, suffix, spoken)
    if suffix == "ing":
        stem = re.sub(r"(?<=[^eoy])e$", "", re.sub("ie$", "y", base))
    else:
        stem = re.sub(r"(?<=[^aeiou])y$", "i", base).removesuffix("e")
    return [re.sub(r"(?<=[aeiou])c$", "ck", stem) + suffix if stem == base else stem + suffix]


def _doubled_or_not(base: str, suffix: str, spoken: Spoken) -> list[str]:
    """A stressed last syllable doubles its consonant: preferred, but offered."""
    single, doubled = base + suffix, base + base[-1] + suffix
    heard = spoken.get(base)
    stress = sounds.syllables(heard)[-1].stress if heard else None
    is_known_to_double = doubled in _exceptions("verb").bases_of
    if ONE_SYLLABLE.fullmatch(base) or (stress == "ˈ" and is_known_to_double):
        return [doubled]
    if base.endswith("l"):  # the British double it anyway
        return [single, doubled]
    if is_known_to_double:
        return [doubled, *{single}.intersection(spoken)]
    return [single] if stress == "" or single in spoken else [doubled, single]


@cache
def _listed() -> dict[Inflection, list[str]]:
    listed = {}
    for line in datafiles.lines(datafiles.DATA_DIR / "irregular.txt"):
        kind, _, entries = line.partition(": ")
        pos, *descriptions = LISTED[kind]
        for base, *columns in map(str.split, entries.split("; ")):
            # A column that is left out repeats the one before.
            filled = columns + (columns[-1:] or [""]) * len(descriptions)
            for description, column in zip(descriptions, filled, strict=False):
                listed[Inflection(base, pos, description)] = column.split("/") if column else []
    return listed


@cache
def _irregular() -> dict[str, list[Inflection]]:
    meant: defaultdict[str, list[Inflection]] = defaultdict(list)
    for inflection, forms in _listed().items():
        for form in forms:
            meant[form].append(inflection)
    return dict(meant)


class _Exceptions(NamedTuple):
    bases_of: dict[str, list[str]]
    forms_of: dict[str, list[str]]


@cache
def _exceptions(pos: str) -> _Exceptions:
    """WordNet's list of irregular forms, both ways."""
    exceptions = _Exceptions({}, {})
    for line in wordnet.records(f"{wordnet.PARTS_OF_SPEECH[pos]}.exc"):
        form, *bases = line.split()
        for base in bases:
            if base != form and not (pos == "noun" and form.endswith("ing")):  # it has "crying"
                exceptions.bases_of.setdefault(form, []).append(base)
                exceptions.forms_of.setdefault(base, []).append(form)
    return exceptions
