"""The leagues' part in merging two players, in a player's download, and in pruning."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import Player
from leagues.models import Member
from puzzles.models import Solution


def merge(source: Player, target: Player, **_signal: object) -> None:
    """In a league that both are in, the earlier membership stands, and so a founder stays one."""
    both = Member.objects.filter(player__in=(source, target))
    both.filter(Exists(both.filter(league=OuterRef("league"), id__lt=OuterRef("id")))).delete()
    source.memberships.update(player=target)


def export(player: Player, **_signal: object) -> dict[str, Any]:
    return {
        "leagues": list(player.memberships.values("nickname", "joined", name=F("league__name")))
    }


def active_since(moment: datetime) -> QuerySet[Member]:
    """Members of leagues in which anyone has joined or solved a game since then."""
    solved = Solution.objects.filter(player=OuterRef("player"), timestamp__gte=moment)
    active = Member.objects.filter(
        Q(joined__gte=moment) | Exists(solved), league=OuterRef("league")
    )
    return Member.objects.filter(Exists(active))
