"""Clues to a word, a little more telling each time. None contains the word."""

import re

from dictionary.words.cards import Card


def clues(card: Card) -> list[str]:
    word = card.word
    article = "an" if card.pos.startswith("a") else "a"
    meaning = blanked(card.meaning, word)
    return [
        f"Think of {article} {card.pos} of {len(word)} letters. "
        f"It means: {meaning[0].lower()}{meaning[1:]}",
        f'It ends in "{word[-1]}".',
        f"It fills this gap: {gapped(card.example or '', word)}",
        *(f"Here is more of it: {_outline(word, shown)}" for shown in range(2, len(word) - 1)),
    ]


def _outline(word: str, shown: int) -> str:
    return " ".join(word[:shown].ljust(len(word) - 1, "•") + word[-1])


def gapped(example: str, word: str) -> str:
    return blanked(example, word, "_____")


def blanked(text: str, word: str, gap: str = "…") -> str:
    return re.sub(rf"\w*{re.escape(word)}\w*", gap, text, flags=re.IGNORECASE)
