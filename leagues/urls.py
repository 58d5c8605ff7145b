from django.urls import path

from accounts.views import PlayerPage
from leagues import api

urlpatterns = [
    path("friends", PlayerPage.as_view(template_name="leagues/friends.html"), name="friends"),
    path("leagues", api.LeaguesView.as_view()),
    path("leagues/join", api.JoinView.as_view()),
    path("leagues/invitation", api.InvitationView.as_view()),
    path("leagues/<int:league_id>", api.LeagueView.as_view()),
    path("leagues/<int:league_id>/invite", api.InviteView.as_view()),
    path("leagues/<int:league_id>/me", api.OwnMembershipView.as_view()),
    path("leagues/<int:league_id>/members/<int:member_id>", api.MemberView.as_view()),
]
