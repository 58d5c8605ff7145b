"""Which of End, Hint and Play a message means."""

import re
from typing import Literal

from lastletter import intent

Branch = Literal["end", "hint", "play"]

_BEFORE = (
    r"((ok|okay|please|thanks|thank you|sorry|lets|(can|could|may) (i|we|you)"
    r"|(i want|i need|need|i would like|id like)( to)?) )*"
)
_AFTER = r"( (please|now|thanks|thank you|for now|for today|here|again))*"
_THE_GAME = r"(playing|(the |this )?(game|round))"

END = (
    rf"(stop|quit)( {_THE_GAME})?|(end|finish|exit|leave) {_THE_GAME}|game over|i (quit|give up)"
    r"|(im|i am|were|we are|all) (done|finished)( playing)?|(thats|that is) (all|enough|it)|no more"
)
HINT = (
    r"((give|show) me |have |get )?(an? |another |one more |more )?hints?"
    r"|((give|show) me |have |get )?(an?|another|one more|some) (clue|tip|help)"
    r"|(im|i am) stuck|help me( out)?|i (dont|do not) know|no idea|i (cant|cannot) think( of .*)?"
)
# Each of these is also a word that a learner might mean to play.
LOOSE_END = r"done|end|exit|finish|finished|enough|leave|bye|goodbye"
LOOSE_HINT = r"help|clue|stuck|tip|idk|dunno|skip|pass"


def classify(text: str, link_letter: str) -> Branch:
    clauses = intent.clauses(text)
    words = " ".join(clauses)
    could_be_a_play = " " not in words and words.startswith(link_letter)
    patterns: tuple[tuple[Branch, str, str], ...] = (
        ("end", END, LOOSE_END),
        ("hint", HINT, LOOSE_HINT),
    )
    for branch, strict, loose in patterns:
        pattern = strict if could_be_a_play else f"{strict}|{loose}"
        if re.fullmatch(f"{_BEFORE}({pattern}){_AFTER}", words):
            return branch
    # Several words are never a play, so nothing is lost by reading them for what they ask.
    is_sentence = " " in words and " " in text.strip()
    return (is_sentence and intent.read(clauses)) or "play"
