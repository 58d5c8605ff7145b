"""A turn is stored as little as shows it again: its lines, and only the word of each card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from dictionary.words import vocabulary
from dictionary.words.cards import Card
from lastletter import replies
from lastletter.models import Turn
from lastletter.replies import Part

Reply = dict[str, Any]


def stored(facts: Mapping[str, object], parts: Sequence[Part]) -> Reply:
    return {**facts, "said": [[part.word] if isinstance(part, Card) else part for part in parts]}


def shown(turn: Turn, parts: Sequence[Part]) -> Reply:
    facts = {name: value for name, value in turn.reply.items() if name != "said"}
    listed = [
        {"card": asdict(part)} if isinstance(part, Card) else {"text": part} for part in parts
    ]
    return {
        "id": str(turn.round_id),
        "turn": turn.number,
        **facts,
        "cards": [part["card"] for part in listed if "card" in part],
        "parts": listed,
        "markdown": replies.markdown(parts),
    }


def replayed(turns: Iterable[Turn]) -> list[Reply]:
    """With each card as it reads today. Release 1 stored whole replies, which stay as they were."""
    turns = list(turns)
    said = (part for turn in turns for part in turn.reply.get("said", ()))
    words = dict.fromkeys(part[0] for part in said if isinstance(part, list))
    cards = {card.word: card for card, _ in vocabulary.lessons(words)}

    def parts(turn: Turn) -> list[Part]:
        return [p if isinstance(p, str) else cards.get(p[0], p[0]) for p in turn.reply["said"]]

    return [shown(turn, parts(turn)) if "said" in turn.reply else turn.reply for turn in turns]
