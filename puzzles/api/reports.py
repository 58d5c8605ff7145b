from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from common.fields import TextField
from dictionary.compounds.entries import MalformedError
from puzzles import reports
from puzzles.api.base import TZ, DailyView
from puzzles.api.serializers import Serializer
from puzzles.models import Report


class ReportSerializer(Serializer):
    first = TextField(write_only=True)
    second = TextField(write_only=True)
    status = serializers.ChoiceField(Report.Status.values, read_only=True)


@extend_schema(parameters=[TZ], tags=["daily"])
class ReportView(DailyView):
    throttle_scope = "reports"

    @extend_schema(request=ReportSerializer, responses=ReportSerializer)
    def post(self, request: Request) -> Response:
        """Tells the editors that a refused pair should count."""
        try:
            status = reports.file(self.visitor, **validated(ReportSerializer, request.data))
        except MalformedError as error:
            raise ValidationError(str(error)) from None
        return Response({"status": status})
