"""A form that loses nobody's work: neither this editor's, nor what another saved meanwhile."""

import copy
import hashlib
from typing import Any, TypeVar

from django import forms
from django.db.models import Model

M = TypeVar("M", bound=Model)

DECLINED = "declined"  # the button that leads from a question back to its form


class StampField(forms.CharField):
    """Names the state that the form was opened in. A script may leave it out."""

    widget = forms.HiddenInput

    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class DeskForm(forms.ModelForm[M]):
    stamp = StampField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            stored = repr(sorted(self.initial.items()))
            self.initial["stamp"] = hashlib.sha256(stored.encode()).hexdigest()

    @property
    def changes(self) -> str:
        """Each field that differs from what is stored, with both values."""
        fields = (self[name] for name in self.changed_data)
        return " ".join(f"{f.label}: {_shown(f.initial)} becomes {_shown(f.data)}." for f in fields)

    def full_clean(self) -> None:
        super().full_clean()
        if DECLINED in self.data:
            self.add_error(None, "Nothing was saved. What you entered is still here.")

    def stop_if_stale(self) -> None:
        """The second click of two is stale too, but changes nothing."""
        if self.cleaned_data["stamp"] not in {"", self.initial.get("stamp")} and self.changes:
            self.stop_once(f"Save again if you mean to do this: {self.changes}")

    def stop_once(self, advice: str) -> None:
        self.data = copy.copy(self.data)
        self.data["stamp"] = self.initial.get("stamp", "")  # type: ignore[index]
        name = self.instance._meta.verbose_name
        raise forms.ValidationError(f"This {name} has changed since you opened it. {advice}")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"“{value}”" if value else "nothing"
