"""Who is asking: a UUID in a signed cookie. A visit makes a cookie; a move makes a Player."""

import uuid
from dataclasses import dataclass
from datetime import timedelta

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase

from accounts.models import Player

COOKIE_NAME = "wordchain_player"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
SALT = "wordchain.player"


@dataclass
class Visitor:
    uuid: uuid.UUID
    has_cookie: bool = True

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        try:
            return cls(uuid.UUID(Signer(salt=SALT).unsign(request.COOKIES[COOKIE_NAME])))
        except (KeyError, BadSignature):
            return cls(uuid.uuid4(), has_cookie=False)

    def remember(self, request: HttpRequest, response: HttpResponseBase) -> None:
        """Sets or renews the cookie, always signed with the current secret key."""
        response.set_cookie(
            COOKIE_NAME,
            Signer(salt=SALT).sign(self.uuid.hex),
            max_age=COOKIE_AGE,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
        response.headers["Cache-Control"] = "private, no-cache"

    def player(self) -> Player | None:
        if not self.has_cookie:
            return None
        try:
            player = Player.objects.get(uuid=self.uuid)
        except Player.DoesNotExist:
            return None
        return player.merged_into or player

    def lock_player(self) -> tuple[Player, bool]:
        """The player, and whether they are new. Their other requests wait for this transaction."""
        if not self.has_cookie:
            self.has_cookie = True
            return Player.objects.create(uuid=self.uuid), True
        locking = Player.objects.select_for_update()
        player, is_new = locking.get_or_create(uuid=self.uuid)
        while player.merged_into_id:
            player = locking.get(pk=player.merged_into_id)
        return player, is_new
