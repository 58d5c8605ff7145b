"""What the host says. A reply is a list of parts, each a line of text or a card."""

import random
import re
from collections.abc import Sequence

from dictionary import decency
from dictionary.words.cards import Card

Part = str | Card

AFFIRMATIONS = ("Good one!", "Nice choice!", "Well played!", "That works!", "Great word!", "Yes!")
NOT_UNDERSTOOD = "Play one word at a time, or choose Hint for a clue or End to finish."
ANOTHER_WORD = "Let’s try another word. "
NO_HINT = "I have no word left to hint at for this letter."
FROM_WORDNET = "From WordNet, a dictionary that was not written for learners."
NEW_WORDS_NAMED = 30


def prompt(letter: str) -> str:
    return f'Your turn — start with "{letter}".'


def opening(card: Card) -> list[Part]:
    rule = "Let’s play! Each word starts with the last letter of the one before. I’ll begin:"
    return [rule, card, prompt(card.word[-1])]


def valid_play(own: Card, hosts: Card) -> list[Part]:
    affirmation = random.choice(AFFIRMATIONS)  # noqa: S311 (no secret)
    if decency.is_crude(own.word) or decency.is_crude(own.base):
        affirmation = "That counts."
    return [affirmation, own, f'I\'ll take the "{own.word[-1]}":', hosts, prompt(hosts.word[-1])]


def not_a_word(typed: str, letter: str) -> list[Part]:
    return [
        f'"{typed}" isn\'t a valid content word for this game. '
        f'Please try again with a word starting with "{letter}".'
    ]


def wrong_letter(typed: str, letter: str) -> list[Part]:
    return [f'"{typed}" is a word, but it must start with "{letter}". Please try again.']


def repeated(typed: str, letter: str) -> list[Part]:
    return [
        f'"{typed}" has been played in this round, and you chose no repeats. '
        f'Please try another word starting with "{letter}".'
    ]


def out_of_words(own: Card) -> list[Part]:
    return ["You win!", own, f'I have no word left that starts with "{own.word[-1]}".']


def closing(host: int, player: int, new_words: Sequence[str] = ()) -> list[Part]:
    total = "1 word" if host + player == 1 else f"{host + player} words"
    unnamed = len(new_words) - NEW_WORDS_NAMED
    named = ", ".join(new_words[:NEW_WORDS_NAMED]) + (f" and {unnamed} more" * (unnamed > 0))
    return [
        f"We played {total} in total: {host} from me and {player} from you.",
        *([f"New in your words: {named}."] if new_words else []),
        "Thanks for playing! Would you like another round?",
    ]


def markdown(parts: Sequence[Part]) -> str:
    return "\n\n".join(_card(part) if isinstance(part, Card) else _escaped(part) for part in parts)


def _card(card: Card) -> str:
    fields = {
        "Meaning": card.meaning,
        "Pronunciation": " — ".join(filter(None, (card.ipa, card.tip))),
        "Example": card.example,
    }
    blocks = [f"## {card.word} · {card.pos}"]
    blocks += [f"**{name}**: {_escaped(text)}" for name, text in fields.items() if text]
    if card.collocations:
        bullets = (f"- {_escaped(f'{c.phrase} — {c.gloss}')}" for c in card.collocations)
        blocks.append("\n".join(["**Collocations**:", *bullets]))
    if card.other_senses:
        bullets = (f"- {_escaped(str(sense))}" for sense in card.other_senses)
        blocks.append("\n".join(["**Other senses**:", *bullets]))
    if card.note:
        blocks.append(f"**Note**: {_escaped(card.note)}")
    if card.source == "wordnet":
        blocks.append(f"**Source**: {FROM_WORDNET}")
    return "\n\n".join(blocks)


def _escaped(text: str) -> str:
    """Replies quote the player, whose text must not become a link, an image or HTML."""
    return re.sub(r"[\\`*_\[\]<>~&]", r"\\\g<0>", text)
