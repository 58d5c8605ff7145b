from django.urls import path

from accounts.views import PlayerPage
from puzzles.api import aids, cacheable, catalogue, moves, reports, transfer
from puzzles.pages import PlayPage

urlpatterns = [
    path("game", cacheable.GameView.as_view()),
    path("q", cacheable.PairView.as_view()),
    path("chain", moves.ChainView.as_view()),
    path("soln", moves.SolutionView.as_view()),
    path("stats", moves.StatsView.as_view()),
    path("progress", moves.ProgressView.as_view()),
    path("game/<int:number>", cacheable.NumberedGameView.as_view()),
    path("compounds/<str:first>/<str:second>", cacheable.CompoundView.as_view()),
    path("hint", aids.HintView.as_view()),
    path("reveal", aids.RevealView.as_view()),
    path("review", aids.ReviewView.as_view()),
    path("games", catalogue.ArchiveView.as_view()),
    path("puzzle", catalogue.PuzzleView.as_view()),
    path("report", reports.ReportView.as_view()),
    path("transfer/claim", transfer.ClaimView.as_view()),
    path("", PlayPage.as_view(), name="daily"),
    path("archive", PlayerPage.as_view(template_name="puzzles/archive.html"), name="archive"),
    path("archive/<int:number>", PlayPage.as_view(mode="archive")),
    path("practice", PlayerPage.as_view(template_name="puzzles/practice.html"), name="practice"),
    path("practice/<str:start>/<str:end>", PlayPage.as_view(mode="practice")),
    path("challenge/<str:start>/<str:end>", PlayPage.as_view(mode="challenge")),
]
