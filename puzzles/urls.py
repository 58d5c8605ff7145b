from django.urls import path

from accounts.views import PlayerPage
from puzzles.api import play, public

urlpatterns = [
    path("", PlayerPage.as_view(template_name="puzzles/play.html"), name="daily"),
    path("game", public.GameView.as_view()),
    path("q", public.PairView.as_view()),
    path("chain", play.ChainView.as_view()),
    path("soln", play.SolutionView.as_view()),
    path("stats", play.StatsView.as_view()),
    path("progress", play.ProgressView.as_view()),
    path("game/<int:number>", public.NumberedGameView.as_view()),
]
