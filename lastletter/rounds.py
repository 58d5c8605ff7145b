"""Starting a round and answering its messages."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from accounts.identity import Visitor
from dictionary.words import advice, vocabulary
from dictionary.words.cards import Card
from lastletter import branches, clues, host, intent, questions, replies, transcripts
from lastletter.models import MetWord, Round, Turn
from lastletter.replies import Part
from lastletter.transcripts import Reply

ROUNDS_REMEMBERED = 10
MAX_TURNS = 1000  # then the host closes the round, which keeps it quick to load


class NoVocabularyError(Exception):
    """The word cards have not been built."""


def start(visitor: Visitor, level: str, *, no_repeats: bool = False) -> Reply:
    with visitor.locked() as player:
        round_ = Round(player=player, level=level, no_repeats=no_repeats)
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
        return transcripts.replayed([round_.turns.get(number=round_.turn_count - 1)])[0]
    if turn is not None and turn < round_.turn_count:
        earlier = round_.turns.get(number=turn)
        if earlier.reply["text"] == text:
            return transcripts.replayed([earlier])[0]

    branch = branches.classify(text, round_.letter)
    if branch == "end" or round_.turn_count >= MAX_TURNS:
        return _end(round_, text)
    if branch == "hint":
        clue = _next_clue(round_, move_on=intent.wants_another_word(text))
        return _record(round_, "hint", text, [clue, replies.prompt(round_.letter)])
    return _play(round_, text)


def played_cards(round_: Round) -> list[dict[str, Any]]:
    """Each word's card once, in the order played, and as it reads today."""
    return [asdict(lesson.card) for lesson in vocabulary.lessons(dict.fromkeys(round_.words))]


def _play(round_: Round, text: str) -> Reply:
    card, typed = vocabulary.card_for(text), vocabulary.trim(text)
    if card is None:
        refusal = replies.not_a_word(typed, round_.letter)
        return _record(round_, "play", text, [*refusal, *filter(None, _help(round_, text))])
    if card.word[0] != round_.letter:
        return _record(round_, "play", text, replies.wrong_letter(typed, round_.letter))
    if round_.no_repeats and card.word in round_.words:
        return _record(round_, "play", text, replies.repeated(typed, round_.letter))

    round_.words.append(card.word)
    round_.hint_word, round_.hints_given = "", 0
    choose = host.fresh_answer if round_.no_repeats else host.answer
    hosts = choose(round_.words, round_.level, _seen_before(round_))
    if hosts is None:
        return _end(round_, text, last_card=card)
    round_.words.append(hosts)
    return _record(
        round_, "play", text, replies.valid_play(card, _known_card(hosts)), accepted=True
    )


def _help(round_: Round, text: str) -> list[str | None]:
    advised = advice.for_refused(text)
    if advised or " " not in vocabulary.trim(text):
        return [advised]
    return [questions.answer(text, round_), replies.NOT_UNDERSTOOD]


def _end(round_: Round, text: str, last_card: Card | None = None) -> Reply:
    round_.ended = True
    parts: list[Part] = []
    if last_card:
        parts = replies.out_of_words(last_card)
        _remember(round_, [last_card])
    new_words = list(round_.new_words.order_by("id").values_list("word", flat=True))
    parts += replies.closing(round_.score["host"], round_.score["player"], new_words)
    return _record(round_, "end", text, parts, accepted=bool(last_card), new_words=new_words)


def _next_clue(round_: Round, *, move_on: bool) -> str:
    """The next clue to the word being hinted at. After its last, the first to another word."""
    previous = round_.hint_word
    told = clues.clues(_known_card(previous)) if previous and not move_on else []
    if round_.hints_given < len(told):
        round_.hints_given += 1
        return told[round_.hints_given - 1]

    for word in host.hint_words(round_.letter, [*round_.words, previous]):
        if round_.no_repeats and word in round_.words:
            continue
        told = clues.clues(_known_card(word))
        lead_in = replies.ANOTHER_WORD if previous not in {"", word} else ""
        # The hint's own wording would give away "letter" or "turn", and "stop" cannot be played.
        wording = " ".join([lead_in, *told, replies.prompt(round_.letter)]).lower()
        if word not in wording and branches.classify(word, round_.letter) == "play":
            round_.hint_word, round_.hints_given = word, 1
            return lead_in + told[0]
    return replies.NO_HINT


def _remember(round_: Round, shown: list[Card]) -> None:
    met = (
        MetWord(player_id=round_.player_id, word=card.word, base=card.base, first_round=round_)
        for card in shown
    )
    MetWord.objects.bulk_create(met, ignore_conflicts=True)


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
    round_: Round,
    branch: str,
    text: str | None,
    parts: list[Part],
    *,
    accepted: bool = False,
    **more: object,
) -> Reply:
    facts = {"text": text, "branch": branch, "accepted": accepted, "letter": round_.letter}
    stored = transcripts.stored({**facts, "score": round_.score, **more}, parts)
    round_.turn_count += 1
    round_.save()
    _remember(round_, [part for part in parts if isinstance(part, Card)])
    turn = Turn.objects.create(round=round_, number=round_.turn_count - 1, reply=stored)
    return transcripts.shown(turn, parts)
