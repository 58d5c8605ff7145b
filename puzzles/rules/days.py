"""Whose day it is. All of it is date arithmetic, because days are 23 to 25 hours long."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

DAY = timedelta(days=1)
GRACE = timedelta(hours=1)


@dataclass(frozen=True)
class Clock:
    """One instant, as one player sees it."""

    now: datetime
    zone: tzinfo

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def newest_day(self) -> date:
        """The latest date that has begun anywhere on earth."""
        return (self.now.astimezone(UTC) + timedelta(hours=14)).date()

    @property
    def oldest_day(self) -> date:
        """The earliest date that has not ended everywhere on earth."""
        return (self.now.astimezone(UTC) - timedelta(hours=12)).date()

    def end_of(self, day: date) -> datetime:
        return datetime.combine(day + DAY, time(), self.zone).astimezone(UTC)

    def is_live(self, day: date) -> bool:
        """Whether a result for that day can still count anywhere on earth."""
        return Clock(self.now - GRACE, self.zone).oldest_day <= day <= self.newest_day

    def in_grace(self, day: date) -> bool:
        """Whether the day ended within the last hour."""
        return day < self.today and self.now - self.end_of(day) <= GRACE


def date_range(start: date, days: int) -> list[date]:
    return [start + offset * DAY for offset in range(days)]
