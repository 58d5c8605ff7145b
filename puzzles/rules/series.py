"""The two games of each day. Each has its own numbers, stats and streaks."""

from enum import StrEnum

MAX_CREDIT_LENGTH = 60  # of a title or an author


class Kind(StrEnum):
    DAILY = "daily"
    JOURNEY = "journey"

    @property
    def other(self) -> "Kind":
        return Kind.JOURNEY if self is Kind.DAILY else Kind.DAILY

    @property
    def noun(self) -> str:
        return "game" if self is Kind.DAILY else "Journey"

    @property
    def heading(self) -> str:
        return f"{self.noun.capitalize()}s"
