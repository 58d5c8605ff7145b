from django.urls import path

from accounts.views import PlayerPage
from lastletter import api, study_api

urlpatterns = [
    path("lastletter", PlayerPage.as_view(template_name="lastletter/play.html"), name="lastletter"),
    path(
        "lastletter/my-words",
        PlayerPage.as_view(template_name="lastletter/words.html"),
        name="my-words",
    ),
    path(
        "lastletter/review",
        PlayerPage.as_view(template_name="lastletter/review.html"),
        name="word-review",
    ),
    path("lastletter/rounds", api.RoundsView.as_view()),
    path("lastletter/rounds/latest", api.LatestRoundView.as_view()),
    path("lastletter/rounds/<uuid:id>/messages", api.MessagesView.as_view()),
    path("lastletter/rounds/<uuid:id>/flashcards", api.FlashCardsView.as_view()),
    path("lastletter/cards/<str:word>", api.CardView.as_view()),
    path("lastletter/words", study_api.WordsView.as_view()),
    path("lastletter/words/flashcards", study_api.AllFlashCardsView.as_view(), name="flashcards"),
    path("lastletter/reviews", study_api.ReviewsView.as_view()),
]
