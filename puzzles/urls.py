from collections.abc import Callable

from django.http import HttpResponseBase
from django.urls import path

from accounts.views import PlayerPage
from puzzles.api import aids, cacheable, catalogue, history, moves, reports, transfer
from puzzles.pages import PlayPage
from puzzles.rules.series import Kind


def _archive(kind: Kind) -> Callable[..., HttpResponseBase]:
    return PlayerPage.as_view(template_name="puzzles/archive.html", extra_context={"kind": kind})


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
    path("history", history.HistoryView.as_view()),
    path("puzzle", catalogue.PuzzleView.as_view()),
    path("report", reports.ReportView.as_view()),
    path("transfer/claim", transfer.ClaimView.as_view()),
    path("", PlayPage.as_view(), name="daily"),
    path("archive", _archive(Kind.DAILY), name="archive"),
    path("archive/<int:number>", PlayPage.as_view(mode="archive")),
    path("practice", PlayerPage.as_view(template_name="puzzles/practice.html"), name="practice"),
    path("practice/<str:start>/<str:end>", PlayPage.as_view(mode="practice")),
    path("challenge/<str:start>/<str:end>", PlayPage.as_view(mode="challenge")),
    path("journey", PlayPage.as_view(kind=Kind.JOURNEY), name="journey"),
    path("journey/archive", _archive(Kind.JOURNEY), name="journey-archive"),
    path("journey/<int:number>", PlayPage.as_view(mode="archive", kind=Kind.JOURNEY)),
    path("practice/<str:start>/<path:via>/<str:end>", PlayPage.as_view(mode="practice")),
    path("challenge/<str:start>/<path:via>/<str:end>", PlayPage.as_view(mode="challenge")),
]
