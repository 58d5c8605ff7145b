"""This game's part in merging two players, and in a player's download."""

from typing import Any

from accounts.models import Player
from lastletter.models import Round


def merge(source: Player, target: Player, **_signal: object) -> None:
    Round.objects.filter(player=source).update(player=target)


def export(player: Player, **_signal: object) -> dict[str, Any]:
    rounds = Round.objects.filter(player=player).order_by("updated").prefetch_related("turns")
    return {
        "last_letter_rounds": [
            {
                "level": round_.level,
                "words": round_.words,
                "messages": [turn.reply["text"] for turn in round_.turns.all()][1:],
                "updated": round_.updated,
            }
            for round_ in rounds
        ]
    }
