"""A player's own data."""

import uuid
from typing import Any, cast

from django.http import HttpResponseBase
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import signals, transfer
from accounts.identity import ZONE_COOKIE
from accounts.models import Player
from accounts.views import PlayerAPIView
from common.downloads import json_download

ZONE = OpenApiParameter("tz", description="The player's IANA time zone, for their streak.")


class CodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(read_only=True)
    expires = serializers.IntegerField(read_only=True, help_text="Unix seconds.")


class CookieSerializer(serializers.Serializer[Any]):
    cookie = serializers.BooleanField(read_only=True)


@extend_schema(tags=["player"])
class TransferView(PlayerAPIView):
    throttle_scope = "transfers"
    needs_identity = True

    @extend_schema(responses=CookieSerializer)
    def get(self, request: Request) -> Response:
        """Whether this browser keeps its cookie. Without one, a code would join nothing."""
        return Response({"cookie": self.visitor.has_cookie})

    @extend_schema(request={"application/json": {"type": "object"}}, responses=CodeSerializer)
    def post(self, request: Request) -> Response:
        """A single-use code that another browser can claim within 15 minutes."""
        _ = request.data  # a malformed body is still refused
        expires = int((timezone.now() + transfer.LIFE).timestamp())
        return Response({"code": transfer.issue(self.visitor), "expires": expires})


@extend_schema(tags=["player"])
class MeView(PlayerAPIView):
    throttle_scope = "transfers"
    needs_identity = True

    @extend_schema(parameters=[ZONE], responses={200: {"type": "object"}})
    def get(self, request: Request) -> HttpResponseBase:
        """Everything that is stored about the player."""
        data: dict[str, Any] = {}
        if player := self.visitor.player():
            data["first_played"] = player.created
            zone = request.query_params.get("tz") or request.COOKIES.get(ZONE_COOKIE, "")
            for _, part in signals.exporting.send(Player, player=player, zone=zone):
                data |= cast("dict[str, Any]", part)
        return json_download("word-chain.json", data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Deletes it all, for every browser that was joined to this one."""
        with self.visitor.locked() as player:
            player.delete()
        self.visitor.uuid = uuid.uuid4()
        return Response(status=204)
