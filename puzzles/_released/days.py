import sys

from puzzles.rules import days

sys.modules[__name__] = days
