"""Where a player stands in a puzzle, and what came of a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from dictionary.compounds.checking import TailVerdict, Verdict


class Uncounted(StrEnum):
    """Why finishing now would not change the stats."""

    PRACTICE = "practice"
    EARLY = "early"
    LATE = "late"
    SEEN = "seen"  # the same pair's answer was shown in practice
    REVEALED = "revealed"


class Outcome(StrEnum):
    """What became of a finished chain."""

    BEST = "best"
    STANDS = "stands"  # an earlier chain is at least as short
    REVEALED = "revealed"  # the answer had been shown
    EARLY = "early"  # its day has not begun, so nothing is stored


@dataclass(frozen=True)
class Standing:
    chain: Sequence[str]
    solution: Sequence[str] | None = None
    extra: int | None = None
    counted: bool = False
    hints: int = 0
    revealed: bool = False
    tail: Sequence[str] = ()
    solution_hints: int = 0
    counted_extra: int | None = None  # of the result in the stats, which a later chain may beat
    uncounted: Uncounted | None = Uncounted.PRACTICE
    deadline: datetime | None = None  # until when finishing does something for the streak

    @property
    def settled(self) -> bool:
        """The result can no longer improve, so answers may be shown."""
        return self.revealed or self.extra == 0


@dataclass(frozen=True)
class Move(Verdict):
    """The verdict on the chain, which is the whole if it has joined the tail."""

    tail: TailVerdict | None = None
    joined: bool = False
    outcome: Outcome | None = None
