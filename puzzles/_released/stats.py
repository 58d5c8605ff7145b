import sys

from puzzles.play import stats

sys.modules[__name__] = stats
