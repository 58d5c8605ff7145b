"""Joins two browsers as one player, by a short code."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import signals
from accounts.identity import Visitor
from accounts.models import Player, TransferCode

# 30 ** 8 codes: at the claim route's rate limit, guessing a live one takes millennia.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that reads as another character
LENGTH = 8
LIFE = timedelta(minutes=15)


class BadCodeError(Exception):
    pass


class OwnCodeError(BadCodeError):
    """The code is the claimant's own, and stays good for another browser."""


def issue(visitor: Visitor) -> str:
    """A new code replaces the player's earlier one."""
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    values = {"digest": _digest(code), "expires": timezone.now() + LIFE}
    with visitor.locked() as player:
        TransferCode.objects.update_or_create(player=player, defaults=values)
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def claim(visitor: Visitor, code: str) -> Player:
    """Makes the visitor the code's player, and adds the visitor's own history to theirs."""
    while True:
        if target := _try_claim(visitor, code):
            visitor.uuid = target.uuid
            return target


@transaction.atomic
def _try_claim(visitor: Visitor, code: str) -> Player | None:
    """None if another claim merged one of the two players while this one waited."""
    live = TransferCode.objects.filter(digest=_digest(code), expires__gt=timezone.now())
    owner, claimant = live.values_list("player", flat=True).first(), visitor.player()
    # In one order, so that two browsers claiming each other's codes cannot deadlock.
    involved = [pk for pk in (owner, claimant and claimant.pk) if isinstance(pk, int)]
    players = {
        p.pk: p for p in Player.objects.select_for_update().filter(pk__in=involved).order_by("pk")
    }
    if any(player.merged_into_id for player in players.values()):
        return None
    if claimant and claimant.pk == owner:
        raise OwnCodeError
    if owner not in players or not live.delete()[0]:
        raise BadCodeError

    target = players.pop(owner)
    for source in players.values():
        signals.merging.send(Player, source=source, target=target)
        TransferCode.objects.filter(player=source).delete()
        source.aliases.update(merged_into=target)
        Player(pk=source.pk, uuid=source.uuid, created=source.created, merged_into=target).save()
    return target


def _digest(code: str) -> str:
    plain = "".join(char for char in code.upper() if char.isalnum())
    return salted_hmac("wordchain.transfer", plain, algorithm="sha256").hexdigest()
