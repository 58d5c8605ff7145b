import copy
from datetime import date
from itertools import count, pairwise
from typing import Any

from django import forms
from django.contrib.admin.widgets import AdminDateWidget

from dictionary import spelling
from dictionary.admin_tools import UploadForm
from dictionary.compounds import entries, store
from dictionary.compounds.graph import Route
from dictionary.compounds.reading import read_chain
from dictionary.desk_forms import DeskForm
from puzzles.importing.plan import Choices
from puzzles.models import Game
from puzzles.rules import fairness
from puzzles.rules.days import DAY
from puzzles.rules.series import Kind
from puzzles.schedule import drafting
from puzzles.schedule.writing import Schedule
from puzzles.timezones import site_clock

ISO_ONLY = ["%Y-%m-%d"]  # 03/04/2027 would be a guess


def next_day_to_author(kind: Kind = Kind.DAILY) -> date:
    first = site_clock().newest_day + DAY
    hand_made = Game.both.of_kind(kind).future().filter(generated=False)
    taken = set(hand_made.values_list("date", flat=True))
    return next(day for offset in count() if (day := first + offset * DAY) not in taken)


def chain_words(text: str) -> Route:
    """As a player's would be read, as far as they link."""
    typed = [_word(word) for word in spelling.words_in(text)]
    if len(typed) > fairness.MAX_CHAIN_WORDS:
        raise forms.ValidationError(f"A chain holds {fairness.MAX_CHAIN_WORDS} words at most.")
    lexicon = store.latest()
    return read_chain(drafting.unfold(lexicon, typed), lexicon.among).words if typed else ()


class GameForm(DeskForm[Game]):
    """Par and the answer are computed from the words. Validate it under the schedule's lock."""

    chain = forms.CharField(
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
        help_text="Such as dog, house, boat, engine. It is the answer that players are shown.",
    )
    stops = forms.CharField(
        required=False, help_text="For a Journey. Leave it empty, and we choose them."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in {"kind", "start_word", "end_word"} & self.fields.keys():
            self.fields[name].required = False
        if self.instance.pk:
            self.initial["stamp"] = self.instance.stamp
            self.initial.update(
                chain=", ".join(self.instance.route), stops=", ".join(self.instance.via)
            )

    def clean_kind(self) -> str:
        return str(self.cleaned_data["kind"] or Kind.DAILY)

    def clean_chain(self) -> Route:
        return chain_words(self.cleaned_data["chain"])

    def clean_stops(self) -> Route:
        return tuple(map(_word, spelling.words_in(self.cleaned_data["stops"])))

    def clean_start_word(self) -> str:
        return self.cleaned_data["start_word"] and _word(self.cleaned_data["start_word"])

    def clean_end_word(self) -> str:
        return self.cleaned_data["end_word"] and _word(self.cleaned_data["end_word"])

    def clean(self) -> dict[str, Any]:
        data, game = self.cleaned_data, self.instance
        if self.errors:
            return data
        game.kind = data.get("kind", game.kind)
        stored = copy.copy(game)
        ends, chain = (data["start_word"], data["end_word"]), data["chain"]
        if (
            chain
            and "chain" not in self.changed_data
            and all(ends)
            and ends != (chain[0], chain[-1])
        ):
            chain = data["chain"] = ()  # the editor changed an end, and left the old answer
        if chain:
            ends = data["start_word"], data["end_word"] = chain[0], chain[-1]
        if not all(ends):
            raise forms.ValidationError("Type a chain, or a start and a target.")
        is_same = ends == (game.start_word, game.end_word) and list(data["stops"]) == game.via
        if not is_same or list(chain) not in ([], game.route):
            self._draft(ends, chain)
        game.generated = False  # to save it is to confirm it
        game.allowed_unfair, game.notice = data.get("allowed_unfair", False), ""
        if game.flag != Game.Flag.UNSOLVABLE:
            game.judge(fair=fairness.is_fair(store.latest(), game.puzzle))
        game.date, game.title, game.author = (
            data.get("date") or stored.date,
            data["title"],
            data["author"],
        )
        if game.pk is None:
            self._check_day(data["date"])
        elif data["stamp"] not in {"", stored.stamp} and game.stamp != stored.stamp:
            self.stop_once(f"It is now {stored.in_full}. Save again to replace that with yours.")
        return data

    def _draft(self, ends: tuple[str, str], chain: Route) -> None:
        game, lexicon = self.instance, store.latest()
        if missing := [" ".join(link) for link in pairwise(chain) if link not in lexicon]:
            message = (
                f"Not in the dictionary: {', '.join(missing)}. Add it below, or change the chain."
            )
            raise forms.ValidationError({"chain": message})
        try:
            game.puzzle = drafting.puzzle_of(
                lexicon, game.series, ends, chain, self.cleaned_data["stops"]
            )
        except fairness.UnplayableError as error:
            lead = "" if chain else "This game cannot be solved. "
            raise forms.ValidationError(f"{lead}{error}") from None
        game.flag, game.as_written = "", game.puzzle.route == chain

    def validate_unique(self) -> None:
        """A new game may take a generated one's day, which `_check_day` allows for."""

    def _check_day(self, day: date) -> None:
        schedule = Schedule(self.instance.series)
        there = schedule.games.get(day)
        if obstacle := schedule.obstacle(day):
            self.add_error("date", obstacle)
        elif (
            there and not there.generated and there.stamp != self.instance.stamp
        ):  # not a second click
            self.add_error("date", f"A hand-made game is there ({there}). Edit or move that one.")


class MoveForm(forms.Form):
    day = forms.DateField(
        label="New day",
        input_formats=ISO_ONLY,
        widget=forms.DateInput({"type": "date"}),
        help_text="If that day has a game, the two swap.",
    )
    # The page sends it. A script that posts only a day is not asked, as in release 1.
    ask = forms.BooleanField(required=False, initial=True, widget=forms.HiddenInput)


class DayOffForm(forms.Form):
    kind = forms.TypedChoiceField(choices=[(kind.value, kind.noun) for kind in Kind], coerce=Kind)
    day = forms.DateField(input_formats=ISO_ONLY)
    off = forms.BooleanField(required=False)


class GameUploadForm(UploadForm):
    kind = forms.TypedChoiceField(
        label="Import the rows as",
        required=False,
        choices=[(kind.value, kind.heading) for kind in Kind],
        coerce=Kind,
        empty_value=None,
    )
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
        return Choices(
            data["replace"], data["add_links"], data["over_generated"], data["skip_errors"]
        )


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
