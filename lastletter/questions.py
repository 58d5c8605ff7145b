"""A sentence that answers a learner's question about a word or the round."""

import re

from dictionary.words import vocabulary
from dictionary.words.cards import Card
from lastletter import cues, intent
from lastletter.models import Round

MEANING = re.compile(r"\b(means?|meaning|define|definition)\b")
SOUND = re.compile(r"\b(pronounce|pronounciation|pronunciation)\b|\bhow\b.* say (it|this|that)\b")
RULES = re.compile(r"\b(rules?|how (\w+ ){0,2}play|(which|what) letter)\b")
SCORE = re.compile(r"\b(score|points|how many words)\b")
# Whatever else a question about a word holds is the word.
ASKING_WORDS = re.compile(
    r"\b(what|whats|how|does|do|did|is|to|i|you|can|me|tell|the|a|of|it|its|this|that|word|your"
    r"|please|say|means?|meaning|define|definition|pronounce|prono?unciation)\b"
)
IS_ASKED = re.compile(r"(please )?(what|whats|how|which|can|define|meaning|tell|show|explain)\b")


def answer(text: str, round_: Round) -> str | None:
    said = " ".join(intent.clauses(text))
    if cues.PAUSE.search(said):
        return "Your round is saved, so you can come back to it at any time."
    if not IS_ASKED.match(said):
        return None
    if MEANING.search(said) and (card := _word_in(said, round_)):
        return f"“{card.word}” ({card.pos}): {card.meaning}"
    if SOUND.search(said) and (card := _word_in(said, round_)) and card.ipa:
        return f"“{card.word}” is said {card.ipa}. {card.tip or ''}".strip()
    if RULES.search(said):
        return "Each word starts with the last letter of the one before."
    if SCORE.search(said):
        return "Words so far: {player} from you and {host} from me.".format(**round_.score)
    return None


def _word_in(question: str, round_: Round) -> Card | None:
    """The word that it names, or else the host's last."""
    return vocabulary.card_for(ASKING_WORDS.sub("", question).strip() or round_.words[-1])
