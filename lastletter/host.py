"""The host's choice of words. It plays only words that have a written card."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from dictionary.words import cards

AWKWARD_LETTERS = "xqzj"
TURNS_REMEMBERED = 3


@cache
def repertoire() -> dict[str, dict[str, int]]:
    """For each first letter, its words and their levels (0 is the easiest)."""
    by_letter: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for text in cards.written():
        word = text.spelling
        # The card of "saw" leads with "see", and a clue counts letters.
        if text.level in cards.LEVELS and word.isalpha() and word not in cards.LEADING_READINGS:
            by_letter[word[0]][word] = cards.LEVELS.index(text.level)
    return dict(by_letter)


def opening(level: str, seen_before: Collection[str]) -> str:
    words = {word: rank for group in repertoire().values() for word, rank in group.items()}
    return _best(words, level, [], seen_before, avoiding="x")


def answer(played: Sequence[str], level: str, seen_before: Collection[str]) -> str:
    """`played` is the round so far, ending with the learner's word."""
    # Never hand back the letter just used: a play sent twice is then refused the second time.
    avoiding = f"x{played[-1][0]}"
    return _best(repertoire()[played[-1][-1]], level, played, seen_before, avoiding)


def fresh_answer(played: Sequence[str], level: str, seen_before: Collection[str]) -> str | None:
    """Like `answer`, but None in place of a repeat."""
    taken = set(played)
    words = {word: rank for word, rank in repertoire()[played[-1][-1]].items() if word not in taken}
    return _best(words, level, played, seen_before, f"x{played[-1][0]}") if words else None


def hint_words(letter: str, played: Collection[str]) -> list[str]:
    """Words that the learner could play, the best ones to hint at first."""
    words, taken = repertoire()[letter], set(played)
    return sorted(_shuffled(words), key=lambda word: (word in taken, len(word) < 4, words[word]))


def _best(
    words: dict[str, int],
    level: str,
    played: Sequence[str],
    seen_before: Collection[str],
    avoiding: str,
) -> str:
    times = Counter(played)
    wanted = cards.LEVELS.index(level)
    recent_letters = {word[0] for word in played[::-2][:TURNS_REMEMBERED]}

    def drawbacks(word: str) -> tuple[int, ...]:
        return (
            word[-1] in avoiding,
            times[word],
            word[-1] in recent_letters,
            word in seen_before,
            abs(words[word] - wanted),
            word[-1] in AWKWARD_LETTERS,
        )

    return min(_shuffled(words), key=drawbacks)


def _shuffled(words: Iterable[str]) -> list[str]:
    shuffled = list(words)
    random.shuffle(shuffled)
    return shuffled
