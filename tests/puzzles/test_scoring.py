from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from puzzles.rules import scoring
from tests.support import day


@given(st.lists(st.sampled_from(["solved", "missed", "no game"]), max_size=40))
def test_streaks_are_runs_of_solved_games(history):
    scheduled = [day(n) for n, what in enumerate(history) if what != "no game"]
    solved = [day(n) for n, what in enumerate(history) if what == "solved"]
    games = [what for what in history if what != "no game"]
    runs = [len(list(run)) for what, run in groupby(games) if what == "solved"]

    streak = scoring.streak(reversed(solved), scheduled)

    assert (streak.latest, streak.longest) == (runs[-1] if runs else 0, max(runs, default=0))
    if solved:
        lapsed = scoring.missed_a_game(streak.last_day, day(len(history)), scheduled)
        assert lapsed == (games[-1] == "missed")


def test_extra_steps_stop_at_zero_and_the_last_bucket_takes_the_rest():
    assert scoring.extra_steps(["cow", "bell"], 3) == 0
    assert scoring.distribution([(0, 2), (5, 1), (6, 1), (40, 1)]) == [2, 0, 0, 0, 0, 1, 2]
