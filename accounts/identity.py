"""Who is asking: a UUID in a signed cookie. A visit makes a cookie; a move makes a Player."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase

from accounts import signing_key
from accounts.models import Player

COOKIE_NAME = "wordchain_player"
ZONE_COOKIE = "wordchain_tz"  # set by the page's script
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
SALT = "wordchain.player"


@dataclass
class Visitor:
    uuid: uuid.UUID
    has_cookie: bool = True
    _received: str = field(default="", compare=False, repr=False)
    unreadable: bool = False  # they sent cookies, and one of those may be ours

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        try:
            cookie = request.COOKIES[COOKIE_NAME]
            return cls(uuid.UUID(Signer(salt=SALT).unsign(cookie)), _received=cookie)
        except KeyError:
            return cls(uuid.uuid4(), has_cookie=False, unreadable=_lost_its_cookies(request))
        except BadSignature:
            if signing_key.is_missing():
                raise signing_key.WrongKeyError("This process lacks the site’s key.") from None
            return cls(uuid.uuid4(), has_cookie=False)

    def cookie_value(self) -> str:
        if self._received.startswith(self.uuid.hex) and not settings.SECRET_KEY_FALLBACKS:
            return self._received  # only the current key can have signed it
        return Signer(salt=SALT).sign(self.uuid.hex)

    def remember(self, request: HttpRequest, response: HttpResponseBase) -> None:
        """Sets or renews the cookie, always signed with the current secret key."""
        response.headers["Cache-Control"] = "private, no-cache"
        if self.unreadable:
            return
        response.set_cookie(
            COOKIE_NAME,
            self.cookie_value(),
            max_age=COOKIE_AGE,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )

    def player(self) -> Player | None:
        if self.has_cookie:
            with suppress(Player.DoesNotExist):
                player = Player.objects.get(uuid=self.uuid)
                return player.merged_into or player
        return None

    @contextmanager
    def locked(self) -> Iterator[Player]:
        """A transaction on the player, who is made if need be. Their other writes wait for it."""
        wanted = self.uuid
        while True:
            with transaction.atomic():
                player, is_new = Player.objects.select_for_update().get_or_create(uuid=wanted)
                if player.merged_into is None:
                    player.is_new = is_new
                    yield player
                    player.is_new = False
                    return
            # Only once the first lock is released: a delete takes the two in the other order.
            wanted = player.merged_into.uuid

    def lock_player(self) -> Player:
        """Like `locked`, inside the caller's own transaction."""
        with self.locked() as player:
            return player


def _lost_its_cookies(request: HttpRequest) -> bool:
    """Granian's WSGI empties the whole header if a byte of it is not ASCII, as in city=Zürich."""
    return (
        request.META.get("HTTP_COOKIE") == "" and request.META.get("SERVER_SOFTWARE") == "Granian"
    )
