import sys

from puzzles.rules import fairness

sys.modules[__name__] = fairness
