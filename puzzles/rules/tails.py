"""Where a tail lies in a puzzle. It ends in the target, or in a stop that is still ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from dictionary.compounds.graph import Route


class Place(NamedTuple):
    before: Route  # the stops between the chain and the tail
    head: Route  # the tail as far as the first stop that it holds, or all of it
    after: Route  # the stops, and the target, beyond its end


def goal_of(tail: Sequence[str], ahead: Route) -> int | None:
    """Which of the waypoints `ahead` of the chain the tail ends in."""
    if tail[-1] == ahead[-1] and (tail[-1] != ahead[0] or set(ahead) <= set(tail)):
        return len(ahead) - 1
    return ahead.index(tail[-1]) if tail[-1] in ahead else None


def place(tail: Sequence[str], ahead: Route, after: int) -> Place:
    """For a tail that has the last `after` waypoints beyond it."""
    goal = len(ahead) - 1 - after
    first, head = goal, tuple(tail)
    while first and ahead[first - 1] in head[:-1]:
        first -= 1
        head = head[: len(head) - 1 - head[-2::-1].index(ahead[first])]
    return Place(ahead[:first], head, ahead[goal + 1 :])
