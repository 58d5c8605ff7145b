"""The daily review: which words to ask for, how, and when each comes back."""

import re
from dataclasses import asdict
from datetime import UTC, date, datetime, time
from itertools import islice
from typing import Any

import fsrs
from django.db.models import Min
from rapidfuzz.distance import OSA

from accounts.identity import Visitor
from dictionary import decency, spelling
from dictionary.words import cautions, vocabulary
from dictionary.words.vocabulary import Lesson
from lastletter import clues
from lastletter.models import MetWord, MetWordQuerySet

SESSION = 10  # words
ONE_SLIP_FROM = 5  # letters; in a shorter word one slip makes another word
RATINGS = {"right": fsrs.Rating.Good, "nearly": fsrs.Rating.Hard, "wrong": fsrs.Rating.Again}
# Without steps of minutes, every interval is whole days.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=())


def session(words: MetWordQuerySet, today: date) -> dict[str, Any]:
    """What is left of the current ten words."""
    done = words.filter(reviewed=today).count()
    left = SESSION - done % SESSION
    due = dict(words.due_on(today).values_list("word", "id"))
    askable = list(islice(filter(is_askable, vocabulary.lessons(due)), left + 1))
    return {
        "questions": [_question(due[each.card.word], each) for each in askable[:left]],
        "more": len(askable) > left,
        "reviewed_today": done,
        "next_due": words.filter(due__gt=today).aggregate(day=Min("due"))["day"],
        "progress": words.progress(),
    }


def is_askable(lesson: Lesson) -> bool:
    """The site never asks anyone to type a crude word."""
    word, base = lesson.card.word, lesson.card.base
    return not (decency.is_crude(word) or decency.is_crude(base) or cautions.for_word(base))


def answer(visitor: Visitor, word_id: int, typed: str, today: date) -> dict[str, Any]:
    """Only a word that is due moves, so a second try or a resend changes nothing."""
    with visitor.locked() as player:
        met = player.met_words.get(id=word_id)
        lesson = next(vocabulary.lessons([met.word]), None)
        if lesson is None:
            raise MetWord.DoesNotExist
        result = _judge(vocabulary.spelled(typed), lesson)
        if met.due is None or met.due <= today:
            _schedule(met, RATINGS[result], today)
        return {
            "result": result,
            "card": asdict(lesson.card),
            "due": met.due,
            "stage": met.stage,
            "progress": player.met_words.progress(),
        }


def _question(word_id: int, lesson: Lesson) -> dict[str, Any]:
    card, reading = lesson
    meaning, gap = reading.entry.meaning, None
    for giveaway in (card.word, reading.base, card.base):
        meaning = clues.blanked(meaning, giveaway)
    # The example of a form's card has the base word in it, which would be a wrong answer.
    if card.example and re.search(rf"\b{card.word}\b", card.example, re.IGNORECASE):
        gap = clues.gapped(card.example, card.word)
    return {
        "id": word_id,
        "pos": card.pos,
        "form": reading.form or None,
        "meaning": meaning,
        "gap": gap,
        "first_letter": card.word[0],
        "letters": sum(map(str.isalpha, card.word)),
    }


def _judge(typed: str, lesson: Lesson) -> str:
    word = lesson.card.word
    if spelling.american(typed) == spelling.american(word):
        return "right"
    is_slip = len(word) >= ONE_SLIP_FROM and OSA.distance(typed, word) == 1
    other = next(vocabulary.lessons([typed]), None)
    if other and other.card.meaning == lesson.card.meaning:  # doughnut for donut
        return "right"
    is_a_form = typed in {lesson.card.base, lesson.reading.base} or (
        other is not None and other.card.base == lesson.card.base
    )
    return "nearly" if is_slip or is_a_form else "wrong"


def _schedule(met: MetWord, rating: fsrs.Rating, today: date) -> None:
    before = fsrs.Card(
        card_id=met.pk,
        state=fsrs.State.Review if met.reviewed else fsrs.State.Learning,
        stability=met.stability,
        difficulty=met.difficulty,
        last_review=_moment(met.reviewed) if met.reviewed else None,
    )
    after, _ = SCHEDULER.review_card(before, rating, _moment(today))
    met.reviewed, met.due = today, after.due.date()
    met.stability, met.difficulty = after.stability, after.difficulty
    met.save()


def _moment(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
