"""This game's part in merging two players, and in a player's download."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef, Q

from accounts.models import Player
from lastletter.models import MetWord, Round


def merge(source: Player, target: Player, **_signal: object) -> None:
    """Of a word that both have met, the later review stands, or else the earlier meeting."""
    Round.objects.filter(player=source).update(player=target)
    for keeper, other in ((target, source), (source, target)):
        twin = MetWord.objects.filter(player=keeper, word=OuterRef("word"))
        reviewed_since = twin.filter(reviewed__gte=OuterRef("reviewed"))
        met_before = twin.filter(Q(created__lte=OuterRef("created")) | ~Q(reviewed=None))
        outdone = Exists(reviewed_since) | (Q(reviewed=None) & Exists(met_before))
        MetWord.objects.filter(outdone, player=other).delete()
    MetWord.objects.filter(player=source).update(player=target)


def export(player: Player, **_signal: object) -> dict[str, Any]:
    return {name: list(rows) for name, rows in export_lazily(player).items()}


def export_lazily(player: Player, **_signal: object) -> dict[str, Iterator[Any]]:
    """One round is in memory at a time."""
    words = player.met_words.order_by("created", "id")
    kept = words.values("word", "created", "reviewed", "due", "stability", "difficulty")
    return {"last_letter_rounds": _rounds(player), "last_letter_words": kept.iterator()}


def _rounds(player: Player) -> Iterator[dict[str, Any]]:
    for round_id in player.rounds.order_by("updated").values_list("id", flat=True):
        for round_ in Round.objects.filter(id=round_id):
            # Not by a key transform, which SQLite would read "12" through as a number.
            replies = round_.turns.filter(number__gt=0).values_list("reply", flat=True)
            yield {
                "level": round_.level,
                "no_repeats": round_.no_repeats,
                "words": round_.words,
                "messages": [reply["text"] for reply in replies.iterator(100)],
                "updated": round_.updated,
            }
