from django.urls import path

from accounts.views import PlayerPage
from lastletter import api

urlpatterns = [
    path("lastletter", PlayerPage.as_view(template_name="lastletter/play.html"), name="lastletter"),
    path("lastletter/rounds", api.RoundsView.as_view()),
    path("lastletter/rounds/latest", api.LatestRoundView.as_view()),
    path("lastletter/rounds/<uuid:id>/messages", api.MessagesView.as_view()),
    path("lastletter/rounds/<uuid:id>/flashcards", api.FlashCardsView.as_view()),
    path("lastletter/cards/<str:word>", api.CardView.as_view()),
]
