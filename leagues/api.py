from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import PlayerAPIView, validated
from leagues import membership, serializers, table
from leagues.models import League, Member
from puzzles.api.base import TZ, Conflict, clock_for

DONE = {204: None}


@extend_schema(tags=["leagues"])
class BaseView(PlayerAPIView):
    throttle_scope = "leagues"
    needs_identity = True
    missing = "You are in no such league."

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, League.DoesNotExist):
            exc = NotFound(self.missing, "no_league")
        elif isinstance(exc, membership.RefusedError):
            exc = Conflict(str(exc), exc.code)
        elif isinstance(exc, membership.NotFounderError):
            exc = PermissionDenied("Only the league’s founder can do that.", "not_founder")
        return super().handle_exception(exc)


class LeaguesView(BaseView):
    @extend_schema(operation_id="leagues_list", responses=serializers.OwnLeaguesSerializer)
    def get(self, request: Request) -> Response:
        """The player's leagues."""
        own = Member.objects.filter(player=self.visitor.player())
        rows = own.values_list("league", "league__name", "nickname")
        return Response({"leagues": [{"id": i, "name": n, "nickname": k} for i, n, k in rows]})

    @extend_schema(request=serializers.NewLeagueSerializer, responses=serializers.StartedSerializer)
    def post(self, request: Request) -> Response:
        """Starts a league."""
        asked = validated(serializers.NewLeagueSerializer, request.data)
        league = membership.start(self.visitor, **asked)
        return Response({"id": league.pk, "invite": league.invite})


class JoinView(BaseView):
    missing = "This invitation does not work. It may have been replaced, so ask for a new link."

    @extend_schema(request=serializers.JoinSerializer, responses=serializers.JoinedSerializer)
    def post(self, request: Request) -> Response:
        """Joins the league that the invite is for."""
        asked = validated(serializers.JoinSerializer, request.data)
        return Response({"id": membership.join(self.visitor, **asked).pk})


class InvitationView(BaseView):
    missing = JoinView.missing

    @extend_schema(request=serializers.InviteSerializer, responses=serializers.InvitationSerializer)
    def post(self, request: Request) -> Response:
        """The name of the league that an invite is for. A POST keeps the invite out of logs."""
        league = League.objects.get(**validated(serializers.InviteSerializer, request.data))
        is_member = league.members.filter(player=self.visitor.player()).exists()
        return Response({"name": league.name, "id": league.pk if is_member else None})


class LeagueView(BaseView):
    @extend_schema(parameters=[TZ], responses=serializers.LeagueSerializer)
    def get(self, request: Request, league_id: int) -> Response:
        """Today's results and the week's table. For members only."""
        return Response(table.read(self.visitor, league_id, clock_for(request)))

    @extend_schema(request=serializers.NameSerializer, responses=DONE)
    def put(self, request: Request, league_id: int) -> Response:
        """The founder renames it."""
        asked = validated(serializers.NameSerializer, request.data)
        membership.rename(self.visitor, league_id, **asked)
        return Response(status=204)


class InviteView(BaseView):
    @extend_schema(
        request={"application/json": {"type": "object"}}, responses=serializers.StartedSerializer
    )
    def post(self, request: Request, league_id: int) -> Response:
        """The founder replaces the invite. The old one stops working."""
        _ = request.data  # a malformed body is still refused
        invite = membership.replace_invite(self.visitor, league_id)
        return Response({"id": league_id, "invite": invite})


class OwnMembershipView(BaseView):
    @extend_schema(request=serializers.NicknameSerializer, responses=DONE)
    def put(self, request: Request, league_id: int) -> Response:
        """Changes the player's nickname."""
        asked = validated(serializers.NicknameSerializer, request.data)
        membership.change_nickname(self.visitor, league_id, **asked)
        return Response(status=204)

    @extend_schema(responses=DONE)
    def delete(self, request: Request, league_id: int) -> Response:
        """Leaves the league. It ends with its last member."""
        membership.leave(self.visitor, league_id)
        return Response(status=204)


class MemberView(BaseView):
    @extend_schema(responses=DONE)
    def delete(self, request: Request, league_id: int, member_id: int) -> Response:
        """The founder removes a member."""
        membership.remove(self.visitor, league_id, member_id)
        return Response(status=204)
