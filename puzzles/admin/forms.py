from datetime import date
from itertools import count
from typing import Any

from django import forms
from django.contrib.admin.widgets import AdminDateWidget

from dictionary.admin_tools import UploadForm
from dictionary.compounds import entries, store
from puzzles.importing.plan import Choices
from puzzles.models import Game
from puzzles.rules import fairness
from puzzles.rules.days import DAY
from puzzles.schedule.writing import Schedule
from puzzles.timezones import site_clock

ISO_ONLY = ["%Y-%m-%d"]  # 03/04/2027 would be a guess


def next_day_to_author() -> date:
    first = site_clock().newest_day + DAY
    taken = set(Game.objects.future().filter(generated=False).values_list("date", flat=True))
    return next(day for offset in count() if (day := first + offset * DAY) not in taken)


class GameForm(forms.ModelForm[Game]):
    """Par and the answer are computed from the two words. Validate it under the schedule's lock."""

    def clean_start_word(self) -> str:
        return _word(self.cleaned_data["start_word"])

    def clean_end_word(self) -> str:
        return _word(self.cleaned_data["end_word"])

    def clean(self) -> dict[str, Any]:
        data, game = self.cleaned_data, self.instance
        if self.errors:
            return data
        if game.pk is None:
            self._check_day(data["date"])
        if (data["start_word"], data["end_word"]) != (game.start_word, game.end_word):
            lexicon = store.latest()
            try:
                game.puzzle = fairness.assess(lexicon, data["start_word"], data["end_word"])
            except fairness.UnplayableError as error:
                raise forms.ValidationError(f"This game cannot be solved. {error}") from None
            game.flag = "" if fairness.is_fair(lexicon, game.puzzle) else Game.Flag.UNFAIR
            game.generated = False
        return data

    def validate_unique(self) -> None:
        """A new game may take a generated one's day, which `_check_day` allows for."""

    def _check_day(self, day: date) -> None:
        schedule = Schedule()
        there = schedule.games.get(day)
        if obstacle := schedule.obstacle(day):
            self.add_error("date", obstacle)
        elif there and not there.generated:
            self.add_error("date", f"A hand-made game is there ({there}). Edit or move that one.")


class MoveForm(forms.Form):
    day = forms.DateField(
        label="New day",
        input_formats=ISO_ONLY,
        widget=forms.DateInput({"type": "date"}),
        help_text="If that day has a game, the two swap.",
    )


class GameUploadForm(UploadForm):
    date_order = forms.ChoiceField(
        required=False,
        choices=[
            ("dmy", "Day first (03/04 is 3 April)"),
            ("mdy", "Month first (03/04 is 4 March)"),
        ],
        widget=forms.RadioSelect,
    )
    replace = forms.BooleanField(required=False, label="Replace hand-made games")
    add_links = forms.BooleanField(required=False, label="Add these links as familiar compounds")
    over_generated = forms.BooleanField(
        required=False, label="Let rows without dates take the days of generated games"
    )

    @property
    def choices(self) -> Choices:
        data = self.cleaned_data
        return Choices(data["replace"], data["add_links"], data["over_generated"])


def date_field() -> forms.DateField:
    return forms.DateField(
        initial=next_day_to_author,
        input_formats=ISO_ONLY,
        widget=AdminDateWidget,
        help_text="Year-month-day. A generated game on that day is replaced.",
    )


def _word(text: str) -> str:
    try:
        return entries.word(text)
    except entries.MalformedError as error:
        raise forms.ValidationError(str(error)) from None
