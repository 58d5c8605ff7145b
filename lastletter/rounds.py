"""Starting a round and answering its messages."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from accounts.identity import Visitor
from dictionary.words import vocabulary
from dictionary.words.cards import Card
from lastletter import branches, clues, host, replies
from lastletter.models import Round, Turn
from lastletter.replies import Part

Reply = dict[str, Any]

ROUNDS_REMEMBERED = 10
MAX_TURNS = 1000  # then the host closes the round, which keeps it quick to load


class NoVocabularyError(Exception):
    """The word cards have not been built."""


def start(visitor: Visitor, level: str) -> Reply:
    with visitor.locked() as player:
        round_ = Round(player=player, level=level)
        round_.words = [host.opening(level, _seen_before(round_))]
        parts = replies.opening(_known_card(round_.words[0]))
        return _record(round_, "open", None, parts, accepted=True)


def find(visitor: Visitor, round_id: UUID, *, lock: bool = False) -> Round:
    """Raises Round.DoesNotExist for another player's round, as for an unknown one."""
    rounds = Round.objects.select_for_update() if lock else Round.objects.all()
    player = visitor.player()
    return rounds.get(id=round_id, player=player.pk if player else 0)


def answer(visitor: Visitor, round_id: UUID, text: str, turn: int | None = None) -> Reply:
    """A message that names its `turn` can be sent again safely: it gets the same reply."""
    with visitor.locked() as player:
        return _answer(player.rounds.select_for_update().get(id=round_id), text, turn)


def _answer(round_: Round, text: str, turn: int | None) -> Reply:
    if round_.ended:
        return dict(round_.turns.get(number=round_.turn_count - 1).reply)
    if turn is not None and turn < round_.turn_count:
        earlier = round_.turns.get(number=turn).reply
        if earlier["text"] == text:
            return dict(earlier)

    branch = branches.classify(text, round_.letter)
    if branch == "end" or round_.turn_count >= MAX_TURNS:
        round_.ended = True
        score = round_.score
        return _record(round_, "end", text, replies.closing(score["host"], score["player"]))
    if branch == "hint":
        return _record(round_, "hint", text, [_next_clue(round_), replies.prompt(round_.letter)])
    return _play(round_, text)


def played_cards(round_: Round) -> list[dict[str, Any]]:
    """Each word's card once, in the order played."""
    replies_ = round_.turns.values_list("reply", flat=True)
    return list({card["word"]: card for reply in replies_ for card in reply["cards"]}.values())


def _play(round_: Round, text: str) -> Reply:
    card, typed = vocabulary.card_for(text), vocabulary.trim(text)
    if card is None:
        return _record(round_, "play", text, replies.not_a_word(typed, round_.letter))
    if card.word[0] != round_.letter:
        return _record(round_, "play", text, replies.wrong_letter(typed, round_.letter))
    round_.words.append(card.word)
    round_.words.append(host.answer(round_.words, round_.level, _seen_before(round_)))
    round_.hint_word, round_.hints_given = "", 0
    parts = replies.valid_play(card, _known_card(round_.words[-1]))
    return _record(round_, "play", text, parts, accepted=True)


def _next_clue(round_: Round) -> str:
    candidates = (
        [round_.hint_word] if round_.hint_word else host.hint_words(round_.letter, round_.words)
    )
    for word in candidates:
        told = clues.clues(_known_card(word))
        # The hint's own wording would give away "letter" or "turn", and "stop" cannot be played.
        wording = " ".join([*told, replies.prompt(round_.letter)]).lower()
        if word not in wording and branches.classify(word, round_.letter) == "play":
            break
    round_.hint_word = word
    round_.hints_given += 1
    return told[(round_.hints_given - 1) % len(told)]


def _seen_before(round_: Round) -> set[str]:
    others = Round.objects.filter(player=round_.player_id).exclude(id=round_.id)
    latest = others.order_by("-updated").values_list("words", flat=True)[:ROUNDS_REMEMBERED]
    return {word for words in latest for word in words}


def _known_card(word: str) -> Card:
    card = vocabulary.card_for(word)
    if card is None:
        raise NoVocabularyError
    return card


def _record(
    round_: Round, branch: str, text: str | None, parts: list[Part], *, accepted: bool = False
) -> Reply:
    shown = [{"card": asdict(part)} if isinstance(part, Card) else {"text": part} for part in parts]
    reply = {
        "id": str(round_.id),
        "turn": round_.turn_count,
        "text": text,
        "branch": branch,
        "accepted": accepted,
        "letter": round_.letter,
        "cards": [part["card"] for part in shown if "card" in part],
        "parts": shown,
        "markdown": replies.markdown(parts),
        "score": round_.score,
    }
    round_.turn_count += 1
    round_.save()
    Turn.objects.create(round=round_, number=round_.turn_count - 1, reply=reply)
    return reply
