"""Base views that know their visitor and keep the cookie fresh."""

from functools import cache, cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.generic import TemplateView
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.identity import Visitor

UNREADABLE = (
    "Another cookie on this domain holds letters outside ASCII, so we can’t read yours. "
    "Your games are safe. Delete that other cookie, and not wordchain_player, to get them back."
)


def validated(shape: type[Serializer[Any]], data: object) -> dict[str, Any]:
    return dict(_shared(shape).run_validation(data))


@cache
def _shared(shape: type[Serializer[Any]]) -> Serializer[Any]:
    """Validating keeps no state, and building a serializer costs more than using it."""
    return shape()


class PlayerPage(TemplateView):
    @cached_property
    def visitor(self) -> Visitor:
        return Visitor.of(self.request)

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().get(request, *args, **kwargs)
        self.visitor.remember(request, response)
        return response


class PlayerAPIView(APIView):
    # Set it where acting for a stand-in player would mislead. The daily game plays on.
    needs_identity = False

    @cached_property
    def visitor(self) -> Visitor:
        return Visitor.of(self.request)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.visitor.unreadable and self.needs_identity:
            raise ParseError(UNREADABLE, "unreadable_cookie")

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        # A cross-site form arrives without the cookie; a new one would replace the real one.
        if not getattr(response, "exception", False):
            self.visitor.remember(request, response)
        return super().finalize_response(request, response, *args, **kwargs)
