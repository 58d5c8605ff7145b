"""Who is asking: a UUID in a signed cookie. A visit makes a cookie; a move makes a Player."""

import uuid
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase

from accounts import quick
from accounts.models import Player

COOKIE_NAME = "wordchain_player"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
SALT = "wordchain.player"


@dataclass
class Visitor:
    uuid: uuid.UUID
    has_cookie: bool = True
    _received: str = field(default="", compare=False, repr=False)

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        try:
            cookie = request.COOKIES[COOKIE_NAME]
            return cls(uuid.UUID(Signer(salt=SALT).unsign(cookie)), _received=cookie)
        except (KeyError, BadSignature):
            return cls(uuid.uuid4(), has_cookie=False)

    def cookie_value(self) -> str:
        if self._received.startswith(self.uuid.hex) and not settings.SECRET_KEY_FALLBACKS:
            return self._received  # only the current key can have signed it
        return Signer(salt=SALT).sign(self.uuid.hex)

    def remember(self, request: HttpRequest, response: HttpResponseBase) -> None:
        """Sets or renews the cookie, always signed with the current secret key."""
        response.set_cookie(
            COOKIE_NAME,
            self.cookie_value(),
            max_age=COOKIE_AGE,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
        response.headers["Cache-Control"] = "private, no-cache"

    def player(self) -> Player | None:
        player = quick.find(Player, uuid=self.uuid) if self.has_cookie else None
        return player.merged_into if player and player.merged_into_id else player

    def lock_player(self) -> Player:
        """The player, made if need be. Their other requests wait for this transaction."""
        locking = Player.objects.select_for_update()
        player = quick.find(Player, uuid=self.uuid, lock=True)
        player = player or locking.get_or_create(uuid=self.uuid)[0]
        while player.merged_into_id:
            player = locking.get(pk=player.merged_into_id)
        return player
