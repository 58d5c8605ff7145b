from typing import TYPE_CHECKING

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from wordchain import limits

if TYPE_CHECKING:  # DRF imports this module while it defines APIView
    from rest_framework.views import APIView


class ScopedLimit(BaseThrottle):
    """Limits the views that name a `throttle_scope`. DRF's own throttles are not atomic."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        scope = getattr(view, "throttle_scope", None)
        self.seconds = limits.seconds_to_wait(request, scope) if scope else 0
        return not self.seconds

    def wait(self) -> float:
        return self.seconds
