"""This game's part in merging two players, and in a player's download."""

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
    rounds = Round.objects.filter(player=player).order_by("updated").prefetch_related("turns")
    return {
        "last_letter_rounds": [
            {
                "level": round_.level,
                "no_repeats": round_.no_repeats,
                "words": round_.words,
                "messages": [turn.reply["text"] for turn in round_.turns.all()][1:],
                "updated": round_.updated,
            }
            for round_ in rounds
        ],
        "last_letter_words": list(
            player.met_words.order_by("created", "id").values(
                "word", "created", "reviewed", "due", "stability", "difficulty"
            )
        ),
    }
