"""DRF checks CSRF only for logged-in users, so anonymous players' writes need their own rule."""

from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.exceptions import PermissionDenied, UnsupportedMediaType
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

if TYPE_CHECKING:  # DRF imports this module while it defines APIView
    from rest_framework.views import APIView


class SameSiteJSONWrites(BasePermission):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        if request.method in SAFE_METHODS or request.method not in view.allowed_methods:
            return True
        origin = request.META.get("HTTP_ORIGIN")
        if origin is not None and origin not in _trusted_origins(request):
            raise PermissionDenied("Writes from another site are not allowed.", "cross_site")
        # An HTML form can send neither JSON nor DELETE.
        media_type = request.content_type.partition(";")[0].strip().lower()
        if media_type != "application/json" and request.method != "DELETE":
            raise UnsupportedMediaType(media_type, "Send the body as application/json.")
        return True


def _trusted_origins(request: Request) -> set[str]:
    host = request.get_host()
    # HTTPS is trusted either way: a proxy may have ended it without saying so.
    return {f"{request.scheme}://{host}", f"https://{host}", *settings.CORS_ALLOWED_ORIGINS}
