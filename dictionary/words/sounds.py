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
CLUSTERS = frozenset(
    "pl pɹ pj bl bɹ bj tɹ tw dɹ kl kɹ kw kj ɡl ɡɹ ɡw ɡj fl fɹ fj vj θɹ θw ʃɹ mj hj hw "
    "sl sw sp st sk sm sn sf spl spɹ spj stɹ skɹ skw skj".split()
)
# People may say "ing-clude", but learners' dictionaries print the prefix's n.
ASSIMILATED_N = re.compile(r"^((?:k )?\S+ )ŋ(?= [kɡ]( [lɹwj])? [ˈˌ])")
PRINTED = {"ɹ": "r", "ɚ": "ər", "t͡ʃ": "tʃ", "d͡ʒ": "dʒ", "ɑ": "ɑː", "ɔ": "ɔː"}
PRINTED_STRESSED = PRINTED | {"ɚ": "ɜːr", "i": "iː", "u": "uː"}


class Syllable(NamedTuple):
    stress: str  # ˈ, ˌ or nothing
    sounds: list[str]


def read_all() -> Iterator[tuple[str, str, str]]:
    """Spelling, part of speech (empty for any) and sounds."""
    found: defaultdict[str, dict[str, str]] = defaultdict(dict)
    path = distribution("gruut-lang-en").locate_file("gruut_lang_en/lexicon.db")
    with closing(sqlite3.connect(str(path))) as database:
        query = "SELECT word, role, phonemes FROM word_phonemes ORDER BY pron_order"
        for word, role, listed in database.execute(query):
            prefixed = word.startswith(("in", "en", "un", "con"))
            sounds = ASSIMILATED_N.sub(r"\1n", listed) if prefixed else listed
            found[word].setdefault("", sounds)
            found[word].setdefault(ROLES.get(role.removeprefix("gruut:"), ""), sounds)
    for line in datafiles.lines(CORRECTIONS):
        name, _, sounds = line.partition(": ")
        word, _, pos = name.partition(" ")
        found[word] = {"": sounds, **found[word], pos: sounds} if pos else {"": sounds}
    for word, by_pos in found.items():
        yield from ((word, pos, s) for pos, s in by_pos.items() if not pos or s != by_pos[""])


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
    if "".join(bare[:5]) == "tɹæns" and starts[1:2] == [4] and bare[5] == "f":
        starts[1] = 5  # and trans- its s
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


def _can_begin(consonants: list[str]) -> bool:
    return "".join(consonants) in CLUSTERS or (len(consonants) <= 1 and consonants != ["ŋ"])
