"""Results and streaks. `scheduled` is always the sorted dates that have a game."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

LABELS = ("Par", "+1", "+2", "+3", "+4", "+5", "More")
BUCKETS = len(LABELS)


class Streak(NamedTuple):
    latest: int = 0
    longest: int = 0
    last_day: date | None = None


def extra_steps(chain: Sequence[str], par: int) -> int:
    return max(len(chain) - 1 - par, 0)


def distribution(tallies: Iterable[tuple[int, int]]) -> list[int]:
    """From pairs of extra steps and how often they came up."""
    counts = [0] * BUCKETS
    for extra, count in tallies:
        counts[min(extra, BUCKETS - 1)] += count
    return counts


def missed_a_game(after: date, before: date, scheduled: Sequence[date]) -> bool:
    following = bisect_right(scheduled, after)
    return following < len(scheduled) and scheduled[following] < before


def streak(
    solved: Iterable[date], scheduled: Sequence[date], excused: Collection[date] = ()
) -> Streak:
    """An excused day carries a streak on without adding to it."""
    latest = longest = 0
    last_day = None
    for day in sorted({*solved, *excused}):
        if last_day and missed_a_game(last_day, day, scheduled):
            latest = 0
        latest += day not in excused
        longest = max(longest, latest)
        last_day = day
    return Streak(latest, longest, last_day)
