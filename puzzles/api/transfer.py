"""Claiming a transfer code. It lives here because it answers with the daily game's stats."""

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import transfer
from accounts.views import validated
from common.fields import TextField
from puzzles.api.base import KIND, TZ, DailyView
from puzzles.api.serializers import Serializer, StatsSerializer
from puzzles.play import stats


class ClaimSerializer(Serializer):
    code = TextField(write_only=True)
    stats = StatsSerializer(read_only=True)


@extend_schema(parameters=[TZ, KIND], tags=["player"])
class ClaimView(DailyView):
    throttle_scope = "claims"
    needs_identity = True

    @extend_schema(request=ClaimSerializer, responses=ClaimSerializer)
    def post(self, request: Request) -> Response:
        """Joins this browser to the code's player, and merges their histories."""
        try:
            player = transfer.claim(self.visitor, validated(ClaimSerializer, request.data)["code"])
        except transfer.OwnCodeError:
            message = "That is your own code. Enter it on the device that you want to join."
            raise ValidationError(message, "own_code") from None
        except transfer.BadCodeError:
            message = "That code is wrong, used or more than 15 minutes old. Get a new one."
            raise ValidationError(message, "bad_code") from None
        return Response({"stats": vars(stats.read(player, self.clock, self.kind))})
