"""What the authoring form says about a chain while the editor types."""

from itertools import pairwise
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError

from dictionary import spelling
from dictionary.compounds import entries, store
from dictionary.compounds.lexicon import Lexicon
from puzzles.admin.forms import chain_words
from puzzles.rules import fairness, stops
from puzzles.rules.fairness import Puzzle, UnplayableError


class Link(NamedTuple):
    words: str
    written: str
    state: str  # familiar, accepted, missing or excluded
    reason: str = ""


class Leg(NamedTuple):
    puzzle: Puzzle
    fair: bool


class Word(NamedTuple):
    text: str
    is_stop: bool
    toggled: str  # the stops, if the editor presses this word


def analyse(chain: str, typed_stops: str) -> dict[str, Any]:
    lexicon = store.latest()
    try:
        words = chain_words(chain)
    except ValidationError as error:
        return {"chain_problem": error.message}
    if len(words) < 2:
        return {}
    links = [_link(lexicon, *pair) for pair in pairwise(words)]
    found: dict[str, Any] = {"words": words, "links": links}
    if any(pair not in lexicon for pair in pairwise(words)):
        return found

    via = tuple(map(spelling.normalize, spelling.words_in(typed_stops)))
    try:
        journey = stops.journey(lexicon, words, via or None)
    except UnplayableError as error:
        found["journey_problem"] = str(error)
    else:
        legs = [Leg(leg, fairness.is_fair(lexicon, leg)) for leg in journey.legs]
        found |= {"journey": journey, "legs": legs, "journey_fair": all(leg.fair for leg in legs)}
        via = journey.via
    return found | {"inner_words": _inner_words(words, via)}


def _link(lexicon: Lexicon, first: str, second: str) -> Link:
    words, written = f"{first} {second}", lexicon.written(first, second)
    if (first, second) in lexicon:
        is_familiar = second in lexicon.familiar.after(first)
        return Link(words, written, "familiar" if is_familiar else "accepted")
    try:
        entries.make(first, second)
    except ValueError as error:
        return Link(words, written, "excluded", str(error))
    return Link(words, written, "missing")


def _inner_words(words: tuple[str, ...], via: tuple[str, ...]) -> list[Word]:
    lengths = [len(part) - 1 for part in fairness.split(words, via)[:-1]]
    chosen = {sum(lengths[: count + 1]) for count in range(len(lengths))}
    return [
        Word(words[at], at in chosen, ", ".join(words[stop] for stop in sorted(chosen ^ {at})))
        for at in range(1, len(words) - 1)
    ]
