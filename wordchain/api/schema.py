from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers


class ErrorDetailSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()


class ErrorSerializer(serializers.Serializer[Any]):
    error = ErrorDetailSerializer()


class SchemaWithErrors(AutoSchema):
    """Adds the shared error shape to every operation."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            shape = self.resolve_serializer(ErrorSerializer(), "response").ref
            failures = {"4XX": "The request was refused.", "503": "The database is unreachable."}
            for status, description in failures.items():
                body = {"application/json": {"schema": shape}}
                operation["responses"].setdefault(
                    status, {"content": body, "description": description}
                )
        return operation
