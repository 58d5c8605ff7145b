"""API fields that refuse a JSON value of the wrong type."""

from typing import Any

from rest_framework import serializers

SHORT_TEXT = 40


class TextField(serializers.CharField):
    """Takes strings only. DRF's own field would read 12 as "12"."""

    def __init__(self, *, max_length: int = SHORT_TEXT, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: object) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class WholeNumberField(serializers.IntegerField):
    """In JSON a number must be a number. DRF's own field would read "12" as 12."""

    def to_internal_value(self, data: object) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class FlagField(serializers.BooleanField):
    """Takes true and false only. DRF's own field would read "no" and 0 as false."""

    def to_internal_value(self, data: object) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data
