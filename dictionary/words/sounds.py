"""Pronunciations from gruut's American dictionary, and how learners' dictionaries print them.

Sounds are stored as gruut gives them: separated by spaces, with the stress mark on the vowel.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from importlib.metadata import distribution
from itertools import pairwise
from typing import NamedTuple

from dictionary import datafiles

CORRECTIONS = datafiles.DATA_DIR / "pronunciations.txt"
ROLES = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
VOWELS = frozenset("ə ɪ i ɚ ɛ ɑ æ oʊ eɪ ɔ aɪ u ʌ aʊ ʊ ɔɪ".split())
HISSING = frozenset("s z ʃ ʒ t͡ʃ d͡ʒ".split())
VOICELESS = frozenset("p t k f θ s ʃ t͡ʃ".split())
CLUSTERS = frozenset(
    "pl pɹ pj bl bɹ bj tɹ tw dɹ kl kɹ kw kj ɡl ɡɹ ɡw ɡj fl fɹ fj vj θɹ ʃɹ mj hj hw "
    "sl sw sp st sk sm sn sf spl spɹ spj stɹ skɹ skw skj".split()
)
# People may say "ing-clude", but learners' dictionaries print the prefix's n.
ASSIMILATED_N = re.compile(r"^((?:k )?\S+ )ŋ(?= [kɡ]( [lɹwj])? [ˈˌ])")
KEEPS_ITS_S = re.compile(r"tɹæns(?=[fpl])|[dm]ɪs(?=[fmnlw])")  # trans-form, dis-miss
PRINTED = {"ɹ": "r", "ɚ": "ər", "t͡ʃ": "tʃ", "d͡ʒ": "dʒ", "ɑ": "ɑː", "ɔ": "ɔː"}
PRINTED_STRESSED = PRINTED | {"ɚ": "ɜːr", "i": "iː", "u": "uː"}


class Syllable(NamedTuple):
    stress: str  # ˈ, ˌ or nothing
    sounds: list[str]


def read_all() -> Iterator[tuple[str, str, str]]:
    """Spelling, part of speech (empty for any) and sounds.

    For a form that is not said like its base, such as "does", the base stands as part of speech.
    """
    found: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for word, pos, listed in _lexicon():
        prefixed = word.startswith(("in", "en", "un", "con"))
        sounds = ASSIMILATED_N.sub(r"\1n", listed) if prefixed else listed
        found[word].setdefault("", sounds)
        found[word].setdefault(pos, sounds)
    for (word, pos), sounds in _corrections().items():
        found[word] = {"": sounds, **found[word], pos: sounds} if pos else {"": sounds}
    for word, by_pos in found.items():
        for pos, sounds in by_pos.items():
            if pos not in ROLES.values() or sounds != by_pos[""]:
                yield word, pos, sounds


def said_two_ways() -> set[str]:
    """Words with entries that differ in stress or in -ate, with nothing to say which is which."""
    entries: defaultdict[str, list[str]] = defaultdict(list)
    told = {word for word, _ in _corrections()}
    for word, pos, sounds in _lexicon():
        entries[word].append(sounds)
        if pos:
            told.add(word)

    def outline(sounds: str) -> tuple[int, bool]:
        before_stress = sum(sound in VOWELS for sound in plain(sounds.partition("ˈ")[0]))
        return before_stress, sounds.endswith("eɪ t")

    several = (word for word, each in entries.items() if len(each) > 1 and word not in told)
    return {word for word in several if len(set(map(outline, entries[word]))) > 1}


def with_ending(base: str, sounds: str, ending: str) -> str:
    """The sounds of a regular form, from its base's. `ending` is s, ed, ing, er or est."""
    last = plain(sounds)[-1]
    if ending == "s":
        added = "ɪ z" if last in HISSING else "s" if last in VOICELESS else "z"
    elif ending == "ed":
        added = "ɪ d" if last in {"t", "d"} else "t" if last in VOICELESS else "d"
    else:
        added = {"ing": "ɪ ŋ", "er": "ɚ", "est": "ɪ s t"}[ending]
        if base.endswith("le"):  # simpler has two syllables, as simple has
            sounds = re.sub("ə l$", "l", sounds)
    return f"{sounds} {added}"


def are_alike(first: str, second: str) -> bool:
    """The same but for weak vowels and lesser stresses, which dictionaries print variously."""
    one, other = (re.sub(r"(?<= )(ə|ɪ)(?= )|ˌ", "", each).split() for each in (first, second))
    return one == other


def plain(sounds: str) -> list[str]:
    return [sound.lstrip("ˈˌ") for sound in sounds.split()]


def syllables(sounds: str) -> list[Syllable]:
    """Each syllable begins with as many consonants as an English word could."""
    # The r of "arrive" begins the stressed syllable.
    marked = f" {sounds}".replace(" ɚ ˈ", " ə ɹ ˈ").split()
    bare = plain(" ".join(marked))
    nuclei = [index for index, sound in enumerate(bare) if sound in VOWELS]
    starts = [0]
    for previous, nucleus in pairwise(nuclei):
        onsets = range(previous + 1, nucleus + 1)
        starts.append(next(at for at in onsets if _can_begin(bare[at:nucleus])))

    stresses = [marked[index].removesuffix(bare[index]) for index in nuclei]
    # A word has one main stress, and dictionaries print no lesser one after it.
    main = max(
        range(len(stresses)), key=lambda n: (stresses[n] == "ˈ", bool(stresses[n]), n), default=0
    )
    marks = ["ˈ" if n == main else "ˌ" if stress else "" for n, stress in enumerate(stresses)]
    if bare[:2] == ["ʌ", "n"] and main and starts[1] == 1:
        starts[1] = 2  # the prefix un- keeps its n
    if (prefix := KEEPS_ITS_S.match("".join(bare))) and starts[1:2] == [prefix.end() - 1]:
        starts[1] += 1
    ends = [*starts[1:], len(bare)]
    return [
        Syllable(mark, bare[start:end])
        for mark, start, end in zip(marks, starts, ends, strict=False)
    ]


def ipa(sounds: str) -> str:
    parts = syllables(sounds)
    printed = ""
    for stress, group in parts:
        table = PRINTED_STRESSED if stress else PRINTED
        mark = "" if len(parts) == 1 or "ˈ" in printed else stress
        printed += mark + "".join(table.get(sound, sound) for sound in group)
    return f"/{printed}/"


def _corrections() -> dict[tuple[str, str], str]:
    """By spelling and part of speech."""
    found = {}
    for line in datafiles.lines(CORRECTIONS):
        name, _, sounds = line.partition(": ")
        word, _, pos = name.partition(" ")
        found[word, pos] = sounds
    return found


def _lexicon() -> Iterator[tuple[str, str, str]]:
    path = distribution("gruut-lang-en").locate_file("gruut_lang_en/lexicon.db")
    with closing(sqlite3.connect(str(path))) as database:
        query = "SELECT word, role, phonemes FROM word_phonemes ORDER BY pron_order"
        for word, role, sounds in database.execute(query):
            yield word, ROLES.get(role.removeprefix("gruut:"), ""), sounds


def _can_begin(consonants: list[str]) -> bool:
    return "".join(consonants) in CLUSTERS or (len(consonants) <= 1 and consonants != ["ŋ"])
