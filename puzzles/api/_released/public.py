import json

from django.http import HttpRequest, HttpResponse
from rest_framework.views import APIView

from puzzles.api.cacheable import *
from puzzles.api.cacheable import CACHE_SECONDS, WORDS

ENCODER = json.JSONEncoder(separators=(",", ":"))
PAIR = WORDS


def cacheable(data: object, seconds: int = CACHE_SECONDS) -> HttpResponse:
    headers = {"Cache-Control": f"public, max-age={seconds}"}
    return HttpResponse(ENCODER.encode(data), "application/json", headers=headers)


class PublicView(APIView):
    def get(self, request: HttpRequest) -> HttpResponse:
        raise NotImplementedError
