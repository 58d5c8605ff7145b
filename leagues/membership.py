"""Starting, joining, running and leaving a league. A write locks the player, then the league."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from accounts.identity import Visitor
from accounts.models import Player
from leagues.models import League, Member, new_invite

MAX_MEMBERS = 200
MAX_LEAGUES = 20  # for one player; joining two browsers can exceed it


class RefusedError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotFounderError(Exception):
    pass


def start(visitor: Visitor, name: str, nickname: str) -> League:
    with visitor.locked() as player:
        _require_room(player)
        league = League.objects.create(name=name)
        league.members.create(player=player, nickname=nickname)
        return league


def join(visitor: Visitor, invite: str, nickname: str) -> League:
    """A member who joins again stays as they were."""
    with visitor.locked() as player:
        league = League.objects.select_for_update().get(invite=invite)
        members = list(league.members.all())
        if any(member.player_id == player.pk for member in members):
            return league
        _require_room(player)
        if len(members) >= MAX_MEMBERS:
            raise RefusedError("league_full", f"This league is full, at {MAX_MEMBERS} members.")
        _require_free(nickname, members)
        league.members.create(player=player, nickname=nickname)
        return league


def rename(visitor: Visitor, league_id: int, name: str) -> None:
    with _as_founder(visitor, league_id) as league:
        league.name = name
        league.save()


def replace_invite(visitor: Visitor, league_id: int) -> str:
    with _as_founder(visitor, league_id) as league:
        league.invite = new_invite()
        league.save()
        return league.invite


def change_nickname(visitor: Visitor, league_id: int, nickname: str) -> None:
    with _as_member(visitor, league_id) as member:
        _require_free(nickname, list(member.league.members.exclude(pk=member.pk)))
        member.nickname = nickname
        member.save()


def leave(visitor: Visitor, league_id: int) -> None:
    with _as_member(visitor, league_id) as member:
        member.delete()


def remove(visitor: Visitor, league_id: int, member_id: int) -> None:
    with _as_founder(visitor, league_id) as league:
        league.members.filter(pk=member_id).delete()


def close_if_empty(instance: Member, **_signal: object) -> None:
    """After a member has gone, however that came about."""
    league = League.objects.select_for_update().filter(pk=instance.league_id).first()
    if league and not league.members.exists():
        league.delete()


@contextmanager
def _as_member(visitor: Visitor, league_id: int) -> Iterator[Member]:
    """To anyone else, the league does not exist."""
    with visitor.locked() as player:
        league = League.objects.select_for_update().get(pk=league_id)
        member = league.members.filter(player=player).first()
        if member is None:
            raise League.DoesNotExist
        yield member


@contextmanager
def _as_founder(visitor: Visitor, league_id: int) -> Iterator[League]:
    with _as_member(visitor, league_id) as member:
        if member != member.league.members.first():
            raise NotFounderError
        yield member.league


def _require_room(player: Player) -> None:
    if player.memberships.count() >= MAX_LEAGUES:
        message = f"You can be in {MAX_LEAGUES} leagues at most. Leave one first."
        raise RefusedError("too_many_leagues", message)


def _require_free(nickname: str, others: list[Member]) -> None:
    if _as_read(nickname) in {_as_read(member.nickname) for member in others}:
        raise RefusedError("nickname_taken", "Someone in this league has that nickname.")


def _as_read(nickname: str) -> str:
    folded = unicodedata.normalize("NFKC", nickname).casefold()
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")
