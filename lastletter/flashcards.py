"""Cards as a CSV file that Anki imports: a front and a back."""

from collections.abc import Iterable

from django.http import HttpResponse

from common.downloads import csv_download
from dictionary.words import vocabulary
from dictionary.words.cards import Card
from lastletter import replies

# Anki reads these lines, and so needs no questions answered. It keeps a plain text's line breaks.
ANKI_HEADER = [["#separator:Comma"], ["#html:false"]]


def download(name: str, words: Iterable[str]) -> HttpResponse:
    lessons = vocabulary.lessons(dict.fromkeys(words))
    return csv_download(name, [*ANKI_HEADER, *([card.word, _back(card)] for card, _ in lessons)])


def _back(card: Card) -> str:
    lines = (
        f"({card.pos}) {card.meaning}",
        card.ipa,
        card.tip and f"Tip: {card.tip}",
        card.example and f"Example: {card.example}",
        *(f"• {item.phrase} — {item.gloss}" for item in card.collocations),
        *(f"Also: {sense}" for sense in card.other_senses),
        card.note,
        replies.FROM_WORDNET if card.source == "wordnet" else None,
    )
    return "\n".join(filter(None, lines))
