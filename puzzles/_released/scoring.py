import sys

from puzzles.rules import scoring

sys.modules[__name__] = scoring
