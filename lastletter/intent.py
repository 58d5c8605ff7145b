"""What a sentence asks for, in a learner's imperfect English too."""

import re
from itertools import groupby
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dictionary import spelling
from lastletter import cues


def clauses(text: str) -> list[str]:
    """Lower-case words without their apostrophes, in runs between punctuation."""
    runs = re.split(r"[,.;:!?…–—]| - ", spelling.fold(re.sub("['’‘`\u00b4]", "", text)))
    return [words for run in runs if (words := " ".join(re.findall(r"[^\W_]+", run)))]


def read(said: list[str]) -> Literal["end", "hint"] | None:
    said = list(map(_respelled, said))
    if _finds(cues.ASKING + cues.OTHER_WORD, said):
        return "hint"
    if cues.PAUSE.search(" ".join(said)):
        return None
    if _finds(cues.ENDING, [clause for clause in said if not cues.QUESTION_ABOUT.search(clause)]):
        return "end"
    return "hint" if _finds(cues.AT_A_LOSS, said) else None


def wants_another_word(text: str) -> bool:
    return _finds(cues.OTHER_WORD, list(map(_respelled, clauses(text))))


def _respelled(clause: str) -> str:
    clause = " ".join(_without_slip(word) for word, _ in groupby(clause.split()))  # "stop stop"
    for usual, variants in cues.RESPELLED.items():
        clause = re.sub(rf"\b({variants})\b", usual, clause)
    return clause


def _without_slip(word: str) -> str:
    near = process.extractOne(word, cues.LONG_WORDS, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near else word


def _finds(patterns: tuple[str, ...], said: list[str]) -> bool:
    return any(
        not cues.DENIAL.search(clause[: found.start("cue")])
        for clause in said
        for pattern in patterns
        for found in re.finditer(pattern, clause)
    )
